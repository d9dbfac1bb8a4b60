"""What a reason says of the game's end. It names a winner only when that is certain.

Each sentence has a condition, such as a card or a moon, and holds in every ending that meets it.
"""

from collections.abc import Iterable

from ...players.guard.own_moon import moon_is_sure_to_lose
from ...rules.cards import Card, make_cards
from ...rules.scoring import ends_game
from .. import endings
from ..certainties import as_things_stand, running_totals, sure_taker
from ..endings import Ending, Piles
from ..opinion import Opinion, Price
from .causes import MOON_ALARM, MOON_IN_VIEW, differs
from .claim import Arguments, Remark, no_rival_has_a_point, remark, rival_shooter, tenths, yes

ENDING_CHANGE = 0.4
"""A move that changes the chance of the game's end by this much must say so."""


def sure_endings(opinion: Opinion, others: list[Price]) -> list[Remark]:
    """That the advised card takes someone to the target, or that one of the others does."""
    if opinion.view.phase == "pass":
        return []
    own = _going_out(opinion, opinion.best.cards[0])
    said = [Remark("ends_the_game", own)] if own else []
    for card in [price.cards[0] for price in others]:
        if (other := _going_out(opinion, card)) and other != own:
            return [*said, Remark("would_end_the_game", {"other": card.name, **other})]
    return said


def _going_out(opinion: Opinion, card: Card) -> Arguments | None:
    """`seat` is whom this card's trick is sure to take to the target.

    Unless the end is `sure`, a bonus card, a halving or a tie may still put it off.
    """
    table, view = opinion.table, opinion.view
    before, after = running_totals(table), running_totals(table, card)
    seat, rules = sure_taker(table, card), view.rules
    if max(before) >= rules.target or not ends_game(after, rules):
        return None
    if seat is None or after[seat] < rules.target:
        return None
    (piles,) = endings.piles_after(table, card)
    if not (plain := endings.with_no_moon(view, piles)):
        return None
    return {
        "seat": seat,
        "sure": yes(endings.surely_ends_the_game(plain, rules)),
        "moon": yes(bool(endings.by_any_moon(view, piles))),
        **_winner(opinion, list(endings.game_over_with_no_moon(view, piles))),
    }


def deciding_moon(opinion: Opinion, others: list[Price]) -> Remark | None:
    """For a moon that is in view, and that would end the game."""
    table, view = opinion.table, opinion.view
    loses = moon_is_sure_to_lose(table)
    # The seat's own moon is beside the point if the advised move gives it up, unless it loses.
    moves = [opinion.best, *(others if loses or rival_shooter(table) is not None else [])]
    if no_rival_has_a_point(table) and max(price.moon_for for price in moves) >= MOON_IN_VIEW:
        seat = view.seat
    elif table.shooter is None:
        return None
    else:
        seat, feared = table.shooter, max(price.moon_against for price in moves) >= MOON_IN_VIEW
        plain = table.in_usual_points(table.points[seat]) >= MOON_ALARM
        if not plain and not (feared and seat != view.seat):
            return None

    def moons_after(prices: Iterable[Price]) -> list[Ending]:
        piles = [one for price in prices for one in _piles(opinion, price)]
        return [moon for one in piles for moon in endings.by_a_moon(view, one, seat)]

    # The sentence names no card, so it must hold after every one.
    moons = moons_after(moves) and moons_after(opinion.prices)
    if not endings.surely_ends_the_game(moons, view.rules):
        return None
    outcome = _winner(opinion, moons)
    if loses:
        return Remark("own_moon_loses", outcome)
    return Remark("moon_ends_the_game", {"seat": seat, **outcome})


def likely_ending(opinion: Opinion, others: list[Price], decisive: bool) -> Remark | None:
    """The chances of the game's end, against the move that changes them most."""
    best, view = opinion.best, opinion.view
    if opinion.by != "search" or not others:
        return None
    other = max(others, key=lambda price: abs(price.game_ends - best.game_ends))
    large = abs(other.game_ends - best.game_ends) >= ENDING_CHANGE
    if not large and not (decisive and differs(best.game_ends, other.game_ends, best.deals)):
        return None
    piles = [*_piles(opinion, best), *_piles(opinion, other)]
    plain = [ending for one in piles for ending in endings.game_over_with_no_moon(view, one)]
    moons = [
        moon
        for one in piles
        for moon in endings.by_any_moon(view, one)
        if endings.may_end_the_game(moon, view.rules)
    ]
    outcome, barring_a_moon = _winner(opinion, [*plain, *moons]), False
    # A moon may be set aside only if it is not the usual way for the game to end.
    likelier = max(best, other, key=lambda price: price.game_ends)
    rare = 2 * (likelier.moon_for + likelier.moon_against) < likelier.game_ends
    if outcome.get("winner") == "open" and moons and rare:
        outcome, barring_a_moon = _winner(opinion, plain), True
    return remark(
        "ending_chances",
        other=make_cards(other.cards),
        chance=tenths(best.game_ends),
        other_chance=tenths(other.game_ends),
        moon=yes(barring_a_moon),
        **outcome,
    )


def by_the_moon(opinion: Opinion, likely_end: Remark) -> bool:
    """Whether it is a moon that makes most of the difference to the chance of the game's end."""
    best, named = opinion.best, likely_end.arguments["other"]
    other = next(price for price in opinion.prices if make_cards(price.cards) == named)
    own = rival_shooter(opinion.table) is None
    change = other.moon_for - best.moon_for if own else other.moon_against - best.moon_against
    return change / (other.game_ends - best.game_ends) >= 0.5


def halving(opinion: Opinion) -> Remark | None:
    table, view, card = opinion.table, opinion.view, opinion.best.cards[0]
    if not view.rules.exact_target_halves or view.phase == "pass":
        return None
    if any(view.rules.scores[one] for seat in table.behind for one in table.possible[seat]):
        return None
    seat, after = sure_taker(table, card), as_things_stand(table, card)
    if seat is None or seat not in after.halved or seat in as_things_stand(table).halved:
        return None
    return None if after.shooter is not None else remark("lands_on_the_target", seat=seat)


def _piles(opinion: Opinion, price: Price) -> list[Piles]:
    card = price.cards[0] if opinion.view.phase == "play" else None
    return endings.piles_after(opinion.table, card)


def _winner(opinion: Opinion, possible: list[Ending]) -> Arguments:
    """`leader` is the seat that wins. Without one, `winner` is what else is certain."""
    found = endings.winner(possible, opinion.view.seat)
    return {"leader": found} if isinstance(found, int) else {"winner": found}
