"""The master of 0.1.0: no guard, and a search that takes every rival for an expert."""

from collections.abc import Sequence

import numpy as np

from ...rules.cards import DECK, Cards
from ...rules.view import View
from ..engine.bits import members
from ..engine.hand import decided
from ..engine.rows import seen_row
from ..network.model import SHIPPED
from ..search.analysis import rng_for
from ..search.candidates import candidates
from ..search.expert_filter import ExpertFilter
from ..search.outcomes import Outcomes, after, outcomes
from ..search.race import Tuning, race
from ..search.rollouts import play_out

EARLY = Tuning(most_doubt=11, doubt_cost=0.08, spread=0.35, work=50_000)
LATE = Tuning(most_doubt=17, doubt_cost=0.08, spread=1.1, work=75_000)
LATE_FROM, EXPERT_FROM, EXPERT_WORK, GUESSES = 12, 22, 6, 12


class EarlierMaster:
    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View) -> Cards:
        if len(view.legal) == 1:
            return view.legal
        row, played = seen_row(view), len(view.plays)
        tuning = LATE if played >= LATE_FROM else EARLY
        field = candidates(SHIPPED.network("expert"), row, [])
        field = [candidate for candidate in field if candidate.doubt <= tuning.most_doubt]
        policy, cost = ("expert", EXPERT_WORK) if played >= EXPERT_FROM else ("understudy", 1)
        deal_filter = ExpertFilter(view, rng_for(self._seed, row), SHIPPED, GUESSES)

        def trial(running: Sequence[int], number: int) -> tuple[list[Outcomes], int]:
            deals, work = deal_filter.deals(number, as_guessed=1 / 3)
            rows = np.concatenate([after(deals, field[index].moves[0]) for index in running])
            scores, calls = play_out(SHIPPED.network(policy), rows)
            work += cost * calls + (
                3 * view.rules.pass_size * number if view.phase == "pass" else 0
            )
            return np.split(outcomes(row, rows, scores), len(running)), work

        winner = 0
        if len(field) > 1 and not decided(row):
            winner = race([candidate.doubt for candidate in field], trial, 1, [], tuning).winner
        return tuple(DECK[card] for card in members(field[winner].moves[0]))
