"""Deals and views as rows of the batch engine."""

from collections.abc import Sequence
from functools import lru_cache

from ...knowledge.card_values import card_values
from ...rules.cards import DECK, JACK_OF_DIAMONDS, Cards
from ...rules.options import Rules
from ...rules.view import View
from . import hand as engine
from .bits import card_set
from .hand import COLUMNS, HELD, LEADER, NOBODY, OFFSET, PASSED, RULES, STEP, TARGET, TOTAL, TURN


def rule_bits(rules: Rules) -> int:
    return (
        engine.NO_PASSING * (not rules.passing)
        | engine.RANDOM_LEAD * rules.leader_known_at_the_deal
        | engine.EARLY_POINTS * rules.points_on_first_trick
        | engine.MOON_SUBTRACTS * (rules.moon == "subtract")
        | engine.QUEEN_BREAKS * rules.queen_breaks_hearts
        | engine.QUEEN_LOCKED * rules.queen_locked
        | engine.JACK_COUNTS * (rules.scores[JACK_OF_DIAMONDS] < 0)
        | engine.PLAY_ON * (rules.tie == "play_on")
        | engine.ANY_CLUB * (rules.first_lead == "any_club")
        | engine.HEARTS_ANY_TIME * rules.hearts_any_time
        | engine.MOON_BEST * (rules.moon == "best")
        | engine.SUN * rules.sun
        | engine.NO_TRICK_BONUS * rules.no_trick_bonus
        | engine.HALVES * rules.exact_target_halves
        | engine.PARTNERS * rules.partners
    )


@lru_cache
def _blank_row(rules: Rules) -> tuple[int, ...]:
    # Equal rules share this row, so it is built from the one form that they all have.
    rules = rules.simplest
    row, scores = [0] * COLUMNS, rules.scores
    row[RULES], row[TARGET] = rule_bits(rules), rules.target
    engine.use_usual_values(row)
    row[engine.UNUSUAL] = card_set(c for c in DECK if scores[c] != engine.worth(row, 1 << c))
    row[engine.PENALTY] = card_set(card for card in DECK if scores[card] > 0)
    row[engine.BONUS] = card_set(rules.bonus_cards)
    for bit in range(engine.WORTH_BITS):
        row[engine.WORTH + bit] = card_set(card for card in DECK if abs(scores[card]) >> bit & 1)
    row[engine.MOON], row[engine.PASS_SIZE] = rules.moon_points, rules.pass_size
    row[engine.SEATS], row[engine.SIDES] = rules.seats, len(rules.sides)
    row[engine.LEFT_OUT] = card_set(rules.left_out)
    row[engine.COSTLY] = card_set(card_values(rules).high_penalty)
    return tuple(row)


def dealt_row(
    deal: Sequence[Cards], rules: Rules, offset: int, leader: int | None, totals: Sequence[int]
) -> list[int]:
    """A hand before its first move. `leader` is the seat to lead, if the rules name one."""
    row = [*_blank_row(rules)]
    row[HELD : HELD + rules.seats] = map(card_set, deal)
    row[TOTAL : TOTAL + rules.seats] = totals
    row[OFFSET] = offset
    row[LEADER] = NOBODY if leader is None else leader
    engine.begin(row)
    return row


def opening_row(view: View) -> list[int]:
    """The view's hand with no cards in it: at its first lead, unless it is still being passed."""
    no_cards = [()] * view.rules.seats
    row = dealt_row(no_cards, view.rules, view.pass_offset, view.leader, view.totals)
    if view.phase != "pass":
        row[TURN], row[STEP] = row[LEADER], engine.FIRST_PLAY
    return row


def seen_row(view: View) -> list[int]:
    """The hand as the seat to move knows it: its rivals' hands are left empty."""
    if not view.legal:
        raise ValueError(f"Seat {view.seat} has no move to make.")
    row = opening_row(view)
    if view.phase == "pass":
        row[TURN], row[STEP] = view.seat, engine.pass_step(row, view.seat)
    else:
        row[PASSED + view.seat] = card_set(view.passed)
        row[PASSED + engine.giver_to(row, view.seat)] = card_set(view.received)
        for _, card in view.plays:
            engine.move(row, card)
    row[HELD + view.seat] = card_set(view.hand)
    return row
