"""What a careful player knows from the cards so far. `engine.knowledge` works it out."""

from ..knowledge import Knowledge, what_we_know

__all__ = ["Knowledge", "what_we_know"]
