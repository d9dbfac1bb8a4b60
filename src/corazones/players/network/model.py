"""A model: the networks that the expert, the search and par are handed."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ...rules.options import Rules
from .any_table import ENCODING
from .house_values import is_beyond_the_shift
from .weights import SHIPPED_WEIGHTS, Network, Settings, read_network, read_settings

SHIPPED_RIVALS = SHIPPED_WEIGHTS.with_name("rivals.zip")
SHIPPED_ANY_TABLE = SHIPPED_WEIGHTS.with_name("any_table.zip")
ROLLOUT_POLICY = "understudy"
"""The name, in a file of weights, of the small copy of the expert that plays rollouts."""


@dataclass(frozen=True)
class Model:
    """The default is the model that ships. A file is read when a network in it is first needed."""

    weights: Path = SHIPPED_WEIGHTS
    """What a run of self-play writes: the expert, and the networks that help it search."""
    rivals: Path = SHIPPED_RIVALS
    """The network that imitates each kind of rival. Only the search needs it."""
    any_table: Path = SHIPPED_ANY_TABLE
    """The networks that know every table. The other two files know only four who play alone."""

    def network(self, name: str) -> Network:
        return read_network(name, self.rivals if name == "rivals" else self.weights)

    def expert(self, rules: Rules) -> Network:
        return self.network("expert") if _usual(rules) else self.any_table_network("expert")

    def rollout_policy(self, rules: Rules) -> Network:
        """The network for any table is small enough to play its own rollouts."""
        return self.network(ROLLOUT_POLICY) if _usual(rules) else self.expert(rules)

    def chances(self, rules: Rules) -> Network:
        return (self.network if rules.four_alone else self.any_table_network)("chances")

    def any_table_network(self, name: str) -> Network:
        return read_network(name, self.any_table, ENCODING)

    @property
    def settings(self) -> Settings:
        """How the expert was trained."""
        return read_settings(self.weights)

    @cached_property
    def id(self) -> str:
        """A digest of the files, to key what was worked out with them."""
        files = self.weights, self.rivals, self.any_table
        return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


def _usual(rules: Rules) -> bool:
    return rules.four_alone and not is_beyond_the_shift(rules)


SHIPPED = Model()
