"""The save file, `*.corazones.json`. Reading one replays it, so what loads is a legal game."""

import json
import re
import warnings
from collections.abc import Mapping
from typing import Any

from ..rules.cards import Card, Cards, UnknownCard, format_cards, parse_cards, parse_holding
from ..rules.deals import MAX_SEED_BITS, Deal, new_seed
from ..rules.game import Game, Start, leader_by_rotation
from ..rules.hand import Hand, HandRecord
from ..rules.legal import IllegalMove
from ..rules.options import BadRule, Rules, parse_rules, rules_to_json
from ..rules.scoring import ends_game
from .savekeys import misspelt_keys
from .savetext import Fault, InvalidSave, parse_json

FORMAT = "corazones"
VERSION = 1
LARGEST_START = 10_000_000
"""Of a starting total or hand number."""
_HAND_NUMBERS = f"a whole number from 1 to {LARGEST_START:,}"
_TOTALS = f"whole numbers, one for each seat, none beyond {LARGEST_START:,} either way"
_HEX_SEED = re.compile(rf"\s*-?(0x)?[0-9a-f]{{1,{MAX_SEED_BITS // 4}}}\s*", re.I | re.ASCII)

Document = dict[str, Any]


def dumps(game: Game) -> str:
    """The game as a save file. It holds the seed and every seat's cards."""
    if not isinstance(game, Game):
        raise TypeError(f"dumps takes a Game, not {type(game).__name__}.")
    return format_document(game_to_json(game))


def loads(data: str | bytes) -> Game:
    """The game in a save file. Raises `InvalidSave`, which says where and why.

    A key that looks misspelt is ignored, like any other unknown key, but with a warning.
    """
    if not isinstance(data, str | bytes | bytearray | memoryview):
        raise TypeError(
            f"loads takes a save's text or bytes, not {type(data).__name__}: "
            "for a file, use loads(path.read_bytes())."
        )
    document = read_document(data)
    game = parse_document(document)
    for misspelt in misspelt_keys(document):
        warnings.warn(str(misspelt), stacklevel=2)
    return game


def format_document(document: Document) -> str:
    return json.dumps(document, indent=1, ensure_ascii=False) + "\n"


def game_to_json(game: Game) -> Document:
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules": rules_to_json(game.rules),
        "seed": f"{game.seed:x}",
        "start": {"hand": game.start.hand, "totals": list(game.start.totals)},
        "hands": [
            _hand_to_json(record, leader_by_rotation(game.rules, number))
            for number, record in enumerate(game.records, game.start.hand)
        ],
    }


def _hand_to_json(record: HandRecord, usual_leader: int | None) -> Document:
    hand: Document = {"deal": [format_cards(cards) for cards in record.deal]}
    # A rotating lead is written only where it is out of turn, as in a challenge from another seat.
    if record.drawn_leader != usual_leader:
        hand["leader"] = record.drawn_leader
    if any(record.passes):
        hand["passes"] = [format_cards(cards) or None for cards in record.passes]
    return hand | {"plays": format_cards(record.plays)}


def read_document(data: str | bytes) -> Document:
    """A save's JSON, for callers that also want its other keys (level, names)."""
    document = parse_json(data)
    if not isinstance(document, dict):
        raise InvalidSave(Fault.FOREIGN)
    return document


def parse_document(document: Mapping[str, Any]) -> Game:
    _check_format(document)
    try:
        return _parse_game(document)
    except InvalidSave as refusal:
        # A misspelt key is often the real cause: without its plays, a hand is "not finished".
        for misspelt in misspelt_keys(document)[:1]:
            refusal.arguments.update(key=misspelt.key, meant=misspelt.meant)
        raise


