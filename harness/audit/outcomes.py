"""What the words say of a hand's end, against the hand as it is then really played.

The sentences are read as a player reads them, in both languages, and the referee plays the true
deal out. Nothing here knows how the coach or the Finish button came to say them.
"""

import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from corazones import Game
from corazones.coach.reasons import Remark
from corazones.rules.cards import Card

from .facts import side, values
from .reasons import worded
from .sentences import NAMES

SEAT_OF = {name: seat for seat, name in enumerate(NAMES)} | {"your rivals": 1, "tus rivales": 1}
CARD, NAME = "([2-9TJQKA][CDHS])", f"({'|'.join([*SEAT_OF][1:])})"
PHRASES = {
    "en": {
        "after": rf"^With {CARD}",
        "reaches": rf"(?:you reach|your side reaches|{NAME} reach(?:es)?) the target:",
        "lands": rf"(?:you reach|your side reaches|{NAME} reach(?:es)?) the target exactly",
        "no moon": "barring a moon|with no moon",
        "if moon": rf"If (?:you shoot|your side shoots|{NAME} shoots?) the moon",
        "if over": "If the game ends",
        "over": "(?<!If )the game (?:ends|would end)|you lose the game",
        "wins": rf"(?:you|your side|{NAME}) would win",
        "loses": "you would lose|you lose the game",
        "shared": "first place would be shared",
        "shoots": "you shoot the moon!",
        "result": "would win|would lose|would be shared|you win|wins(?! a | you the q)|you lose",
    },
    "es": {
        "after": rf"^Con {CARD}",
        "reaches": rf"(?:llegas|tu equipo llega|{NAME} llegan?) al límite:",
        "lands": rf"(?:llegas|tu equipo llega|{NAME} llegan?) al límite exacto",
        "no moon": "si no hay luna|sin luna",
        "if moon": rf"Si (?:alcanzas|tu equipo alcanza|{NAME} alcanzan?) la luna",
        "if over": "Si la partida se acaba",
        "over": "(?<!Si )la partida se acaba|pierdes la partida",
        "wins": rf"ganarías tú|ganaría tu equipo|ganarían? {NAME}",
        "loses": "perderías|pierdes la partida",
        "shared": "habría empate",
        "shoots": "¡alcanzas la luna!",
        "result": "ganaría|perderías|empate|pierdes(?! la baza)",
    },
}


class Played(NamedTuple):
    """A hand's end."""

    totals: tuple[int, ...]
    over: bool
    winners: tuple[int, ...]
    shooter: int | None
    piles: list[list[str]]
    """Each seat's own. A `shooter` is the first seat of its side."""
    plays: list[str]


class Claim(NamedTuple):
    cards: tuple[str, ...]
    """It is about what follows any of these. With none, it is about any move."""
    given: tuple[tuple[str, int], ...]
    kind: str
    seat: int


def read(language: str, text: str) -> list[Claim]:
    found = {name: re.search(phrase, text) for name, phrase in PHRASES[language].items()}
    seats = {
        name: SEAT_OF.get(match[1], 0) if match.lastindex else 0
        for name, match in found.items()
        if match
    }
    if "result" in seats and not {"wins", "loses", "shared"} & {*seats}:
        raise ValueError(f"This names a result in words that the check cannot read: {text}")
    named = found["after"]
    given = tuple(
        (name, seats[name]) for name in ("no moon", "if moon", "if over") if name in seats
    )
    kinds = "reaches", "lands", "over", "wins", "loses", "shared", "shoots"
    cards = named.groups() if named else ()
    return [Claim(cards, given, kind, seats[kind]) for kind in kinds if kind in seats]


def greedy_move(game: Game, rng: random.Random, taker: int | None) -> list[Card]:
    """At random or, to bring about moons and other extremes, mostly giving tricks to `taker`."""
    legal = game.hand.legal
    if game.hand.phase == "pass":
        return rng.sample(legal, game.rules.pass_size)
    if taker is None or rng.random() < 0.1:
        return [rng.choice(legal)]
    return [
        (max if game.turn in side(game.rules, taker) else min)(legal, key=lambda card: card.rank)
    ]


