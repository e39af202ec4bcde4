"""The /more page."""
