"""Duplicate matches: the same cards in every seating, so that the luck of the deal cancels."""
