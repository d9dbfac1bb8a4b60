"""The advised move against one other: a rule of thumb that is the real cause, or the figures."""

from collections.abc import Iterable

from ...knowledge.certainties import queen_is_high_penalty
from ...knowledge.seat import SeatKnowledge
from ...rules.cards import QUEEN_OF_SPADES, Card, make_cards
from ..analysis import Analysis, MoveEval
from . import discarding, following, house, leading
from .causes import MOON_IN_HAND, Cause, cause, cause_in_the_hand, moon_chance
from .claim import Remark, Rule, remark, tenths, top_spade

CONTRADICTION = 0.05
"""A rule about the queen or a moon is a reason only if the chances lean its way."""
LOPSIDED = 0.25
"""The shares of a suit that two cards beat must differ by this much to be worth comparing."""


def contrast(analysis: Analysis, rival: MoveEval) -> list[Remark]:
    """Empty when nothing but the points tells the two apart."""
    main, knowledge = cause(analysis, rival), analysis.knowledge
    if main == "points":
        rule = rule_of_thumb(analysis, rival)
        return [rule] if rule else []
    figure = figures(analysis, rival, main)
    if main == "ending":
        return [*figure, *_behind_the_chances(analysis, rival)] if figure else []
    if analysis.view.phase == "pass":
        return figure
    if main == "queen" and (rule := _first_rule(house.RULES, analysis, rival)):
        return [rule, *figure]
    if rule := _first_rule(_rules(knowledge).get(main, ()), analysis, rival):
        return [rule, *([] if _goes_without_saying(analysis, rival, main) else figure)]
    # The figures say what is at stake, and a plain rule can still say how.
    how = rule_of_thumb(analysis, rival) if main == "queen" else None
    return [*figure, *([how] if how else [])]


def rule_of_thumb(analysis: Analysis, rival: MoveEval) -> Remark | None:
    """The first that is true of the advised card, false of the other, and borne out."""
    if analysis.view.phase == "pass" or moon_chance(analysis) >= MOON_IN_HAND:
        return None
    best, rules = analysis.best, _rules(analysis.knowledge)
    apt: list[Rule] = []
    if rival.moon_against > best.moon_against + CONTRADICTION:
        apt += rules["rival_moon"]
    apt += house.RULES
    if queen_is_high_penalty(analysis.view.rules) and best.queen < rival.queen + CONTRADICTION:
        apt += rules["queen"]
    cards = analysis.knowledge, best.cards[0], rival.cards[0]
    return (
        _first_rule([*apt, *house.LESSER_RULES], analysis, rival)
        or _dearer(*cards)
        or _first_rule(rules["points"], analysis, rival)
        or _compared(*cards)
    )


def figures(analysis: Analysis, rival: MoveEval, main: Cause) -> list[Remark]:
    """An estimate's chances are too rough to quote."""
    best = analysis.best
    if analysis.by == "estimate" or main == "points":
        return []
    if main == "ending":
        wins = {"win": round(100 * best.win), "other_win": round(100 * rival.win)}
        better = wins["win"] > wins["other_win"]
        return [Remark("better_chances", {**pair(best, rival), **wins})] if better else []
    code, own, other = {
        "queen": ("fewer_queens", best.queen, rival.queen),
        "own_moon": ("more_moons", best.moon_for, rival.moon_for),
        "rival_moon": ("fewer_moons", best.moon_against, rival.moon_against),
    }[main]
    chances = {"chance": tenths(own), "other_chance": tenths(other)}
    better = tenths(own) > tenths(other) if main == "own_moon" else tenths(own) < tenths(other)
    return [Remark(code, {**pair(best, rival), **chances})] if better else []


def in_points(analysis: Analysis, rival: MoveEval) -> Remark:
    """What is left to say when no cause stands out."""
    if analysis.equal(rival):
        return remark("about_equal", **pair(analysis.best, rival))
    certain, shooter = analysis.ruled_out(rival), analysis.knowledge.shooter
    if certain == "ending":
        return remark("safer_for_the_game", **pair(analysis.best, rival))
    if certain and shooter is not None:
        return remark("moon_threat", seat=shooter)
    if cost := analysis.cost(rival):
        return remark("fewer_points", **pair(analysis.best, rival), points=cost)
    if analysis.buys_chances(rival) and rival.gap > 0:
        return remark("pays_for_chances", other=make_cards(rival.cards))
    return remark("slightly_better", **pair(analysis.best, rival))


def pair(best: MoveEval, rival: MoveEval) -> dict[str, str]:
    return {"move": make_cards(best.cards), "other": make_cards(rival.cards)}


def _behind_the_chances(analysis: Analysis, rival: MoveEval) -> list[Remark]:
    """What happens in this hand that makes the game likelier to be won, or what that costs."""
    if said := figures(analysis, rival, cause_in_the_hand(analysis, rival)):
        return said
    extra = round(analysis.best.points - rival.points, 1)
    if extra >= analysis.smallest_mistake:
        return [remark("worth_the_points", other=make_cards(rival.cards), points=extra)]
    rule = rule_of_thumb(analysis, rival) if rival.gap > rival.error else None
    return [rule] if rule else []


def _rules(knowledge: SeatKnowledge) -> dict[Cause, tuple[Rule, ...]]:
    if not knowledge.trick:
        return leading.RULES
    return following.RULES if knowledge.following else discarding.RULES


def _first_rule(rules: Iterable[Rule], analysis: Analysis, rival: MoveEval) -> Remark | None:
    for rule in rules:
        arguments = rule(analysis.knowledge, analysis.best.cards[0])
        if arguments is not None and rule(analysis.knowledge, rival.cards[0]) is None:
            return Remark(rule.__name__, arguments)
    return None


def _goes_without_saying(analysis: Analysis, rival: MoveEval, main: Cause) -> bool:
    return main == "queen" and (tenths(analysis.best.queen), tenths(rival.queen)) == (0, 10)


def _dearer(knowledge: SeatKnowledge, card: Card, other: Card) -> Remark | None:
    """For two penalty cards, either of which would go to a rival."""
    points, fewer = knowledge.penalties[card], knowledge.penalties[other]
    if not points > fewer > 0 or knowledge.overtakes(card) or knowledge.overtakes(other):
        return None
    return remark("shed_the_dearer", move=card.name, other=other.name, points=points, count=fewer)


def _compared(knowledge: SeatKnowledge, card: Card, other: Card) -> Remark | None:
    """For two cards that no rule tells apart: which is likelier to take a trick, now or later."""
    names = {"move": card.name, "other": other.name}

    def height(one: Card) -> float:
        return (
            knowledge.below(one) / len(knowledge.out[one.suit]) if knowledge.out[one.suit] else 1.0
        )

    apart = card.suit == other.suit or abs(height(card) - height(other)) >= LOPSIDED
    if not apart or not knowledge.out[card.suit] or not knowledge.out[other.suit]:
        return None
    if height(card) > height(other):
        sheds = card.suit == other.suit or not knowledge.overtakes(card)
        exposed = (
            top_spade(card) and knowledge.overtakes(card) and knowledge.is_out(QUEEN_OF_SPADES)
        )
        costly = knowledge.overtakes(card) and card in knowledge.values.high_penalty
        worth_saving = sheds and not exposed and not costly and knowledge.above(other)
        return remark("save_the_lower", **names) if worth_saving else None
    if (
        knowledge.overtakes(other)
        and knowledge.behind
        and knowledge.above(card) > knowledge.above(other)
    ):
        return remark("easier_to_beat", **names, count=knowledge.above(card))
    return None