def _parse_game(document: Mapping[str, Any]) -> Game:
    rules = _parse_rules(_section(document, "rules"))
    start = _parse_start(_section(document, "start"), rules)
    seed = parse_seed(document, "seed")
    hands = document.get("hands")
    if not isinstance(hands, list) or not hands or not all(isinstance(h, dict) for h in hands):
        raise InvalidSave(Fault.BAD_FIELD, field="hands", expected="a list of one or more hands")
    first = _replay(hands[0], rules, start.hand)
    game = Game.set_up(first, seed=new_seed() if seed is None else seed, totals=start.totals)
    for number, fields in enumerate(hands[1:], start.hand + 1):
        if game.over:
            raise InvalidSave(Fault.AFTER_THE_END, hand=number)
        if game.hand.number != number:
            raise InvalidSave(Fault.UNFINISHED_HAND, hand=number - 1)
        game = game.with_hand(_replay(fields, rules, number))
    return game


def parse_seed(document: Mapping[str, Any], key: str) -> int | None:
    seed = document.get(key)
    if seed is None or (type(seed) is int and seed.bit_length() <= MAX_SEED_BITS):
        return seed
    if not isinstance(seed, str) or not _HEX_SEED.fullmatch(seed):
        expected = f"a number in hex, as text, of at most {MAX_SEED_BITS // 4} digits"
        raise InvalidSave(Fault.BAD_FIELD, field=key, expected=expected)
    return int(seed, 16)


def parse_hand(fields: Mapping[str, Any], rules: Rules, number: int) -> HandRecord:
    """A hand's cards, checked for their form but not yet played."""
    deal = _parse_deal(fields.get("deal"), rules, number)
    leader = fields.get("leader") if rules.leader_known_at_the_deal else None
    if leader is None:
        leader = leader_by_rotation(rules, number)
    if rules.leader_known_at_the_deal and (
        type(leader) is not int or not 0 <= leader < rules.seats
    ):
        raise InvalidSave(Fault.NEEDS_LEADER, hand=number, last=rules.seats - 1)
    written = [] if fields.get("passes") is None else fields["passes"]
    if not isinstance(written, list) or len(written) > rules.seats:
        raise _not_by_seat("passes", f"a list of {rules.seats} seats' passes", rules, hand=number)
    passes = [_cards(cards, "passes", number) for cards in written] + [()] * rules.seats
    plays = _cards(fields.get("plays"), "plays", number)
    return HandRecord(deal, leader, tuple(passes[: rules.seats]), plays)


def _check_format(document: Mapping[str, Any]) -> None:
    name, version = document.get("format"), document.get("version")
    if name == "corazones-data":
        raise InvalidSave(Fault.DOWNLOAD)
    if not isinstance(name, str) or name.strip().lower() != FORMAT:
        raise InvalidSave(Fault.FOREIGN)
    if type(version) is not int or version < 1:
        raise InvalidSave(Fault.BAD_FIELD, field="version", expected=f"the number {VERSION}")
    if version > VERSION:
        raise InvalidSave(Fault.LATER_VERSION, version=version)


def _section(document: Mapping[str, Any], key: str) -> Document:
    value = document.get(key)
    if value is not None and not isinstance(value, dict):
        raise InvalidSave(Fault.BAD_FIELD, field=key, expected="an object")
    return value or {}


def _parse_rules(options: Document) -> Rules:
    try:
        return parse_rules(options)
    except BadRule as error:
        fault = Fault.UNKNOWN_RULE if error.unknown else Fault.BAD_RULE
        raise InvalidSave(fault, rule=error.rule, detail=str(error), **error.about) from None


def _parse_start(fields: Document, rules: Rules) -> Start:
    number, totals = fields.get("hand", 1), fields.get("totals", [0] * rules.seats)
    if type(number) is not int or not 1 <= number <= LARGEST_START:
        raise InvalidSave(Fault.BAD_FIELD, field="start.hand", expected=_HAND_NUMBERS)
    if not (
        isinstance(totals, list)
        and len(totals) == rules.seats
        and all(type(total) is int and abs(total) <= LARGEST_START for total in totals)
    ):
        raise _not_by_seat("start.totals", f"{rules.seats} {_TOTALS}", rules)
    for seat, *partners in rules.sides:
        for partner in partners:
            if totals[seat] != totals[partner]:
                raise InvalidSave(Fault.PARTNERS_TOTALS, seat=seat, partner=partner)
    if ends_game(tuple(totals), rules):
        raise InvalidSave(Fault.START_ENDS_GAME)
    return Start(number, tuple(totals))


