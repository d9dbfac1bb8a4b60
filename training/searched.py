"""Positions from whole games at mixed tables, each with the coach's analysis, kept in a file.

python -m training.searched runs/searched.jsonl --positions 10000 [--rules spot]

The claims benchmark reads the file. A second run adds to it.
"""

import argparse
import json
import random
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from corazones import Game, Rules, dumps, loads
from corazones.coach.analyse import analyse, second_look
from corazones.coach.analysis import Analysis, MoveEval, format_eval, parse_eval
from corazones.knowledge.certainties import real_choice
from corazones.players import computer
from corazones.rules.presets import PRESETS
from harness.house_rules import mixed_rules
from harness.samples import any_move, random_rules

SEATED = ("beginner", "intermediate", "intermediate", "expert", "expert", "expert")
SHARE = 0.07
"""Of a game's choices. The positions of one hand are much alike."""
MOST_HANDS = 20
"""Under some mixed rules a game never ends."""
RULES = ("usual", "mixed", *PRESETS)


class Searched(NamedTuple):
    seed: int
    game: Game
    analysis: Analysis


def drawn_rules(name: str, seed: int, rng: random.Random) -> Rules:
    """A preset, or every option `mixed`. The `usual` mix those of 0.1.0 in one game of six."""
    if name == "usual":
        return Rules() if seed % 6 else random_rules(rng)
    return mixed_rules(rng) if name == "mixed" else PRESETS[name]


def choices(first_seed: int, share: float, rules: str) -> Iterator[tuple[int, Game]]:
    """Real choices, each with its game's seed."""
    for seed in count(first_seed):
        rng = random.Random(seed)
        game = Game.new(drawn_rules(rules, seed, rng), seed=seed)
        players = [computer(rng.choice(SEATED), seed=0) for _ in range(4)]
        while game.turn is not None and len(game.scores) < MOST_HANDS:
            view = game.view(game.turn)
            if rng.random() < share and real_choice(view):
                yield seed, Game.set_up(game.hand, seed=0, totals=game.totals)
            game = game.apply(players[game.turn].choose(view))


def fresh(
    first_seed: int, effort: float = 1.0, share: float = SHARE, rules: str = "usual"
) -> Iterator[Searched]:
    """A pass is evaluated beside a careless one, as the likeliest passes are all sound."""
    for seed, game in choices(first_seed, share, rules):
        assert game.turn is not None
        view = game.view(game.turn)
        analysis = analyse(view, effort=effort)
        if view.phase == "pass":
            rng = random.Random(repr(view))
            careless = [computer(level).choose(view) for level in ("beginner", "intermediate")]
            move = tuple(sorted(rng.choice([*careless, any_move(view, rng)])))
            analysis = analysis if analysis.find(move) else second_look(analysis, move, effort)
        yield Searched(seed, game, analysis)


def read(path: Path, wanted: Callable[[tuple[MoveEval, ...]], bool] = bool) -> Iterator[Searched]:
    for line in path.read_text(encoding="utf-8").splitlines():
        seed, text, lines = json.loads(line)
        if not wanted(evals := tuple(map(parse_eval, lines))):
            continue
        game = loads(text)
        assert game.turn is not None
        analysis = Analysis(game.view(game.turn), evals)
        yield Searched(seed, game, analysis)


def line(one: Searched) -> str:
    return (
        json.dumps([one.seed, dumps(one.game), list(map(format_eval, one.analysis.evals))]) + "\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--positions", type=int, default=10_000)
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--share", type=float, default=SHARE)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rules", choices=RULES, default="usual")
    options = parser.parse_args()
    options.file.parent.mkdir(parents=True, exist_ok=True)
    with options.file.open("a", encoding="utf-8") as file:
        seeds = [one.seed for one in read(options.file)]
        found = fresh(
            max(seeds, default=options.seed - 1) + 1, options.effort, options.share, options.rules
        )
        for one in islice(found, max(options.positions - len(seeds), 0)):
            file.write(line(one))
            file.flush()


if __name__ == "__main__":
    main()
