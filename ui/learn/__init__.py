"""The /learn page."""
