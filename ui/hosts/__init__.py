"""The only code that knows where the pages run."""
