"""The /progress page."""
