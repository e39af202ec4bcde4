"""What the review and the analysis board share: the hands, and ways to pass them on."""
