"""Rules of thumb for a lead. Those about a moon hold for a card that follows suit too."""

from ...knowledge.certainties import points_left, queen_is_high_penalty
from ...rules.cards import QUEEN_OF_SPADES, SPADES, SUITS
from ...rules.options import SEATS
from .claim import Found, given
from .facts import Play, no_rival_has_a_point, rival_shooter


def stop_the_moon(play: Play) -> Found:
    """`seat` has every point so far, and the card is sure to take one."""
    seat, points = rival_shooter(play.knowledge), play.view.rules.points(play.trick)
    return [] if seat is None else given(play.sure and points, seat=seat)


def go_for_the_moon(play: Play) -> Found:
    """No rival has a point, and the card is sure to take the trick."""
    return given(no_rival_has_a_point(play.knowledge) and play.sure)


def lead_the_queen(play: Play) -> Found:
    """It is the queen, and every spade that rivals hold is above her."""
    return given(play.queen and play.above and not play.below)


def no_top_spade(play: Play) -> Found:
    """It is no spade above the queen, whom a rival holds."""
    return given(play.knowledge.is_out(QUEEN_OF_SPADES) and not play.top_spade)


def not_the_queen(play: Play) -> Found:
    """The seat keeps the queen, under whom rivals hold `count` spades."""
    count = play.knowledge.below(QUEEN_OF_SPADES)
    return given(QUEEN_OF_SPADES in play.view.legal and not play.queen and count, count=count)


def flush_the_queen(play: Play) -> Found:
    """A rival holds the queen, and this is a spade below her."""
    exposed = play.held < 4 and any(card > QUEEN_OF_SPADES for card in play.knowledge.mine[SPADES])
    return given(play.low_spade and play.knowledge.is_out(QUEEN_OF_SPADES) and not exposed)


def give_up_the_lead(play: Play) -> Found:
    """Rivals hold cards of its `suit`, all higher."""
    return given(play.above and not play.below, suit=play.suit)


def avoid_a_void(play: Play) -> Found:
    """`seat` has none of `suit`, and nobody is known to be out of this card's."""
    knowledge = play.knowledge
    for suit in sorted({legal.suit for legal in knowledge.legal}):
        for seat in knowledge.rivals:
            if knowledge.void(seat, suit) and points_left(knowledge):
                return given(_all_may_follow(play), suit=SUITS[suit], seat=seat)
    return []


def lead_low(play: Play) -> Found:
    """Of the `total` cards of `suit` that rivals hold, `count` are higher: over half."""
    return given(play.above > play.below, suit=play.suit, count=play.above, total=play.out)


def lead_to_void(play: Play) -> Found:
    """It is the seat's last card of `suit`."""
    useful = len(play.view.hand) > 2 and play.out and not play.high_penalty
    return given(useful and play.held == 1, suit=play.suit)


def while_holding_the_queen(play: Play) -> Found:
    """The seat holds the queen, and other spades, and this is no spade."""
    spades = play.knowledge.mine[SPADES]
    guarded = QUEEN_OF_SPADES in spades and len(spades) > 1
    return given(guarded and queen_is_high_penalty(play.view.rules) and play.card not in spades)


def a_fresh_suit(play: Play) -> Found:
    """Nobody has led `suit` yet, and rivals hold `count` of it."""
    card, high_penalties = play.card, play.knowledge.values.high_penalty
    fresh = all(led.suit != card.suit for _, led in play.view.plays[::SEATS])
    catches = any(one.suit == card.suit and one <= card for one in high_penalties)
    safe = not play.points and not catches
    return given(safe and fresh and play.out >= 7, suit=play.suit, count=play.out)


def a_beatable_card(play: Play) -> Found:
    """Rivals hold `count` cards that beat it."""
    return given(play.above, count=play.above)


def keep_an_exit(play: Play) -> Found:
    """The seat keeps `card`, its only card below all that rivals hold of its suit."""
    knowledge = play.knowledge
    exits = [card for card in play.view.hand if knowledge.above(card) and not knowledge.below(card)]
    return given(play.card not in exits, card=exits[0].name) if len(exits) == 1 else []


def where_all_may_follow(play: Play) -> Found:
    """No rival is known to be out of `suit`."""
    return given(_all_may_follow(play) and play.out >= 3, suit=play.suit)


def _all_may_follow(play: Play) -> bool:
    return not any(play.knowledge.void(seat, play.card.suit) for seat in play.knowledge.rivals)
