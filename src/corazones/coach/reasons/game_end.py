"""Tests for what a reason says of the game's end. It names a winner only when that is certain.

Each sentence has a condition, such as a card or a moon, and holds in every ending that meets it.
With partners, a `seat` or a `leader` stands for its side.
"""

from ...knowledge import endings
from ...knowledge.certainties import as_things_stand, running_totals, sure_side, takes_every_trick
from ...knowledge.endings import Ending, Piles
from ...players.guard.own_moon import moon_is_sure_to_lose
from ...rules.cards import Card, format_cards
from ...rules.scoring import ends_game
from ..analysis import MoveEval
from .causes import MOON_ALARM, MOON_IN_VIEW, differs
from .claim import Advice, Arguments, Found, Topic, given, tenths, yes
from .facts import as_named, no_rival_has_a_point, rival_shooter

ENDING_CHANGE = 0.4
"""A move that changes the chance of the game's end by this much must say so."""


def ends_the_game(advice: Advice) -> Found:
    return _going_out(advice, advice.play.card)


def would_end_the_game(advice: Advice) -> Found:
    """The `other` card takes someone to the target. A hint tells of one such card at most."""
    if not _end_in_reach(advice):
        return []
    own = ends_the_game(advice)
    if own and advice.alone:
        return []
    for card in [move.cards[0] for move in _others(advice)]:
        if (other := _going_out(advice, card)) and other != own:
            return [{"other": card.name, **other[0]}]
    return []


def lands_on_the_target(advice: Advice) -> Found:
    """The trick is sure to take `seat` to the target exactly, which halves its total."""
    knowledge, view, card = advice.knowledge, advice.view, advice.play.card
    if not view.rules.exact_target_halves or view.phase == "pass" or _moon_is_sure(advice):
        return []
    if any(view.rules.scores[one] for seat in knowledge.behind for one in knowledge.possible[seat]):
        return []
    seat, after = sure_side(knowledge, card), as_things_stand(knowledge, card)
    if seat is None or seat not in after.halved or seat in as_things_stand(knowledge).halved:
        return []
    return given(after.shooter is None, seat=as_named(knowledge, seat))


def own_moon_loses(advice: Advice) -> Found:
    moon = _deciding_moon(advice) if moon_is_sure_to_lose(advice.knowledge) else None
    return [moon[1]] if moon else []


def moon_ends_the_game(advice: Advice) -> Found:
    moon = _deciding_moon(advice)
    return [{"seat": moon[0], **moon[1]}] if moon else []


def sways_the_end(advice: Advice) -> Found:
    """The advised move makes the game's end far `more` or `less` likely than another does."""
    other = _furthest_on_the_end(advice)
    if other is None or abs(other.game_ends - advice.best.game_ends) < ENDING_CHANGE:
        return []
    outcome, barring_a_moon = _winner_if_it_ends(advice, other)
    if _by_the_moon(advice, other) and _deciding_moon(advice):
        # The moon's sentence says who wins, so this one is not needed.
        return []
    if Topic.END_CHANCE in advice.told and outcome.get("winner") == "open":
        return []
    kind = "more" if advice.best.game_ends > other.game_ends else "less"
    return [{"kind": kind, "moon": yes(barring_a_moon), **outcome}]


def ending_chances(advice: Advice) -> Found:
    """The chances of the game's end, against the move that changes them most."""
    best, other = advice.best, _furthest_on_the_end(advice)
    if other is None or not differs(best.game_ends, other.game_ends, best.deals):
        return []
    chances = {"chance": tenths(best.game_ends), "other_chance": tenths(other.game_ends)}
    return [{"other": format_cards(other.cards), **chances}]


def keep_the_game_alive(advice: Advice) -> Found:
    """The seat is not first, and the end is less likely. `seat` is nearest it, with `count`."""
    return _near_the_end(advice, advice.other.game_ends > advice.best.game_ends, in_front=False)


def end_the_game(advice: Advice) -> Found:
    """The seat is first, and the end is likelier. `seat` is nearest to it, with `count`."""
    return _near_the_end(advice, advice.other.game_ends < advice.best.game_ends, in_front=True)


def feed_the_leader(advice: Advice) -> Found:
    """`seat`, who is first or the seat's nearest rival, is sure to take the card's points."""
    knowledge, play = advice.knowledge, advice.play
    if not play.points or not play.lost or (seat := sure_side(knowledge, play.card)) is None:
        return []
    totals, side = running_totals(knowledge), advice.view.rules.side(seat)
    ahead = all(totals[seat] < totals[rival] for rival in knowledge.rivals if rival not in side)
    kind = "leader" if totals[seat] < totals[advice.view.seat] else "chaser"
    more = play.points > advice.other_play.points
    return given(ahead and more, kind=kind, seat=seat, count=totals[seat])


def queen_to_the_leader(advice: Advice) -> Found:
    """From the middle of a game on, who takes the queen matters as much as being rid of her."""
    late = 2 * max(advice.view.totals) >= advice.view.rules.target
    fed = feed_the_leader(advice) if advice.play.queen and late else []
    return [one for one in fed if one["kind"] == "leader"]


def unload_on_the_leader(advice: Advice) -> Found:
    """It is the queen, and `seat`, who is first with `count`, is sure to take her."""
    return [{"seat": one["seat"], "count": one["count"]} for one in queen_to_the_leader(advice)]


def _near_the_end(advice: Advice, leans: bool, in_front: bool) -> Found:
    best, other, view = advice.best, advice.other, advice.view
    if (
        not leans
        or best.win < other.win
        or not differs(best.game_ends, other.game_ends, best.deals)
    ):
        return []
    totals = running_totals(advice.knowledge)
    seat = as_named(advice.knowledge, totals.index(max(totals)))
    first = all(totals[view.seat] < totals[rival] for rival in advice.knowledge.rivals)
    fits = first if in_front else totals[view.seat] > min(totals)
    return given(fits and totals[seat] < view.rules.target, seat=seat, count=totals[seat])


