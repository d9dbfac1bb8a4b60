"""Checking a saved game against the commitment that was given before its first card."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from ..formats.savefile import parse_document, parse_hand, parse_seed
from ..formats.savetext import InvalidSave
from ..players import computer, earlier
from ..rules import deals
from ..rules.cards import Cards, make_cards
from ..rules.game import Game, seeded_hand
from ..rules.hand import HandRecord
from ..rules.legal import IllegalMove
from ..rules.levels import LEVELS
from ..rules.options import SEATS, STANDARD, Rules, make_brief_rules
from ..rules.release import RELEASE
from ..rules.view import Player

EXACT_LEVELS = ("beginner", "intermediate")
"""These use no arithmetic that could round differently on another machine."""

Outcome = Literal["verified", "not_reproduced", "altered"]


@dataclass(frozen=True)
class Finding:
    kind: Literal["seed", "deal", "illegal_move", "computer_move", "not_reproduced"]
    sentence: str
    hand: int | None = None
    move: int | None = None
    """The card's place among the hand's plays, from 1; a pass has none."""
    seat: int | None = None


@dataclass
class Verdict:
    findings: list[Finding] = field(default_factory=list)
    deals: int = 0
    """How many deals were found to come from the seed."""
    moves: int = 0
    """How many of the computers' moves were played again with the same result."""

    @property
    def outcome(self) -> Outcome:
        if any(finding.kind != "not_reproduced" for finding in self.findings):
            return "altered"
        return "not_reproduced" if self.findings else "verified"

    def __str__(self) -> str:
        checked = f"Deals that came from the committed seed: {self.deals}."
        replayed = f"Computers' moves reproduced from their own view alone: {self.moves}."
        summary = {
            "verified": f"Verified. {checked} {replayed}",
            "not_reproduced": f"Not reproduced in full. {checked} {replayed} Another release, or"
            " another machine's rounding, may explain the rest; it is no sign of cheating.",
            "altered": "Not verified: this file is not the game that was committed to.",
        }
        return "\n".join([*(finding.sentence for finding in self.findings), summary[self.outcome]])


def verify(
    document: Mapping[str, Any],
    commitment: str,
    on_progress: Callable[[int, int], object] = lambda done, total: None,
) -> Verdict:
    """Raises `ValueError` for what cannot be checked at all."""
    commitment = commitment.strip().lower()
    if not re.fullmatch("[0-9a-f]{64}", commitment):
        raise ValueError("A commitment is 64 hexadecimal digits.")
    game, records = _read(document)
    computer_seed, level = parse_seed(document, "computer_seed"), document.get("level")
    if computer_seed is None or document.get("seed") is None or level not in LEVELS:
        raise ValueError("The file lacks its seed, computer_seed or level: export the game again.")
    verdict = Verdict()
    wrong_deals = _check_deals(game, records)
    if deals.commitment(game.seed, computer_seed) != commitment:
        verdict.findings.append(_wrong_seed(wrong_deals, len(records)))
        return verdict
    verdict.findings, verdict.deals = wrong_deals, len(records) - len(wrong_deals)
    if not wrong_deals:
        exact = level in EXACT_LEVELS and document.get("release") in (earlier.RELEASE, RELEASE)
        players = [computer(level, seed=computer_seed)]
        if _known_to_the_first_release(game.rules):
            players.insert(0, earlier.earlier_computer(level, seed=computer_seed))
        replay = _Replay(game, players, _people(document), exact, verdict)
        for done, record in enumerate(records):
            on_progress(done, len(records))
            if not replay.hand(game.start.hand + done, record):
                break
    return verdict


def _known_to_the_first_release(rules: Rules) -> bool:
    choices = rules.first_lead in ("two_of_clubs", "random") and rules.moon in ("add", "subtract")
    return choices and make_brief_rules(rules).keys() == make_brief_rules(STANDARD).keys()