def play_out(game: Game, rng: random.Random, taker: int | None = None) -> Played:
    number, value = game.start.hand, values(game.rules)
    while not game.scores:
        game = game.apply(greedy_move(game, rng, taker))
    hand = game.replay(number)
    piles = [[str(card) for card in pile] for pile in hand.taken]
    plays = [str(card) for _, card in hand.plays]
    penalties = {card for card, points in value.items() if points > 0}
    pooled = [{c for at in side(game.rules, seat) for c in piles[at]} for seat in range(len(piles))]
    moon = next((seat for seat, pile in enumerate(pooled) if penalties <= pile), None)
    return Played(game.totals, game.over, game.winners, moon, piles, plays)


@dataclass
class Tally:
    """By where a claim was made and what it claims."""

    made: Counter[tuple[str, str]] = field(default_factory=Counter)
    tested: Counter[tuple[str, str]] = field(default_factory=Counter)
    """Those whose condition came true in some play-out."""
    comparisons: int = 0
    false: list[str] = field(default_factory=list)

    def add(self, where: str, kind: str, held: list[bool], about: str) -> None:
        self.made[where, kind] += 1
        self.tested[where, kind] += bool(held)
        self.comparisons += len(held)
        if not all(held):
            self.false.append(f"{where}, {kind}: {about}")


class Check:
    """A position in a game's first hand, with seat 0 to move, and its play-outs after each move."""

    def __init__(self, game: Game, tally: Tally, seed: int = 0, tries: int = 3) -> None:
        self.game, self.tally, self.tries = game, tally, tries
        self.rng, self.value = random.Random(seed), values(game.rules)
        self._played: dict[str, list[Played]] = {}

    def words(self, where: str, remarks: Iterable[Remark], prefix: str = "") -> None:
        for remark in remarks:
            text = worded("en", prefix, remark)
            claims = read("en", text)
            if claims != read("es", worded("es", prefix, remark)):
                self.tally.false.append(f"{where}: the languages differ: {text}")
            for claim in claims:
                ends = [end for end in self._ends(claim) if self._meets(claim, end)]
                held = [self._holds(claim, end) for end in ends]
                self.tally.add(where, claim.kind, held, f"{text} {self._about()}")

    def finish_button(self, points: int | None, shooter: int | None) -> None:
        """It says "You will take so many points", or that a seat shoots the moon."""
        anyhow = Claim((), (), "", 0)
        taken = [card for seat in side(self.game.rules, 0) for card in self.game.hand.taken[seat]]
        so_far = sum(self.value[str(card)] for card in taken)
        if shooter is not None:
            held = [end.shooter == shooter for end in self._ends(anyhow)]
            self.tally.add("finish", "shoots", held, f"seat {shooter} {self._about()}")
        elif points is not None:
            total = self.game.totals[0] + so_far + points
            held = [end.totals[0] == total for end in self._ends(anyhow)]
            self.tally.add("finish", "points", held, f"{points} points {self._about()}")

    def _ends(self, claim: Claim) -> Iterator[Played]:
        hand = self.game.hand
        moves = [""] if hand.phase == "pass" else [str(card) for card in hand.legal]
        for move in claim.cards or moves:
            if move not in self._played:
                after = self.game.apply(move) if move else self.game
                takers = [None, *range(hand.rules.seats)] * self.tries
                self._played[move] = [play_out(after, self.rng, taker) for taker in takers]
            yield from self._played[move]

    def _meets(self, claim: Claim, end: Played) -> bool:
        met = {"no moon": end.shooter is None, "if over": end.over}
        if claim.kind == "lands" and not self._ends_so(claim.seat, end):
            return False
        return all(met.get(name, end.shooter == seat) for name, seat in claim.given)

    def _ends_so(self, seat: int, end: Played) -> bool:
        """Whether no card that scores came to the seat's side after this trick."""
        rules = self.game.rules
        now = len(self.game.hand.plays) // rules.seats
        later = {*end.plays[(now + 1) * rules.seats :]}
        own = [card for at in side(rules, seat) for card in end.piles[at]]
        return not any(self.value[card] for card in own if card in later)

    def _holds(self, claim: Claim, end: Played) -> bool:
        target, total = self.game.rules.target, end.totals[claim.seat]
        winners = side(self.game.rules, claim.seat)
        return {
            "reaches": total >= target,
            "lands": total == target // 2,
            "over": end.over,
            "wins": {*end.winners} == winners,
            "loses": end.over and 0 not in end.winners,
            "shared": len(end.winners) > len(winners),
            "shoots": end.shooter == 0,
        }[claim.kind]

    def _about(self) -> str:
        return f"[{self.game.totals}, {len(self.game.hand.plays)} cards played, {self.game.rules}]"
