"""Checking a set of rules before any game is played by it."""

from dataclasses import dataclass

from ..rules.options import Rules
from .caller import Caller
from .routing import route


@dataclass(frozen=True)
class SomeRules:
    rules: Rules


@route("POST", "/api/rules", where="server_first")
def check_rules(caller: Caller, body: SomeRules) -> SomeRules:
    """The rules as a game would hold them. A bad one is refused by name."""
    return body
