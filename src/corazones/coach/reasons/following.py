"""Rules of thumb for a card that follows suit."""

from ...rules.cards import QUEEN_OF_SPADES, SPADES
from .claim import Found, given, yes
from .facts import (
    Play,
    earns_the_no_trick_bonus,
    may_follow,
    partner_has_the_queen,
    passed_the_queen_to,
    queen_is,
    queen_on_the_trick,
    rivals_behind,
)


def drop_the_queen(play: Play) -> Found:
    """It is the queen, worth `points`, under `card`, and a rival is sure to take her."""
    return duck(play, points=play.points) if play.queen and play.lost else []


def duck_the_queen(play: Play) -> Found:
    """It is under `card`, and the queen is in this trick."""
    return _dodge(play) if queen_on_the_trick(play.knowledge) else []


def duck_the_points(play: Play) -> Found:
    """It is under `card`, and the cards on the table are worth `points`."""
    return _dodge(play, points=play.knowledge.stake) if play.knowledge.stake > 0 else []


def duck(play: Play, **arguments: str | int) -> Found:
    """It is under `card`."""
    return given(not play.on_top, card=str(play.knowledge.top), **arguments)


def _dodge(play: Play, **arguments: str | int) -> Found:
    """To duck under a partner's card dodges nothing."""
    return duck(play, **arguments) if play.under_a_rival else []


def shed_a_top_spade(play: Play) -> Found:
    """It is above the queen, who is out. It is `under` the ace, or she cannot follow it."""
    safe = queen_is(play.knowledge) == "out" and not (play.on_top and _queen_may_follow(play))
    kind = "under" if not play.on_top else "elsewhere" if play.knowledge.behind else "last"
    return given(play.top_spade and safe and not play.points, kind=kind)


def stay_below_the_queen(play: Play) -> Found:
    """It is a spade below the queen, whom someone still to play may hold, or was `passed`."""
    highest = play.knowledge.mine[play.card.suit][-1]
    if not (play.low_spade and highest > QUEEN_OF_SPADES and play.knowledge.overtakes(highest)):
        return []
    if play.knowledge.partner_is_taking or partner_has_the_queen(play.knowledge):
        # She would then fall to the partner instead, which dodges nothing.
        return []
    seat, coming = passed_the_queen_to(play.knowledge), _queen_may_follow(play)
    return given(coming, kind="maybe") if seat is None else given(coming, kind="passed", seat=seat)


def duck_before_a_void(play: Play) -> Found:
    """It is under `card`, and `seat`, still to play, has none of `suit`."""
    if play.on_top or not play.rival_voids or not _points_may_fall(play):
        return []
    seat = play.rival_voids[0]
    queen = queen_is(play.knowledge) == "out" and QUEEN_OF_SPADES in play.knowledge.possible[seat]
    return _dodge(play, seat=seat, suit=play.suit, queen=yes(queen))


def duck_a_short_suit(play: Play) -> Found:
    """It is under `card`, and only `count` of `suit` are out, so a rival may well discard."""
    short = play.out <= len(play.knowledge.behind) + 3 and _points_may_fall(play)
    return _dodge(play, suit=play.suit, count=play.out) if short else []


def duck_before_the_queen(play: Play) -> Found:
    """It is under `card`, and a rival still to play may have the queen to discard on `suit`."""
    knowledge = play.knowledge
    hers = any(QUEEN_OF_SPADES in knowledge.possible[seat] for seat in rivals_behind(knowledge))
    coming = play.card.suit != SPADES and _queen_may_follow(play) and hers
    coming = coming and _points_may_fall(play)
    return _dodge(play, suit=play.suit) if coming else []


def high_on_the_first_trick(play: Play) -> Found:
    """It is the seat's highest of `suit`, on a first trick that bars points."""
    return given(_points_are_barred(play) and _is_free(play) and play.highest, suit=play.suit)


def middle_on_the_first_trick(play: Play) -> Found:
    """It is neither the seat's highest nor its lowest, on such a trick, and it can lose."""
    middle = play.lower and not play.highest and not play.sure
    return given(_points_are_barred(play) and play.scoreless and middle, sure=yes(not play.on_top))


