"""Hints, stepping through a hand, and games of one hand."""

from dataclasses import dataclass

from ..coach.hints import Hint, hint
from ..coach.steps import Steps, steps
from ..match import play, study
from ..match.model import Pov
from ..match.permissions import require
from ..match.state import State
from ..rules.legal import IllegalMove, Reason
from .caller import Caller
from .games import GAME, AtVersion, opened
from .matches import change_game, load_game
from .ranked import holdings, refuse_ranked_cards, refuse_ranked_rivals
from .routing import route

HAND = f"{GAME}/hands/{{n}}"


@dataclass(frozen=True)
class Retry:
    move: int


@dataclass(frozen=True)
class ChallengeCode:
    code: str


@route("POST", f"{GAME}/hint")
def give_hint(caller: Caller, id: str, body: AtVersion) -> Hint:
    """The strongest computer's move for the player's view, and why. It counts as help."""
    pov = load_game(caller, id).pov
    require(pov, "hint")
    play.check_version(pov, body.version)
    view = pov.game.view(0)
    if not view.legal:
        raise IllegalMove(Reason.NOT_YOUR_TURN)
    if not pov.open_ranked:
        refuse_ranked_cards(caller, holdings(pov.match.game.hand, [pov.seat]))
    caller.need_turn("hints")
    advice = hint(view, caller.host.levels[-1], rivals=pov.match.level)

    def helped(present: Pov) -> Pov:
        play.check_version(present, body.version)
        return play.take_help(present)

    change_game(caller, id, helped)
    return advice


@route("GET", HAND)
def hand_steps(caller: Caller, id: str, n: int) -> Steps:
    """A finished hand, move by move, with every card shown."""
    return steps(load_game(caller, id).pov.game, n)


@route("GET", f"{HAND}/challenge")
def challenge_code(caller: Caller, id: str, n: int) -> ChallengeCode:
    """The code for a link with which a friend plays this hand's cards."""
    return ChallengeCode(study.challenge_code(load_game(caller, id).pov, n))


@route("POST", f"{HAND}/retry", 201)
def retry(caller: Caller, id: str, n: int, body: Retry) -> State:
    match = study.retry(load_game(caller, id).pov, caller.host, n, body.move)
    refuse_ranked_rivals(caller, match)
    return opened(caller, match)


@route("POST", "/api/challenges", 201, where="server_first")
def accept_challenge(caller: Caller, body: ChallengeCode) -> State:
    match = study.accept_challenge(caller.host, body.code)
    refuse_ranked_rivals(caller, match)
    return opened(caller, match)


@route("POST", "/api/challenges/daily", 201, where="server_first")
def hand_of_the_day(caller: Caller) -> State:
    return opened(caller, study.hand_of_the_day(caller.host))
