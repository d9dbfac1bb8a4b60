"""This release's version: the package's, and the one written in an exported game."""

RELEASE = "0.3.0"
