"""Matches and saves as a store keeps them. This is trusted, so only the open hand is replayed.

A hand is one short string, a letter for each card: `deal/leader/passes/plays`. The passes are
separated by commas, one for each seat, which tells how many hands the deal has.
"""

import string
from dataclasses import dataclass, fields
from functools import reduce
from typing import Any

from cattrs.gen import make_dict_unstructure_fn

from ..formats.codec import Seed, converter, from_stored, to_json
from ..rules.cards import DECK, Cards
from ..rules.game import Game, Start
from ..rules.hand import Hand, HandRecord
from ..rules.options import Rules
from ..rules.scoring import Scores, add_scores
from .events import cursor_at
from .model import Match, Seat
from .saves import Save

VERSION = 3
_LETTERS = string.ascii_letters
_CARDS = dict(zip(_LETTERS, DECK, strict=True))

Stored = dict[str, Any]
DAMAGE = (ValueError, LookupError, TypeError)
"""What reading a damaged row can raise."""


@dataclass(frozen=True)
class _Game:
    rules: Rules
    seed: Seed
    start: Start
    hands: list[str]
    scores: tuple[Scores, ...]


def match_to_json(match: Match) -> Stored:
    return {"format": VERSION, **to_json(match)}


def parse_match(stored: Stored) -> Match:
    return from_stored(Match, _upgraded(stored))


def save_to_json(save: Save) -> Stored:
    return {"id": save.id, "name": save.name, "saved": save.saved, "game": match_to_json(save.game)}


def parse_save(stored: Stored, *, deleted: bool) -> Save:
    return from_stored(Save, stored | {"game": _upgraded(stored["game"]), "deleted": deleted})


def stored_as_casual(stored: Stored) -> Stored:
    """`copies.as_casual` with no replay, for a sign-in that brings thousands of games."""
    stored = _upgraded(stored)
    seats = [seat | {"ranked_result": None} for seat in stored["seats"]]
    standing = "casual" if stored["standing"] == "ranked" else stored["standing"]
    return stored | {"seats": seats, "standing": standing}


def _upgraded(stored: Stored) -> Stored:
    if stored["format"] > VERSION:
        raise ValueError("This game was stored by a later Corazones.")
    if stored["format"] == 1:
        stored = _version_2_of(stored)
    return _version_3_of(stored) if stored["format"] == 2 else stored


def _version_2_of(stored: Stored) -> Stored:
    """Version 1 has the fields of the match, its game and the person in seat 0 side by side."""
    match, game, person = (
        {field.name: stored[field.name] for field in fields(kind) if field.name in stored}
        for kind in (Match, _Game, Seat)
    )
    if stored["told_from"]:
        hand, moves = stored["told_from"]
        person["cursor"] = cursor_at(hand, None if moves < 0 else moves)
    game["start"] = dict(zip(Start._fields, stored["start"], strict=True))
    seats = [person, None, None, None]
    return match | {"format": 2, "game": game, "seats": seats, "release": "0.1.0"}


def _version_3_of(stored: Stored) -> Stored:
    """Version 2 has null for a computer, and keeps a table's part of each seat under `company`."""
    # Release 0.2.0 was the last one that did not store its number.
    match = {"release": "0.2.0", **stored, "format": 3}
    seats = [{**person, "kind": "person"} if person else {} for person in stored["seats"]]
    if company := dict(match.pop("company", None) or {}):
        first = stored["game"]["start"]["hand"]
        finished = range(first, first + len(stored["game"]["scores"]))
        for at, guest in enumerate(company.pop("guests")):
            if guest is None:
                continue
            moves = [[n, trick] for n, by, trick in company.get("stand_in_moves", ()) if by == at]
            seats[at] = {"kind": "friend", **seats[at], **guest, "stand_in_moves": moves}
            seats[at]["stand_in_count"] = guest["stand_in_moves"]
            seats[at]["missed_hands"] = [n for n in finished if n not in guest["played_hands"]]
        match["table"] = company | {"shared": True}
    return match | {"seats": seats}


def _game_to_json(game: Game) -> Any:
    hands = [_format_hand(record) for record in game.records]
    return to_json(_Game(game.rules, Seed(game.seed), game.start, hands, game.scores))


def _parse_game(stored: Stored, _: object) -> Game:
    game = converter.structure(stored, _Game)
    start, scores, records = game.start, game.scores, tuple(map(_parse_hand, game.hands))
    before = reduce(add_scores, scores[: len(records) - 1], start.totals)
    hand = Hand.replay(game.rules, start.hand + len(records) - 1, records[-1], before)
    totals = add_scores(before, scores[-1]) if len(scores) == len(records) else before
    return Game(game.seed, start, records[: len(scores)], scores, totals, hand)


converter.register_unstructure_hook(Game, _game_to_json)
converter.register_structure_hook(Game, _parse_game)
# Most of a seat's fields are at their defaults, and all of a computer's are.
converter.register_unstructure_hook(
    Seat, make_dict_unstructure_fn(Seat, converter, _cattrs_omit_if_default=True)
)


def _letters(cards: Cards) -> str:
    return "".join([_LETTERS[card] for card in cards])


def _cards(letters: str) -> Cards:
    return tuple(map(_CARDS.__getitem__, letters))


def _format_hand(record: HandRecord) -> str:
    leader = "" if record.drawn_leader is None else str(record.drawn_leader)
    deal, passes = "".join(map(_letters, record.deal)), ",".join(map(_letters, record.passes))
    return "/".join((deal, leader, passes, _letters(record.plays)))


def _parse_hand(text: str) -> HandRecord:
    deal, leader, passes, plays = text.split("/")
    dealt, passed = _cards(deal), passes.split(",")
    size = len(dealt) // len(passed)
    return HandRecord(
        tuple([dealt[at : at + size] for at in range(0, len(dealt), size)]),
        int(leader) if leader else None,
        tuple(map(_cards, passed)),
        _cards(plays),
    )
