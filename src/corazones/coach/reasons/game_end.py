"""What a reason says of the game's end. It names a winner only when that is certain.

Each sentence has a condition, such as a card or a moon, and holds in every ending that meets it.
"""

from collections.abc import Iterable

from ...knowledge.certainties import as_things_stand, running_totals, sure_taker
from ...players.guard.own_moon import moon_is_sure_to_lose
from ...rules.cards import Card, make_cards
from ...rules.scoring import ends_game
from .. import endings
from ..analysis import Analysis, MoveEval
from ..endings import Ending, Piles
from .causes import MOON_ALARM, MOON_IN_VIEW, differs
from .claim import Arguments, Remark, no_rival_has_a_point, remark, rival_shooter, tenths, yes

ENDING_CHANGE = 0.4
"""A move that changes the chance of the game's end by this much must say so."""


def sure_endings(analysis: Analysis, others: list[MoveEval]) -> list[Remark]:
    """That the advised card takes someone to the target, or that one of the others does."""
    if analysis.view.phase == "pass":
        return []
    own = _going_out(analysis, analysis.best.cards[0])
    said = [Remark("ends_the_game", own)] if own else []
    for card in [move_eval.cards[0] for move_eval in others]:
        if (other := _going_out(analysis, card)) and other != own:
            return [*said, Remark("would_end_the_game", {"other": card.name, **other})]
    return said


def _going_out(analysis: Analysis, card: Card) -> Arguments | None:
    """`seat` is whom this card's trick is sure to take to the target.

    Unless the end is `sure`, a bonus card, a halving or a tie may still put it off.
    """
    knowledge, view = analysis.knowledge, analysis.view
    before, after = running_totals(knowledge), running_totals(knowledge, card)
    seat, rules = sure_taker(knowledge, card), view.rules
    if max(before) >= rules.target or not ends_game(after, rules):
        return None
    if seat is None or after[seat] < rules.target:
        return None
    (piles,) = endings.piles_after(knowledge, card)
    if not (plain := endings.with_no_moon(view, piles)):
        return None
    return {
        "seat": seat,
        "sure": yes(endings.surely_ends_the_game(plain, rules)),
        "moon": yes(bool(endings.by_any_moon(view, piles))),
        **_winner(analysis, list(endings.game_over_with_no_moon(view, piles))),
    }


def deciding_moon(analysis: Analysis, others: list[MoveEval]) -> Remark | None:
    """For a moon that is in view, and that would end the game."""
    knowledge, view = analysis.knowledge, analysis.view
    loses = moon_is_sure_to_lose(knowledge)
    # The seat's own moon is beside the point if the advised move gives it up, unless it loses.
    moves = [analysis.best, *(others if loses or rival_shooter(knowledge) is not None else [])]
    if (
        no_rival_has_a_point(knowledge)
        and max(move_eval.moon_for for move_eval in moves) >= MOON_IN_VIEW
    ):
        seat = view.seat
    elif knowledge.shooter is None:
        return None
    else:
        seat, feared = (
            knowledge.shooter,
            max(move_eval.moon_against for move_eval in moves) >= MOON_IN_VIEW,
        )
        plain = knowledge.in_usual_points(knowledge.points[seat]) >= MOON_ALARM
        if not plain and not (feared and seat != view.seat):
            return None

    def moons_after(evals: Iterable[MoveEval]) -> list[Ending]:
        piles = [one for move_eval in evals for one in _piles(analysis, move_eval)]
        return [moon for one in piles for moon in endings.by_a_moon(view, one, seat)]

    # The sentence names no card, so it must hold after every one.
    moons = moons_after(moves) and moons_after(analysis.evals)
    if not endings.surely_ends_the_game(moons, view.rules):
        return None
    outcome = _winner(analysis, moons)
    if loses:
        return Remark("own_moon_loses", outcome)
    return Remark("moon_ends_the_game", {"seat": seat, **outcome})


def likely_ending(analysis: Analysis, others: list[MoveEval], decisive: bool) -> Remark | None:
    """The chances of the game's end, against the move that changes them most."""
    best, view = analysis.best, analysis.view
    if analysis.by != "search" or not others:
        return None
    other = max(others, key=lambda move_eval: abs(move_eval.game_ends - best.game_ends))
    large = abs(other.game_ends - best.game_ends) >= ENDING_CHANGE
    if not large and not (decisive and differs(best.game_ends, other.game_ends, best.deals)):
        return None
    piles = [*_piles(analysis, best), *_piles(analysis, other)]
    plain = [ending for one in piles for ending in endings.game_over_with_no_moon(view, one)]
    moons = [
        moon
        for one in piles
        for moon in endings.by_any_moon(view, one)
        if endings.may_end_the_game(moon, view.rules)
    ]
    outcome, barring_a_moon = _winner(analysis, [*plain, *moons]), False
    # A moon may be set aside only if it is not the usual way for the game to end.
    likelier = max(best, other, key=lambda move_eval: move_eval.game_ends)
    rare = 2 * (likelier.moon_for + likelier.moon_against) < likelier.game_ends
    if outcome.get("winner") == "open" and moons and rare:
        outcome, barring_a_moon = _winner(analysis, plain), True
    return remark(
        "ending_chances",
        other=make_cards(other.cards),
        chance=tenths(best.game_ends),
        other_chance=tenths(other.game_ends),
        moon=yes(barring_a_moon),
        **outcome,
    )


def by_the_moon(analysis: Analysis, likely_end: Remark) -> bool:
    """Whether it is a moon that makes most of the difference to the chance of the game's end."""
    best, named = analysis.best, likely_end.arguments["other"]
    other = next(move_eval for move_eval in analysis.evals if make_cards(move_eval.cards) == named)
    own = rival_shooter(analysis.knowledge) is None
    change = other.moon_for - best.moon_for if own else other.moon_against - best.moon_against
    return change / (other.game_ends - best.game_ends) >= 0.5


def halving(analysis: Analysis) -> Remark | None:
    knowledge, view, card = analysis.knowledge, analysis.view, analysis.best.cards[0]
    if not view.rules.exact_target_halves or view.phase == "pass":
        return None
    if any(view.rules.scores[one] for seat in knowledge.behind for one in knowledge.possible[seat]):
        return None
    seat, after = sure_taker(knowledge, card), as_things_stand(knowledge, card)
    if seat is None or seat not in after.halved or seat in as_things_stand(knowledge).halved:
        return None
    return None if after.shooter is not None else remark("lands_on_the_target", seat=seat)


def _piles(analysis: Analysis, move_eval: MoveEval) -> list[Piles]:
    card = move_eval.cards[0] if analysis.view.phase == "play" else None
    return endings.piles_after(analysis.knowledge, card)


def _winner(analysis: Analysis, possible: list[Ending]) -> Arguments:
    """`leader` is the seat that wins. Without one, `winner` is what else is certain."""
    found = endings.winner(possible, analysis.view.seat)
    return {"leader": found} if isinstance(found, int) else {"winner": found}
