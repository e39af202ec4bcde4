"""Text in and out: hand records, Euchre Game Notation and links."""
