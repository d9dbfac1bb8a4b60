"""Why the advised move is best, in a few sentences that a player can check at the table.

The largest difference between that move and its rival chooses the first sentence. The sentences
are codes with arguments, and `web/src/ui/words/*/reasons.ftl` has their words.
"""

from ...knowledge.certainties import anything_at_stake, points_left, sure_points, takes_every_trick
from ...players.heuristics.intermediate import Intermediate
from ...rules.cards import make_cards
from ..analysis import Analysis, MoveEval
from . import passing
from .causes import MOON_IN_HAND, cause, moon_chance
from .claim import (
    Arguments,
    Remark,
    is_the_queen,
    no_rival_has_a_point,
    queen_on_the_trick,
    remark,
    tenths,
)
from .contrast import contrast, in_points, pair, rule_of_thumb
from .required import FOR_THE_MOON, briefly, own_moon, points_taken, with_required

__all__ = ["FOR_THE_MOON", "Arguments", "Remark", "briefly", "explain", "remark", "why_not"]

LIKELY = 0.7
_OF_ONE_CARD = {"keep_an_exit", "save_the_lower", "easier_to_beat", "lead_not_the_queen"}


def explain(analysis: Analysis) -> list[Remark]:
    """The advised move against the likeliest rival that is really worse. Never empty."""
    return _naming_the_move(analysis, _explain(analysis))


def why_not(analysis: Analysis, other: MoveEval) -> list[Remark]:
    """The advised move against this one. Never empty."""
    if other == analysis.best:
        return explain(analysis)
    return _naming_the_move(analysis, _why_not(analysis, other))


def _naming_the_move(analysis: Analysis, said: list[Remark]) -> list[Remark]:
    """A sentence may be shown beside any card, so each is given the advised `move` to name."""
    move = make_cards(analysis.best.cards)
    return [Remark(one.reason, {"move": move, **one.arguments}) for one in said]


def _explain(analysis: Analysis) -> list[Remark]:
    if analysis.view.phase == "pass":
        return with_required(analysis, _plan(analysis))
    if plain := _no_choice(analysis):
        return with_required(analysis, [plain])
    rivals = _rivals(analysis)
    if points_taken(analysis):
        return with_required(analysis, _worth_it(analysis, rivals[0]))
    worse = [move_eval for move_eval in rivals if not analysis.equal(move_eval)]
    if not worse:
        rule = next(
            filter(None, (rule_of_thumb(analysis, move_eval) for move_eval in rivals)), None
        )
        return with_required(analysis, [*([rule] if rule else []), remark("close_call")])
    for rival in worse:
        if said := contrast(analysis, rival):
            return with_required(analysis, _with_the_suit(analysis, said, rival, rivals))
    return with_required(analysis, _in_points(analysis, worse[0]))


def _why_not(analysis: Analysis, other: MoveEval) -> list[Remark]:
    if analysis.touches(other):
        return [remark("touching", **pair(analysis.best, other))]
    if plain := _no_choice(analysis):
        return [plain]
    if analysis.equal(other) or analysis.buys_chances(other):
        return [in_points(analysis, other)]
    if points_taken(analysis):
        return with_required(analysis, _worth_it(analysis, other), other)
    said = contrast(analysis, other) or [in_points(analysis, other)]
    if analysis.view.phase == "pass" and len(said) == 1:
        said += _plan(analysis, against=other)[:1]
    return with_required(analysis, said, other)


def _no_choice(analysis: Analysis) -> Remark | None:
    view, knowledge = analysis.view, analysis.knowledge
    if view.phase == "pass":
        return None
    if len(view.legal) == 1:
        return remark("only_card")
    if not anything_at_stake(view):
        return remark("nothing_at_stake")
    if takes_every_trick(knowledge) and (left := points_left(knowledge)):
        moon = (
            no_rival_has_a_point(knowledge)
            and left + knowledge.points[view.seat] == view.rules.moon_points
        )
        queen = queen_on_the_trick(knowledge) or any(
            is_the_queen(knowledge, card) for card in (*view.hand, *view.unseen)
        )
        kind = "moon" if moon else "queen" if queen else "hearts"
        return remark("takes_the_rest", points=left, kind=kind)
    return None if analysis.matters else remark("equal_cards")


def _rivals(analysis: Analysis) -> list[MoveEval]:
    """The other moves, from the one that most needs an answer."""
    knowledge, card = analysis.knowledge, analysis.best.cards[0]

    def other_taker(move_eval: MoveEval) -> bool:
        if queen_on_the_trick(knowledge):
            return knowledge.overtakes(move_eval.cards[0]) != knowledge.overtakes(card)
        return sure_points(knowledge, move_eval.cards[0]) < sure_points(knowledge, card)

    def absurd(move_eval: MoveEval) -> bool:
        return not knowledge.trick and is_the_queen(knowledge, move_eval.cards[0])

    # What rules of thumb would play is what a player is likeliest to have in mind.
    tempting = Intermediate().choose(analysis.view)
    others = [move_eval for move_eval in analysis.ranked if not analysis.touches(move_eval)]
    return sorted(
        others,
        key=lambda move_eval: (
            not other_taker(move_eval),
            move_eval.cards != tempting,
            absurd(move_eval),
        ),
    )


def _with_the_suit(
    analysis: Analysis, said: list[Remark], answered: MoveEval, rivals: list[MoveEval]
) -> list[Remark]:
    """A sentence that only says which card to save leaves the choice of suit to explain."""
    suits = analysis.best.cards[0].suit, answered.cards[0].suit
    if said[0].reason not in _OF_ONE_CARD:
        return said
    others = [one for one in rivals if one.cards[0].suit not in suits and not analysis.equal(one)]
    costliest = max(others, key=analysis.cost, default=None)
    found = [
        *(contrast(analysis, costliest) if costliest else []),
        *(rule_of_thumb(analysis, move_eval) for move_eval in rivals),
        *(_in_points(analysis, costliest) if costliest else []),
    ]
    suit = next((one for one in found if one and one.reason not in _OF_ONE_CARD), None)
    return [suit, said[0]] if suit else said


def _worth_it(analysis: Analysis, rival: MoveEval) -> list[Remark]:
    """Why a card that is sure to take many points is still the one to play."""
    knowledge, best = analysis.knowledge, analysis.best
    points, other = sure_points(knowledge, best.cards[0]), rival.cards[0]
    if sure_points(knowledge, other) >= points or cause(analysis, rival) not in ("queen", "points"):
        return contrast(analysis, rival) or _in_points(analysis, rival)
    with_her = is_the_queen(knowledge, best.cards[0]) or queen_on_the_trick(knowledge)
    if with_her and analysis.by == "search" and rival.queen >= LIKELY and not own_moon(analysis):
        anyway = remark("queen_anyway", other=other.name, other_chance=tenths(rival.queen))
        return [anyway, in_points(analysis, rival)]
    return [in_points(analysis, rival)]


def _in_points(analysis: Analysis, rival: MoveEval) -> list[Remark]:
    """A moon that is the plan is reason enough."""
    return [] if moon_chance(analysis) >= MOON_IN_HAND else [in_points(analysis, rival)]


def _plan(analysis: Analysis, against: MoveEval | None = None) -> list[Remark]:
    knowledge, gift = analysis.knowledge, analysis.best.cards
    if moon_chance(analysis) >= MOON_IN_HAND:
        return [passing.moon_plan(knowledge, gift)]
    return (
        passing.aims_missed(knowledge, gift, against.cards)
        if against
        else passing.plan(knowledge, gift)
    )
