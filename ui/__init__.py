"""The pages, and the card table that they share."""
