"""Endless practice questions, made by the engine."""
