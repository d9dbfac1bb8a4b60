"""An exported game: a save file, with all that another host needs to go on from it.

Nothing that comes in is trusted: it is replayed from its deals, and is never ranked.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import MAXYEAR, MINYEAR, datetime
from typing import Annotated, Any

from ..formats.codec import BadField, Seed, from_json, to_json
from ..formats.savefile import Document, game_to_json, parse_document, parse_seed
from ..rules.game import Game
from ..rules.levels import DEFAULT_LEVEL, LEVELS
from ..rules.options import SEAT_COUNTS
from .model import Match, Pov, Runtime, Seat, SingleHand
from .play import MOST_HANDS, new_match
from .refusals import Refused
from .table import SOLO, Face, TableSettings

IMPORTED_HANDS = 1000
ID = re.compile(r"[0-9a-f]{24}")


@dataclass(frozen=True)
class _LateSeat:
    seat: int
    dealt_in: Annotated[int, range(1, MOST_HANDS + 2)]
    computer_hands: Annotated[int, range(MOST_HANDS + 1)]


@dataclass(frozen=True)
class _Table:
    names: Annotated[tuple[Annotated[str, range(1, 101)] | None, ...], SEAT_COUNTS]
    """Null for a computer."""
    played_hands: Annotated[tuple[int, ...], range(MOST_HANDS + 1)]
    stand_in_moves: tuple[tuple[int, int, int], ...] = ()
    """The hand, the seat and the trick of each move that the computer made for a person."""
    faces: Annotated[tuple[Face | None, ...], range(SEAT_COUNTS[-1] + 1)] = ()
    latecomers: Annotated[tuple[_LateSeat, ...], range(SEAT_COUNTS[-1] + 1)] = ()
    dealt_out: Annotated[int, range(1, MOST_HANDS + 2)] | None = None


@dataclass(frozen=True)
class _About:
    """What the file has under `sitting`."""

    id: str
    started: str
    played: str
    hand_times: Annotated[tuple[str, ...], range(MOST_HANDS + 1)]
    standing: str = "casual"
    helped_from: Annotated[int, range(MOST_HANDS + 1)] | None = None
    given_up: bool = False
    single_hand: SingleHand | None = None
    seat: Annotated[int, range(SEAT_COUNTS[-1])] = 0
    table: _Table | None = None


def exported_to_json(pov: Pov) -> Document:
    """It shows the seeds and every card, so an open game is helped before a player gets it."""
    match, person = pov.match, pov.person
    about = _About(
        *(match.id, match.started, match.played, match.hand_times, match.standing),
        *(person.helped_from, person.given_up, match.single_hand, pov.seat, _table_of(pov)),
    )
    return game_to_json(match.game) | {
        "level": match.level,
        "computer_seed": f"{match.computer_seed:x}",
        "release": match.release,
        "sitting": to_json(about),
    }


def import_document(runtime: Runtime, document: Document) -> Match:
    """A study game from any save file. The person takes the seat that it names, or seat 0."""
    game, level = _parse_game(document, IMPORTED_HANDS), document.get("level")
    about = document.get("sitting")
    seat = about.get("seat") if isinstance(about, dict) else None
    if type(seat) is not int or seat not in range(game.rules.seats):
        seat = 0
    level = level if level in LEVELS else DEFAULT_LEVEL
    return new_match(runtime, game, level, "study", people={seat: None})


def parse_exported(document: object) -> Pov:
    """A game that the player played on another host, as casual or study."""
    if not isinstance(document, dict):
        raise bad_data("game")
    game, seed = _parse_game(document, MOST_HANDS + 1), parse_seed(document, "computer_seed")
    try:
        about = from_json(_About, document.get("sitting"))
    except BadField as error:
        raise bad_data(error.path or "sitting") from None
    if seed is None or document.get("level") not in LEVELS:
        raise bad_data("sitting")
    if about.seat >= game.rules.seats:
        raise bad_data("seat")
    if single_hand := about.single_hand:
        if not re.fullmatch(r"[0-9-]{0,10}", single_hand.day or ""):
            raise bad_data("single_hand")
        if game.past:
            game = game.position(game.start.hand, len(game.past[0].moves))
            game = game._replace(hand=game.replay(game.start.hand))
    study = about.standing == "study" or not game.start.fresh or single_hand is not None
    if not study and len(about.hand_times) != len(game.past):
        raise bad_data("hand_times")
    # A shared game is exported only once it has ended, for those who left it too.
    given_up = about.given_up and (about.table is not None or not game.over)
    # Only a game against masters is ever stored in the middle of the computers' turns.
    in_turn = game.turn in (about.seat, None) or document["level"] == "master"
    if not ((given_up or game.over) if about.table else in_turn):
        raise bad_data("hands")
    match = Match(
        id=parse_id(about.id),
        game=game,
        seats=_parse_seats(about, game),
        level=document["level"],
        standing="study" if study else "casual",
        computer_seed=Seed(seed),
        started=parse_time(about.started),
        played=parse_time(about.played),
        hand_times=() if study else tuple(map(parse_time, about.hand_times)),
        single_hand=single_hand,
        table=TableSettings(shared=True, hints=False) if about.table else SOLO,
        release=_parse_release(document.get("release")),
    )
    pov = Pov(match, about.seat)
    return pov.with_person(
        kind="person", helped_from=about.helped_from, given_up=given_up, version=pov.own_moves
    )


def id_and_hands(document: Document) -> tuple[str, int]:
    """A file's id and its number of finished hands, read without the cost of replaying it.

    `parse_exported` refuses a casual game for which they are false.
    """
    try:
        about = from_json(_About, document.get("sitting"))
    except BadField:
        return "", 0
    return about.id, len(about.hand_times)


def _table_of(pov: Pov) -> _Table | None:
    if not pov.match.shared:
        return None
    seats = pov.match.seats
    moves = [(n, at, trick) for at, seat in enumerate(seats) for n, trick in seat.stand_in_moves]
    late = [_LateSeat(at, one.dealt_in, one.computer_hands) for at, one in enumerate(seats)]
    return _Table(
        names=tuple([seat.name for seat in seats]),
        played_hands=tuple(pov.played_hands),
        stand_in_moves=tuple(moves),
        faces=tuple([seat.face for seat in seats]),
        latecomers=tuple([one for one in late if one.dealt_in > 1]),
        dealt_out=pov.person.dealt_out,
    )


def _parse_seats(about: _About, game: Game) -> tuple[Seat, ...]:
    """The seats as far as the file's table tells of them."""
    seats = [Seat()] * game.rules.seats
    if (table := about.table) is None:
        return tuple(seats)
    if len(table.names) != len(seats) or table.names[about.seat] is None:
        raise bad_data("table")
    faces, late = dict(enumerate(table.faces)), {one.seat: one for one in table.latecomers}
    for at, name in enumerate(table.names):
        if name:
            moves = tuple([(n, trick) for n, seat, trick in table.stand_in_moves if seat == at])
            came = late.get(at, _LateSeat(at, 1, 0))
            seat = Seat("friend", name, stand_in_moves=moves, face=faces.get(at))
            seats[at] = replace(seat, dealt_in=came.dealt_in, computer_hands=came.computer_hands)
    missed = tuple(sorted({*game.finished_hands} - {*table.played_hands}))
    seats[about.seat] = replace(seats[about.seat], missed_hands=missed, dealt_out=table.dealt_out)
    return tuple(seats)


def _parse_release(text: object) -> str:
    return text if isinstance(text, str) and re.fullmatch(r"[0-9a-z.]{1,20}", text) else "unknown"


def parse_id(text: object) -> str:
    if not isinstance(text, str) or not ID.fullmatch(text):
        raise bad_data("id")
    return text


def parse_time(text: object) -> str:
    try:
        time = datetime.fromisoformat(text if isinstance(text, str) else "")
    except ValueError:
        raise bad_data("time") from None
    # A clock can say anything. Only the calendar's very ends leave no room to count days in.
    if time.tzinfo is None or not MINYEAR < time.year < MAXYEAR:
        raise bad_data("time")
    return time.isoformat(timespec="seconds")


def bad_data(field: str) -> Refused:
    return Refused("bad_game_data", field=field)


def _parse_game(document: Mapping[str, Any], most_hands: int) -> Game:
    hands = document.get("hands")
    if isinstance(hands, list) and len(hands) > most_hands:
        raise Refused("too_many_hands", limit=most_hands)
    return parse_document(document)
