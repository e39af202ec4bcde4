"""Write the whole tutor as a static site."""