def take_a_clean_trick(play: Play) -> Found:
    """It is the trick's last card and takes it, with no points. It could take another."""
    return given(not play.knowledge.behind and _is_free(play) and play.on_top and play.below)


def duck_high(play: Play) -> Found:
    """It is the seat's highest card under `card`, and it keeps a lower one."""
    under = [card for card in play.view.legal if not play.knowledge.overtakes(card)]
    high = len(under) > 1 and play.card == under[-1] and play.below
    return duck(play) if high and not play.endangers_the_partner else []


def cannot_duck_so_play_high(play: Play) -> Found:
    """The seat has nothing under `card`, and this is its highest."""
    return given(_cannot_duck(play) and play.highest, card=str(play.knowledge.top))


def cannot_duck_so_play_low(play: Play) -> Found:
    """The seat cannot duck, and `count` cards of `suit` that may yet come beat this low one."""
    return hope_to_be_overtaken(play) if _cannot_duck(play) and not play.highest else []


def hope_to_be_overtaken(play: Play) -> Found:
    """It is taking the trick so far, and `count` cards of `suit` beat it, of which one may come."""
    return given(play.on_top and not play.sure, suit=play.suit, count=play.above)


def shed_holding_the_queen(play: Play) -> Found:
    """It would take a trick that has no points so far, and the seat holds the queen."""
    return given(_sheds_on_a_clean_trick(play) and queen_is(play.knowledge) == "held")


def shed_below_the_queen(play: Play) -> Found:
    """It is a spade below the queen, who is out, on a trick that has no points so far."""
    below = play.low_spade and queen_is(play.knowledge) == "out"
    return given(below and _sheds_on_a_clean_trick(play))


def shed_high_while_clean(play: Play) -> Found:
    """The trick has no points so far. The queen is `gone`, or `count` of `suit` are out."""
    if not _sheds_on_a_clean_trick(play) or (play.top_spade and _queen_may_follow(play)):
        return []
    if queen_is(play.knowledge) == "gone":
        return [{"kind": "gone", "suit": play.suit}]
    plenty = play.out >= 2 * len(play.knowledge.other_seats)
    return given(plenty, kind="early", suit=play.suit, count=play.out)


def pay_now(play: Play) -> Found:
    """It may take this trick, and it beats `count` cards of `suit`, so it may take a later one."""
    exposed = queen_on_the_trick(play.knowledge) or (play.top_spade and _queen_may_follow(play))
    higher = play.lower if play.knowledge.trick else play.below >= play.above
    high = play.on_top and higher and play.below and not play.high_penalty
    return given(
        high and not exposed,
        suit=play.suit,
        count=play.below,
        total=play.out,
        kind="some" if play.above else "all",
    )


def gamble_a_top_spade(play: Play) -> Found:
    """It is above the queen, whom one of the `count` seats still to play may hold."""
    behind = play.knowledge.behind
    elsewhere = any(seat not in behind for seat in play.knowledge.holders(QUEEN_OF_SPADES))
    exposed = play.top_spade and play.on_top and _queen_may_follow(play)
    return given(exposed and elsewhere, count=len(behind))


def _sheds_on_a_clean_trick(play: Play) -> bool:
    return bool(play.on_top and play.scoreless and play.lower and not play.voids_behind)


def _is_free(play: Play) -> bool:
    """A seat's first trick is not free where taking none earns a bonus."""
    return play.scoreless and not (earns_the_no_trick_bonus(play.view) and play.on_top)


def _cannot_duck(play: Play) -> bool:
    return play.knowledge.overtakes(play.view.legal[0])


def _points_are_barred(play: Play) -> bool:
    return play.knowledge.first_trick and not play.view.rules.points_on_first_trick


def _points_may_fall(play: Play) -> bool:
    to_come = rivals_behind(play.knowledge) and play.view.rules.points(play.knowledge.unseen)
    return bool(to_come) and not _points_are_barred(play)


def _queen_may_follow(play: Play) -> bool:
    return queen_is(play.knowledge) == "out" and may_follow(play.knowledge, QUEEN_OF_SPADES)
