"""Values of moves, reasons, review, and the open-card solver."""
