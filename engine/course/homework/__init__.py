"""What a teacher sets, and what a pupil hands in."""
