"""What a person is shown of a match, turned so that they are seat 0."""

from dataclasses import dataclass, replace
from typing import Any

from ..coach.counting import Count, count
from ..coach.position import Position, position
from ..rules.deals import commitment
from ..rules.hand import Hand
from ..rules.levels import Level, Standing
from ..rules.options import Rules
from ..rules.scoring import places
from ..rules.view import View
from . import latecomers
from .events import Event, cursor_of, events
from .finishing import Outlook, outlook
from .model import Latecomer, Pov, RankedResult, SingleHand
from .permissions import may
from .play import may_finish, moves_before_own
from .stand_ins import PlayedForYou, mostly_by_computer, played_for
from .table import Face, Notice
from .walkouts import walks_out


@dataclass(frozen=True)
class WhyNot:
    reason: str
    suit: str | None
    club: str | None
    """The one that must be led, which the player holds."""


@dataclass(frozen=True)
class Seeds:
    """In hex. SHA-256 of `corazones commitment DEALS COMPUTERS` is the commitment."""

    deals: str
    computers: str


@dataclass(frozen=True)
class Shared:
    """The people of a game with friends. Its table has the game's id."""

    seat: int
    """The viewer's at the table, where seats are not turned."""
    names: list[str | None]
    """Null for a computer."""
    waiting_for: list[int]
    stand_ins: list[int]
    left: list[int]
    by_computer: list[int]
    """People's seats that the computer has mostly played. Their results do not count."""
    played_for_you: PlayedForYou | None
    """What the computer has played for the viewer since their own last move."""
    turn_seconds: int | None
    hints: bool
    notices: list[Notice]
    """The latest few, oldest first."""
    faces: list[Face | None]
    """Null for a computer, and for a person who chose none."""
    dealt_in: list[int]
    """The first hand of whoever has each seat, which is 1 but for a latecomer."""
    latecomers: list[Latecomer | None]
    """Who has each seat from the next deal."""
    watching: bool
    """The viewer is not playing. Seat 0 is then another's, or is theirs from the next deal."""
    walks_out: bool
    """Giving up now would count as walking out of an open game."""


@dataclass(frozen=True)
class State(Position):
    id: str
    version: int
    scores: list[list[int]]
    standing: Standing
    level: Level
    rules: Rules
    helped: bool
    given_up: bool
    first_hand: int
    start_totals: list[int]
    why_not: dict[str, WhyNot]
    can_undo: bool
    can_finish: bool
    finish_points: int | None
    """With `can_finish`: the points that the player's side will still take, if that is known,
    and if no moon or house rule can make the hand score anything but its tricks' points."""
    finish_shooter: int | None
    """With `can_finish`: the seat that is certain to shoot the moon. With partners it is 0 or 1,
    and stands for its side."""
    winners: list[int]
    places: list[int]
    commitment: str | None
    seeds: Seeds | None
    count: Count | None
    challenge: SingleHand | None
    ranked_result: RankedResult | None
    events: list[Event]
    cursor: int
    """Send it as `after`, and the next state's events begin where these end."""
    shared: Shared | None


@dataclass(frozen=True)
class GameSummary:
    """A game in a list: parked, or in the history."""

    id: str
    version: int
    level: Level
    standing: Standing
    rules: Rules
    started: str
    played: str
    hand_number: int
    hands: int
    totals: list[int]
    place: int
    over: bool
    given_up: bool
    helped: bool
    challenge: SingleHand | None
    untouched: bool = False
    """Among the open games: it has no move and no save, so the next new game drops it."""
    shared: Shared | None = None


def state(pov: Pov, cursor: int | None = None) -> State:
    """Its events run from `cursor`, or else from the person's latest move."""
    match, person, playing = pov.match, pov.person, pov.open
    hand, view = pov.hand, pov.view
    # Whoever has left is shown nothing more of the cards that a computer now holds for them.
    gone = match.shared and person.given_up
    finishing = playing and may_finish(pov)
    certain = outlook(view) if finishing else Outlook()
    since = person.cursor if cursor is None else cursor
    view = with_persons_turn(view, pov)
    return State(
        **vars(_position(view, hand, playing=playing, gone=gone, shared=match.shared)),
        **public_fields(pov),
        version=person.version,
        helped=pov.helped,
        given_up=person.given_up,
        why_not=_why_not(hand) if playing and view.turn == 0 else {},
        can_undo=playing and may(pov, "undo") and moves_before_own(pov) is not None,
        can_finish=finishing,
        finish_points=certain.points,
        finish_shooter=certain.shooter,
        count=count(view) if playing else None,
        ranked_result=person.ranked_result,
        events=[] if gone else events(pov, since),
        shared=shared(pov),
    )


