"""Why the advised move is best, in a few sentences that a player can check at the table.

The largest difference between that move and its rival chooses the first sentence. The sentences
are codes with arguments, and `web/src/ui/words/*/reasons.ftl` has their words.
"""

from ...players.heuristics.intermediate import Intermediate
from ...rules.cards import make_cards
from ..certainties import anything_at_stake, points_left, sure_points, takes_every_trick
from ..opinion import Opinion, Price
from . import passing
from .causes import MOON_IN_HAND, cause, moon_chance
from .claim import (
    Arguments,
    Remark,
    is_the_queen,
    no_rival_has_a_point,
    queen_on_the_trick,
    remark,
    tenths,
)
from .contrast import contrast, in_points, pair, rule_of_thumb
from .required import FOR_THE_MOON, briefly, own_moon, points_taken, with_required

__all__ = ["FOR_THE_MOON", "Arguments", "Remark", "briefly", "explain", "remark", "why_not"]

LIKELY = 0.7
_OF_ONE_CARD = {"keep_an_exit", "save_the_lower", "easier_to_beat", "lead_not_the_queen"}


def explain(opinion: Opinion) -> list[Remark]:
    """The advised move against the likeliest rival that is really worse. Never empty."""
    return _naming_the_move(opinion, _explain(opinion))


def why_not(opinion: Opinion, other: Price) -> list[Remark]:
    """The advised move against this one. Never empty."""
    if other == opinion.best:
        return explain(opinion)
    return _naming_the_move(opinion, _why_not(opinion, other))


def _naming_the_move(opinion: Opinion, said: list[Remark]) -> list[Remark]:
    """A sentence may be shown beside any card, so each is given the advised `move` to name."""
    move = make_cards(opinion.best.cards)
    return [Remark(one.reason, {"move": move, **one.arguments}) for one in said]


def _explain(opinion: Opinion) -> list[Remark]:
    if opinion.view.phase == "pass":
        return with_required(opinion, _plan(opinion))
    if plain := _no_choice(opinion):
        return with_required(opinion, [plain])
    rivals = _rivals(opinion)
    if points_taken(opinion):
        return with_required(opinion, _worth_it(opinion, rivals[0]))
    worse = [price for price in rivals if not opinion.equal(price)]
    if not worse:
        rule = next(filter(None, (rule_of_thumb(opinion, price) for price in rivals)), None)
        return with_required(opinion, [*([rule] if rule else []), remark("close_call")])
    for rival in worse:
        if said := contrast(opinion, rival):
            return with_required(opinion, _with_the_suit(opinion, said, rival, rivals))
    return with_required(opinion, _in_points(opinion, worse[0]))


def _why_not(opinion: Opinion, other: Price) -> list[Remark]:
    if opinion.touches(other):
        return [remark("touching", **pair(opinion.best, other))]
    if plain := _no_choice(opinion):
        return [plain]
    if opinion.equal(other) or opinion.buys_chances(other):
        return [in_points(opinion, other)]
    if points_taken(opinion):
        return with_required(opinion, _worth_it(opinion, other), other)
    said = contrast(opinion, other) or [in_points(opinion, other)]
    if opinion.view.phase == "pass" and len(said) == 1:
        said += _plan(opinion, against=other)[:1]
    return with_required(opinion, said, other)


def _no_choice(opinion: Opinion) -> Remark | None:
    view, table = opinion.view, opinion.table
    if view.phase == "pass":
        return None
    if len(view.legal) == 1:
        return remark("only_card")
    if not anything_at_stake(view):
        return remark("nothing_at_stake")
    if takes_every_trick(table) and (left := points_left(table)):
        moon = (
            no_rival_has_a_point(table) and left + table.points[view.seat] == view.rules.moon_points
        )
        queen = queen_on_the_trick(table) or any(
            is_the_queen(table, card) for card in (*view.hand, *view.unseen)
        )
        kind = "moon" if moon else "queen" if queen else "hearts"
        return remark("takes_the_rest", points=left, kind=kind)
    return None if opinion.matters else remark("equal_cards")


def _rivals(opinion: Opinion) -> list[Price]:
    """The other moves, from the one that most needs an answer."""
    table, card = opinion.table, opinion.best.cards[0]

    def other_taker(price: Price) -> bool:
        if queen_on_the_trick(table):
            return table.overtakes(price.cards[0]) != table.overtakes(card)
        return sure_points(table, price.cards[0]) < sure_points(table, card)

    def absurd(price: Price) -> bool:
        return not table.trick and is_the_queen(table, price.cards[0])

    # What rules of thumb would play is what a player is likeliest to have in mind.
    tempting = Intermediate().choose(opinion.view)
    others = [price for price in opinion.ranked if not opinion.touches(price)]
    return sorted(
        others, key=lambda price: (not other_taker(price), price.cards != tempting, absurd(price))
    )


def _with_the_suit(
    opinion: Opinion, said: list[Remark], answered: Price, rivals: list[Price]
) -> list[Remark]:
    """A sentence that only says which card to save leaves the choice of suit to explain."""
    suits = opinion.best.cards[0].suit, answered.cards[0].suit
    if said[0].reason not in _OF_ONE_CARD:
        return said
    others = [one for one in rivals if one.cards[0].suit not in suits and not opinion.equal(one)]
    dearest = max(others, key=opinion.cost, default=None)
    found = [
        *(contrast(opinion, dearest) if dearest else []),
        *(rule_of_thumb(opinion, price) for price in rivals),
        *(_in_points(opinion, dearest) if dearest else []),
    ]
    suit = next((one for one in found if one and one.reason not in _OF_ONE_CARD), None)
    return [suit, said[0]] if suit else said


def _worth_it(opinion: Opinion, rival: Price) -> list[Remark]:
    """Why a card that is sure to take many points is still the one to play."""
    table, best = opinion.table, opinion.best
    points, other = sure_points(table, best.cards[0]), rival.cards[0]
    if sure_points(table, other) >= points or cause(opinion, rival) not in ("queen", "points"):
        return contrast(opinion, rival) or _in_points(opinion, rival)
    with_her = is_the_queen(table, best.cards[0]) or queen_on_the_trick(table)
    if with_her and opinion.by == "search" and rival.queen >= LIKELY and not own_moon(opinion):
        anyway = remark("queen_anyway", other=other.name, other_chance=tenths(rival.queen))
        return [anyway, in_points(opinion, rival)]
    return [in_points(opinion, rival)]


def _in_points(opinion: Opinion, rival: Price) -> list[Remark]:
    """A moon that is the plan is reason enough."""
    return [] if moon_chance(opinion) >= MOON_IN_HAND else [in_points(opinion, rival)]


def _plan(opinion: Opinion, against: Price | None = None) -> list[Remark]:
    table, gift = opinion.table, opinion.best.cards
    if moon_chance(opinion) >= MOON_IN_HAND:
        return [passing.moon_plan(table, gift)]
    return passing.aims_missed(table, gift, against.cards) if against else passing.plan(table, gift)
