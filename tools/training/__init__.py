"""Teaching the expert's policy by self-play."""
