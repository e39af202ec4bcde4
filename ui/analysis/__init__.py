"""The screens of /analyze."""
