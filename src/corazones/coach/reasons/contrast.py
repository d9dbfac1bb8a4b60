"""The advised move against one other: a rule of thumb that is the real cause, or the figures."""

from collections.abc import Iterable

from ...players.heuristics.reading import Reading
from ...rules.cards import QUEEN_OF_SPADES, Card, make_cards
from ..certainties import queen_is_dear
from ..opinion import Opinion, Price
from . import discarding, following, house, leading
from .causes import MOON_IN_HAND, Cause, cause, cause_in_the_hand, moon_chance
from .claim import Remark, Rule, remark, tenths, top_spade

CONTRADICTION = 0.05
"""A rule about the queen or a moon is a reason only if the chances lean its way."""
LOPSIDED = 0.25
"""The shares of a suit that two cards beat must differ by this much to be worth comparing."""


def contrast(opinion: Opinion, rival: Price) -> list[Remark]:
    """Empty when nothing but the points tells the two apart."""
    main, table = cause(opinion, rival), opinion.table
    if main == "points":
        rule = rule_of_thumb(opinion, rival)
        return [rule] if rule else []
    figure = figures(opinion, rival, main)
    if main == "ending":
        return [*figure, *_behind_the_chances(opinion, rival)] if figure else []
    if opinion.view.phase == "pass":
        return figure
    if main == "queen" and (rule := _first_rule(house.RULES, opinion, rival)):
        return [rule, *figure]
    if rule := _first_rule(_rules(table).get(main, ()), opinion, rival):
        return [rule, *([] if _goes_without_saying(opinion, rival, main) else figure)]
    # The figures say what is at stake, and a plain rule can still say how.
    how = rule_of_thumb(opinion, rival) if main == "queen" else None
    return [*figure, *([how] if how else [])]


def rule_of_thumb(opinion: Opinion, rival: Price) -> Remark | None:
    """The first that is true of the advised card, false of the other, and borne out."""
    if opinion.view.phase == "pass" or moon_chance(opinion) >= MOON_IN_HAND:
        return None
    best, rules = opinion.best, _rules(opinion.table)
    apt: list[Rule] = []
    if rival.moon_against > best.moon_against + CONTRADICTION:
        apt += rules["rival_moon"]
    apt += house.RULES
    if queen_is_dear(opinion.view.rules) and best.queen < rival.queen + CONTRADICTION:
        apt += rules["queen"]
    cards = opinion.table, best.cards[0], rival.cards[0]
    return (
        _first_rule([*apt, *house.LESSER_RULES], opinion, rival)
        or _dearer(*cards)
        or _first_rule(rules["points"], opinion, rival)
        or _compared(*cards)
    )


def figures(opinion: Opinion, rival: Price, main: Cause) -> list[Remark]:
    """An estimate's chances are too rough to quote."""
    best = opinion.best
    if opinion.by == "estimate" or main == "points":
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


def in_points(opinion: Opinion, rival: Price) -> Remark:
    """What is left to say when no cause stands out."""
    if opinion.equal(rival):
        return remark("about_equal", **pair(opinion.best, rival))
    certain, shooter = opinion.ruled_out(rival), opinion.table.shooter
    if certain == "ending":
        return remark("safer_for_the_game", **pair(opinion.best, rival))
    if certain and shooter is not None:
        return remark("moon_threat", seat=shooter)
    if cost := opinion.cost(rival):
        return remark("fewer_points", **pair(opinion.best, rival), points=cost)
    if opinion.buys_chances(rival) and rival.gap > 0:
        return remark("pays_for_chances", other=make_cards(rival.cards))
    return remark("slightly_better", **pair(opinion.best, rival))


def pair(best: Price, rival: Price) -> dict[str, str]:
    return {"move": make_cards(best.cards), "other": make_cards(rival.cards)}


def _behind_the_chances(opinion: Opinion, rival: Price) -> list[Remark]:
    """What happens in this hand that makes the game likelier to be won, or what that costs."""
    if said := figures(opinion, rival, cause_in_the_hand(opinion, rival)):
        return said
    extra = round(opinion.best.points - rival.points, 1)
    if extra >= opinion.smallest_mistake:
        return [remark("worth_the_points", other=make_cards(rival.cards), points=extra)]
    rule = rule_of_thumb(opinion, rival) if rival.gap > rival.error else None
    return [rule] if rule else []


def _rules(table: Reading) -> dict[Cause, tuple[Rule, ...]]:
    if not table.trick:
        return leading.RULES
    return following.RULES if table.following else discarding.RULES


def _first_rule(rules: Iterable[Rule], opinion: Opinion, rival: Price) -> Remark | None:
    for rule in rules:
        arguments = rule(opinion.table, opinion.best.cards[0])
        if arguments is not None and rule(opinion.table, rival.cards[0]) is None:
            return Remark(rule.__name__, arguments)
    return None


def _goes_without_saying(opinion: Opinion, rival: Price, main: Cause) -> bool:
    return main == "queen" and (tenths(opinion.best.queen), tenths(rival.queen)) == (0, 10)


def _dearer(table: Reading, card: Card, other: Card) -> Remark | None:
    """For two penalty cards, either of which would go to a rival."""
    points, fewer = table.penalties[card], table.penalties[other]
    if not points > fewer > 0 or table.overtakes(card) or table.overtakes(other):
        return None
    return remark("shed_the_dearer", move=card.name, other=other.name, points=points, count=fewer)


def _compared(table: Reading, card: Card, other: Card) -> Remark | None:
    """For two cards that no rule tells apart: which is likelier to take a trick, now or later."""
    names = {"move": card.name, "other": other.name}

    def height(one: Card) -> float:
        return table.below(one) / len(table.out[one.suit]) if table.out[one.suit] else 1.0

    apart = card.suit == other.suit or abs(height(card) - height(other)) >= LOPSIDED
    if not apart or not table.out[card.suit] or not table.out[other.suit]:
        return None
    if height(card) > height(other):
        sheds = card.suit == other.suit or not table.overtakes(card)
        exposed = top_spade(card) and table.overtakes(card) and table.is_out(QUEEN_OF_SPADES)
        costly = table.overtakes(card) and card in table.worths.dear
        worth_saving = sheds and not exposed and not costly and table.above(other)
        return remark("save_the_lower", **names) if worth_saving else None
    if table.overtakes(other) and table.behind and table.above(card) > table.above(other):
        return remark("easier_to_beat", **names, count=table.above(card))
    return None
