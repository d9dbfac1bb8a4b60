"""Rules of thumb that only house rules call for: high penalties, bonus cards, and bare tricks.

Here a high-penalty card is any but the queen, who has sentences of her own.
"""

from ...rules.scoring import NO_TRICK_POINTS
from .claim import Found, given, valued
from .facts import (
    Play,
    earns_the_no_trick_bonus,
    high_penalty_cards,
    high_penalty_on_the_trick,
    may_follow,
    play_of,
)


def take_the_bonus(play: Play) -> Found:
    """It is sure to take a trick that holds `card`, which takes `points` off a score."""
    bonuses = [card for card in play.view.rules.bonus_cards if card in play.trick]
    return valued(play, bonuses[:1]) if play.sure else []


def duck_a_high_penalty(play: Play) -> Found:
    """`card`, worth `points`, is in this trick, which a rival is taking."""
    played = high_penalty_on_the_trick(play.knowledge)
    return valued(play, played[:1]) if play.under_a_rival else []


def shed_a_high_penalty(play: Play) -> Found:
    """It is `card`, worth `points`, and a rival is taking this trick."""
    shed = play.high_penalty and not play.queen and play.under_a_rival
    return valued(play, [play.card]) if shed else []


def hold_a_high_penalty_back(play: Play) -> Found:
    """The seat keeps `card`, worth `points`, which could take this trick."""
    knowledge = play.knowledge
    held = [card for card in high_penalty_cards(knowledge) if card in knowledge.legal]
    could_take = list(filter(knowledge.overtakes if knowledge.trick else knowledge.below, held))
    return [] if play.card in held else valued(play, could_take[:1])


def keep_the_bonus(play: Play) -> Found:
    """The seat keeps `card`, which takes `points` off a score, and which a rival could take now."""
    bonuses = [card for card in play.view.rules.bonus_cards if card in play.view.legal]
    exposed = [card for card in bonuses if not play_of(play.knowledge, card).ours]
    return [] if play.card in bonuses else valued(play, exposed[:1])


def go_for_the_sun(play: Play) -> Found:
    """The seat's side has every trick and every point, and it is sure to take this trick."""
    return given(_sun_for(play) in play.knowledge.side and play.sure)


def stop_the_sun(play: Play) -> Found:
    """`seat` has taken every trick, and every point, and the card is sure to take this trick."""
    seat = _sun_for(play)
    return [] if seat is None else given(seat not in play.knowledge.side and play.sure, seat=seat)


def stay_below_a_high_penalty(play: Play) -> Found:
    """It is below `card`, of its suit and worth `points`, which someone still to play may hold."""
    knowledge = play.knowledge
    of_the_suit = [card for card in high_penalty_cards(knowledge) if card.suit == play.card.suit]
    coming = [card for card in of_the_suit if may_follow(knowledge, card)]
    below = all(play.card < card for card in coming) and not play.points
    return valued(play, coming[:1]) if below and (knowledge.following or play.on_top) else []


def stay_trickless(play: Play) -> Found:
    """The seat has taken no trick, which is worth `points` off, and this card takes none."""
    view = play.view
    bare = earns_the_no_trick_bonus(view)
    no_moon = view.rules.moon_points not in view.points
    return given(bare and no_moon and not play.on_top, points=-NO_TRICK_POINTS)


def _sun_for(play: Play) -> int | None:
    """The side that has made the moon, and may still double it."""
    rules = play.view.rules
    winners = {rules.side(trick.winner)[0] for trick in play.view.tricks}
    made = rules.sun and len(winners) == 1 and rules.moon_points in play.view.points
    return winners.pop() if made else None
