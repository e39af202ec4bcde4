"""A round of drills at the table."""
