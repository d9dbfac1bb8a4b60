"""A simulated person, who sends what the page sends. tests/browser/test_load.py holds it to that.

It leaves out the requests of the offers that a player sees only once.
"""

from typing import Any

from corazones import Rules
from corazones.rules.options import brief_rules_to_json

from .caller import Caller

THINK_MS = 100


class Person:
    def __init__(self, caller: Caller, *, coach: bool = False) -> None:
        self.caller, self.coach = caller, coach
        self.state: Any = None
        self.in_summary = False
        origin = f"http://{caller.connection.host}:{caller.connection.port}"
        caller.headers |= {"Origin": origin, "X-UTC-Offset": "0"}

    def new_game(self, target: int = 100) -> None:
        # The page also names the later options, which an earlier release would refuse.
        rules = brief_rules_to_json(Rules(target=target))
        body = {"level": "expert", "rules": rules, "ranked": False}
        self.state = self.caller.call("POST", "/api/games", body)

    def act(self) -> None:
        """One tap, which passes, plays, closes a summary or plays again."""
        if self.in_summary:
            # A result asks for nothing: its pars and reviews are those of the summaries.
            self.in_summary = False
        elif self.state["phase"] == "over":
            self.new_game()
        else:
            self._move()

    def read_summary(self) -> None:
        """With the coach on, the page asks for par, and for the review one decision at a time."""
        if self.coach:
            hand = f"/api/games/{self.state['id']}/hands/{len(self.state['scores'])}"
            self.caller.call("GET", f"{hand}/par")
            while not self.caller.call("GET", f"{hand}/review/progress")["review"]:
                pass

    def _move(self) -> None:
        before = self.state
        body = {
            "version": before["version"],
            "cards": self.caller.choose(before),
            "after": before["cursor"],
            "think_ms": THINK_MS,
        }
        self.state = self.caller.call("POST", f"/api/games/{before['id']}/moves", body)
        self.in_summary = len(self.state["scores"]) > len(before["scores"])
