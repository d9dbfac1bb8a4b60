"""Checks of the coach's sentences against the true deal, with none of the coach's reasoning."""
