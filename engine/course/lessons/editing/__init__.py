"""A lesson while a teacher writes it, as plain data that may be unfinished or false."""
