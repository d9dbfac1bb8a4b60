"""Rules of thumb for shooting the moon, and for stopping a rival's."""

from ...rules.cards import HEARTS
from .causes import MOON_IN_HAND, moon_chance
from .claim import Advice, Found, given
from .facts import Play, no_rival_has_a_point, play_of, rival_shooter


def go_for_the_moon(play: Play) -> Found:
    """No rival has a point, and the card is sure to take the trick."""
    return given(no_rival_has_a_point(play.knowledge) and play.sure)


def keep_the_points(play: Play) -> Found:
    """No rival has a point, and neither the trick nor this card has one."""
    return given(no_rival_has_a_point(play.knowledge) and play.scoreless)


def lose_a_loser(play: Play) -> Found:
    """No rival has a point, the trick has none so far, and a card that is out beats this one."""
    return keep_the_points(play) if play.above and play.card.suit != HEARTS else []


def shoot(advice: Advice) -> Found:
    return keep_the_moon_open(advice) if moon_chance(advice.analysis) >= MOON_IN_HAND else []


def keep_the_moon_open(advice: Advice) -> Found:
    """No rival has a point, and no card that is out beats `count` of those that the seat keeps."""
    knowledge = advice.knowledge
    kept = [card for card in advice.view.hand if card != advice.play.card]
    winners = sum(not play_of(knowledge, card).above for card in kept)
    return given(no_rival_has_a_point(knowledge), count=winners)


def stop_the_moon(play: Play) -> Found:
    """`seat` has every point so far, and the card is sure to take one."""
    seat, points = rival_shooter(play.knowledge), play.view.rules.points(play.trick)
    return [] if seat is None else given(play.sure and points, seat=seat)


def overtake_the_shooter(play: Play) -> Found:
    """`seat` has every point so far and is taking this trick, and the card is higher."""
    seat = rival_shooter(play.knowledge)
    return [] if seat is None else given(seat == play.knowledge.taker and play.on_top, seat=seat)


def split_the_points(play: Play) -> Found:
    """`seat` has every point so far and cannot take this trick, and the card has points."""
    seat, may_take = rival_shooter(play.knowledge), (play.knowledge.taker, *play.knowledge.behind)
    return [] if seat is None else given(play.points and seat not in may_take, seat=seat)


def keep_a_stopper(advice: Advice) -> Found:
    """`seat` has every point so far, and `other` is a higher card, or a heart, that can win."""
    seat, play, other = rival_shooter(advice.knowledge), advice.play, advice.other_play
    same_suit = play.suit == other.suit
    stops = other.below and (other.card > play.card if same_suit else other.below >= other.above)
    return [] if seat is None else given(stops, seat=seat, other=advice.other_name)
