"""Trains the networks by self-play: `python -m training --help`."""
