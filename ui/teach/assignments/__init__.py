"""A teacher's assignments: making one, and giving it out."""
