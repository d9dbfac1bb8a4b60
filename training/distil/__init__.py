"""Trains the expert further, from prices for its moves."""
