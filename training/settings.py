"""Everything that decides a training run."""

import shlex
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

from .matches import ONE_AGAINST_THREE, TWO_A_SIDE

Goal = Literal["self-play", "exploit", "moon"]
FLAGS = (
    *("hands", "seed", "tables", "batch", "goal", "critic"),
    *("learning_rate", "critic_rate", "first_entropy", "last_entropy"),
)
"""The settings that the command takes."""


@dataclass(frozen=True)
class Settings:
    hands: int = 2_000_000
    """The length of the whole run, over which the schedules are spread."""
    seed: int = 1
    tables: int = 1024
    """Hands played between two rounds of learning."""
    batch: int = 8192
    goal: Goal = "self-play"
    """The other goals train a rival against a frozen expert: to outscore it, or to shoot moons."""
    critic: Path | None = None
    """The critic of an earlier run, to start from."""
    learning_rate: float = 1e-3
    critic_rate: float | None = None
    """The critic's own learning rate, for when it is new and the player is not."""
    weight_decay: float = 0.1
    first_entropy: float = 0.16
    last_entropy: float = 0.025
    """The entropy bonus, in points."""
    trace: float = 0.9
    """The lambda of the advantage estimate, for each decision of any seat."""
    clip: float = 0.2
    variety: float = 0.4
    """The share of games under other rules than the standard ones."""
    single_hands: float = 0.2
    """The share of tables that play every hand from totals of 0."""
    mixed_tables: float = 0.125
    """The share of tables at which older versions take some seats."""

    def record(self, hands_played: int) -> dict[str, object]:
        """What is kept with the weights: every setting, and the command that repeats the run."""
        values = asdict(self) | {"critic": self.critic and self.critic.as_posix()}
        words = ["python", "-m", "training", "FOLDER"]
        for name in FLAGS:
            if values[name] is not None:
                words += [f"--{name.replace('_', '-')}", str(values[name])]
        return values | {"hands_played": hands_played, "command": shlex.join(words)}

    @property
    def seatings(self) -> tuple[int, ...]:
        """A rival's seats. A moon shooter sits alone, as two would spoil each other's moons."""
        return ONE_AGAINST_THREE if self.goal == "moon" else TWO_A_SIDE

    def rates_at(self, progress: float) -> tuple[float, float]:
        """The learning rate of the networks that ship, and the critic's."""
        share = max(min(progress * 200 + 0.1, 1 - progress), 0.005)
        return share * self.learning_rate, share * (self.critic_rate or self.learning_rate)

    def entropy_at(self, progress: float) -> float:
        return float(self.first_entropy * (self.last_entropy / self.first_entropy) ** progress)

    def stakes_at(self, progress: float) -> float:
        """The weight of winning the game in the reward. It is 0 while card play is learnt."""
        return min(max((progress - 0.1) / 0.2, 0.0), 1.0) if self.goal == "self-play" else 0.0
