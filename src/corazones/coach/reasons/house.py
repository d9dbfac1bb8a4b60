"""Rules of thumb that only house rules call for: high penalties, bonus cards, and bare tricks.

Here a high-penalty card is any but the queen, who has sentences of her own.
"""

from ...knowledge.certainties import sure_to_take
from ...rules.scoring import NO_TRICK_POINTS
from .claim import Found, given, valued
from .facts import Play, high_penalty_cards, high_penalty_on_the_trick, may_follow


def take_the_bonus(play: Play) -> Found:
    """It is sure to take a trick that holds `card`, which takes `points` off a score."""
    bonuses = [card for card in play.view.rules.bonus_cards if card in play.trick]
    return valued(play, bonuses[:1]) if play.sure else []


def duck_a_high_penalty(play: Play) -> Found:
    """`card`, worth `points`, is in this trick, which this card cannot take."""
    return [] if play.on_top else valued(play, high_penalty_on_the_trick(play.knowledge)[:1])


def shed_a_high_penalty(play: Play) -> Found:
    """It is `card`, worth `points`, and it cannot take this trick."""
    shed = play.high_penalty and not play.queen and not play.on_top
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
    exposed = [card for card in bonuses if not sure_to_take(play.knowledge, card)]
    return [] if play.card in bonuses else valued(play, exposed[:1])


def go_for_the_sun(play: Play) -> Found:
    """The seat has taken every trick, and every point, and is sure to take this trick."""
    return given(_sun_for(play) == play.view.seat and play.sure)


def stop_the_sun(play: Play) -> Found:
    """`seat` has taken every trick, and every point, and the card is sure to take this trick."""
    seat = _sun_for(play)
    return [] if seat is None else given(seat != play.view.seat and play.sure, seat=seat)


def stay_below_a_high_penalty(play: Play) -> Found:
    """It is below `card`, of its suit and worth `points`, which a rival still to play may hold."""
    knowledge = play.knowledge
    of_the_suit = [card for card in high_penalty_cards(knowledge) if card.suit == play.card.suit]
    coming = [card for card in of_the_suit if may_follow(knowledge, card)]
    below = all(play.card < card for card in coming) and not play.points
    return valued(play, coming[:1]) if below and (knowledge.following or play.on_top) else []


def stay_trickless(play: Play) -> Found:
    """The seat has taken no trick, which is worth `points` off, and this card takes none."""
    view = play.view
    bare = view.rules.no_trick_bonus and all(trick.winner != view.seat for trick in view.tricks)
    no_moon = view.rules.moon_points not in view.points
    return given(bare and no_moon and not play.on_top, points=-NO_TRICK_POINTS)


def _sun_for(play: Play) -> int | None:
    """The seat that has made the moon, and may still double it."""
    winners, rules = {trick.winner for trick in play.view.tricks}, play.view.rules
    made = rules.sun and len(winners) == 1 and rules.moon_points in play.view.points
    return winners.pop() if made else None
