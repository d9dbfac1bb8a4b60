"""Hints, stepping through a hand, and games of one hand. Par and reviews need the server."""

from ...coach.hints import Hint, hint
from ...coach.steps import Steps, steps
from ...table import play, study
from ...table.sitting import SEAT
from ...table.state import State
from ..asking import Asking, Router
from ..host import DEVICE_LEVELS, change_game, load_game
from .games import opened

route = Router()

_HAND = "/api/games/{id}/hands/{n}"


@route("POST", "/api/games/{id}/hint")
def give_hint(asking: Asking, game_id: str) -> Hint:
    play.check_turn(load_game(asking, game_id), asking.field("version", int))
    sitting = change_game(asking, game_id, play.take_help)
    return hint(sitting.game.view(SEAT), DEVICE_LEVELS[-1])


@route("GET", _HAND)
def hand_steps(asking: Asking, game_id: str, hand: int) -> Steps:
    return steps(load_game(asking, game_id).game, hand)


@route("GET", f"{_HAND}/challenge")
def challenge_code(asking: Asking, game_id: str, hand: int) -> dict[str, object]:
    return {"code": study.challenge_code(load_game(asking, game_id), hand)}


@route("POST", f"{_HAND}/retry", 201)
def retry(asking: Asking, game_id: str, hand: int) -> State:
    sitting, move = load_game(asking, game_id), asking.field("move", int)
    return opened(asking, study.retry(sitting, asking.host, hand, move))


@route("POST", "/api/challenges", 201)
def accept_challenge(asking: Asking) -> State:
    code = asking.field("code", str)
    return opened(asking, study.accept_challenge(asking.host, code, DEVICE_LEVELS))


@route("POST", "/api/challenges/daily", 201)
def hand_of_the_day(asking: Asking) -> State:
    return opened(asking, study.hand_of_the_day(asking.host))
