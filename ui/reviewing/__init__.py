"""The screens of /review."""
