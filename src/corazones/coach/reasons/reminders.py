"""Tests for what a reason must mention, whatever else it says: points taken, the queen, a moon."""

from ...knowledge.certainties import moon_possible, queen_is_high_penalty
from ...rules.cards import QUEEN_OF_SPADES, SPADES
from .causes import MOON_ALARM, MOON_IN_VIEW, SMALLEST_CHANGE, moon_chance
from .claim import Advice, Found, Topic, given, tenths, valued, yes
from .facts import Play, high_penalty_on_the_trick, play_of, queen_on_the_trick, rival_shooter

MANY_POINTS = 4
"""In usual points."""
HARDLY_STOPPED = 0.8


def takes_points(advice: Advice) -> Found:
    """The seat's side is sure to take many `points`. If `forced`, no other card takes fewer."""
    play, legal = advice.play, advice.view.legal
    if not play.sure_points:
        return []
    others = [play_of(advice.knowledge, card).sure_points for card in legal]
    forced = len(legal) > 1 and min(others) == play.sure_points
    taken = _many_points(play, forced=yes(forced))
    # "Or any card" must not make points look free to throw on a partner's trick.
    dearer = forced and advice.knowledge.partner_is_taking and max(others) > play.sure_points
    return [{**one, "more": "yes"} for one in taken] if dearer else taken


def would_take(advice: Advice) -> Found:
    """The `other` card is sure to take many `points`, and the advised one is not."""
    taken = _many_points(advice.other_play, other=advice.other_name)
    return [] if taken and _many_points(advice.play) else taken


def bonus_too(advice: Advice) -> Found:
    """`card`, which takes `points` off a score, comes with the points that the seat takes."""
    view = advice.view
    if Topic.POINTS_TAKEN not in advice.told:
        return []
    rest = (*view.hand, *view.unseen) if Topic.EVERY_TRICK_LEFT in advice.told else ()
    bonuses = [card for card in view.rules.bonus_cards if card in (*advice.play.trick, *rest)]
    return valued(advice.play, bonuses)


def sure_winner(advice: Advice) -> Found:
    return given(_hints_a_lead(advice) and advice.play.sure)


def spade_lead(advice: Advice) -> Found:
    """What the advised spade has to do with the queen, while she is unplayed."""
    view, play, feared = advice.view, advice.play, queen_is_high_penalty(advice.view.rules)
    if not (_hints_a_lead(advice) and play.card.suit == SPADES and feared):
        return []
    if play.queen:
        return given(Topic.POINTS_TAKEN not in advice.told, kind="herself")
    if QUEEN_OF_SPADES in view.hand:
        return [{"kind": "held"}]
    return given(QUEEN_OF_SPADES in view.unseen, kind="below" if play.low_spade else "above")


def queen_at_risk(advice: Advice) -> Found:
    at_stake = queen_on_the_trick(advice.knowledge) and _may_take_the_trick(advice)
    return given(at_stake and advice.play.on_top and not advice.play.ours)


def clear_of_the_queen(advice: Advice) -> Found:
    at_stake = queen_on_the_trick(advice.knowledge) and _may_take_the_trick(advice)
    return given(at_stake and advice.play.under_a_rival)


def high_penalty_at_risk(advice: Advice) -> Found:
    return _high_penalty_in_the_trick(advice) if advice.play.on_top else []


def clear_of_a_high_penalty(advice: Advice) -> Found:
    return _high_penalty_in_the_trick(advice) if advice.play.under_a_rival else []


def _high_penalty_in_the_trick(advice: Advice) -> Found:
    """`card`, worth `points`, is in a trick that the seat could take."""
    played = high_penalty_on_the_trick(advice.knowledge)
    return valued(advice.play, played[:1]) if _may_take_the_trick(advice) else []


def moon_as_well(advice: Advice) -> Found:
    """The seat has a chance of shooting that is worth a mention."""
    return given(moon_chance(advice.analysis) >= MOON_IN_VIEW and advice.analysis.matters)


def moon_threat(advice: Advice) -> Found:
    """`seat`, a rival, has every point so far, and they are many."""
    knowledge, seat = advice.knowledge, rival_shooter(advice.knowledge)
    many = knowledge.in_usual_points(knowledge.points_taken) >= MOON_ALARM
    return [] if seat is None else given(many and advice.analysis.matters, seat=seat)


def moon_outlook(advice: Advice) -> Found:
    """`seat` has every point so far. `kind` is the chance of its moon, which no card lowers much.

    A bare warning would contradict a card that is chosen for something else.
    """
    seat, alarm = rival_shooter(advice.knowledge), moon_threat(advice)
    if seat is None or not advice.analysis.matters:
        return []
    chances = [move.moon_against for move in advice.analysis.evals]
    if min(chances) >= HARDLY_STOPPED:
        return [{"seat": seat, "kind": "likely"}]
    if max(chances) < MOON_IN_VIEW:
        return given(alarm, seat=seat, kind="unlikely")
    no_better = 0 < min(chances) > advice.best.moon_against - SMALLEST_CHANGE
    return given(alarm and no_better, seat=seat, kind="open")


def moon_stopped(advice: Advice) -> Found:
    threat = moon_threat(advice)
    return threat if threat and not moon_possible(advice.knowledge, advice.play.card) else []


def moon_risk(advice: Advice) -> Found:
    return [{**one, "chance": tenths(advice.best.moon_against)} for one in moon_threat(advice)]


def _many_points(play: Play, **arguments: str) -> Found:
    """The `points` that a card is sure to take, with the `queen` or not. `more` may yet fall."""
    knowledge, points = play.knowledge, play.sure_points
    if knowledge.in_usual_points(points) < MANY_POINTS:
        return []
    queen, more = play.queen or queen_on_the_trick(knowledge), bool(knowledge.behind)
    return [{**arguments, "points": points, "queen": yes(queen), "more": yes(more)}]


def _hints_a_lead(advice: Advice) -> bool:
    leading = advice.view.phase == "play" and not advice.view.trick
    return leading and advice.alone and advice.analysis.matters


def _may_take_the_trick(advice: Advice) -> bool:
    """Whether the seat has a real choice, in which some card would be taking the trick."""
    return advice.analysis.matters and any(map(advice.knowledge.overtakes, advice.view.legal))
