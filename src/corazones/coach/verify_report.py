"""What `verify` found, and the report that the command prints."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from ..rules.game import Game, Start
from ..rules.levels import Level
from ..rules.options import STANDARD, Rules, rules_to_json
from ..rules.release import RELEASE

Outcome = Literal["verified", "no_computer_moves", "other_release", "altered"]

MOST_LISTED = 10


@dataclass(frozen=True)
class Claims:
    """What the file says, and the commitment does not cover. Only its reader can confirm these."""

    level: Level
    rules: Rules
    start: Start
    release: str | None
    """Under which the game was begun."""
    people: Mapping[int, str]
    """Their names by seat. A person who played alone has none."""
    stand_in_moves: frozenset[tuple[int, int, int]]
    """Those that the computer made for a person: the hand, the seat, and the trick or 0."""
    computer_hands: Mapping[int, int]
    """By seat, how many hands a computer played there before a latecomer took it."""


@dataclass(frozen=True)
class Finding:
    kind: Literal["seed", "deal", "illegal_move", "computer_move"]
    sentence: str
    hand: int | None = None
    move: int | None = None
    """The card's place among the hand's plays, from 1; a pass has none."""
    seat: int | None = None


@dataclass
class Verification:
    claims: Claims
    all_deals: int
    all_moves: int
    """In the file, the people's too. A pass is one move."""
    findings: list[Finding] = field(default_factory=list)
    deals: int = 0
    """How many deals were found to come from the committed seed."""
    moves: int = 0
    """How many moves were compared with the computer's choice."""
    followed: Game | None = None
    """The game after the file's last move, if it could be followed that far."""

    @property
    def outcome(self) -> Outcome:
        if self.findings:
            return "altered"
        if self.claims.release != RELEASE:
            return "other_release"
        return "verified" if self.moves else "no_computer_moves"

    def __str__(self) -> str:
        return "\n".join([*_claimed(self.claims), *self._counts(), *self._conclusion()])

    def _counts(self) -> Iterator[str]:
        if game := self.followed:
            end = "The game ends" if game.over else "The file stops before the game's end,"
            yield f"{end} in hand {game.hand.number}, with totals {list(game.totals)}."
        yield f"Deals that came from the committed seed: {self.deals} of {self.all_deals}."
        checked = f"Moves checked against the computer's choice: {self.moves} of {self.all_moves}."
        if self.outcome in ("verified", "no_computer_moves") and self.moves < self.all_moves:
            checked += " The rest are said to be people's."
        yield checked
        if differ := sum(finding.kind == "computer_move" for finding in self.findings):
            yield f"Moves that differ: {differ}."
        yield from (finding.sentence for finding in self.findings[:MOST_LISTED])
        if len(self.findings) > MOST_LISTED:
            yield f"And {len(self.findings) - MOST_LISTED} more."

    def _conclusion(self) -> Iterator[str]:
        release, kinds = self.claims.release, {finding.kind for finding in self.findings}
        if kinds == {"computer_move"}:
            yield f"Failed: not every move is the one that {self.claims.level} chooses."
        elif kinds:
            yield "Failed: this file is not the game that was committed to."
        elif release == RELEASE and self.moves:
            yield "Verified: every deal, and every move that the file says a computer made."
        elif release == RELEASE:
            yield "The deals are right. No move was checked: the file says no computer made one."
        else:
            yield "The deals are right, but the computers' moves were not checked."
            yield (
                f"The game was begun under release {release}, and this is {RELEASE}."
                f" Release {release} can check the moves that its computers made. If the game went"
                " on after an update, that release may report the later moves as differing."
                if release
                else "The file does not name the release under which the game was begun, and only"
                " that release can check them."
            )


def _claimed(claims: Claims) -> Iterator[str]:
    standard = rules_to_json(STANDARD)
    changed = [
        f"{name}={json.dumps(value)}"
        for name, value in rules_to_json(claims.rules).items()
        if value != standard[name]
    ]
    # A name is quoted and escaped, so that it cannot pass for a line of the report.
    people = [
        f"seat {seat} ({name[:100]!r})" if name else f"seat {seat}"
        for seat, name in claims.people.items()
    ]
    yield f"Level: {claims.level}."
    yield f"Rules: standard{', but for ' if changed else ''}{', '.join(changed)}."
    if not claims.start.fresh:
        yield f"Starts at hand {claims.start.hand}, with totals {list(claims.start.totals)}."
    yield f"Said to be a person: {', '.join(people) or 'nobody'}."
    for seat, hands in claims.computer_hands.items():
        yield f"Seat {seat} is said to be a computer's up to the end of hand {hands}."
    if claims.stand_in_moves:
        yield f"Moves said to be the computer's, for a person: {len(claims.stand_in_moves)}."
