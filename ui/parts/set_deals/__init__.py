"""Set deals at the table: one try that is kept, and how two plays compare."""