def _read(document: Mapping[str, Any]) -> tuple[Game, list[HandRecord]]:
    """The game before its first move, and its hands as written.

    Loading it whole would blame the first move that an earlier change had made illegal.
    """
    try:
        game = parse_document(document)
    except InvalidSave as error:
        if "hand" not in error.arguments:
            raise
        first = document["hands"][0]
        game = parse_document({**document, "hands": [{**first, "passes": None, "plays": None}]})
    numbered = enumerate(document["hands"], game.start.hand)
    records = [parse_hand(fields, game.rules, number) for number, fields in numbered]
    return game.position(game.start.hand, 0), records


def _people(document: Mapping[str, Any]) -> set[int]:
    """The seats whose moves are not checked: a stand-in's count as its person's."""
    about = document.get("sitting")
    about = about if isinstance(about, dict) else {}
    names = table.get("names") if isinstance(table := about.get("table"), dict) else None
    if isinstance(names, list):
        return {seat for seat, name in enumerate(names[:SEATS]) if name}
    return {seat if type(seat := about.get("seat")) is int else 0}


def _check_deals(game: Game, records: list[HandRecord]) -> list[Finding]:
    findings = []
    for number, record in enumerate(records, game.start.hand):
        dealt = seeded_hand(game.rules, game.seed, number)
        seats = [seat for seat in range(SEATS) if record.deal[seat] != dealt.deal[seat]]
        if seats:
            extra = make_cards(c for c in record.deal[seats[0]] if c not in dealt.deal[seats[0]])
            sentence = f"Hand {number}, deal: the seed does not give {extra} to seat {seats[0]}."
            findings.append(Finding("deal", sentence, number, seat=seats[0]))
        elif record.drawn_leader != dealt.drawn_leader:
            sentence = f"Hand {number}, deal: the seed draws seat {dealt.drawn_leader} to lead."
            findings.append(Finding("deal", sentence, number))
    return findings


def _wrong_seed(wrong_deals: list[Finding], hands: int) -> Finding:
    if len(wrong_deals) == hands:
        return Finding("seed", "The file's seed gives neither this commitment nor its own deals.")
    return Finding(
        "seed",
        "The seeds do not give this commitment. The deals do come from the file's seed, so"
        " computer_seed was changed or the commitment belongs to another game.",
    )


@dataclass
class _Replay:
    game: Game
    players: list[Player]
    """The level as each release had it, oldest first. A game may be begun before an update."""
    people: set[int]
    exact: bool
    verdict: Verdict

    def hand(self, number: int, record: HandRecord) -> bool:
        """Play one hand again; false if the game cannot be followed past it."""
        passes = [(None, cards, seat) for seat, cards in enumerate(record.passes) if cards]
        plays = [(move, (card,), None) for move, card in enumerate(record.plays, 1)]
        return all(self._move(number, *move) for move in [*passes, *plays])

    def _move(self, number: int, move: int | None, cards: Cards, passer: int | None) -> bool:
        seat = self.game.turn if passer is None else passer
        where = f"Hand {number}, " + (f"move {move}" if move else "pass")
        if seat is None or self.game.hand.number != number:
            sentence = f"{where}: the game is not in this hand at that point."
            self.verdict.findings.append(Finding("illegal_move", sentence, number, move))
            return False
        view = self.game.view(seat)
        if view.phase == "pass":
            view = view._replace(turn=seat, legal=view.hand)
        try:
            self.game = self.game.apply(cards, seat)
        except IllegalMove as error:
            sentence = f"{where}, seat {seat}: {error}"
            self.verdict.findings.append(Finding("illegal_move", sentence, number, move, seat))
            return False
        if seat in self.people:
            return True
        for age, player in enumerate(self.players):
            chosen = tuple(sorted(player.choose(view)))
            if chosen == tuple(sorted(cards)):
                del self.players[:age]
                self.verdict.moves += 1
                return True
        kind: Literal["computer_move", "not_reproduced"]
        kind, note = ("computer_move", "") if self.exact else ("not_reproduced", " not reproduced:")
        sentence = (
            f"{where}, seat {seat}:{note} the file has {make_cards(cards)},"
            f" and the computer chooses {make_cards(chosen)}."
        )
        self.verdict.findings.append(Finding(kind, sentence, number, move, seat))
        return not self.exact  # after one proven change, later differences only follow from it
