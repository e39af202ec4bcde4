"""Challenges: a game sent to a friend, and the link back."""
