"""Chores for developers: `python -m scripts.NAME`."""
