"""/teach: for someone who runs a class."""
