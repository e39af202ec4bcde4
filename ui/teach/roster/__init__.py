"""The hand-ins that a teacher has opened."""
