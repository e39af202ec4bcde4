"""A tab: its messages, its address, what its browser keeps, and the work that it asks for."""
