"""Starting a match, moving in it, taking a move back, and giving up."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from ..formats.codec import Seed
from ..rules.cards import Cards, format_cards
from ..rules.game import Game, parse_move
from ..rules.legal import IllegalMove, Reason
from ..rules.levels import Level, Standing
from ..rules.options import Rules
from . import clock, latecomers, stand_ins
from .events import cursor_at, cursor_of
from .finishing import can_finish
from .model import Match, Pov, Runtime, Seat, SingleHand
from .permissions import require
from .refusals import Conflict, Refused
from .table import SOLO, TableSettings

MOST_HANDS = 2000
"""Only a game from a file can go on so long. Past it, its download could not be restored."""

_FINISH = "finish"


def start(runtime: Runtime, rules: Rules, level: Level, *, ranked: bool = False) -> Match:
    if ranked and not runtime.has_ranking:
        raise Conflict("needs_server")
    if ranked and not rules.standard:
        raise Conflict("ranked_needs_standard_rules")
    game = Game.new(rules, seed=runtime.new_seed())
    return new_match(runtime, game, level, "ranked" if ranked else "casual")


def new_match(
    runtime: Runtime,
    game: Game,
    level: Level,
    standing: Standing,
    single_hand: SingleHand | None = None,
    *,
    people: Mapping[int, str | None] = {0: None},
    table: TableSettings = SOLO,
) -> Match:
    """A match for a game at any point, played up to a person's turn.

    `people` has each person's seat and name. Computers take the other seats.
    """
    runtime.require_level(level)
    cursor = cursor_of(game) if game.hand.record.moves else cursor_at(game.hand.number, None)
    seats = [Seat()] * game.rules.seats
    for at, name in people.items():
        seats[at] = Seat("person", name, cursor=cursor)
    match = Match(
        id=runtime.new_id(),
        game=game,
        seats=tuple(seats),
        level=level,
        standing=standing,
        computer_seed=Seed(runtime.new_seed()),
        started=runtime.time,
        played=runtime.time,
        single_hand=single_hand,
        table=table,
    )
    return with_replies(match, runtime)


def move(pov: Pov, runtime: Runtime, version: int, names: Sequence[str]) -> Pov:
    """A person's move and the computers' replies."""
    try:
        cards = tuple(sorted(parse_move(names)))
    except IllegalMove:
        check_version(pov, version)
        raise

    def change() -> Match:
        runtime.require_level(pov.match.level)
        return apply_move(_in_person(pov), runtime, cards, pov.seat)

    return play_on(_once(pov, runtime, version, f"move {format_cards(cards)}", change), runtime)


def finish(pov: Pov, runtime: Runtime, version: int) -> Pov:
    """Play out, with ordinary moves, a hand in which the person has nothing left to choose."""

    def change() -> Match:
        runtime.require_level(pov.match.level)
        if not may_finish(pov):
            raise Refused("hand_not_decided")
        return _in_person(pov)

    return play_on(_once(pov, runtime, version, _FINISH, change), runtime)


def step(pov: Pov, runtime: Runtime, version: int) -> Pov:
    """As `play_on`, but a computer whose turn it is moves even if the runtime has no time."""
    _refuse_stale(pov, version)
    if (seat := _computer_due(pov.match)) is not None:
        pov = Pov(_with_computers_move(pov.match, runtime, seat), pov.seat)
    return play_on(pov, runtime)


def play_on(pov: Pov, runtime: Runtime) -> Pov:
    """Make the moves that are due: the computers', and the person's in a hand that they finish."""
    match = with_replies(pov.match, runtime)
    while match.game.turn == pov.seat and _is_finishing(Pov(match, pov.seat)):
        first_legal = match.game.hand.legal[:1]
        match = with_replies(apply_move(match, runtime, first_legal, pov.seat), runtime)
    return pov if match is pov.match else Pov(match, pov.seat)


def may_finish(pov: Pov) -> bool:
    """Not where it would play another person's cards."""
    return pov.match.playing == [pov.seat] and can_finish(pov.match.game.view(pov.seat))


def undo(pov: Pov, runtime: Runtime, version: int) -> Pov:
    """Take back the person's last move of the open hand, and its replies. This is help."""
    require(pov, "undo")

    def change() -> Match:
        game, moves = pov.match.game, moves_before_own(pov)
        if moves is None:
            raise Refused("nothing_to_undo")
        return rewound(pov, game.position(game.hand.number, moves)).match

    return _once(pov, runtime, version, "undo", change)


def give_up(pov: Pov, runtime: Runtime) -> Pov:
    if pov.person.given_up:
        return pov
    if pov.match.game.over:
        raise Conflict("game_over")
    left = pov.with_person(given_up=True, last_request="", cursor=None, earned=None)
    match = replace(left.with_notice("left").match, played=runtime.time)
    return Pov(with_replies(match, runtime), pov.seat)