def _end_in_reach(advice: Advice) -> bool:
    """No hand adds more to a total than a moon, so most hands need none of these tests."""
    rules = advice.view.rules
    return max(advice.view.totals) + rules.moon_points * (2 if rules.sun else 1) >= rules.target


def _moon_is_sure(advice: Advice) -> bool:
    """Points that are all on their way to a moon take nobody to the target."""
    return no_rival_has_a_point(advice.knowledge) and takes_every_trick(advice.knowledge)


def _furthest_on_the_end(advice: Advice) -> MoveEval | None:
    ends = advice.best.game_ends
    return max(_others(advice), key=lambda move: abs(move.game_ends - ends), default=None)


def _going_out(advice: Advice, card: Card) -> Found:
    """`seat` is whom this card's trick is sure to take to the target.

    Unless the end is `sure`, a bonus card, a halving or a tie may still put it off.
    """
    knowledge, view, rules = advice.knowledge, advice.view, advice.view.rules
    if view.phase == "pass" or not _end_in_reach(advice) or _moon_is_sure(advice):
        return []
    if (seat := sure_side(knowledge, card)) is None:
        return []
    before, after = running_totals(knowledge), running_totals(knowledge, card)
    if not max(before) < rules.target <= after[seat] or not ends_game(after, rules):
        return []
    # It makes no difference which of two partners takes the trick.
    piles, *_ = endings.piles_after(knowledge, card)
    if not (plain := endings.with_no_moon(view, piles)):
        return []
    sure, moon = endings.surely_ends_the_game(plain, rules), bool(endings.by_any_moon(view, piles))
    outcome = _winner(advice, list(endings.game_over_with_no_moon(view, piles)))
    return [{"seat": as_named(knowledge, seat), "sure": yes(sure), "moon": yes(moon), **outcome}]


def _deciding_moon(advice: Advice) -> tuple[int, Arguments] | None:
    """The shooter and the winner, for a moon that is in view and that would end the game."""
    knowledge, view = advice.knowledge, advice.view
    if not _end_in_reach(advice):
        return None
    if not advice.analysis.matters and Topic.EVERY_TRICK_LEFT not in advice.told:
        return None
    # The seat's own moon is beside the point if the advised move gives it up, unless it loses.
    feared = moon_is_sure_to_lose(knowledge) or rival_shooter(knowledge) is not None
    moves = [advice.best, *(_others(advice) if feared else [])]
    if (seat := _shooter_in_view(advice, moves)) is None:
        return None

    def moons_after(*moves: MoveEval) -> list[Ending]:
        piles = _piles(advice, *moves)
        return [moon for one in piles for moon in endings.by_a_moon(view, one, seat)]

    # The sentence names no card, so it must hold after every one.
    moons = moons_after(*moves) and moons_after(*advice.analysis.evals)
    if not endings.surely_ends_the_game(moons, view.rules):
        return None
    return as_named(knowledge, seat), _winner(advice, moons)


def _shooter_in_view(advice: Advice, moves: list[MoveEval]) -> int | None:
    knowledge, seat = advice.knowledge, advice.knowledge.shooter
    if no_rival_has_a_point(knowledge) and max(move.moon_for for move in moves) >= MOON_IN_VIEW:
        return advice.view.seat
    if seat is None or knowledge.in_usual_points(knowledge.points[seat]) >= MOON_ALARM:
        return seat
    likely = max(move.moon_against for move in moves) >= MOON_IN_VIEW
    return rival_shooter(knowledge) if likely else None


def _winner_if_it_ends(advice: Advice, other: MoveEval) -> tuple[Arguments, bool]:
    """Who wins after either move, and whether that is so only barring a moon."""
    view, piles = advice.view, _piles(advice, advice.best, other)
    plain = [ending for one in piles for ending in endings.game_over_with_no_moon(view, one)]
    moons = [moon for one in piles for moon in endings.by_any_moon(view, one)]
    moons = [moon for moon in moons if endings.may_end_the_game(moon, view.rules)]
    outcome = _winner(advice, [*plain, *moons])
    # A moon may be set aside only if it is not the usual way for the game to end.
    likelier = max(advice.best, other, key=lambda move: move.game_ends)
    rare = 2 * (likelier.moon_for + likelier.moon_against) < likelier.game_ends
    if outcome.get("winner") == "open" and moons and rare:
        return _winner(advice, plain), True
    return outcome, False


def _by_the_moon(advice: Advice, other: MoveEval) -> bool:
    """Whether it is a moon that makes most of the difference to the chance of the game's end."""
    best, own = advice.best, rival_shooter(advice.knowledge) is None
    change = other.moon_for - best.moon_for if own else other.moon_against - best.moon_against
    return change / (other.game_ends - best.game_ends) >= 0.5


def _others(advice: Advice) -> list[MoveEval]:
    return advice.analysis.ranked[1:] if advice.alone else [advice.other]


def _piles(advice: Advice, *moves: MoveEval) -> list[Piles]:
    cards = [move.cards[0] if advice.view.phase == "play" else None for move in moves]
    return [piles for card in cards for piles in endings.piles_after(advice.knowledge, card)]


def _winner(advice: Advice, possible: list[Ending]) -> Arguments:
    """`leader` is the seat that wins. Without one, `winner` is what else is certain."""
    found = endings.winner(possible, advice.view.seat)
    if isinstance(found, int):
        return {"leader": as_named(advice.knowledge, found)}
    return {"winner": found}
