"""The /settings page."""
