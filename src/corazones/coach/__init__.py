"""Hints and their reasons, review, par, challenges and the check of fair play.

Only the search's hints, par and the review need numpy, and they import it when called.
"""
