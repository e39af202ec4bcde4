"""How a learner stands, as blocks for the progress page and the home page."""
