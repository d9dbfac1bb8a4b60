"""The search behind the master, hints and reviews. Its inner loops are the `kernel`."""

from .analysis import MoveValue, SearchResult, best_move, search
from .warming import warm_up

__all__ = ["MoveValue", "SearchResult", "best_move", "search", "warm_up"]
