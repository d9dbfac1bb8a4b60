"""What a reason must mention, whatever else it says: the queen, points taken, a moon, the end."""

from collections.abc import Iterator

from ...rules.cards import QUEEN_OF_SPADES, SPADES, Card, make_cards
from ...rules.scoring import Scores, ends_game
from ..certainties import (
    as_things_stand,
    moon_possible,
    queen_is_dear,
    running_totals,
    sure_points,
    sure_taker,
    sure_to_take,
)
from ..opinion import Opinion
from .causes import MOON_IN_HAND, MOON_IN_VIEW, differs, moon_chance
from .claim import (
    Arguments,
    Remark,
    dear_on_the_trick,
    is_the_queen,
    queen_on_the_trick,
    remark,
    rival_shooter,
    tenths,
    valued,
)

MANY_POINTS, MOON_ALARM = 4, 16
"""In usual points."""
MOST_SENTENCES = 2
"""Of a card's reason, unless more are required."""
ENDING_CHANGE = 0.4
"""A move that changes the chance of the game's end by this much must say so."""

_REQUIRED = {
    *("ends_the_game", "would_end_the_game", "ending_chances", "takes_points"),
    *("shoot", "keep_the_moon_open", "moon_as_well", "moon_in_view", "more_moons"),
    *("queen_at_risk", "clear_of_the_queen", "duck_the_queen"),
    *("dear_card_at_risk", "duck_a_dear_card", "bonus_too", "lands_on_the_target"),
    *("sure_winner", "spade_lead"),
    *("moon_stopped", "moon_threat", "moon_risk"),
}
_OF_THE_GAME = {"better_chances", "safer_for_the_game"}
_OF_THE_QUEEN = {"duck_the_queen", "takes_points", "takes_the_rest"}
_OF_A_SPADE_LEAD = {
    *("lead_the_queen", "flush_the_queen", "lead_no_top_spade", "lead_not_the_queen"),
    *("fewer_queens", "queen_anyway"),
}
_OF_A_WINNER = {
    "go_for_the_moon",
    "stop_the_moon",
    "take_the_bonus",
    "go_for_the_sun",
    "stop_the_sun",
}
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
    """A sure end of the game, the seat's own moon and the points that it takes come first."""
    whole = _completed(opinion, said)
    while len(whole) > MOST_SENTENCES and len(said) > 1 and opinion.view.phase == "play":
        whole = _completed(opinion, said := said[:-1])
    return whole


def _completed(opinion: Opinion, said: list[Remark]) -> list[Remark]:
    codes = {one.reason for one in said}
    moon = None if "more_moons" in codes else own_moon(opinion)
    taken = None if "takes_the_rest" in codes else points_taken(opinion)
    if moon:
        said = [one for one in said if one.reason != "go_for_the_moon"]
        codes.discard("go_for_the_moon")
    queen = None if taken or codes & _OF_THE_QUEEN else _queen(opinion)
    dear = None if taken or codes & {"duck_a_dear_card", "takes_the_rest"} else _dear_card(opinion)
    bonuses = [] if "take_the_bonus" in codes else _bonuses(opinion, taken, codes)
    alarm = None if codes & _OF_A_RIVALS_MOON else _rivals_moon(opinion)
    sure_end = _sure_ending(opinion)
    if sure_end:
        said = [one for one in said if one.reason not in _OF_THE_GAME]
    likely_end = None if sure_end else _likely_ending(opinion, bool(codes & _OF_THE_GAME))
    # A pass that is not made for the moon has a plan of its own, which comes first.
    aside = opinion.view.phase == "pass" and moon_chance(opinion) < MOON_IN_HAND
    first = sure_end or _halving(opinion), None if aside else moon, taken
    last = *_lead(opinion, codes, taken), queen, dear, alarm, moon if aside else None, likely_end
    return [one for one in (*first, *said, *bonuses, *last) if one]


