"""The roster: what a class has handed in."""