def public_fields(pov: Pov) -> dict[str, Any]:
    """Those of a state that are the same for all who look from a seat."""
    match, game = pov.match, pov.match.game
    # A study game's deals did not all come from its seed, so a commitment would prove nothing.
    committed = match.standing != "study"
    seeds = Seeds(f"{game.seed:x}", f"{match.computer_seed:x}")
    return {
        "id": match.id,
        "scores": [pov.turned(scores) for scores in game.scores],
        "standing": match.standing,
        "level": match.level,
        "rules": game.rules,
        "first_hand": game.start.hand,
        "start_totals": pov.turned(game.start.totals),
        "winners": pov.turned_seats(game.winners),
        "places": pov.turned(places(game.totals, game.rules)),
        "commitment": commitment(game.seed, match.computer_seed) if committed else None,
        "seeds": seeds if committed and may(pov, "see_seeds") else None,
        "challenge": match.single_hand,
        "cursor": cursor_of(game),
    }


def with_persons_turn(view: View, pov: Pov) -> View:
    """A computer that has yet to pass is waiting for a person, so the turn is not its own."""
    if pov.match.shared and view.phase == "pass" and pov.match.awaited:
        return view._replace(turn=pov.turned_seats(pov.match.awaited)[0])
    return view


def summary(pov: Pov) -> GameSummary:
    match, person, game = pov.match, pov.person, pov.match.game
    last = len(game.rules.sides)
    return GameSummary(
        id=match.id,
        version=person.version,
        level=match.level,
        standing=match.standing,
        rules=game.rules,
        started=match.started,
        played=match.played,
        hand_number=game.hand.number,
        hands=len(game.past),
        totals=pov.turned(game.totals),
        place=last if person.given_up else places(game.totals, game.rules)[pov.seat],
        over=game.over,
        given_up=person.given_up,
        helped=pov.helped,
        challenge=match.single_hand,
        shared=shared(pov),
    )


def shared(pov: Pov, *, watching: bool = False) -> Shared | None:
    match, table, size = pov.match, pov.match.table, pov.match.game.rules.seats
    if not match.shared:
        return None
    seats, waiting = pov.turned(match.seats), latecomers.waiting(match)
    return Shared(
        seat=pov.seat,
        names=[seat.name for seat in seats],
        waiting_for=pov.turned_seats(match.awaited),
        stand_ins=pov.turned_seats({*match.playing} - {*match.active}),
        left=pov.turned_seats({*match.people} - {*match.playing}),
        by_computer=pov.turned_seats(mostly_by_computer(match)),
        played_for_you=None if watching else played_for(pov),
        turn_seconds=table.turn_seconds,
        hints=table.hints,
        notices=[replace(one, seat=(one.seat - pov.seat) % size) for one in table.notices],
        faces=[seat.face for seat in seats],
        dealt_in=[seat.dealt_in for seat in seats],
        latecomers=pov.turned(tuple([waiting.get(at) for at in range(size)])),
        watching=watching,
        walks_out=not watching and walks_out(pov),
    )


def _position(view: View, hand: Hand, *, playing: bool, gone: bool, shared: bool) -> Position:
    if not playing:
        view = view._replace(phase="over", turn=None, hand=(), legal=())
    if gone:
        view = view._replace(passed=(), received=())
    shown = position(view, with_bonuses=True)
    # A view does not tell which seats have passed. Among friends their hands show it, but someone
    # who plays alone sees whole hands until the pass, even if a computer's seat has passed first.
    return replace(shown, held=[len(cards) for cards in hand.held]) if shared else shown


def _why_not(hand: Hand) -> dict[str, WhyNot]:
    refusals = {card.name: hand.why_not(card) for card in hand.held[0] if card not in hand.legal}
    return {
        name: WhyNot(why.reason.value, why.arguments.get("suit"), why.arguments.get("club"))
        for name, why in refusals.items()
    }
