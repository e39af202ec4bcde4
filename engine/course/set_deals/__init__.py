"""Deals that are the same for everyone who plays them: a day's, a challenge's or a class's."""
