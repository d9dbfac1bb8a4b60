"""The master: the expert's network, checked by search."""

from ..rules.cards import Cards
from ..rules.view import View
from .network.model import SHIPPED, Model
from .search import best_move


class Master:
    def __init__(
        self, seed: int | None = 0, *, effort: float = 1.0, model: Model = SHIPPED
    ) -> None:
        self._seed, self._effort, self._model = seed, effort, model

    def choose(self, view: View) -> Cards:
        if len(view.legal) == 1:
            return view.legal
        return best_move(view, self._seed, self._effort, model=self._model)
