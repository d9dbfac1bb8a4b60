"""Hints and their reasons, review, par, challenges and the check of fair play.

The search is imported only when it is first needed, so that a device starts sooner.
"""
