"""Euchre Game Notation (.egn), the open JSON format in which tournament games are published."""
