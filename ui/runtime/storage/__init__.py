"""What is kept in the learner's browser, and its formats."""
