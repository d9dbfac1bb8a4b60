"""What the page is shown of a game. Its cards come from the player's view alone."""

from dataclasses import dataclass

from ..coach.counting import Count, count
from ..rules.cards import card_names
from ..rules.deals import commitment
from ..rules.hand import Hand, Phase
from ..rules.levels import Level, Standing
from ..rules.options import SEATS, Rules
from ..rules.scoring import card_score, places
from ..rules.tricks import Plays, Trick, winning_play
from .events import Event, events
from .finishing import can_finish
from .play import moves_before_own
from .sitting import SEAT, RankedResult, SingleHand, Sitting


@dataclass(frozen=True)
class PlayedCard:
    seat: int
    card: str


@dataclass(frozen=True)
class LastTrick:
    plays: list[PlayedCard]
    winner: int
    points: int


@dataclass(frozen=True)
class WhyNot:
    reason: str
    suit: str | None


@dataclass(frozen=True)
class Seeds:
    """In hex. SHA-256 of `corazones commitment DEALS COMPUTERS` is the commitment."""

    deals: str
    computers: str


@dataclass(frozen=True)
class State:
    id: str
    version: int
    seat: int
    turn: int | None
    phase: Phase
    hand: list[str]
    legal: list[str]
    totals: list[int]
    scores: list[list[int]]
    standing: Standing
    level: Level
    rules: Rules
    helped: bool
    given_up: bool
    first_hand: int
    start_totals: list[int]
    hand_number: int
    pass_offset: int
    passed: list[str]
    received: list[str]
    leader: int | None
    trick: list[PlayedCard]
    taking: int | None
    last_trick: LastTrick | None
    hearts_broken: bool
    held: list[int]
    tricks_won: list[int]
    points: list[int]
    why_not: dict[str, WhyNot]
    can_undo: bool
    can_finish: bool
    winners: list[int]
    places: list[int]
    commitment: str | None
    seeds: Seeds | None
    count: Count | None
    challenge: SingleHand | None
    ranked_result: RankedResult | None
    events: list[Event]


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
    seat: int
    place: int
    over: bool
    given_up: bool
    helped: bool
    challenge: SingleHand | None


def state(sitting: Sitting) -> State:
    game, playing = sitting.game, sitting.open
    view = game.view(SEAT)
    tricks, trick = view.tricks, view.trick
    # A study game's deals did not all come from its seed, so a commitment would prove nothing.
    committed = sitting.standing != "study"
    seeds = Seeds(f"{game.seed:x}", f"{sitting.computer_seed:x}")
    return State(
        id=sitting.id,
        version=sitting.version,
        seat=SEAT,
        turn=view.turn if playing else None,
        phase=view.phase if playing else "over",
        hand=card_names(view.hand) if playing else [],
        legal=card_names(view.legal) if playing else [],
        totals=[*game.totals],
        scores=[[*scores] for scores in game.scores],
        standing=sitting.standing,
        level=sitting.level,
        rules=game.rules,
        helped=sitting.helped,
        given_up=sitting.given_up,
        first_hand=game.start.hand,
        start_totals=[*game.start.totals],
        hand_number=view.hand_number,
        pass_offset=view.pass_offset,
        passed=card_names(view.passed),
        received=card_names(view.received),
        leader=view.leader,
        trick=_played(trick),
        taking=winning_play(trick)[0] if trick else None,
        last_trick=_last_trick(tricks[-1], game.rules) if tricks else None,
        hearts_broken=game.hand.hearts_broken,
        held=[len(cards) for cards in game.hand.held],
        tricks_won=[sum(t.winner == seat for t in tricks) for seat in range(SEATS)],
        points=_points(tricks, game.rules),
        why_not=_why_not(game.hand) if playing and view.turn == SEAT else {},
        can_undo=playing and moves_before_own(game) is not None,
        can_finish=playing and can_finish(view),
        winners=[*game.winners],
        places=[*places(game.totals)],
        commitment=commitment(game.seed, sitting.computer_seed) if committed else None,
        seeds=seeds if committed and not playing else None,
        count=count(view) if playing else None,
        challenge=sitting.single_hand,
        ranked_result=sitting.ranked_result,
        events=events(sitting),
    )


def summary(sitting: Sitting) -> GameSummary:
    game = sitting.game
    return GameSummary(
        id=sitting.id,
        version=sitting.version,
        level=sitting.level,
        standing=sitting.standing,
        rules=game.rules,
        started=sitting.started,
        played=sitting.played,
        hand_number=game.hand.number,
        hands=len(game.past),
        totals=[*game.totals],
        seat=SEAT,
        place=SEATS if sitting.given_up else places(game.totals)[SEAT],
        over=game.over,
        given_up=sitting.given_up,
        helped=sitting.helped,
        challenge=sitting.single_hand,
    )


def _played(plays: Plays) -> list[PlayedCard]:
    return [PlayedCard(seat, card.name) for seat, card in plays]


def _trick_score(trick: Trick, rules: Rules) -> int:
    return sum([card_score(card, rules) for _, card in trick.plays])


def _last_trick(trick: Trick, rules: Rules) -> LastTrick:
    return LastTrick(_played(trick.plays), trick.winner, _trick_score(trick, rules))


def _points(tricks: tuple[Trick, ...], rules: Rules) -> list[int]:
    points = [0] * SEATS
    for trick in tricks:
        points[trick.winner] += _trick_score(trick, rules)
    return points


def _why_not(hand: Hand) -> dict[str, WhyNot]:
    refusals = {card.name: hand.why_not(card) for card in hand.held[SEAT] if card not in hand.legal}
    return {
        name: WhyNot(refusal.reason.value, refusal.arguments.get("suit"))
        for name, refusal in refusals.items()
    }
