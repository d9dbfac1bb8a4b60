"""Hints and their reasons, review, par, challenges and the check of fair play."""
