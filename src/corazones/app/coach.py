"""Hints, the guide, stepping through a hand, and games of one hand."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from ..coach.beliefs import Beliefs, beliefs
from ..coach.entry import holdings
from ..coach.finished import before_move, last_view
from ..coach.guide import Lesson, Recap, lesson, recap
from ..coach.hints import Hint, hint_from
from ..coach.steps import Steps, steps
from ..match import play, study
from ..match.model import Match, Pov
from ..match.permissions import require
from ..match.refusals import Refused
from ..match.stand_ins import stand_in_tricks
from ..match.state import State, state
from ..rules.legal import IllegalMove, Reason
from ..rules.options import Rules
from ..rules.view import View
from .analyses import analysis_for, require_search
from .caller import Caller
from .games import GAME, AtVersion, opened
from .matches import change_game, commit, load_game
from .open_hands import refuse_open_cards, refuse_open_rivals, tables_to_tell, tell_tables
from .routing import route

T = TypeVar("T")

HAND = f"{GAME}/hands/{{n}}"


@dataclass(frozen=True)
class Retry:
    move: int


@dataclass(frozen=True)
class ChallengeCode:
    code: str


@route("POST", f"{GAME}/hint", queue="hints")
def give_hint(caller: Caller, id: str, body: AtVersion) -> Hint:
    """The coach's move for the player's view, why, and the other options. It counts as help."""
    return hint_from(_consult(caller, id, body.version, analysis_for))


@route("POST", f"{GAME}/lesson", queue="hints")
def give_lesson(caller: Caller, id: str, body: AtVersion) -> Lesson:
    """The hint as the guided hand tells it. Outside such a hand it counts as help."""
    return _consult(caller, id, body.version, _lesson_for, free=_may_be_guided)


@route("POST", f"{GAME}/beliefs", queue="hints")
def give_beliefs(caller: Caller, id: str, body: AtVersion) -> Beliefs:
    """What the search makes of the hidden hands, from the player's view. It counts as help."""
    return _consult(caller, id, body.version, _beliefs_for)


@route("GET", f"{HAND}/beliefs", queue="hints")
def past_beliefs(caller: Caller, id: str, n: int, move: int) -> Beliefs:
    """What the search believed before one of the player's moves, numbered as the steps are."""
    game = load_game(caller, id).pov.finished_hand(n)
    refuse_open_cards(caller, holdings(last_view(game, n, 0)))
    if (position := before_move(game, n, move, 0)) is None:
        raise Refused("not_your_move")
    return _beliefs_for(caller, position.view(0))


@route("GET", f"{HAND}/recap", queue="hints")
def hand_recap(caller: Caller, id: str, n: int) -> Recap:
    """Where the player's points in a finished hand came from."""
    game = load_game(caller, id).pov.finished_hand(n)
    _check_guide(game.rules)
    refuse_open_cards(caller, holdings(last_view(game, n, 0)))
    return recap(game, n, 0, partial(analysis_for, caller))


@route("GET", HAND)
def hand_steps(caller: Caller, id: str, n: int) -> Steps:
    """A finished hand, move by move, with every card shown."""
    pov = load_game(caller, id).pov
    return replace(steps(pov.finished_hand(n), n), stand_in_tricks=stand_in_tricks(pov, n))


@route("GET", f"{HAND}/challenge")
def challenge_code(caller: Caller, id: str, n: int) -> ChallengeCode:
    """The code for a link with which a friend plays this hand's cards."""
    return ChallengeCode(study.challenge_code(load_game(caller, id).pov, n))


@route("POST", f"{HAND}/retry", 201)
def retry(caller: Caller, id: str, n: int, body: Retry) -> State:
    match = study.retry(load_game(caller, id).pov, caller.runtime, n, body.move)
    refuse_open_rivals(caller, match)
    return _opened_once(caller, match)


@route("POST", "/api/challenges", 201, where="server_first")
def accept_challenge(caller: Caller, body: ChallengeCode) -> State:
    """A game of the link's hand. If the player has it open already, that one goes on."""
    match = study.accept_challenge(caller.runtime, body.code)
    refuse_open_rivals(caller, match)
    return _opened_once(caller, match)


def _opened_once(caller: Caller, match: Match) -> State:
    """An open game of this same hand is taken up again, so that copies do not pile up."""
    store, player = caller.store, caller.player
    for game_id in store.game_ids(player, open=True) if player else ():
        stored = store.game(caller.known(), game_id)
        if stored and study.stands_for(stored.pov.match, match):
            return state(commit(store, stored, stored.pov))
    return opened(caller, match)


def _check_guide(rules: Rules) -> None:
    if not rules.four_alone:
        raise Refused("guide_needs_four")


def _may_be_guided(pov: Pov) -> bool:
    """The first hand of a casual game against three beginners, where no earnest feat is earned."""
    match = pov.match
    alone = match.standing == "casual" and not match.shared
    return alone and match.level == "beginner" and not match.game.past


def _lesson_for(caller: Caller, view: View) -> Lesson:
    _check_guide(view.rules)
    return lesson(analysis_for(caller, view))


def _beliefs_for(caller: Caller, view: View) -> Beliefs:
    require_search(caller)
    return beliefs(view)


def _consult(
    caller: Caller,
    id: str,
    version: int,
    ask: Callable[[Caller, View], T],
    free: Callable[[Pov], bool] = lambda pov: False,
) -> T:
    pov = load_game(caller, id).pov
    require(pov, "hint")
    play.check_version(pov, version)
    view = pov.view
    if not view.legal:
        raise IllegalMove(Reason.NOT_YOUR_TURN)
    tables = tables_to_tell(caller, holdings(view), besides=id)
    answer = ask(caller, view)

    def helped(present: Pov) -> Pov:
        play.check_version(present, version)
        return play.take_help(present)

    if not free(pov):
        change_game(caller, id, helped)
    tell_tables(caller, tables)
    return answer
