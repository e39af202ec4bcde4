"""Bidding charts: the coach's bid with each of a grid of hands, from one seat."""
