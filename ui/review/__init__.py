"""The /review page."""
