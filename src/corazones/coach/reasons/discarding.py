"""Rules of thumb for a discard."""

from ...rules.cards import HEARTS, QUEEN_OF_SPADES
from .claim import Found, given
from .facts import Play, no_rival_has_a_point, rival_shooter


def keep_the_points(play: Play) -> Found:
    """No rival has a point, and neither the trick nor this card has one."""
    return given(no_rival_has_a_point(play.knowledge) and play.scoreless)


def split_the_points(play: Play) -> Found:
    """`seat` has every point so far and cannot take this trick, and the card has points."""
    seat, may_take = rival_shooter(play.knowledge), (play.knowledge.taker, *play.knowledge.behind)
    return [] if seat is None else given(play.points and seat not in may_take, seat=seat)


def keep_a_heart_stopper(play: Play) -> Found:
    """`seat` has every point so far, and this keeps `card`, the highest heart held."""
    seat, hearts = rival_shooter(play.knowledge), play.knowledge.mine[HEARTS]
    if seat is None or not hearts or play.card == hearts[-1]:
        return []
    stopper = Play(play.knowledge, hearts[-1])
    return given(stopper.points and stopper.below >= stopper.above, seat=seat, card=hearts[-1].name)


def the_queen(play: Play) -> Found:
    """It is the queen, worth `points`."""
    return given(play.queen, points=play.points)


def a_top_spade(play: Play) -> Found:
    """It is a spade above the queen, whom a rival holds."""
    return given(play.top_spade and play.knowledge.is_out(QUEEN_OF_SPADES))


def a_winner(play: Play) -> Found:
    """No rival holds a higher card of its `suit`."""
    return given(play.below and not play.above, suit=play.suit)


def a_high_heart(play: Play) -> Found:
    """It is the seat's highest heart, and beats `count` of the rivals'."""
    high = play.highest and play.below and play.below >= play.above
    return given(a_heart(play) and high, count=play.below)


def to_void(play: Play) -> Found:
    """It is the seat's last card of `suit`."""
    return given(play.held == 1 and play.out and len(play.view.hand) > 2, suit=play.suit)


def a_high_card(play: Play) -> Found:
    """It beats `count` of the `total` cards of `suit` that rivals hold: over half."""
    return given(play.below > play.above, suit=play.suit, count=play.below, total=play.out)


def to_shorten(play: Play) -> Found:
    """It leaves `count` cards of `suit`."""
    useful = len(play.view.hand) > 4 and play.out
    return given(useful and play.held in (2, 3), suit=play.suit, count=play.held - 1)


def a_heart(play: Play) -> Found:
    """It is a heart, worth `points`."""
    return given(play.card.suit == HEARTS and play.points, points=play.points)