def _cards(written: object, field: str, number: int) -> Cards:
    if isinstance(written, list) and all(isinstance(name, str) for name in written):
        written = " ".join(written)
    if written is not None and not isinstance(written, str):
        raise InvalidSave(Fault.BAD_FIELD, hand=number, field=field, expected="cards as text")
    try:
        # In plays, a suit or a rank on its own is a slip, not a hand written by suit.
        return (parse_cards if field == "plays" else parse_holding)(written or "")
    except UnknownCard as error:
        fault = Fault.SPANISH_SUIT if error.spanish else Fault.UNKNOWN_CARD
        raise InvalidSave(fault, hand=number, field=field, card=error.text) from None


def _parse_deal(written: object, rules: Rules, number: int) -> Deal:
    if not isinstance(written, list) or len(written) != rules.seats:
        expected = f"a list of {rules.seats} seats' cards, as the rule 'seats' is {rules.seats}"
        raise _not_by_seat("deal", expected, rules, hand=number)
    deal = tuple(tuple(sorted(_cards(cards, "deal", number))) for cards in written)
    # Before the sizes, which a card too many also makes wrong.
    for card in rules.left_out:
        if any(card in cards for cards in deal):
            raise InvalidSave(Fault.CARD_LEFT_OUT, hand=number, card=card.name, seats=rules.seats)
    seen: set[Card] = set()
    for seat, cards in enumerate(deal):
        if len(cards) != rules.hand_size:
            sizes = {"count": len(cards), "size": rules.hand_size, "seats": rules.seats}
            raise InvalidSave(Fault.BAD_DEAL, hand=number, seat=seat, **sizes)
        for card in cards:
            if card in seen:
                raise InvalidSave(Fault.DEALT_TWICE, hand=number, card=card.name)
            seen.add(card)
    return deal


def _replay(fields: Document, rules: Rules, number: int) -> Hand:
    record = parse_hand(fields, rules, number)
    hand = Hand.dealt(rules, number, record.deal, record.drawn_leader)
    if any(record.passes) and not hand.pass_offset:
        raise InvalidSave(Fault.NO_PASS, hand=number)
    for seat, cards in enumerate(record.passes):
        try:
            hand = hand.pass_cards(seat, cards) if cards else hand
        except IllegalMove as error:
            passer = {"hand": number, "seat": seat, "seats": rules.seats}
            raise _refusal(Fault.ILLEGAL_PASS, error, **passer) from None
    for move, card in enumerate(record.plays, 1):
        where: dict[str, str | int] = {"hand": number, "move": move, "card": card.name}
        if hand.phase == "pass":
            detail, where["seats"] = "Not every seat has passed yet.", rules.seats
            raise InvalidSave(Fault.ILLEGAL_PLAY, cause="not_all_passed", detail=detail, **where)
        if hand.phase == "over":
            detail = "The hand is already over."
            raise InvalidSave(Fault.ILLEGAL_PLAY, cause="hand_over", detail=detail, **where)
        try:
            hand = hand.play(card)
        except IllegalMove as error:
            raise _refusal(Fault.ILLEGAL_PLAY, error, **where) from None
    return hand


def _not_by_seat(field: str, expected: str, rules: Rules, **where: int) -> InvalidSave:
    return InvalidSave(Fault.BAD_FIELD, field=field, expected=expected, seats=rules.seats, **where)


def _refusal(fault: Fault, error: IllegalMove, **where: str | int) -> InvalidSave:
    arguments = {**error.arguments, **where, "cause": error.reason.value, "detail": str(error)}
    return InvalidSave(fault, **arguments)
