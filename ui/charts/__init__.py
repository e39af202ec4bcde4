"""The /charts page."""
