"""Checking a saved game against the commitment that was given before its first card."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ..formats.codec import BadField, from_json
from ..formats.savefile import parse_document, parse_hand, parse_seed
from ..formats.savetext import InvalidSave
from ..players import computer
from ..rules import deals
from ..rules.cards import Cards, format_cards
from ..rules.game import Game, seeded_hand
from ..rules.hand import HandRecord
from ..rules.legal import IllegalMove
from ..rules.levels import LEVELS
from ..rules.release import RELEASE
from ..rules.view import Player, View
from .verify_report import Claims, Finding, Verification


@dataclass(frozen=True)
class _LateSeat:
    seat: int
    computer_hands: int


@dataclass(frozen=True)
class _Table:
    names: tuple[str | None, ...]
    stand_in_moves: tuple[tuple[int, int, int], ...] = ()
    latecomers: tuple[_LateSeat, ...] = ()


def verify(
    document: Mapping[str, Any],
    commitment: str,
    on_progress: Callable[[int, int], object] = lambda done, total: None,
) -> Verification:
    """Raises `ValueError` for what cannot be checked at all."""
    commitment = commitment.strip().lower()
    if not re.fullmatch("[0-9a-f]{64}", commitment):
        raise ValueError("A commitment is 64 hexadecimal digits.")
    game, records = _read(document)
    computer_seed = parse_seed(document, "computer_seed")
    if computer_seed is None or document.get("seed") is None or document.get("level") not in LEVELS:
        raise ValueError("The file lacks its seed, computer_seed or level: export the game again.")
    claims = _claims(document, game)
    result = Verification(claims, len(records), sum(len(record.moves) for record in records))
    wrong_deals = _check_deals(game, records)
    if deals.commitment(game.seed, computer_seed) != commitment:
        result.findings.append(_wrong_seed(wrong_deals, len(records)))
        return result
    result.findings, result.deals = wrong_deals, len(records) - len(wrong_deals)
    if not wrong_deals:
        player = computer(claims.level, seed=computer_seed) if claims.release == RELEASE else None
        replay = _Replay(game, player, result)
        for done, record in enumerate(records):
            on_progress(done, len(records))
            if not replay.hand(game.start.hand + done, record):
                break
        else:
            result.followed = replay.game
    return result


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


def _claims(document: Mapping[str, Any], game: Game) -> Claims:
    about, release = document.get("sitting"), document.get("release")
    about = about if isinstance(about, dict) else {}
    seats, computer_hands = game.rules.seats, {}
    if about.get("table") is None:
        seat = about.get("seat", 0)
        if type(seat) is not int or seat not in range(seats):
            raise ValueError(f"The file's sitting.seat is not 0 to {seats - 1}.")
        people, stand_in_moves = {seat: ""}, frozenset[tuple[int, int, int]]()
    else:
        table = _read_table(about["table"])
        people = {seat: name for seat, name in enumerate(table.names[:seats]) if name}
        stand_in_moves = frozenset(table.stand_in_moves)
        late = [one for one in table.latecomers if one.seat in people and one.computer_hands > 0]
        computer_hands = {one.seat: one.computer_hands for one in late}
    named = isinstance(release, str) and re.fullmatch(r"[0-9][0-9a-z.]{0,19}", release)
    level, release = document["level"], release if named else None
    return Claims(level, game.rules, game.start, release, people, stand_in_moves, computer_hands)


def _read_table(table: object) -> _Table:
    if isinstance(table, dict):
        read = ("names", "stand_in_moves", "latecomers")
        table = {key: table[key] for key in read if key in table}
    try:
        return from_json(_Table, table)
    except BadField:
        raise ValueError("The file's sitting.table cannot be read.") from None


def _check_deals(game: Game, records: list[HandRecord]) -> list[Finding]:
    findings = []
    for number, record in enumerate(records, game.start.hand):
        dealt = seeded_hand(game.rules, game.seed, number)
        seats = [seat for seat, cards in enumerate(dealt.deal) if record.deal[seat] != cards]
        if seats:
            extra = format_cards(c for c in record.deal[seats[0]] if c not in dealt.deal[seats[0]])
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
    player: Player | None
    """None if the game's computers were another release's. Every move must still be legal."""
    result: Verification

    def hand(self, number: int, record: HandRecord) -> bool:
        """Play one hand again; false if the game cannot be followed past it."""
        if self.game.hand.number != number:
            sentence = f"Hand {number}: the game has not reached it, or has ended before it."
            self.result.findings.append(Finding("illegal_move", sentence, number))
            return False
        passes = [(None, cards, seat) for seat, cards in enumerate(record.passes) if cards]
        plays = [(move, (card,), None) for move, card in enumerate(record.plays, 1)]
        return all(self._move(number, *move) for move in [*passes, *plays])

    def _move(self, number: int, move: int | None, cards: Cards, passer: int | None) -> bool:
        seat, findings = self.game.turn if passer is None else passer, self.result.findings
        where = f"Hand {number}, " + (f"move {move}" if move else "pass")
        if seat is None or self.game.hand.number != number:
            sentence = f"{where}: the game is not in this hand at that point."
            findings.append(Finding("illegal_move", sentence, number, move))
            return False
        view = self.game.view(seat)
        if view.phase == "pass":
            view = view._replace(turn=seat, legal=view.hand)
        try:
            self.game = self.game.apply(cards, seat)
        except IllegalMove as error:
            sentence = f"{where}, seat {seat}: {error}"
            findings.append(Finding("illegal_move", sentence, number, move, seat))
            return False
        if self.player is not None and self._by_a_computer(view):
            self.result.moves += 1
            # A computer remembers nothing, so the moves after one that differs are still checked.
            if (chosen := sorted(self.player.choose(view))) != sorted(cards):
                sentence = (
                    f"{where}, seat {seat}: the file has {format_cards(cards)},"
                    f" and the computer chooses {format_cards(chosen)}."
                )
                findings.append(Finding("computer_move", sentence, number, move, seat))
        return True

    def _by_a_computer(self, view: View) -> bool:
        claims = self.result.claims
        trick = 0 if view.phase == "pass" else view.rules.hand_size + 1 - len(view.hand)
        stand_in = (view.hand_number, view.seat, trick) in claims.stand_in_moves
        not_yet_taken = view.hand_number <= claims.computer_hands.get(view.seat, 0)
        return stand_in or not_yet_taken or view.seat not in claims.people
