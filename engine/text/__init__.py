"""Cards, seats, actions and figures in a learner's words, each written once."""
