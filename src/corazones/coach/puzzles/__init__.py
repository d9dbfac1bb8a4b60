"""Puzzles: the positions to solve, those that ship with their ratings, and each day's three."""

from .collection import Difficulty, Listing, listings, shipped, shipped_puzzle
from .daily import puzzles_of_the_day
from .puzzle import (
    PASSES_OFFERED,
    Puzzle,
    answers,
    listed_moves,
    make_puzzle,
    puzzle_id,
    searched_again,
)

__all__ = [
    "PASSES_OFFERED",
    "Difficulty",
    "Listing",
    "Puzzle",
    "answers",
    "listed_moves",
    "listings",
    "make_puzzle",
    "puzzle_id",
    "puzzles_of_the_day",
    "searched_again",
    "shipped",
    "shipped_puzzle",
]
