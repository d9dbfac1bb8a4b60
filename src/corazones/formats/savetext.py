"""From a save file's bytes to JSON, however an editor stored them, and why a save is refused."""

import json
import re
from enum import StrEnum
from typing import Any

from ..rules.cards import SUIT_LETTERS

MAX_SAVE_BYTES = 1_000_000
MISSPELT = "The key {key!r} is ignored: did you mean {meant!r}?"


class Fault(StrEnum):
    """Why a save is refused. The page translates these codes."""

    TOO_LARGE = "save_too_large"
    EMPTY = "save_empty"
    NOT_JSON = "save_not_json"
    TOO_DEEP = "save_too_deep"
    REPEATED_KEY = "save_repeated_key"
    FOREIGN = "save_foreign"
    DOWNLOAD = "save_is_download"
    PBN = "save_is_pbn"
    LATER_VERSION = "save_later_version"
    BAD_FIELD = "save_bad_field"
    UNKNOWN_RULE = "save_unknown_rule"
    BAD_RULE = "save_bad_rule"
    START_ENDS_GAME = "save_start_ends_game"
    PARTNERS_TOTALS = "save_partners_totals"
    UNKNOWN_CARD = "save_unknown_card"
    SPANISH_SUIT = "save_spanish_suit"
    BAD_DEAL = "save_bad_deal"
    CARD_LEFT_OUT = "save_card_left_out"
    DEALT_TWICE = "save_dealt_twice"
    NEEDS_LEADER = "save_needs_leader"
    NO_PASS = "save_no_pass"
    ILLEGAL_PASS = "save_illegal_pass"
    ILLEGAL_PLAY = "save_illegal_play"
    UNFINISHED_HAND = "save_unfinished_hand"
    AFTER_THE_END = "save_after_the_end"


_SENTENCES = {
    Fault.TOO_LARGE: "The file is over {limit:,} bytes, too large for a save.",
    Fault.EMPTY: "The file is empty.",
    Fault.NOT_JSON: "The file is cut off or is not JSON, at line {line}, column {column}.",
    Fault.TOO_DEEP: "The file is nested too deeply for a save.",
    Fault.REPEATED_KEY: "The key {field!r} is written twice in one place.",
    Fault.FOREIGN: 'The file is not a Corazones save: it lacks "format": "corazones".',
    Fault.DOWNLOAD: (
        "The file is the download of all a player's data, not one game: "
        "restore it on the page, from Records."
    ),
    Fault.PBN: (
        "The file is PBN, a format for bridge deals, not a Corazones save. "
        "A save's 'deal' does take each hand as PBN writes it, as in 963.742.K53.9832."
    ),
    Fault.LATER_VERSION: "The file has version {version}, which needs a later Corazones.",
    Fault.BAD_FIELD: "The field {field!r} must be {expected}.",
    Fault.UNKNOWN_RULE: "{detail}",
    Fault.BAD_RULE: "{detail}",
    Fault.START_ENDS_GAME: "The totals in 'start' already end the game.",
    Fault.PARTNERS_TOTALS: (
        "Seats {seat} and {partner} are partners, so their totals in 'start' must be the same."
    ),
    Fault.UNKNOWN_CARD: "Hand {hand}, {field}: {card!r} is not a card.",
    Fault.SPANISH_SUIT: "Hand {hand}, {field}: {card!r} is not a card. " + SUIT_LETTERS,
    Fault.BAD_DEAL: "Hand {hand}: seat {seat} is dealt {count} cards, not {size}.",
    Fault.CARD_LEFT_OUT: "Hand {hand}: {card} is dealt, but it is left out at {seats} seats.",
    Fault.DEALT_TWICE: "Hand {hand}: {card} is dealt twice.",
    Fault.NEEDS_LEADER: (
        "Hand {hand} needs a 'leader' from 0 to {last}, as the first lead is random."
    ),
    Fault.NO_PASS: "Hand {hand} has no pass, but the file gives passes.",
    Fault.ILLEGAL_PASS: "Hand {hand}, pass of seat {seat}: {detail}",
    Fault.ILLEGAL_PLAY: "Hand {hand}, move {move} ({card}): {detail}",
    Fault.UNFINISHED_HAND: "Hand {hand} is not finished, but another follows it.",
    Fault.AFTER_THE_END: "Hand {hand} comes after the end of the game.",
}
# Files that are mistaken for a save. Their first lines tell, as they may be too large to read.
_OTHER_FILES = {
    Fault.DOWNLOAD: re.compile(r'\A\W*"format"\s*:\s*"corazones-data"'),
    Fault.PBN: re.compile(r'% *PBN |\[(Board|Dealer|Deal) +"'),
}
_FIRST_LINES = 4096


class InvalidSave(ValueError):
    """A save that cannot be loaded: a `reason` code, and the `arguments` of its sentence."""

    def __init__(self, reason: Fault, **arguments: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.arguments = arguments

    def __str__(self) -> str:
        sentence = _SENTENCES[self.reason].format(**self.arguments)
        if "meant" in self.arguments:
            sentence += " " + MISSPELT.format(**self.arguments)
        if self.reason is Fault.BAD_FIELD and "hand" in self.arguments:
            return f"Hand {self.arguments['hand']}: {sentence}"
        return sentence


def parse_json(data: str | bytes) -> object:
    """The JSON value in a file of any usual encoding."""
    if len(data) > MAX_SAVE_BYTES or (
        isinstance(data, str) and len(data.encode("utf-8", "replace")) > MAX_SAVE_BYTES
    ):
        raise _other_file(data) or InvalidSave(Fault.TOO_LARGE, limit=MAX_SAVE_BYTES)
    # Old Windows editors end a file with Ctrl-Z, and web pages indent with no-break spaces.
    text = _text(data).lstrip("\ufeff").rstrip("\x1a\0").replace("\xa0", " ")
    if not text.strip():
        raise InvalidSave(Fault.EMPTY)
    try:
        # Not strict, so that a tab or a line end may stand between cards.
        return json.loads(text, strict=False, object_pairs_hook=_once_each, parse_int=_number)
    except json.JSONDecodeError as error:
        where = {"line": error.lineno, "column": error.colno}
        raise _other_file(data) or InvalidSave(Fault.NOT_JSON, **where) from None
    except RecursionError:
        raise InvalidSave(Fault.TOO_DEEP) from None


def decode(data: bytes) -> str:
    """Only a name can hold a letter that this replaces, so no card is misread."""
    return data.decode(json.detect_encoding(data), "replace")


def _text(data: str | bytes) -> str:
    return data if isinstance(data, str) else decode(bytes(data))


def _other_file(data: str | bytes) -> InvalidSave | None:
    start = _text(data[:_FIRST_LINES])
    return next((InvalidSave(kind) for kind, of in _OTHER_FILES.items() if of.search(start)), None)


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise InvalidSave(Fault.REPEATED_KEY, field=key[:40])
        fields[key] = value
    return fields


def _number(digits: str) -> int | float:
    # Python refuses to read a very long integer; as a float it is refused by its field's name.
    return int(digits) if len(digits) < 400 else float(digits)
