"""Rules of thumb for a discard. Those that make a void hold for a lead too."""

from ...rules.cards import HEARTS, RANKS, SPADES
from .claim import Found, given
from .facts import Play, guards, queen_is, to_throw


def the_queen(play: Play) -> Found:
    """It is the queen, worth `points`, and a rival is sure to take her."""
    return given(play.queen and play.lost, points=play.points)


def a_top_spade(play: Play) -> Found:
    """It is a spade above the queen, who is out. The seat has `count` spades below her."""
    out = queen_is(play.knowledge) == "out"
    return given(play.top_spade and out, count=guards(play.knowledge))


def a_winner(play: Play) -> Found:
    """No higher card of its `suit` is out. With no cover, it could win the `queen`."""
    queen = (
        queen_is(play.knowledge) == "out" and _cover(play) == "bare" and play.card.suit != SPADES
    )
    return given(
        play.below and not play.above, suit=play.suit, kind="queen" if queen else _cover(play)
    )


def a_high_heart(play: Play) -> Found:
    """It is a heart that beats `count` of the `total` that are out: half or more."""
    high = play.below and play.below >= play.above
    return given(
        play.card.suit == HEARTS and play.points and high, count=play.below, total=play.out
    )


def a_high_card(play: Play) -> Found:
    """It beats `count` of the `total` cards of `suit` that are out: over half."""
    shares = {"count": play.below, "total": play.out}
    return given(play.below > play.above, suit=play.suit, kind=_cover(play), **shares)


def a_middle_card(play: Play) -> Found:
    """It cannot take this trick, and beats `count` cards of `suit` that are out."""
    safe = not play.on_top and not play.endangers_the_partner
    return given(play.below and safe, suit=play.suit, count=play.below)


def a_dead_card(play: Play) -> Found:
    """No card of its `suit` is out, so it would win if it were led."""
    return given(not play.out and not play.bonus and len(play.view.hand) > 2, suit=play.suit)


def a_heart(play: Play) -> Found:
    """It is a heart, worth `points`, and a rival is sure to take it."""
    return given(play.card.suit == HEARTS and play.points and play.lost, points=play.points)


def void_for_the_queen(play: Play) -> Found:
    """It is the seat's last card of `suit`, and the seat keeps the queen."""
    return given(_leaves(play, 0) and _keeps_the_queen(play), suit=play.suit)


def shorten_for_the_queen(play: Play) -> Found:
    """It leaves one card of `suit`, and the seat keeps the queen."""
    return given(_leaves(play, 1) and _keeps_the_queen(play), suit=play.suit)


def to_void(play: Play) -> Found:
    """It is the seat's last card of `suit`. `kind` is what the seat will want to throw."""
    kind = to_throw(play) if _leaves(play, 0) else None
    return [{"suit": play.suit, "kind": kind}] if kind else []


def to_shorten(play: Play) -> Found:
    """It leaves `count` cards of `suit`."""
    return given(_leaves(play, 1) or _leaves(play, 2), suit=play.suit, count=play.held - 1)


def _leaves(play: Play, count: int) -> bool:
    """Whether it leaves so many of its suit, and enough are out to be led once those go."""
    if play.held != count + 1 or play.high_penalty:
        return False
    rounds = count + (not play.knowledge.trick)
    each_round = len(play.knowledge.other_seats) - 1
    return play.out > each_round * rounds + 1 and len(play.view.hand) > 2 * count + 2


def _keeps_the_queen(play: Play) -> bool:
    return queen_is(play.knowledge) == "held" and play.card.suit != SPADES


def _cover(play: Play) -> str:
    """A 7 or less looks low to a player, even when the cards still out are lower."""
    looks_low = play.lower and play.knowledge.mine[play.card.suit][0].rank <= RANKS.index("7")
    return "covered" if play.covers or looks_low else "bare"
