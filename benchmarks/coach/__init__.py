"""How good and how quick the coach is."""
