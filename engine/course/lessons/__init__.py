"""Lessons: YAML scripts, replayed through the rules and checked against the coach."""
