"""A model: the networks that the expert, the search and par are handed."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from .weights import SHIPPED_WEIGHTS, Network, Settings, read_network, read_settings

SHIPPED_RIVALS = SHIPPED_WEIGHTS.with_name("rivals.zip")
ROLLOUT_POLICY = "understudy"
"""The name, in a file of weights, of the small copy of the expert that plays rollouts."""


@dataclass(frozen=True)
class Model:
    """The default is the model that ships. A file is read when a network in it is first needed."""

    weights: Path = SHIPPED_WEIGHTS
    """What a run of self-play writes: the expert, and the networks that help it search."""
    rivals: Path = SHIPPED_RIVALS
    """The network that imitates each kind of rival. Only the search needs it."""

    def network(self, name: str) -> Network:
        return read_network(name, self.rivals if name == "rivals" else self.weights)

    @property
    def settings(self) -> Settings:
        """How the expert was trained."""
        return read_settings(self.weights)

    @cached_property
    def id(self) -> str:
        """A digest of both files, to key what was worked out with them."""
        return hashlib.sha256(self.weights.read_bytes() + self.rivals.read_bytes()).hexdigest()[:12]


SHIPPED = Model()
