"""What a reason must mention, whatever else it says: the queen, points taken, a moon, the end."""

from collections.abc import Iterator

from ...knowledge.certainties import moon_possible, queen_is_high_penalty, sure_points, sure_to_take
from ...rules.cards import QUEEN_OF_SPADES, SPADES
from ..analysis import Analysis, MoveEval
from . import game_end
from .causes import MOON_ALARM, MOON_IN_HAND, MOON_IN_VIEW, moon_chance
from .claim import (
    Arguments,
    Remark,
    high_penalty_on_the_trick,
    is_the_queen,
    queen_on_the_trick,
    remark,
    rival_shooter,
    tenths,
    valued,
    yes,
)

MANY_POINTS = 4
"""In usual points."""
MOST_SENTENCES = 2
"""Of a card's reason, unless more are required."""

_REQUIRED = {
    *("ends_the_game", "would_end_the_game", "ending_chances", "takes_points"),
    *("shoot", "keep_the_moon_open", "moon_as_well", "moon_in_view", "more_moons"),
    *("queen_at_risk", "clear_of_the_queen", "duck_the_queen"),
    *("dear_card_at_risk", "duck_a_dear_card", "bonus_too", "lands_on_the_target"),
    *("sure_winner", "spade_lead", "moon_ends_the_game", "own_moon_loses", "takes_the_rest"),
    *("moon_stopped", "moon_threat", "moon_risk"),
}
FOR_THE_MOON = {
    *("shoot", "keep_the_moon_open", "moon_as_well", "moon_in_view", "more_moons"),
    *("go_for_the_moon", "keep_the_points"),
}
_OF_A_SURE_END = {"ends_the_game", "would_end_the_game"}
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


def with_required(
    analysis: Analysis, said: list[Remark], asked: MoveEval | None = None
) -> list[Remark]:
    """A sure end of the game, the seat's own moon and the points that it takes come first.

    In an answer to "why not this one?", no move is named but the advised one and the one `asked`.
    """
    whole = _completed(analysis, said, asked)
    while len(whole) > MOST_SENTENCES and len(said) > 1 and analysis.view.phase == "play":
        whole = _completed(analysis, said := said[:-1], asked)
    return whole


def _completed(analysis: Analysis, said: list[Remark], asked: MoveEval | None) -> list[Remark]:
    codes = {one.reason for one in said}
    moon = None if "more_moons" in codes else own_moon(analysis)
    taken = None if "takes_the_rest" in codes else points_taken(analysis)
    if moon:
        said = [one for one in said if one.reason != "go_for_the_moon"]
        codes.discard("go_for_the_moon")
    instead = _taken_instead(analysis, asked) if asked and not taken else None
    of_her = taken or codes & _OF_THE_QUEEN or (instead and instead.arguments["queen"] == "yes")
    queen = None if of_her else _queen(analysis)
    high_penalty = (
        None if taken or codes & {"duck_a_dear_card", "takes_the_rest"} else _dear_card(analysis)
    )
    bonuses = [] if "take_the_bonus" in codes else _bonuses(analysis, taken, codes)
    alarm = None if codes & _OF_A_RIVALS_MOON else _rivals_moon(analysis)
    first_end, last_end = _game_end(analysis, codes, asked)
    if any(one.reason in _OF_A_SURE_END and "leader" in one.arguments for one in first_end):
        said = [one for one in said if one.reason not in _OF_THE_GAME]
    # A pass that is not made for the moon has a plan of its own, which comes first.
    aside = analysis.view.phase == "pass" and moon_chance(analysis) < MOON_IN_HAND
    first = instead, *first_end, None if aside else moon, taken
    lead = () if asked else _lead(analysis, codes, taken)
    last = *lead, queen, high_penalty, alarm, moon if aside else None, *last_end
    return [one for one in (*first, *said, *bonuses, *last) if one]


def _game_end(
    analysis: Analysis, codes: set[str], asked: MoveEval | None
) -> tuple[list[Remark], list[Remark]]:
    """The sentences about the game's end that open a reason, and those that close it."""
    others = [asked] if asked else analysis.ranked[1:]
    sure = game_end.sure_endings(analysis, others)[: None if asked else 1]
    at_issue = analysis.matters or "takes_the_rest" in codes
    moon = game_end.deciding_moon(analysis, others) if at_issue else None
    likely = None if sure else game_end.likely_ending(analysis, others, bool(codes & _OF_THE_GAME))
    if moon and likely and game_end.by_the_moon(analysis, likely):
        # The moon's sentence says who wins, so a hint needs no second one.
        chances = {name: it for name, it in likely.arguments.items() if name != "leader"}
        likely = Remark(likely.reason, chances | {"winner": "open"}) if asked else None
    halving = None if sure else game_end.halving(analysis)
    opens = moon is not None and moon.reason == "own_moon_loses"
    first, last = [*sure, halving, moon if opens else None], [likely, None if opens else moon]
    return [one for one in first if one], [one for one in last if one]


