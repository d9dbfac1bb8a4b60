"""Rules of thumb for a lead."""

from ...rules.cards import QUEEN_OF_SPADES, SPADES
from .claim import Found, given
from .facts import Play, guards, partner_has_the_queen, passed_the_queen_to, queen_is

ENOUGH_TO_FOLLOW = {3: 4, 4: 7, 5: 10, 6: 13}
"""By the number of seats: with this many cards of a suit out, each other seat probably has one."""


def lead_the_queen(play: Play) -> Found:
    """It is the queen, and every spade that is out is above her and with a rival."""
    return given(play.queen and play.above and not play.below and not _partner_may_beat(play))


def lead_low(play: Play) -> Found:
    """Of the `total` cards of `suit` that are out, `count` are higher: over half."""
    return given(play.above > play.below, suit=play.suit, count=play.above, total=play.out)


def flush_the_queen(play: Play) -> Found:
    """The queen is out, and this is a spade below her. `kind` is what makes that safe."""
    knowledge = play.knowledge
    if not play.low_spade or queen_is(knowledge) != "out" or partner_has_the_queen(knowledge):
        return []
    if knowledge.mine[SPADES][-1] > QUEEN_OF_SPADES:
        return given(guards(knowledge) >= 3, kind="guarded", count=guards(knowledge))
    seat = passed_the_queen_to(knowledge)
    return [{"kind": "safe"} if seat is None else {"kind": "passed", "seat": seat}]


def give_up_the_lead(play: Play) -> Found:
    """Cards of its `suit` are out, all higher."""
    return given(play.above and not play.below, suit=play.suit)


def cash_early(play: Play) -> Found:
    """It is high in `suit`, of which nobody is known to be out. `kind` is why it is cheap now."""
    queen, high_penalties = queen_is(play.knowledge), play.knowledge.values.high_penalty
    may_catch = [
        card for card in high_penalties if card.suit == play.card.suit and card < play.card
    ]
    catches = not play.scoreless or any(map(play.knowledge.is_out, may_catch))
    if (
        catches
        or (play.low_spade and queen == "out")
        or play.below < play.above
        or play.voids_behind
    ):
        return []
    if queen in ("held", "gone") and play.out >= len(play.knowledge.behind):
        return [{"kind": queen, "suit": play.suit}]
    enough = play.out >= ENOUGH_TO_FOLLOW[play.view.rules.seats]
    return given(enough, kind="early", suit=play.suit, count=play.out)


def a_beatable_card(play: Play) -> Found:
    """There are `count` cards of `suit` out that beat it."""
    return given(play.above, suit=play.suit, count=play.above)


def where_all_may_follow(play: Play) -> Found:
    """Nobody is known to lack `suit`, of which `count` are out. It is no penalty card."""
    plenty = (
        play.out >= 2 * len(play.knowledge.behind) - 1 and not play.points and not play.top_spade
    )
    return given(plenty and not play.voids_behind, suit=play.suit, count=play.out)


def _partner_may_beat(play: Play) -> bool:
    return play.knowledge.partner in play.knowledge.takers(play.card)
