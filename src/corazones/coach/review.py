"""The review of a hand: what each of a seat's choices cost, judged on what it could know."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..players.network.model import SHIPPED
from ..rules.cards import Cards, card_names
from ..rules.game import Game
from .analysis import analyse, second_look
from .entry import make_entry
from .finished import finished_hand, trick_number, turns
from .hints import Option, options
from .opinion import Opinion, Price, Source
from .par import par
from .puzzles import puzzle_id
from .reasons import Arguments, Remark, explain, why_not
from .skills import Skill, skill

COACH_VERSION = 4
"""Raise it when the same hand and model would be reviewed differently: stored reviews bear it."""
SECOND_LOOKS = 2

Progress = Callable[[int, int], object]


@dataclass(frozen=True)
class Decision:
    move: int
    """How many moves of the hand came before, as in `steps`."""
    played: list[str]
    best: list[str]
    """The hint's cards."""
    reason: str
    """Why `best`: against the move played if that is worse, and otherwise as the hint says."""
    arguments: Arguments
    cost: float
    error: float
    mistake: bool
    totals_decide: bool
    """What sets the moves apart is the chance of winning the game, more than this hand's points."""
    options: list[Option]
    """Every legal card, or the passes tried, best first."""
    also: list[Remark]
    skill: Skill | None
    """What the move played fell short in, if it did."""
    puzzle: str | None = None
    """The id of the puzzle that a mistake becomes."""


@dataclass(frozen=True)
class Verdict:
    """A review without par, which a device can make alone."""

    hand_number: int
    score: int
    points_lost: float
    """The sum of the decisions' costs."""
    mistakes: list[Decision]
    """The dearest first."""
    decisions: list[Decision]
    """Every move at which the seat had a choice."""
    by: Literal["search", "estimate", "earlier"]
    """`earlier` is the coach of release 0.1.0, whose best move was not always its hint."""


@dataclass(frozen=True)
class Review(Verdict):
    par: float
    luck: float
    skill: float
    """Par minus the score. It is mostly chance: `points_lost` is the measure of play."""


class Choice(NamedTuple):
    move: int
    played: Cards
    opinion: Opinion

    @property
    def price(self) -> Price:
        price = self.opinion.find(self.played)
        assert price is not None
        return price


def review_name() -> str:
    """What a review is stored as: it names the coach and the model that made it."""
    return f"review {COACH_VERSION} {SHIPPED.id}"


def review(
    game: Game,
    hand_number: int,
    seat: int,
    on_progress: Progress = lambda done, total: None,
    *,
    effort: float = 1.0,
) -> Review:
    """Calls `on_progress(done, total)` between searches. `effort` multiplies their work."""
    return with_par(
        game, hand_number, seat, weigh(game, hand_number, seat, "search", on_progress, effort)
    )


def with_par(game: Game, hand_number: int, seat: int, choices: list[Choice]) -> Review:
    deal, judged = par(game, hand_number, seat), verdict(game, hand_number, seat, choices, "search")
    return Review(**vars(judged), par=deal.par, luck=deal.luck, skill=deal.skill)


def weigh(
    game: Game,
    hand_number: int,
    seat: int,
    by: Source,
    on_progress: Progress = lambda done, total: None,
    effort: float = 1.0,
    *,
    without: Collection[int] = (),
) -> list[Choice]:
    """The coach's opinion of each position in which the seat had more than one legal card.

    `without` has the tricks that someone else played for it, with 0 for the pass.
    """
    positions = [
        (number, position.view(seat), move)
        for number, (mover, position, move) in enumerate(turns(game, hand_number))
        if mover == seat and len(position.hand.legal) > 1 and trick_number(position) not in without
    ]
    total, choices = len(positions) + SECOND_LOOKS, []
    for done, (number, view, move) in enumerate(positions):
        on_progress(done, total)
        choices.append(Choice(number, move, analyse(view, by, effort)))
    # Picking the best of several noisy values overstates a loss: the dearest are priced again.
    doubtful = sorted(choices, key=_at_issue, reverse=True)[:SECOND_LOOKS]
    for done, choice in enumerate(doubtful, len(positions)):
        on_progress(done, total)
        if _at_issue(choice) >= choice.opinion.smallest_mistake:
            again = second_look(choice.opinion, choice.played, effort)
            choices[choices.index(choice)] = choice._replace(opinion=again)
    on_progress(total, total)
    return choices


def verdict(game: Game, hand_number: int, seat: int, choices: list[Choice], by: Source) -> Verdict:
    decisions = [decision(choice) for choice in choices]
    mistakes = sorted([one for one in decisions if one.mistake], key=lambda one: -one.cost)
    score = finished_hand(game, hand_number).scores[seat]
    lost = round(sum((one.cost for one in decisions), 0.0), 1)
    return Verdict(hand_number, score, lost, mistakes, decisions, by)


def decision(choice: Choice) -> Decision:
    opinion, price = choice.opinion, choice.price
    worse = opinion.mistake(price) or opinion.cost(price) > 0
    first, *also = why_not(opinion, price) if worse else explain(opinion)
    compared = opinion.prices if opinion.equal(price) else [price]
    return Decision(
        move=choice.move,
        played=card_names(choice.played),
        best=card_names(opinion.best.cards),
        reason=first.reason,
        arguments=first.arguments,
        cost=opinion.cost(price),
        error=round(price.error, 1),
        mistake=opinion.mistake(price),
        totals_decide=any(map(opinion.totals_decide, compared)),
        options=options(opinion),
        also=also,
        skill=skill(opinion, price) if worse else None,
        puzzle=puzzle_id(make_entry(opinion.view)) if opinion.mistake(price) else None,
    )


def _at_issue(choice: Choice) -> float:
    """The most that the move may have lost. A pass that was not tried must be priced."""
    opinion, price = choice.opinion, choice.opinion.find(choice.played)
    if price is None:
        return float("inf")
    if opinion.by == "estimate" or opinion.touches(price) or not opinion.matters:
        return 0.0
    return max(price.gap + price.error, price.loss + price.loss_error)
