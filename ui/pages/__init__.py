"""One file a page. Each has `screen(visit)`, which says what to show."""
