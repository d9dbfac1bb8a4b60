"""A sitting as its host stores it. This is trusted, so only the open hand is replayed.

A hand is one short string, a letter for each card: `deal/leader/pass,pass,pass,pass/plays`.
"""

import string
from dataclasses import asdict
from functools import reduce
from typing import Any

from ..progress.earned import Earned, NewRecord, Unlocked
from ..progress.experience import Bar
from ..rules.cards import DECK, Cards
from ..rules.game import Game, Start
from ..rules.hand import Hand, HandRecord
from ..rules.options import HAND_SIZE, make_rules, parse_rules
from ..rules.scoring import add_scores
from .sitting import RankedResult, SingleHand, Sitting

VERSION = 1
_LETTERS = string.ascii_letters
_CARDS = dict(zip(_LETTERS, DECK, strict=True))
_PLAIN = (
    "id",
    "level",
    "standing",
    "started",
    "played",
    "helped_from",
    "given_up",
    "version",
    "last_request",
)

Stored = dict[str, Any]


def make_sitting(sitting: Sitting) -> Stored:
    game = sitting.game
    return {
        "format": VERSION,
        **{name: getattr(sitting, name) for name in _PLAIN},
        "rules": make_rules(game.rules),
        "seed": f"{game.seed:x}",
        "computer_seed": f"{sitting.computer_seed:x}",
        "start": [game.start.hand, [*game.start.totals]],
        "hands": [_make_hand(record) for record in game.records],
        "scores": [[*scores] for scores in game.scores],
        "hand_times": [*sitting.hand_times],
        "told_from": sitting.told_from and [*sitting.told_from],
        "single_hand": sitting.single_hand and asdict(sitting.single_hand),
        "ranked_result": sitting.ranked_result and asdict(sitting.ranked_result),
        "earned": sitting.earned and asdict(sitting.earned),
    }


def parse_sitting(stored: Stored) -> Sitting:
    if stored["format"] > VERSION:
        raise ValueError("This game was stored by a later Corazones.")
    start = Start(stored["start"][0], tuple(stored["start"][1]))
    records = tuple([_parse_hand(text) for text in stored["hands"]])
    scores = tuple([tuple(scores) for scores in stored["scores"]])
    hand = Hand.replay(parse_rules(stored["rules"]), start.hand + len(records) - 1, records[-1])
    totals = reduce(add_scores, scores, start.totals)
    return Sitting(
        **{name: stored[name] for name in _PLAIN},
        game=Game(int(stored["seed"], 16), start, records[: len(scores)], scores, totals, hand),
        computer_seed=int(stored["computer_seed"], 16),
        hand_times=tuple(stored["hand_times"]),
        told_from=stored["told_from"] and tuple(stored["told_from"]),
        single_hand=stored["single_hand"] and SingleHand(**stored["single_hand"]),
        ranked_result=stored["ranked_result"] and RankedResult(**stored["ranked_result"]),
        earned=stored["earned"] and _parse_earned(stored["earned"]),
    )


def _parse_earned(stored: Stored) -> Earned:
    parts: Stored = {
        "achievements": [Unlocked(**fields) for fields in stored["achievements"]],
        "records": [NewRecord(**fields) for fields in stored["records"]],
        "before": Bar(**stored["before"]),
        "after": Bar(**stored["after"]),
    }
    return Earned(**(stored | parts))


def _letters(cards: Cards) -> str:
    return "".join([_LETTERS[card] for card in cards])


def _cards(letters: str) -> Cards:
    return tuple(map(_CARDS.__getitem__, letters))


def _make_hand(record: HandRecord) -> str:
    leader = "" if record.drawn_leader is None else str(record.drawn_leader)
    deal, passes = "".join(map(_letters, record.deal)), ",".join(map(_letters, record.passes))
    return "/".join((deal, leader, passes, _letters(record.plays)))


def _parse_hand(text: str) -> HandRecord:
    deal, leader, passes, plays = text.split("/")
    dealt = _cards(deal)
    return HandRecord(
        tuple([dealt[at : at + HAND_SIZE] for at in range(0, len(dealt), HAND_SIZE)]),
        int(leader) if leader else None,
        tuple(map(_cards, passes.split(","))),
        _cards(plays),
    )
