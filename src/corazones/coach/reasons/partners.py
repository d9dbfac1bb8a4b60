"""Rules of thumb that only partners call for. In each sentence, `seat` is the partner."""

from ...rules.cards import SPADES
from .claim import Advice, Found, given, valued, yes
from .facts import (
    Play,
    high_penalty_on_the_trick,
    may_follow,
    no_rival_has_a_point,
    partner_has_the_queen,
    queen_on_the_trick,
)


def spare_the_partner(advice: Advice) -> Found:
    """The partner is taking this trick. The card has no points, and the other would add some."""
    play = advice.play
    spares = play.under_the_partner and not play.points
    return _given(play, spares and would_hit_the_partner(advice))


def would_hit_the_partner(advice: Advice) -> Found:
    """The `other` card would put more `points` on the trick that the partner is taking."""
    play, dearer = advice.play, advice.other_play
    more = dearer.under_the_partner and dearer.points > play.points
    return given(more, other=advice.other_name, points=dearer.points, queen=yes(dearer.queen))


def take_over(play: Play) -> Found:
    """It overtakes the partner, who was sure to take the trick. It could have won a later one."""
    knowledge, top = play.knowledge, play.knowledge.top
    if top is None or not knowledge.partner_is_taking or not play.on_top:
        return []
    beatable = any(card > top and may_follow(knowledge, card) for card in knowledge.out[top.suit])
    spent = play.below and not play.high_penalty and len(play.view.hand) > 1
    return _given(play, spent and not beatable)


def feed_the_moon(play: Play) -> Found:
    """No rival has a point, the card has some, and the partner is taking this trick."""
    open_to_us = no_rival_has_a_point(play.knowledge)
    return _given(play, open_to_us and play.points and play.under_the_partner)


def give_the_bonus(play: Play) -> Found:
    """It is `card`, which takes `points` off a score, and the partner is sure to take it."""
    return valued(play, [play.card]) if play.bonus and play.ours and not play.on_top else []


def unload_before_the_partner(play: Play) -> Found:
    """It is the queen, under a rival's card, and the partner is still to play and may beat that."""
    return _given(play, play.queen and play.under_a_rival and not play.lost)


def flushes_the_partner(advice: Advice) -> Found:
    """The `other` card is a lead of a low spade, and the partner is known to hold the queen."""
    lead = not advice.view.trick and advice.other_play.low_spade
    flushes = lead and advice.play.card.suit != SPADES and partner_has_the_queen(advice.knowledge)
    return given(flushes, other=advice.other_name)


def queen_on_the_partner(advice: Advice) -> Found:
    """The partner is taking a trick that holds the queen, or that the card adds her to."""
    play = advice.play
    hers = play.queen or queen_on_the_trick(advice.knowledge)
    return given(hers and play.under_the_partner and advice.analysis.matters)


def high_penalty_on_the_partner(advice: Advice) -> Found:
    """The partner is taking a trick that holds `card`, worth `points`."""
    play, played = advice.play, high_penalty_on_the_trick(advice.knowledge)
    return valued(play, played[:1]) if play.under_the_partner and advice.analysis.matters else []


def _given(play: Play, true: object) -> Found:
    partner = play.knowledge.partner
    return [] if partner is None else given(true, seat=partner)
