"""A pupil's homework, as the pages that have to do with it see it."""
