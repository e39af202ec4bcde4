"""The /analyze page."""
