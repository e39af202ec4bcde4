"""The card table: what a page asks of it, and the data that the browser draws."""