def own_moon(opinion: Opinion) -> Remark | None:
    chance = moon_chance(opinion)
    if chance < MOON_IN_VIEW or not opinion.matters:
        return None
    if opinion.by == "estimate":
        return remark("moon_in_view")
    still_open = "moon_as_well" if opinion.view.phase == "pass" else "keep_the_moon_open"
    return remark("shoot" if chance >= MOON_IN_HAND else still_open, chance=tenths(chance))


def points_taken(opinion: Opinion) -> Remark | None:
    table, card = opinion.table, opinion.best.cards[0]
    points = sure_points(table, card) if opinion.view.phase == "play" else 0
    if table.in_usual_points(points) < MANY_POINTS:
        return None
    queen = is_the_queen(table, card) or queen_on_the_trick(table)
    forced = len(table.legal) > 1 and all(sure_points(table, one) >= points for one in table.legal)
    return remark(
        "takes_points",
        points=points,
        queen=_yes(queen),
        forced=_yes(forced),
        more=_yes(bool(table.behind)),
    )


def _bonuses(opinion: Opinion, taken: Remark | None, codes: set[str]) -> list[Remark]:
    """Those that come with the points that the seat is said to take."""
    view = opinion.view
    cards = [*opinion.best.cards, *(card for _, card in view.trick)]
    if "takes_the_rest" in codes:
        cards += [*view.hand, *view.unseen]
    elif not taken:
        return []
    bonuses = [card for card in view.rules.bonus_cards if card in cards]
    return [Remark("bonus_too", valued(opinion.table, card)) for card in bonuses]


def _lead(opinion: Opinion, codes: set[str], taken: Remark | None) -> Iterator[Remark]:
    """That a lead cannot lose, and what a spade has to do with the queen."""
    view, table, card = opinion.view, opinion.table, opinion.best.cards[0]
    if view.phase == "pass" or view.trick or not opinion.matters or "takes_the_rest" in codes:
        return
    if sure_to_take(table, card) and not taken and not codes & _OF_A_WINNER:
        yield remark("sure_winner")
    told = codes & _OF_A_SPADE_LEAD or (taken and taken.arguments["queen"] == "yes")
    if card.suit != SPADES or not queen_is_dear(view.rules) or told:
        return
    if table.is_out(QUEEN_OF_SPADES):
        yield remark("spade_lead", kind="below" if card < QUEEN_OF_SPADES else "above")
    elif QUEEN_OF_SPADES in view.hand:
        yield remark("spade_lead", kind="herself" if card == QUEEN_OF_SPADES else "held")


def _halving(opinion: Opinion) -> Remark | None:
    table, card = opinion.table, opinion.best.cards[0]
    if not opinion.view.rules.exact_target_halves or opinion.view.phase == "pass":
        return None
    seat, after = sure_taker(table, card), as_things_stand(table, card)
    if seat is None or seat not in after.halved or seat in as_things_stand(table).halved:
        return None
    return remark("lands_on_the_target", seat=seat)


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
    seat, price = sure_taker(table, card), opinion.find((card,))
    if seat is None or after[seat] < rules.target:
        return None
    likely = opinion.by == "search" and price is not None and price.game_ends >= 0.5
    if moon_possible(table, card) and not likely:
        return None
    return {"seat": seat, **_leader(after)}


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


def _dear_card(opinion: Opinion) -> Remark | None:
    table, card = opinion.table, opinion.best.cards[0]
    dear = dear_on_the_trick(table)
    if dear is None or not opinion.matters or not any(map(table.overtakes, table.legal)):
        return None
    code = "dear_card_at_risk" if table.overtakes(card) else "duck_a_dear_card"
    return Remark(code, valued(table, dear))


def _rivals_moon(opinion: Opinion) -> Remark | None:
    table, seat = opinion.table, rival_shooter(opinion.table)
    if seat is None or not opinion.matters:
        return None
    if table.in_usual_points(table.points[seat]) < MOON_ALARM:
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
    lead = next((one for one in said if one.reason in _OF_A_SPADE_LEAD | _OF_A_WINNER), None)
    return [one for one in said if one in (first, moon, lead) or one.reason in _REQUIRED]
