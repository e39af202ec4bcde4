"""The /rules page."""
