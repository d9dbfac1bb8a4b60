"""What the guide says that the rules ask of the player, checked on the true deal."""

from collections.abc import Callable

from .conditions import receiver
from .facts import Facts, of


def _leads(f: Facts) -> bool:
    by_choice = bool(f.plays) or f.rules.first_lead in ("random", "rotating")
    return not f.passing and not f.trick and by_choice


DUTIES: dict[str, Callable[..., object]] = {
    "pass": lambda f, seat: f.passing and seat == receiver(f),
    "open": lambda f: (
        not f.plays and f.legal == f.deck[:1] and f.rules.first_lead == "two_of_clubs"
    ),
    "open_clubs": lambda f: (
        not f.plays and f.deck[0] in f.hand and f.rules.first_lead == "any_club"
    ),
    "last": lambda f: f.hand == f.move,
    "lead": lambda f: _leads(f) and len({card[1] for card in f.legal}) > 1,
    "lead_one_suit": lambda f, suit: _leads(f) and f.legal == of(suit, f.legal),
    "lead_unbroken": lambda f: (
        not f.trick and not of("H", f.legal) and not of("H", [card for _, card in f.plays])
    ),
    "follow": lambda f, suit: f.table[0][1] == suit and f.legal == of(suit, f.legal),
    "discard": lambda f, suit: (
        f.table[0][1] == suit and not of(suit, f.hand) and f.legal == f.hand != f.move
    ),
    "discard_first": lambda f, suit: (
        f.table[0][1] == suit and not of(suit, f.hand) and not f.done and not f.points(f.legal)
    ),
}
