"""A training run, kept in a folder from which it can be taken up again."""

import copy
import csv
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch

from corazones.players.engine.hand import RULES, TARGET, TOTAL

from .export import export, load_stack
from .learner import Learner
from .matches import duplicate
from .models import Networks, Stack, new_expert
from .selfplay import SelfPlay
from .settings import Settings
from .tables import Tables

CURVE_POINTS = 40
# Older versions are kept at these shares of the run: the first is weak, as many people are.
KEPT_AT = (0.003, 0.02, 0.1, 0.3, 0.6)
_KEPT_COLUMNS = [*range(TOTAL, TOTAL + 4), RULES, TARGET]


class Run:
    def __init__(self, folder: Path, settings: Settings, device: torch.device) -> None:
        self.folder, self.settings, self.device = folder, settings, device
        torch.manual_seed(settings.seed)
        self.networks = Networks().to(device)
        self.rivals: list[Stack] = []
        self.hands, self.seconds = 0, 0.0
        self.curve: list[dict[str, float]] = []
        if settings.goal != "self-play":
            self.rivals.append(load_stack("expert").to(device))
            self.networks.expert.load_state_dict(self.rivals[0].state_dict())
        if settings.critic:
            self.networks.critic.load_state_dict(
                torch.load(settings.critic, device, weights_only=True)
            )
        self.games = SelfPlay(self.networks, settings, device)
        self.learner = Learner(self.games)
        self._match_tables = Tables(settings.tables // 4 * len(settings.seatings), device)
        if (folder / "run.pt").exists():
            self._resume()

    def rounds(self) -> Iterator[None]:
        """Plays and learns, a round at a time, until the run is complete."""
        settings = self.settings
        while self.hands < settings.hands:
            started, progress = time.perf_counter(), self.hands / settings.hands
            # Each round has its own seed, so a run that is taken up again repeats no deal.
            torch.manual_seed(settings.seed << 32 | self.hands // settings.tables)
            versions_due = sum(at <= progress for at in KEPT_AT)
            if settings.goal == "self-play" and versions_due > len(self.rivals):
                self.rivals.append(copy.deepcopy(self.networks.expert).bfloat16().float())
            turn = self.hands // settings.tables
            rival = self.rivals[turn % len(self.rivals)] if self.rivals else None
            decisions = self.games.play(rival, settings.stakes_at(progress))
            measures = self.learner.learn(decisions, progress)
            self.hands += settings.tables
            self.seconds += time.perf_counter() - started
            if self.rivals and self.hands * CURVE_POINTS // settings.hands > len(self.curve):
                self._add_to_curve(measures)
            yield

    def _add_to_curve(self, measures: dict[str, float]) -> None:
        """The yardstick is the version kept at 2% of the run, or the frozen expert."""
        players = self.networks.expert, self.rivals[:2][-1]
        result = duplicate(self._match_tables, *players, self.settings.seatings)
        point = {"hands": self.hands, "seconds": self.seconds, "margin": result.margin}
        point |= {"error": result.error, "moons": result.moons}
        self.curve.append({name: round(value, 4) for name, value in (point | measures).items()})

    def save(self) -> None:
        """No file is over 16 MB, and none is replaced before all are written."""
        self.folder.mkdir(parents=True, exist_ok=True)
        tables = self.games.tables
        shipped = {
            k: v for k, v in self.networks.state_dict().items() if not k.startswith("critic")
        }
        parts = {
            "critic": self.networks.critic.state_dict(),
            "rivals": [_halved(rival.state_dict()) for rival in self.rivals],
            "optimizers": [_halved(it.state_dict()) for it in self.learner.optimizers],
            "run": {
                "networks": shipped,
                "games": [tables.rows.int()[:, _KEPT_COLUMNS], tables.hand_index.int()],
                "progress": [self.hands, self.seconds, self.curve],
            },
        }
        for name, part in parts.items():
            torch.save(part, self.folder / f"{name}.new")
        for name in parts:
            (self.folder / f"{name}.new").replace(self.folder / f"{name}.pt")
        export(self.networks, self.folder / "weights.zip", self.settings.record(self.hands))
        with (self.folder / "curve.csv").open("w", encoding="utf-8", newline="") as file:
            if self.curve:
                writer = csv.DictWriter(file, list(self.curve[0]), lineterminator="\n")
                writer.writeheader()
                writer.writerows(self.curve)

    def _resume(self) -> None:
        def load(name: str) -> Any:
            return torch.load(self.folder / f"{name}.pt", self.device, weights_only=True)

        run, tables = load("run"), self.games.tables
        critic = {f"critic.{name}": value for name, value in load("critic").items()}
        self.networks.load_state_dict(run["networks"] | critic)
        self.rivals = []
        for state in load("rivals"):
            self.rivals.append(new_expert().to(self.device))
            self.rivals[-1].load_state_dict(state)
        for optimizer, state in zip(self.learner.optimizers, load("optimizers"), strict=True):
            optimizer.load_state_dict(state)
        self.hands, self.seconds, self.curve = run["progress"]
        games, hand_index = run["games"]
        if len(games) == tables.size:
            tables.rows[:, _KEPT_COLUMNS], tables.hand_index[:] = games.long(), hand_index


def _halved(state: Any) -> Any:
    """Matrices in 16 bits, which is enough for a rival and for a running average."""
    if isinstance(state, dict):
        return {name: _halved(value) for name, value in state.items()}
    return state.bfloat16() if isinstance(state, torch.Tensor) and state.dim() > 1 else state
