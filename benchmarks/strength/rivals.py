"""Players for `corazones arena` that are no level, such as `benchmarks.strength.rivals:ismcts`."""

import os
from pathlib import Path

import pyspiel

from benchmarks.rules import action, referee
from corazones import Player, View
from corazones.players.engine.bits import members
from corazones.players.engine.hand import HELD, PLAYED
from corazones.players.expert import Expert
from corazones.players.network.model import Model
from corazones.rules.cards import DECK, Cards
from harness.guessed_deals import sampled

SIMULATIONS, UCT_C = 1000, 10


class _Ismcts:
    def __init__(self, seed: int) -> None:
        evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
        policy = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
        self._bot = pyspiel.ISMCTSBot(seed, evaluator, UCT_C, SIMULATIONS, -1, policy, False, False)

    def choose(self, view: View) -> Cards:
        if view.pass_offset:
            raise ValueError("OpenSpiel's bot cannot pass: add --rule passing=false.")
        if len(view.legal) == 1:
            return view.legal
        # The bot wants a whole deal. It looks only at its own seat's part, and guesses the rest.
        (guess,) = sampled(view, 1).tolist()
        seats = view.rules.seats
        deal = [members(guess[HELD + seat] | guess[PLAYED + seat]) for seat in range(seats)]
        state = referee(view.rules).new_initial_state()
        state.apply_action(view.pass_offset)
        for dealt in range(len(DECK)):
            state.apply_action(action(DECK[deal[dealt % seats][dealt // seats]]))
        for _, card in view.plays:
            state.apply_action(action(card))
        chosen = self._bot.step(state)
        return tuple(card for card in view.legal if action(card) == chosen)


class _Blind(Expert):
    def choose(self, view: View) -> Cards:
        return super().choose(view._replace(totals=view.rules.no_scores))


def ismcts(seed: int) -> Player:
    """OpenSpiel's information set Monte Carlo tree search, in C++."""
    return _Ismcts(seed)


def blind(seed: int) -> Player:
    """The expert, taking every total for 0."""
    return _Blind(seed)


def trained(seed: int) -> Player:
    """The expert of another file of weights, named by the variable WEIGHTS."""
    return Expert(seed, model=Model(Path(os.environ["WEIGHTS"])))
