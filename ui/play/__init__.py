"""The /play page."""
