"""Rules of thumb for a card that follows suit."""

from ...rules.cards import QUEEN_OF_SPADES
from .claim import Found, given
from .facts import Play, may_follow, queen_on_the_trick, rival_shooter


def overtake_the_shooter(play: Play) -> Found:
    """`seat` has every point so far and is taking this trick, and the card is higher."""
    seat = rival_shooter(play.knowledge)
    return [] if seat is None else given(seat == play.knowledge.taker and play.on_top, seat=seat)


def keep_a_stopper(play: Play) -> Found:
    """`seat` has every point so far, and this keeps `card`, the highest of the suit held."""
    seat, highest = rival_shooter(play.knowledge), play.view.legal[-1]
    return [] if seat is None else given(play.card != highest, seat=seat, card=highest.name)


def drop_the_queen(play: Play) -> Found:
    """It is the queen, worth `points`, under `card`."""
    return duck(play, points=play.points) if play.queen else []


def duck_the_queen(play: Play) -> Found:
    """It is under `card`, and the queen is in this trick."""
    return duck(play) if queen_on_the_trick(play.knowledge) else []


def shed_a_top_spade(play: Play) -> Found:
    """It is above the queen, who is out, but not with anyone still to play."""
    out, coming = play.knowledge.is_out(QUEEN_OF_SPADES), _queen_may_follow(play)
    return given(play.top_spade and out and not coming and not play.points)


def stay_below_the_queen(play: Play) -> Found:
    """It is a spade below the queen, whom a rival still to play may hold."""
    return given(play.low_spade and _queen_may_follow(play))


def hold_the_queen_back(play: Play) -> Found:
    """It is not the queen, who would be the highest card of the trick."""
    on_top = QUEEN_OF_SPADES in play.view.legal and play.knowledge.overtakes(QUEEN_OF_SPADES)
    return given(on_top and not play.queen)


def duck_the_points(play: Play) -> Found:
    """It is under `card`, and the cards on the table are worth `points`."""
    return duck(play, points=play.knowledge.stake) if play.knowledge.stake > 0 else []


def duck_before_a_void(play: Play) -> Found:
    """It is under `card`, and `seat`, still to play, has none of `suit`."""
    void = [seat for seat in play.knowledge.behind if play.knowledge.void(seat, play.card.suit)]
    to_come = play.view.rules.points(play.view.unseen)
    return duck(play, seat=void[0], suit=play.suit) if void and to_come else []


def high_on_the_first_trick(play: Play) -> Found:
    """It is the seat's highest of `suit`, on a first trick that bars points."""
    safe = play.knowledge.first_trick and not play.view.rules.points_on_first_trick
    return given(safe and play.scoreless and play.highest, suit=play.suit)


def take_a_clean_trick(play: Play) -> Found:
    """It is the trick's last card and takes it, with no points."""
    return given(not play.knowledge.behind and play.scoreless and play.on_top)


def duck(play: Play, **arguments: str | int) -> Found:
    """It is under `card`."""
    return given(not play.on_top, card=str(play.knowledge.top), **arguments)


def duck_high(play: Play) -> Found:
    """It is the seat's highest card under `card`, and it keeps a lower one."""
    under = [card for card in play.view.legal if not play.knowledge.overtakes(card)]
    return duck(play) if len(under) > 1 and play.card == under[-1] else []


def cannot_duck_so_play_high(play: Play) -> Found:
    """The seat has nothing under `card`, and this is its highest."""
    forced = all(map(play.knowledge.overtakes, play.view.legal))
    return given(forced and play.highest, card=str(play.knowledge.top))


def cannot_duck_so_play_low(play: Play) -> Found:
    """The seat has nothing under `card`; this is its lowest, and a rival may yet beat it."""
    lowest = play.card == play.view.legal[0]
    return given(lowest and play.on_top and not play.sure, card=str(play.knowledge.top))


def shed_high_while_clean(play: Play) -> Found:
    """It is the seat's highest of `suit`, and the trick has no points so far."""
    exposed = play.top_spade and _queen_may_follow(play)
    return given(play.scoreless and play.highest and not exposed, suit=play.suit)


def _queen_may_follow(play: Play) -> bool:
    return may_follow(play.knowledge, QUEEN_OF_SPADES)
