"""Hearts as a PettingZoo environment, turn by turn. It needs the `bots` extra."""

import random
from math import lcm
from typing import Any, ClassVar

import numpy as np

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("The environment needs PettingZoo: pip install pettingzoo") from error

from .players.engine.bits import card_set
from .players.engine.hand import FIRST_PLAY, HELD, MAX_SEATS, PASSED, STEP, TRICK, TURN
from .players.engine.rows import seen_row
from .players.network import any_table, inputs
from .rules.cards import DECK, Card, format_cards
from .rules.game import Game, seeded_hand
from .rules.hand import from_seat
from .rules.legal import IllegalMove, Reason, wrong_pass
from .rules.options import STANDARD, Rules
from .rules.view import View

Observation = dict[str, Any]
ANY_TABLE_PLANES = any_table.PLANES + 1 + MAX_SEATS
"""Unless four play alone: the network's planes, the trick's cards, and each seat's total."""


def env(
    rules: Rules = STANDARD, *, whole_game: bool = False, render_mode: str | None = None
) -> Any:
    """An episode is one hand with any pass direction or, with `whole_game`, a game."""
    return OrderEnforcingWrapper(Hearts(rules, whole_game, render_mode))


class Hearts(AECEnv):  # type: ignore[misc]
    """An action is a card's number, and a pass is one action for each of its cards.

    After each hand a seat's reward is the table's mean score minus its own. Partners share a score,
    and so a reward.
    """

    metadata: ClassVar = {
        "name": "corazones_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }
    game: Game

    def __init__(self, rules: Rules, whole_game: bool, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise ValueError(f"The only render mode is 'ansi', not {render_mode!r}.")
        self.rules, self.whole_game, self.render_mode = rules, whole_game, render_mode
        self.possible_agents = [f"seat_{seat}" for seat in range(rules.seats)]
        planes = inputs.PLANES if rules.four_alone else ANY_TABLE_PLANES
        self._actions = {agent: spaces.Discrete(len(DECK)) for agent in self.possible_agents}
        self._observations = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (planes * len(DECK),), np.int8),
                action_mask=spaces.Box(0, 1, (len(DECK),), np.int8),
            )
            for agent in self.possible_agents
        }
        self._rng = random.Random()

    def action_space(self, agent: str) -> Any:
        return self._actions[agent]

    def observation_space(self, agent: str) -> Any:
        return self._observations[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._rng.seed(int(seed))
        deals = self._rng.getrandbits(128)
        hands = lcm(self.rules.seats, len(self.rules.directions))
        number = 1 if self.whole_game else self._rng.randint(1, hands)
        self.game = Game.set_up(seeded_hand(self.rules, deals, number), seed=deals)
        self._aside: list[Card] = []
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self.game.turn or 0]

    def view(self, agent: str) -> View:
        """What a computer in the agent's seat would be handed."""
        seat = self.possible_agents.index(agent)
        if self._over and not self.game.over:  # the next hand is no part of the episode
            last = self.game.replay(self.game.start.hand)
            return self.game._replace(hand=last).view(seat)
        return self.game.view(seat)

    def observe(self, agent: str) -> Observation:
        view = self.view(agent)
        aside = self._aside if view.legal else []
        row = seen_row(view._replace(legal=DECK))
        row[TURN] = view.seat
        row[HELD + view.seat] &= ~card_set(aside)
        row[PASSED + view.seat] = card_set([*view.passed, *aside])
        row[STEP] += min(len(aside), 2)
        planes = _four_seat_planes(row) if self.rules.four_alone else _any_table_planes(row, view)
        mask = card_set(view.legal) & ~card_set(aside)
        return {"observation": _bits(planes), "action_mask": _bits([mask])}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        if action is None or not self._actions[agent].contains(action):
            raise ValueError(f"An action is a card's number, 0 to 51, not {action!r}.")
        hands = len(self.game.scores)
        self._move(DECK[action])
        self._cumulative_rewards[agent] = 0.0
        scores = self.game.scores[-1] if len(self.game.scores) > hands else self.rules.no_scores
        mean = sum(scores) / len(scores)
        self.rewards = {it: mean - score for it, score in zip(self.agents, scores, strict=True)}
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, self._over)
        self.agent_selection = self.possible_agents[0 if self._over else self.game.turn or 0]

    def render(self) -> str | None:
        """The table as the agent to move sees it."""
        if self.render_mode is None:
            return None
        view = self.view(self.agent_selection)
        trick = format_cards(card for _, card in view.trick)
        return f"Totals {view.totals}. Trick: {trick}. Seat {view.seat}: {format_cards(view.hand)}."

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def _over(self) -> bool:
        return self.game.over or (bool(self.game.scores) and not self.whole_game)

    def _move(self, card: Card) -> None:
        hand, cards = self.game.hand, [*self._aside, card]
        if card in self._aside:
            raise wrong_pass(self.rules)
        if hand.phase == "pass" and len(cards) < self.rules.pass_size:
            if card not in hand.legal:
                raise IllegalMove(Reason.CARD_NOT_HELD, card=card.name)
            self._aside = cards
        else:
            self.game, self._aside = self.game.apply(cards), []


def _four_seat_planes(row: list[int]) -> list[int]:
    planes = [0] * inputs.PLANES
    inputs.write_inputs(row, planes)
    return planes


def _any_table_planes(row: list[int], view: View) -> list[int]:
    if view.phase == "pass" and view.passed:
        row[STEP] = FIRST_PLAY  # the network has no input for a seat that waits for others to pass
    planes = [0] * any_table.PLANES
    any_table.write_state(row, planes)
    marks = [len(DECK) * total // view.rules.target for total in from_seat(view.totals, view.seat)]
    totals = [(1 << min(max(mark, 0), len(DECK))) - 1 for mark in marks]
    return [*planes, row[TRICK], *totals, *[0] * (MAX_SEATS - len(totals))]


def _bits(planes: list[int]) -> Any:
    return (np.array(planes)[:, None] >> np.arange(len(DECK)) & 1).astype(np.int8).ravel()
