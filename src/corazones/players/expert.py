"""The expert: a network trained by self-play, with no search."""

from collections.abc import Callable

from ..rules.cards import DECK, Cards
from ..rules.view import View
from .engine.hand import move
from .engine.rows import seen_row
from .guard import sound_cards
from .heuristics.reading import Reading
from .network.forward import card_scores, favourite
from .network.model import SHIPPED, Model
from .network.weights import Network

Scorer = Callable[[Network, list[int]], dict[int, float]]


class Expert:
    """Plays the sound card that its network likes best. It is deterministic, whatever the seed."""

    def __init__(
        self, seed: int | None = None, *, model: Model = SHIPPED, scorer: Scorer = card_scores
    ) -> None:
        """`scorer` is for a host that has the network compiled."""
        self._network, self._scorer = model.network("expert"), scorer

    def choose(self, view: View) -> Cards:
        return self.favourite(view, sound_cards(Reading(view)))

    def favourite(self, view: View, among: Cards) -> Cards:
        if len(among) == 1:
            return among
        row, chosen = seen_row(view), []
        for _ in range(view.rules.pass_size if view.phase == "pass" else 1):
            scores = self._scorer(self._network, row)
            chosen.append(favourite({card: scores[card] for card in scores if card in among}))
            move(row, chosen[-1])
        return tuple(DECK[card] for card in sorted(chosen))
