"""Lessons, drills and progress."""
