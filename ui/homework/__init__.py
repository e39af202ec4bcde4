"""/homework: for a pupil in a class."""
