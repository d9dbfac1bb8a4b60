"""The rules of a hand on rows of integers, fast enough for search and training."""
