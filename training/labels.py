"""Hands from mixed tables, with the search's prices for some of their choices, kept in a file.

python -m training.labels runs/labels.jsonl --games 20000 [--effort 0.3] [--seed 0]

A line is one game, which depends only on its seed and the settings. A second run goes on after the
last whole line. The moves are kept, and not a network's inputs, so the labels outlast an encoding.
"""

import argparse
import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from threadpoolctl import threadpool_limits

from corazones import Game, Player, View, computer, dumps, loads
from corazones.knowledge.certainties import real_choice
from corazones.players.network.model import SHIPPED
from corazones.players.search import search
from corazones.rules.cards import Cards, format_cards, parse_cards
from corazones.rules.options import STANDARD

from .shooters import Cashing, strong_game

TABLES = (
    *[("expert",)] * 3,
    ("expert", "expert", "intermediate"),
    ("intermediate",),
    ("expert", "intermediate", "beginner"),
)
"""The levels that a table's seats are drawn from. One seat is always an expert."""
SHOOTERS = 0.12
"""The share of hands in which seat 0 has strong cards, and goes for the moon."""
SHARE = 0.25
"""Of the experts' real choices. The positions of one hand are much alike."""


class Price(NamedTuple):
    cards: Cards
    loss: float
    """Against the search's choice, on the same guessed deals."""
    error: float
    deals: int


class Label(NamedTuple):
    view: View
    prices: list[Price]
    """Of the moves that the expert finds plausible. The search's choice is first."""


def labelled_game(seed: int, effort: float) -> Iterator[tuple[str, dict[int, list[str]]]]:
    """Each hand as a save, with the prices of some moves by their numbers."""
    rng, game = random.Random(f"labels {seed}"), Game.new(seed=seed)
    table = rng.choice(TABLES)
    levels = rng.sample(["expert", *rng.choices(table, k=STANDARD.seats - 1)], STANDARD.seats)
    while not game.over:
        hand, judged = game.hand, [level == "expert" for level in levels]
        players: list[Player] = [computer(level, seed=seed) for level in levels]
        if rng.random() < SHOOTERS:
            hand = strong_game(rng, hand.number, most_losers=rng.randint(1, 4)).hand
            players[0], judged[0] = Cashing(), False
        game, prices = Game.set_up(hand, seed=seed, totals=game.totals), {}
        while game.turn is not None and not game.scores:
            view = game.view(game.turn)
            if judged[game.turn] and rng.random() < SHARE and real_choice(view):
                prices[len(game.hand.record.moves)] = _prices(view, seed, effort)
            game = game.apply(players[view.seat].choose(view))
        yield dumps(game), prices


def _prices(view: View, seed: int, effort: float) -> list[str]:
    return [
        f"{format_cards(move.cards)}: {move.loss:.2f} {move.loss_error:.2f} {move.deals}"
        for move in search(view, seed, effort).moves
    ]


def read(path: Path) -> Iterator[Label]:
    with path.open(encoding="utf-8") as file:
        for line in file:
            for save, priced in json.loads(line)["hands"] if line.endswith("\n") else ():
                game = loads(json.dumps(save))
                for move, prices in priced.items():
                    position = game.position(game.start.hand, int(move))
                    assert position.turn is not None
                    yield Label(position.view(position.turn), [*map(_parse_price, prices)])


def _parse_price(text: str) -> Price:
    cards, _, figures = text.partition(":")
    loss, error, deals = figures.split()
    return Price(parse_cards(cards), float(loss), float(error), int(deals))


def extend(path: Path, seeds: range, effort: float) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file, threadpool_limits(1):
        file.seek(0)
        lines = [line for line in file if line.endswith(b"\n")]
        settings = {"effort": effort, "model": SHIPPED.id}
        if lines and not json.loads(lines[0]).items() >= (settings | {"seed": seeds[0]}).items():
            raise ValueError(f"{path} was begun with another seed, effort or model.")
        file.truncate(sum(map(len, lines)))
        for seed in seeds[len(lines) :]:
            hands = [(json.loads(save), prices) for save, prices in labelled_game(seed, effort)]
            line = json.dumps({"seed": seed, **settings, "hands": hands}, separators=(",", ":"))
            file.write(line.encode() + b"\n")
            file.flush()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--effort", type=float, default=0.3)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    options = parser.parse_args()
    extend(options.file, range(options.seed, options.seed + options.games), options.effort)


if __name__ == "__main__":
    main()
