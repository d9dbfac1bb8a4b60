"""Everything that decides a run."""

from dataclasses import asdict, dataclass

FLAGS = (
    *("hands", "imitated", "seed", "tables", "sixes", "league"),
    *("learning_rate", "first_entropy", "last_entropy"),
)
"""The settings that the command takes."""


@dataclass(frozen=True)
class Settings:
    hands: int = 3_000_000
    """The length of the whole run, over which the schedules are spread."""
    imitated: int = 200_000
    """So many of the first hands are at four seats, and teach the moves of the four-seat expert."""
    seed: int = 1
    tables: int = 1024
    """Hands played between two rounds of learning."""
    sixes: int = 2
    """The share of tables of six, where three and five have 2 each, partners 3 and four alone 1."""
    league: int = 0
    """With more than 0, so many hands teach an imitation of `intermediate`, which takes seats."""
    imitation_batch: int = 3072
    batch: int = 8192
    imitation_rate: float = 4e-3
    learning_rate: float = 1e-3
    critic_rate: float = 2e-3
    weight_decay: float = 0.05
    temperature: float = 2.0
    """It flattens the expert's odds, so that the pupil still tries other cards afterwards."""
    first_entropy: float = 0.09
    last_entropy: float = 0.02
    """The entropy bonus, in usual points."""
    trace: float = 0.85
    """The lambda of the advantage estimate, for each of a seat's own decisions."""
    clip: float = 0.2
    after: str = ""
    """The command of the run whose last state this one starts from, if there is one."""

    @property
    def command(self) -> str:
        """What repeats the run."""
        flags = " ".join(f"--{name.replace('_', '-')} {getattr(self, name)}" for name in FLAGS)
        command = f"python -m training.any_table FOLDER {flags}"
        if not self.after:
            return command
        return f"{self.after} && rm -rf BEFORE && mv FOLDER BEFORE && {command} --after BEFORE"

    def record(self, hands_played: int) -> dict[str, object]:
        """What is kept with the weights: every setting, and the command that repeats the run."""
        return asdict(self) | {"hands_played": hands_played, "command": self.command}

    def rates_after(self, hands: int) -> tuple[float, float]:
        """The learning rates of the player and of the critic."""
        if hands < self.imitated:
            share = min(40 * hands / self.imitated + 0.1, 1 - 0.9 * hands / self.imitated)
            return share * self.imitation_rate, self.critic_rate
        progress = self._progress(hands)
        # The critic meets the other tables first, while the player hardly moves.
        share = min(40 * progress + 0.02, 1 - progress)
        return share * self.learning_rate, (1 - 0.95 * progress) * self.critic_rate

    def entropy_after(self, hands: int) -> float:
        fall = self.last_entropy / self.first_entropy
        return float(self.first_entropy * fall ** self._progress(hands))

    def _progress(self, hands: int) -> float:
        return max(hands - self.imitated, 0) / max(self.hands - self.imitated, 1)
