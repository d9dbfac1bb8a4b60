"""What a person is shown of a match, turned so that they are seat 0."""

from dataclasses import dataclass, replace

from ..coach.counting import Count, count
from ..coach.position import Position, position
from ..rules.deals import commitment
from ..rules.hand import Hand
from ..rules.levels import Level, Standing
from ..rules.options import Rules
from ..rules.scoring import places
from ..rules.view import View
from .events import Event, cursor_of, events
from .finishing import Outlook, outlook
from .model import Pov, RankedResult, SingleHand
from .permissions import may
from .play import may_finish, moves_before_own
from .stand_ins import PlayedForYou, mostly_by_computer, played_for
from .table import Notice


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
    match, person, game, playing = pov.match, pov.person, pov.match.game, pov.open
    hand, view = pov.hand, pov.view
    # Whoever has left is shown nothing more of the cards that a computer now holds for them.
    gone = match.shared and person.given_up
    finishing = playing and may_finish(pov)
    certain = outlook(view) if finishing else Outlook()
    # A study game's deals did not all come from its seed, so a commitment would prove nothing.
    committed = match.standing != "study"
    seeds = Seeds(f"{game.seed:x}", f"{match.computer_seed:x}")
    since = person.cursor if cursor is None else cursor
    if match.shared and view.phase == "pass" and match.awaited:
        # A computer that has yet to pass is waiting for a person, so the turn is not its own.
        view = view._replace(turn=pov.turned_seats(match.awaited)[0])
    return State(
        **vars(_position(view, hand, playing=playing, gone=gone, shared=match.shared)),
        id=match.id,
        version=person.version,
        scores=[pov.turned(scores) for scores in game.scores],
        standing=match.standing,
        level=match.level,
        rules=game.rules,
        helped=pov.helped,
        given_up=person.given_up,
        first_hand=game.start.hand,
        start_totals=pov.turned(game.start.totals),
        why_not=_why_not(hand) if playing and view.turn == 0 else {},
        can_undo=playing and may(pov, "undo") and moves_before_own(pov) is not None,
        can_finish=finishing,
        finish_points=certain.points,
        finish_shooter=certain.shooter,
        winners=pov.turned_seats(game.winners),
        places=[*places(view.totals, game.rules)],
        commitment=commitment(game.seed, match.computer_seed) if committed else None,
        seeds=seeds if committed and may(pov, "see_seeds") else None,
        count=count(view) if playing else None,
        challenge=match.single_hand,
        ranked_result=person.ranked_result,
        events=[] if gone else events(pov, since),
        cursor=cursor_of(game),
        shared=_shared(pov),
    )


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
        shared=_shared(pov),
    )


def _shared(pov: Pov) -> Shared | None:
    match, table, size = pov.match, pov.match.table, pov.match.game.rules.seats
    if not match.shared:
        return None
    return Shared(
        seat=pov.seat,
        names=[seat.name for seat in pov.turned(match.seats)],
        waiting_for=pov.turned_seats(match.awaited),
        stand_ins=pov.turned_seats({*match.playing} - {*match.active}),
        left=pov.turned_seats({*match.people} - {*match.playing}),
        by_computer=pov.turned_seats(mostly_by_computer(match)),
        played_for_you=played_for(pov),
        turn_seconds=table.turn_seconds,
        hints=table.hints,
        notices=[replace(one, seat=(one.seat - pov.seat) % size) for one in table.notices],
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
