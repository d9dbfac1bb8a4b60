"""What a reason must mention, whatever else it says: the queen, points taken, a moon, the end."""

from ...rules.cards import QUEEN_OF_SPADES, Card, make_cards
from ...rules.scoring import Scores, ends_game
from ..certainties import moon_possible, running_totals, sure_points, sure_to_take
from ..opinion import Opinion
from .causes import MOON_IN_HAND, MOON_IN_VIEW, differs, moon_chance
from .claim import Arguments, Remark, queen_on_the_trick, remark, rival_shooter, tenths

MANY_POINTS = 4
MOON_ALARM = 16
ENDING_CHANGE = 0.4
"""A move that changes the chance of the game's end by this much must say so."""

_REQUIRED = {
    *("ends_the_game", "would_end_the_game", "ending_chances", "takes_points"),
    *("shoot", "keep_the_moon_open", "moon_in_view", "more_moons"),
    *("queen_at_risk", "clear_of_the_queen", "duck_the_queen"),
    *("moon_stopped", "moon_threat", "moon_risk"),
}
_OF_THE_GAME = {"better_chances", "safer_for_the_game"}
_OF_THE_QUEEN = {"duck_the_queen", "takes_points", "takes_the_rest"}
_OF_A_RIVALS_MOON = {
    "stop_the_moon",
    "split_the_points",
    "keep_a_stopper",
    "keep_a_heart_stopper",
    "overtake_the_shooter",
    "fewer_moons",
    "moon_threat",
}


def with_required(opinion: Opinion, said: list[Remark]) -> list[Remark]:
    """A sure end of the game and the seat's own moon come first, as they outweigh all else."""
    codes = {one.reason for one in said}
    moon = None if "more_moons" in codes else own_moon(opinion)
    taken = None if "takes_the_rest" in codes else points_taken(opinion)
    if moon:
        said = [one for one in said if one.reason != "go_for_the_moon"]
    queen = None if taken or codes & _OF_THE_QUEEN else _queen(opinion)
    alarm = None if codes & _OF_A_RIVALS_MOON else _rivals_moon(opinion)
    sure_end = _sure_ending(opinion)
    if sure_end:
        said = [one for one in said if one.reason not in _OF_THE_GAME]
    likely_end = None if sure_end else _likely_ending(opinion, bool(codes & _OF_THE_GAME))
    return [one for one in (sure_end, moon, *said, taken, queen, alarm, likely_end) if one]


def own_moon(opinion: Opinion) -> Remark | None:
    chance = moon_chance(opinion)
    if chance < MOON_IN_VIEW or not opinion.matters:
        return None
    if opinion.by == "estimate":
        return remark("moon_in_view")
    return remark(
        "shoot" if chance >= MOON_IN_HAND else "keep_the_moon_open", chance=tenths(chance)
    )


def points_taken(opinion: Opinion) -> Remark | None:
    table, card = opinion.table, opinion.best.cards[0]
    if opinion.view.phase == "pass" or (points := sure_points(table, card)) < MANY_POINTS:
        return None
    queen = card == QUEEN_OF_SPADES or queen_on_the_trick(table)
    forced = len(table.legal) > 1 and all(sure_points(table, one) >= points for one in table.legal)
    return remark(
        "takes_points",
        points=points,
        queen=_yes(queen),
        forced=_yes(forced),
        more=_yes(bool(table.behind)),
    )


def _sure_ending(opinion: Opinion) -> Remark | None:
    if opinion.view.phase == "pass":
        return None
    card = opinion.best.cards[0]
    if (outcome := _ends_with(opinion, card)) is not None:
        return Remark("ends_the_game", outcome)
    for price in opinion.ranked:
        if (outcome := _ends_with(opinion, price.cards[0])) is not None:
            return Remark("would_end_the_game", {"other": price.cards[0].name, **outcome})
    return None


def _ends_with(opinion: Opinion, card: Card) -> Arguments | None:
    """`seat`, whom this card's trick is sure to take to the target, and who would then lead."""
    table, rules = opinion.table, opinion.view.rules
    before, after = running_totals(table), running_totals(table, card)
    if ends_game(before, rules) or not ends_game(after, rules) or max(before) >= rules.target:
        return None
    price = opinion.find((card,))
    likely = opinion.by == "search" and price is not None and price.game_ends >= 0.5
    if moon_possible(table, card) and not likely:
        return None
    return {"seat": after.index(max(after)), **_leader(after)}


def _likely_ending(opinion: Opinion, decisive: bool) -> Remark | None:
    best = opinion.best
    other = max(opinion.ranked, key=lambda price: abs(price.game_ends - best.game_ends))
    large = abs(other.game_ends - best.game_ends) >= ENDING_CHANGE
    telling = decisive and differs(best.game_ends, other.game_ends, best.deals)
    if opinion.by != "search" or not (large or telling):
        return None
    return remark(
        "ending_chances",
        move=make_cards(best.cards),
        other=make_cards(other.cards),
        chance=tenths(best.game_ends),
        other_chance=tenths(other.game_ends),
        **_leader(running_totals(opinion.table)),
    )


def _leader(totals: Scores) -> dict[str, int]:
    """Nobody, while the lowest total is shared."""
    lowest = min(totals)
    return {"leader": totals.index(lowest)} if totals.count(lowest) == 1 else {}


def _queen(opinion: Opinion) -> Remark | None:
    table, card = opinion.table, opinion.best.cards[0]
    if not queen_on_the_trick(table) or not opinion.matters:
        return None
    if table.overtakes(card):
        return None if sure_to_take(table, card) else remark("queen_at_risk")
    return remark("clear_of_the_queen") if any(map(table.overtakes, table.legal)) else None


def _rivals_moon(opinion: Opinion) -> Remark | None:
    table, seat = opinion.table, rival_shooter(opinion.table)
    if seat is None or table.points[seat] < MOON_ALARM or not opinion.matters:
        return None
    if not moon_possible(table, opinion.best.cards[0]):
        return remark("moon_stopped", seat=seat)
    if opinion.by == "estimate":
        return remark("moon_threat", seat=seat)
    return remark("moon_risk", seat=seat, chance=tenths(opinion.best.moon_against))


def _yes(true: bool) -> str:
    return "yes" if true else "no"


def briefly(said: list[Remark]) -> list[Remark]:
    """Without the sentences that only add detail to the first."""
    first = next((one for one in said if one.reason not in _REQUIRED), None)
    moon = next((one for one in said if one.reason in _OF_A_RIVALS_MOON), None)
    return [one for one in said if one in (first, moon) or one.reason in _REQUIRED]
