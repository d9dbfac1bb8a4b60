"""A game with its seats: who may do what, and what each is shown. Every function is pure."""
