"""The one rule for two copies of a game, in a sign-in, a restore and an upload alike.

A game is its list of moves. If one copy continues the other, the longer wins. If they part, both
are kept: the one with more finished hands counts, and the other becomes a study copy.
"""

import hashlib
from typing import NamedTuple

from .model import Pov


class Merged(NamedTuple):
    game: Pov
    """What has the game's id from now on: the present copy itself, or its successor."""
    study_copy: Pov | None = None
    """The copy that went another way, under an id of its own."""


def merge_game(present: Pov, arriving: Pov, *, replaces: str = "") -> Merged:
    """`replaces` is the fingerprint of the copy that `arriving` was played on from.

    If that is still the present copy, `arriving` replaces it even after an undo.
    """
    ours, theirs = _moves(present), _moves(arriving)
    if not same_game(present, arriving):
        return Merged(present, _study_copy(arriving, 0))
    shorter = min(len(ours), len(theirs))
    shared = next((at for at in range(shorter) if ours[at] != theirs[at]), shorter)
    # A ranked game's result is final, and so is a game with friends.
    final = present.match.standing == "ranked" or present.match.shared
    past, their_past = present.match.game.past, arriving.match.game.past
    undone = replaces and their_past[: len(past)] == past and replaces == fingerprint(present)
    # Masters move in whichever copy is opened, and that alone does not take a game up again.
    same_turn = shared == shorter and (past, present.own_moves) == (their_past, arriving.own_moves)
    if same_turn and present.person.given_up and not final:
        return Merged(present)
    gave_up = same_turn and arriving.person.given_up and present.open
    if not final and (shared == len(ours) < len(theirs) or undone or gave_up):
        return Merged(_successor(present, arriving))
    if shared == len(theirs):
        return Merged(_with_help_of(present, arriving) if present.open else present)
    if not final and present.match.standing != "study" and len(their_past) > len(past):
        return Merged(_successor(present, arriving), _study_copy(present, shared))
    return Merged(present, _study_copy(arriving, shared))


def _study_copy(pov: Pov, shared: int) -> Pov:
    # The id comes from the first move that differs, so the same branch is not kept twice.
    copy_id = _digest(pov.id, _origin(pov), _moves(pov)[: shared + 1])
    copy = pov.with_match(id=copy_id, standing="study", hand_times=())
    return copy.with_person(ranked_result=None, earned=None)


def same_game(one: Pov, other: Pov) -> bool:
    """Whether they have the same seeds, level, seat and start, so that each reveals the other."""
    return _origin(one) == _origin(other)


def fingerprint(pov: Pov) -> str:
    """Equal for equal copies. The seeds are in it, so it tells nothing of the cards."""
    return _digest(_origin(pov), _moves(pov), pov.person.given_up, pov.person.helped_from)


def as_casual(pov: Pov) -> Pov:
    if pov.match.standing == "ranked":
        pov = pov.with_match(standing="casual")
    return pov.with_person(ranked_result=None)


def _successor(present: Pov, arriving: Pov) -> Pov:
    if fingerprint(present) == fingerprint(arriving):
        return present
    return _with_help_of(arriving, present).with_person(
        version=max(present.person.version + 1, arriving.person.version),
        ranked_result=present.person.ranked_result,
        last_request="",
    )


def _with_help_of(pov: Pov, other: Pov) -> Pov:
    own, theirs = pov.person.helped_from, other.person.helped_from
    if theirs is None or (own is not None and own <= theirs):
        return pov
    return pov.with_person(helped_from=theirs)


def _origin(pov: Pov) -> tuple[object, ...]:
    match, game = pov.match, pov.match.game
    study = match.standing == "study"
    return game.seed, match.computer_seed, match.level, pov.seat, study, *game.start


def _moves(pov: Pov) -> list[object]:
    """The rules and each deal count as moves."""
    moves: list[object] = [pov.match.game.rules]
    for record in pov.match.game.records:
        moves += [(record.deal, record.drawn_leader), *record.moves]
    return moves


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]
