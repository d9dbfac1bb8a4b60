"""Duplicate matches: the same cards in several seatings, so that the luck of the deal cancels."""