def take_help(pov: Pov) -> Pov:
    """Set the one-way flag. It must be stored before the help is sent."""
    if not pov.open:
        return pov
    # A hint is the only help that a shared game has.
    pov = pov.with_notice("hint")
    if pov.helped:
        return pov
    helped = pov.with_person(helped_from=len(pov.match.game.past))
    return helped.with_match(standing="casual") if pov.open_ranked else helped


def rewound(pov: Pov, game: Game) -> Pov:
    """The match at another point of its open hand."""
    return take_help(pov).with_match(game=game).with_person(cursor=None, earned=None)


def check_version(pov: Pov, version: int) -> None:
    _refuse_stale(pov, version)
    if not pov.open:
        raise IllegalMove(Reason.GAME_OVER)


def moves_before_own(pov: Pov) -> int | None:
    """How many moves of the open hand came before the person's latest; None if they made none."""
    hand = pov.match.game.hand
    own = [at for at, (seat, _) in enumerate(hand.plays) if seat == pov.seat]
    if own:
        return sum(map(bool, hand.passes)) + own[-1]
    return sum(map(bool, hand.passes[: pov.seat])) if hand.passes[pov.seat] else None


def with_replies(match: Match, runtime: Runtime) -> Match:
    """The match after the computers have moved, up to a person's turn.

    Masters stop sooner if the runtime has no time for another search. A computer remembers nothing,
    so whichever request makes the rest of their moves makes the same ones.
    """
    while (seat := _computer_due(match)) is not None:
        if _may_stop(match) and not runtime.has_time():
            break
        match = _with_computers_move(match, runtime, seat)
    return clock.started(match, runtime.moment) if match.shared else match


def apply_move(match: Match, runtime: Runtime, cards: Cards, seat: int) -> Match:
    hand = match.game.hand.apply(cards, seat)
    game = match.game.with_hand(hand)
    match = stand_ins.record_move(match, hand, seat)
    if match.shared:
        if hand.phase == "over" and not game.over:
            match = latecomers.deal_in(match, game.hand.number)
        match = clock.after_move(match, hand, seat, runtime.moment)
    if hand.phase != "over":
        return replace(match, game=game)
    if len(game.past) > MOST_HANDS:
        raise Conflict("game_too_long", limit=MOST_HANDS)
    times = () if match.standing == "study" else (*match.hand_times, runtime.time)
    # A game is over when its last hand is, so leaving that hand in place ends this one.
    game = game._replace(hand=hand) if match.single_hand else game
    return replace(match, game=game, hand_times=times)


def _computer_due(match: Match) -> int | None:
    """The seat for which a computer is to move, unless no person is waiting for that move."""
    seat, active = match.game.turn, match.active
    return seat if seat not in active and (active or latecomers.waiting(match)) else None


def _with_computers_move(match: Match, runtime: Runtime, seat: int) -> Match:
    runtime.require_level(match.level)
    rival = runtime.computer(match.level, match.computer_seed)
    return apply_move(match, runtime, rival.choose(match.game.view(seat)), seat)


def _may_stop(match: Match) -> bool:
    """Whether the next move takes a search, and one person alone can do nothing but wait for it."""
    searches = match.level == "master" and len(match.game.hand.legal) > 1
    return searches and not match.shared and not match.awaited


def _is_finishing(pov: Pov) -> bool:
    """Whether the person's latest request was to finish the hand that is still open."""
    person, dealt = pov.person, cursor_at(pov.match.game.hand.number, None)
    asked = person.last_request == f"{person.version - 1} {_FINISH}"
    return asked and person.cursor is not None and person.cursor >= dealt


def _refuse_stale(pov: Pov, version: int) -> None:
    if version != pov.person.version:
        raise Conflict("stale_version", version=pov.person.version)


def _in_person(pov: Pov) -> Match:
    """Whoever moves needs no stand-in, and their seat is on offer no longer."""
    if not (pov.person.stood_in or pov.person.offered):
        return pov.match
    return pov.match.with_seat(pov.seat, stood_in=False, offered=False)


def _once(
    pov: Pov, runtime: Runtime, version: int, request: str, change: Callable[[], Match]
) -> Pov:
    """Make a change at its version. The same request again changes nothing."""
    request = f"{version} {request}"
    if request == pov.person.last_request:
        return pov
    check_version(pov, version)
    changed = Pov(replace(change(), played=runtime.time), pov.seat)
    # Events are told from where the game stood, so after an undo there are none.
    cursor = cursor_of(pov.match.game)
    return changed.with_person(
        version=version + 1, last_request=request, cursor=cursor, earned=None
    )