def own_moon(analysis: Analysis) -> Remark | None:
    chance = moon_chance(analysis)
    if chance < MOON_IN_VIEW or not analysis.matters:
        return None
    if analysis.by == "estimate":
        return remark("moon_in_view")
    still_open = "moon_as_well" if analysis.view.phase == "pass" else "keep_the_moon_open"
    return remark("shoot" if chance >= MOON_IN_HAND else still_open, chance=tenths(chance))


def points_taken(analysis: Analysis) -> Remark | None:
    knowledge = analysis.knowledge
    if not (taken := _many_points(analysis, analysis.best)):
        return None
    least = min(sure_points(knowledge, card) for card in knowledge.legal)
    forced = len(knowledge.legal) > 1 and least == taken["points"]
    return Remark("takes_points", {**taken, "forced": yes(forced)})


def _taken_instead(analysis: Analysis, asked: MoveEval) -> Remark | None:
    taken = _many_points(analysis, asked)
    return Remark("would_take_points", {"other": asked.cards[0].name, **taken}) if taken else None


def _many_points(analysis: Analysis, move: MoveEval) -> Arguments | None:
    """What the move is sure to take in this trick, if that is much."""
    knowledge, card = analysis.knowledge, move.cards[0]
    points = sure_points(knowledge, card) if analysis.view.phase == "play" else 0
    if knowledge.in_usual_points(points) < MANY_POINTS:
        return None
    queen = is_the_queen(knowledge, card) or queen_on_the_trick(knowledge)
    return {"points": points, "queen": yes(queen), "more": yes(bool(knowledge.behind))}


def _bonuses(analysis: Analysis, taken: Remark | None, codes: set[str]) -> list[Remark]:
    """Those that come with the points that the seat is said to take."""
    view = analysis.view
    cards = [*analysis.best.cards, *(card for _, card in view.trick)]
    if "takes_the_rest" in codes:
        cards += [*view.hand, *view.unseen]
    elif not taken:
        return []
    bonuses = [card for card in view.rules.bonus_cards if card in cards]
    return [Remark("bonus_too", valued(analysis.knowledge, card)) for card in bonuses]


def _lead(analysis: Analysis, codes: set[str], taken: Remark | None) -> Iterator[Remark]:
    """That a lead cannot lose, and what a spade has to do with the queen."""
    view, knowledge, card = analysis.view, analysis.knowledge, analysis.best.cards[0]
    if view.phase == "pass" or view.trick or not analysis.matters or "takes_the_rest" in codes:
        return
    if sure_to_take(knowledge, card) and not taken and not codes & _OF_A_WINNER:
        yield remark("sure_winner")
    told = codes & _OF_A_SPADE_LEAD or (taken and taken.arguments["queen"] == "yes")
    if card.suit != SPADES or not queen_is_high_penalty(view.rules) or told:
        return
    if knowledge.is_out(QUEEN_OF_SPADES):
        yield remark("spade_lead", kind="below" if card < QUEEN_OF_SPADES else "above")
    elif QUEEN_OF_SPADES in view.hand:
        yield remark("spade_lead", kind="herself" if card == QUEEN_OF_SPADES else "held")


def _queen(analysis: Analysis) -> Remark | None:
    knowledge, card = analysis.knowledge, analysis.best.cards[0]
    if not queen_on_the_trick(knowledge) or not analysis.matters:
        return None
    if knowledge.overtakes(card):
        return None if sure_to_take(knowledge, card) else remark("queen_at_risk")
    return remark("clear_of_the_queen") if any(map(knowledge.overtakes, knowledge.legal)) else None


def _dear_card(analysis: Analysis) -> Remark | None:
    knowledge, card = analysis.knowledge, analysis.best.cards[0]
    high_penalty = high_penalty_on_the_trick(knowledge)
    if (
        high_penalty is None
        or not analysis.matters
        or not any(map(knowledge.overtakes, knowledge.legal))
    ):
        return None
    code = "dear_card_at_risk" if knowledge.overtakes(card) else "duck_a_dear_card"
    return Remark(code, valued(knowledge, high_penalty))


def _rivals_moon(analysis: Analysis) -> Remark | None:
    knowledge, seat = analysis.knowledge, rival_shooter(analysis.knowledge)
    if seat is None or not analysis.matters:
        return None
    if knowledge.in_usual_points(knowledge.points[seat]) < MOON_ALARM:
        return None
    if not moon_possible(knowledge, analysis.best.cards[0]):
        return remark("moon_stopped", seat=seat)
    if analysis.by == "estimate":
        return remark("moon_threat", seat=seat)
    return remark("moon_risk", seat=seat, chance=tenths(analysis.best.moon_against))


def briefly(said: list[Remark]) -> list[Remark]:
    """Without the sentences that only add detail to the first."""
    first = next((one for one in said if one.reason not in _REQUIRED - FOR_THE_MOON), None)
    moon = next((one for one in said if one.reason in _OF_A_RIVALS_MOON), None)
    lead = next((one for one in said if one.reason in _OF_A_SPADE_LEAD | _OF_A_WINNER), None)
    return [one for one in said if one in (first, moon, lead) or one.reason in _REQUIRED]
