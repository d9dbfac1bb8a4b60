"""Rules of thumb for shooting the moon, and for stopping a rival's.

With partners, what is said of `seat` is said of its side.
"""

from ...rules.cards import HEARTS
from .causes import MOON_IN_HAND, MOON_IN_VIEW, moon_chance
from .claim import Advice, Found, given
from .facts import Play, no_rival_has_a_point, play_of, rival_shooter

MOST_HEARTS = 7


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
    return [] if seat is None else given(_is_taking(play, seat) and play.on_top, seat=seat)


def split_the_points(play: Play) -> Found:
    """`seat` has every point so far and cannot take this trick, and the card has points."""
    seat, may_take = rival_shooter(play.knowledge), (play.knowledge.taker, *play.knowledge.behind)
    splits = play.ours if play.view.rules.partners else seat not in may_take
    return [] if seat is None else given(play.points and splits, seat=seat)


def keep_a_stopper(advice: Advice) -> Found:
    """`seat` has every point so far, and `other` is a higher card, or a heart, that can win."""
    seat, play, other = rival_shooter(advice.knowledge), advice.play, advice.other_play
    same_suit = play.suit == other.suit
    stops = other.below and (other.card > play.card if same_suit else other.below >= other.above)
    return [] if seat is None else given(stops, seat=seat, other=advice.other_name)


def threatens(advice: Advice) -> bool:
    """Whether a rival has every point so far, and a real chance of the rest after either card."""
    chance = max(advice.best.moon_against, advice.other.moon_against)
    return rival_shooter(advice.knowledge) is not None and chance >= MOON_IN_VIEW


def needs_a_stopper(advice: Advice) -> bool:
    """Whether a rival threatens a moon, or looks set for one with most of the hearts."""
    taken = (card for trick in advice.view.tricks for card in trick.cards)
    hearts = sum(card.suit == HEARTS and advice.knowledge.penalties[card] > 0 for card in taken)
    looks_set = hearts >= MOST_HEARTS and rival_shooter(advice.knowledge) is not None
    return looks_set or threatens(advice)


def starve_the_moon(advice: Advice) -> Found:
    """`seat` has every point so far and is taking this trick. `card` is dear, and would go too."""
    seat, other = rival_shooter(advice.knowledge), advice.other_play
    if seat is None or not _is_taking(advice.play, seat) or advice.play.on_top:
        return []
    fed = other.high_penalty and not other.on_top and not advice.play.points
    return given(fed, seat=seat, card=advice.other_name)


def spare_a_stopper(advice: Advice) -> Found:
    """`seat` has every point so far. The seat loses this trick and keeps `card`, a top card."""
    knowledge, play, seat = advice.knowledge, advice.play, rival_shooter(advice.knowledge)
    spends_a_winner = play.on_top or (play.below and not play.above)
    if seat is None or not needs_a_stopper(advice) or spends_a_winner:
        return []
    held = [play_of(knowledge, card) for card in advice.view.hand]
    side = advice.view.rules.side(seat)
    tops = [
        one
        for one in held
        if one.below and not one.above and not all(knowledge.void(at, one.card.suit) for at in side)
    ]
    if not tops:
        return []
    top = max(
        tops,
        key=lambda one: (
            one.card == advice.other_play.card,
            one.card.suit == HEARTS,
            one.card.rank,
        ),
    )
    return [{"seat": seat, "card": top.card.name}]


def is_the_stopper(advice: Advice) -> bool:
    """Whether the other card is the top card that the advised one spares."""
    return any(one["card"] == advice.other_name for one in spare_a_stopper(advice))


def _is_taking(play: Play, seat: int) -> bool:
    return play.knowledge.taker in play.view.rules.side(seat)
