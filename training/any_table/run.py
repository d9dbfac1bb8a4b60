"""A run, kept in a folder from which it can be taken up again."""

import csv
import random
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

import torch

from corazones.players.kernel.draws import rng_for
from corazones.players.network.any_table import ENCODING
from corazones.players.network.policy import new_policy
from corazones.players.network.weights import write_networks
from corazones.rules.options import STANDARD

from ..export import rounded
from .chances import fit_chances
from .league import imitation, rival_seats
from .learner import Learner
from .mixes import blank_rows, every_table
from .models import Player
from .settings import Settings

ROUNDS_A_POINT = 32
"""The learning curve has the means of so many rounds, and the run is saved as often."""


class Run:
    def __init__(self, folder: Path, settings: Settings, after: Path | None = None) -> None:
        self.folder, self.settings = folder, settings
        torch.manual_seed(settings.seed)
        self.learner = learner = Learner(settings)
        self._parts: list[Any] = [learner.player, learner.critic, *learner.optimizers]
        self.hands, self.seconds = 0, 0.0
        self.curve: list[dict[str, float]] = []
        if (folder / "run.pt").exists():
            self.hands, self.seconds, self.curve = self._load(folder)
        elif after:
            self._load(after)

    def _load(self, folder: Path) -> Any:
        states, progress = torch.load(folder / "run.pt", weights_only=True)
        for part, state in zip(self._parts, states, strict=True):
            part.load_state_dict(state)
        return progress

    def points(self) -> Iterator[dict[str, float]]:
        """Plays and learns until the run is complete, and saves it at each point of its curve."""
        settings, rng = self.settings, random.Random(self.settings.seed)
        four = blank_rows([STANDARD], 2 * settings.tables, rng)
        mixed = blank_rows(every_table(settings.sixes), 8 * settings.tables, rng)
        if settings.league:
            self.learner.games.rival = new_policy(self._rival().rounded())
        while self.hands < settings.hands:
            started = time.process_time()
            rounds: list[dict[str, float]] = []
            while len(rounds) < ROUNDS_A_POINT and self.hands < settings.hands:
                rounds.append(self._round(four if self.hands < settings.imitated else mixed))
            self.seconds += time.process_time() - started
            means = {name: round(fmean(it[name] for it in rounds), 4) for name in rounds[0]}
            self.curve.append({"hands": self.hands, "seconds": round(self.seconds), **means})
            self._save()
            yield self.curve[-1]

    def _rival(self) -> Player:
        file, rival = self.folder / "rival.pt", Player()
        if not file.exists():
            taught = imitation(self.learner.player, self.settings.league, self.settings.seed)
            self._write(file, taught.state_dict())
        rival.load_state_dict(torch.load(file, weights_only=True))
        return rival

    def _round(self, blanks: torch.Tensor) -> dict[str, float]:
        # Each round has its own seed, so a run that is taken up again repeats no deal.
        seed = self.settings.seed * 1_000_003 + self.hands // self.settings.tables
        torch.manual_seed(seed)
        some = blanks[torch.randint(len(blanks), (self.settings.tables,))]
        if self.settings.league:
            self.learner.games.rival_seats[:] = rival_seats(some)
        measures = self.learner.round(some, rng_for(seed), self.hands)
        self.hands += self.settings.tables
        return measures

    def _save(self) -> None:
        states = [part.state_dict() for part in self._parts]
        self._write(self.folder / "run.pt", [states, [self.hands, self.seconds, self.curve]])

    def _write(self, file: Path, contents: object) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        torch.save(contents, file.with_suffix(".new"))
        file.with_suffix(".new").replace(file)

    def export(self) -> None:
        """Write the weights as they stand, and the learning curve."""
        player, settings = self.learner.player, self.settings
        torch.manual_seed(settings.seed)
        chances = fit_chances(player, settings.tables, settings.seed)
        networks = {"expert": player.rounded(), "chances": rounded(chances, 127)}
        record = settings.record(self.hands)
        write_networks(self.folder / "any_table.zip", networks, record, ENCODING)
        with (self.folder / "curve.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(self.curve[0]), lineterminator="\n")
            writer.writeheader()
            writer.writerows(self.curve)
