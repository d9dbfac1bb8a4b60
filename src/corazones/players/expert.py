"""The expert: a network trained by self-play, with no search."""

from pathlib import Path

from ..rules.cards import DECK, Cards
from ..rules.options import PASS_SIZE
from ..rules.view import View
from .engine.hand import move
from .engine.rows import seen_row
from .network.forward import card_scores, favourite
from .network.weights import read_network


class Expert:
    """Plays the card that its network likes best. It is deterministic, whatever the seed."""

    def __init__(self, seed: int | None = None, *, weights: Path | None = None) -> None:
        self._network = read_network("expert", weights)

    def choose(self, view: View) -> Cards:
        if len(view.legal) == 1:
            return view.legal
        row, chosen = seen_row(view), []
        for _ in range(PASS_SIZE if view.phase == "pass" else 1):
            chosen.append(favourite(card_scores(self._network, row)))
            move(row, chosen[-1])
        return tuple(DECK[card] for card in sorted(chosen))
