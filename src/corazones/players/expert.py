"""The expert: a network trained by self-play, with no search."""

from collections.abc import Callable

from ..knowledge.seat import SeatKnowledge
from ..rules.cards import DECK, Cards
from ..rules.view import View
from .engine.hand import move
from .engine.rows import seen_row
from .guard import sound_cards
from .network.forward import FLOAT_ROUNDING, card_scores, favourite, is_close_call, precise_scores
from .network.model import SHIPPED, Model
from .network.packed import MAX_ROUNDING
from .network.weights import Network

Scorer = Callable[[Network, list[int]], dict[int, float]]


class Expert:
    """Plays the sound card that its network likes best. It is deterministic, whatever the seed."""

    def __init__(
        self, seed: int | None = None, *, model: Model = SHIPPED, scorer: Scorer | None = None
    ) -> None:
        """A host that has the kernel ready passes the faster `compiled_scores` as `scorer`."""
        self._model = model
        self._scorers: list[tuple[Scorer, float]] = [(scorer, MAX_ROUNDING)] if scorer else []
        self._scorers += [(card_scores, FLOAT_ROUNDING), (precise_scores, 0)]

    def choose(self, view: View) -> Cards:
        among = sound_cards(SeatKnowledge(view))
        if len(among) == 1:
            return among
        row, chosen = seen_row(view), []
        for _ in range(view.rules.pass_size if view.phase == "pass" else 1):
            chosen.append(self._pick(self._model.expert(view.rules), row, among))
            move(row, chosen[-1])
        return tuple(DECK[card] for card in sorted(chosen))

    def _pick(self, network: Network, row: list[int], among: Cards) -> int:
        """A close call is scored more precisely, since `verify` needs one card on every host."""
        for scorer, rounding in self._scorers:
            scores = {card: it for card, it in scorer(network, row).items() if card in among}
            if not is_close_call(scores, rounding):
                break
        return favourite(scores)
