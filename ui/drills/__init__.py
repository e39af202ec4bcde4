"""The /drills page."""
