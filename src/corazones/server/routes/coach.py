"""Hints, par, reviews and games of one hand."""

import json
from dataclasses import dataclass
from statistics import fmean

from fastapi import APIRouter

from ...coach.finished import finished_hand
from ...coach.hints import Hint, hint
from ...coach.par import Par
from ...coach.review import Review
from ...coach.steps import Steps, steps
from ...formats.savefile import read_document
from ...rules.levels import Level
from ...table import play, study
from ...table.portable import parse_portable
from ...table.sitting import SEAT, Sitting
from ...table.state import State
from ..coaching import par_of, review_of
from ..host import change_game, load_game
from ..store import appraisals, games
from ..visitor import Asking, Visitor
from .bodies import FILE_BODY, AtVersion, SentFile, Strict
from .games import opened

router = APIRouter(tags=["coach"])

_HAND = "/games/{id}/hands/{n}"
_CHARTED_GAMES = 100
_PARS_AT_ONCE = 12


class Retry(Strict):
    move: int


class ChallengeCode(Strict):
    code: str


@dataclass(frozen=True)
class ReviewProgress:
    done: int
    total: int
    """0 when this process is not working on the review."""


@dataclass(frozen=True)
class GamePar:
    """A game's mean points and mean par a hand, over those of its hands that have a par."""

    id: str
    played: str
    level: Level
    hands: int
    points: float
    par: float


@dataclass(frozen=True)
class Pars:
    games: list[GamePar]
    """The oldest first."""
    missing: int
    """Hands of these games that have no par yet. Each request works out a few more."""


@router.post("/games/{id}/hint")
def give_hint(visitor: Asking, id: str, body: AtVersion) -> Hint:
    """The master's move for the player's view, and why. It counts as help."""
    sitting = _sitting(visitor, id)
    play.check_turn(sitting, body.version)
    with visitor.service.thinking.hints.turn():
        advice = hint(sitting.game.view(SEAT), rivals=sitting.level)

    def helped(present: Sitting) -> Sitting:
        play.check_turn(present, body.version)
        return play.take_help(present)

    change_game(visitor.database, visitor.known(), id, helped)
    return advice


@router.get(_HAND)
def hand_steps(visitor: Asking, id: str, n: int) -> Steps:
    """A finished hand, move by move, with every card shown."""
    return steps(_sitting(visitor, id).game, n)


@router.get(f"{_HAND}/par")
def hand_par(visitor: Asking, id: str, n: int) -> Par:
    return par_of(visitor.service, visitor.known(), _sitting(visitor, id), n)


@router.get(f"{_HAND}/review")
def hand_review(visitor: Asking, id: str, n: int) -> Review:
    """Answers when the review is done. It is computed once."""
    return review_of(visitor.service, visitor.known(), _sitting(visitor, id), n)


@router.get(f"{_HAND}/review/progress")
def review_progress(visitor: Asking, id: str, n: int) -> ReviewProgress:
    return ReviewProgress(*visitor.service.reviewing.get((visitor.player_id or "", id, n), (0, 0)))


@router.post("/device/par", openapi_extra=FILE_BODY)
def device_par(visitor: Asking, n: int, file: SentFile) -> Par:
    """Par for hand `n` of a game played on a device, sent as it would be uploaded."""
    sitting = _device_game(visitor, file.read(), n)
    return par_of(visitor.service, visitor.enrolled(), sitting, n)


@router.post("/device/review", openapi_extra=FILE_BODY)
def device_review(visitor: Asking, n: int, file: SentFile) -> Review:
    sitting = _device_game(visitor, file.read(), n)
    return review_of(visitor.service, visitor.enrolled(), sitting, n)


@router.get(f"{_HAND}/challenge")
def challenge_code(visitor: Asking, id: str, n: int) -> ChallengeCode:
    """The code for a link with which a friend plays this hand's cards."""
    return ChallengeCode(code=study.challenge_code(_sitting(visitor, id), n))


@router.post(f"{_HAND}/retry", status_code=201)
def retry(visitor: Asking, id: str, n: int, body: Retry) -> State:
    return opened(visitor, study.retry(_sitting(visitor, id), visitor.host, n, body.move))


@router.post("/challenges", status_code=201)
def accept_challenge(visitor: Asking, body: ChallengeCode) -> State:
    return opened(visitor, study.accept_challenge(visitor.host, body.code))


@router.post("/challenges/daily", status_code=201)
def hand_of_the_day(visitor: Asking) -> State:
    return opened(visitor, study.hand_of_the_day(visitor.host))


@router.get("/pars")
def pars(visitor: Asking) -> Pars:
    """Points against par in the latest 100 games that count."""
    if (player_id := visitor.player_id) is None:
        return Pars([], 0)
    with visitor.database.read() as connection:
        ended = games.latest(connection, player_id, open=False, limit=_CHARTED_GAMES)
        ended = [one for one in ended if one.standing != "study"]
        stored = appraisals.pars(connection, player_id, [one.id for one in ended])
    known = {key: Par(**json.loads(body)) for key, body in stored.items()}
    lacking = [
        (one, n) for one in ended for n in one.game.finished_hands if (one.id, n) not in known
    ]
    for one, n in lacking[:_PARS_AT_ONCE]:
        known[one.id, n] = par_of(visitor.service, player_id, one, n)
    charted = []
    for one in reversed(ended):
        if hands := [known[one.id, n] for n in one.game.finished_hands if (one.id, n) in known]:
            points, par = fmean(h.score for h in hands), fmean(h.par for h in hands)
            charted.append(GamePar(one.id, one.played, one.level, len(hands), points, par))
    return Pars(charted, len(lacking[_PARS_AT_ONCE:]))


def _sitting(visitor: Visitor, game_id: str) -> Sitting:
    return load_game(visitor.database, visitor.known(), game_id).sitting


def _device_game(visitor: Visitor, data: bytes, hand: int) -> Sitting:
    """The server's own game of that id wins, as the result is kept under the id."""
    sitting = parse_portable(read_document(data))
    finished_hand(sitting.game, hand)
    player_id = visitor.enrolled()
    with visitor.database.read() as connection:
        row = games.find(connection, player_id, sitting.id)
    return row.sitting if row else sitting
