"""Plays whole games of one level against three of another, and fits the rating's anchors to them.

python -m benchmarks.anchors                      # fit to the games in places.json
python -m benchmarks.anchors --play expert:intermediate --games 400 --save
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from math import exp, log, sqrt
from pathlib import Path

from corazones.players import computer
from corazones.progress.rating import ANCHORS, SCALE
from corazones.rules.game import Game
from corazones.rules.levels import LEVELS, Level
from corazones.rules.options import STANDARD, Rules

PLACES_FILE = Path(__file__).with_name("places.json")
FIXED: Level = "intermediate"
FIRST_SEED = 4_000_000

Places = dict[str, list[float]]
"""For "one:three", how often the lone player came first, second, third and last."""


def whole_game(levels: Sequence[str], seed: int, rules: Rules = STANDARD) -> Iterator[Game]:
    """A game between computers, as it stands after each hand."""
    players = [computer(level, seed=seed * rules.seats + seat) for seat, level in enumerate(levels)]
    game = Game.new(rules, seed=FIRST_SEED + seed)
    while (turn := game.turn) is not None:
        hands = len(game.past)
        game = game.apply(players[turn].choose(game.view(turn)))
        if len(game.past) > hands:
            yield game


def play(match: str, games: int, earlier: Sequence[float] = (0,) * STANDARD.seats) -> list[float]:
    """Adds new games to the `earlier` counts. A shared place is split among those it covers."""
    one, three = match.split(":")
    counts, first = list(earlier), round(sum(earlier))
    for seed in range(first, first + games):
        *_, game = whole_game([one, three, three, three], seed)
        ahead = sorted(game.totals).index(game.totals[0])
        sharing = game.totals.count(game.totals[0])
        for place in range(ahead, ahead + sharing):
            counts[place] += 1 / sharing
    return [round(count, 2) for count in counts]


def read_places() -> Places:
    places: Places = json.loads(PLACES_FILE.read_text("utf-8"))
    return places


def chances(lead: float) -> list[float]:
    """Plackett-Luce's chance of each place, for a player rated `lead` above three equals."""
    strength, still_out, result = exp(lead / SCALE), 1.0, []
    for rivals in reversed(range(STANDARD.seats)):
        result.append(still_out * strength / (strength + rivals))
        still_out *= rivals / (strength + rivals)
    return result


def log_likelihood(anchors: dict[str, float], places: Places) -> float:
    total = 0.0
    for match, counts in places.items():
        one, three = match.split(":")
        expected = chances(anchors[one] - anchors[three])
        total += sum(count * log(chance) for count, chance in zip(counts, expected, strict=True))
    return total


def fit(places: Places) -> dict[str, tuple[float, float]]:
    """Each level's likeliest anchor, and its standard error with the others held still."""
    played = {level for match in places for level in match.split(":")}
    anchors: dict[str, float] = {level: ANCHORS[FIXED] for level in LEVELS if level in played}
    errors = dict.fromkeys(anchors, 0.0)
    for level in [level for level in anchors if level != FIXED] * 100:
        below, here, above = (
            log_likelihood(anchors | {level: anchors[level] + step}, places) for step in (-1, 0, 1)
        )
        curvature = max(2 * here - below - above, 1e-9)
        anchors[level] += max(-20, min(20, (above - below) / 2 / curvature))  # Newton's step
        errors[level] = 1 / sqrt(curvature)
    return {level: (anchors[level], errors[level]) for level in anchors}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--play", nargs="+", default=[], metavar="ONE:THREE")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--more", action="store_true", help="add to a match, not replace it")
    parser.add_argument("--save", action="store_true", help="keep the games in places.json")
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    if options.quick:
        print("Two trial games:", play("intermediate:beginner", 2))
    places = read_places()
    for match in options.play:
        earlier = places[match] if options.more and match in places else [0.0] * STANDARD.seats
        places[match] = play(match, options.games, earlier)
    if options.save:
        lines = [f' "{match}": {places[match]}' for match in sorted(places)]
        PLACES_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    fitted = fit(places)
    for match, counts in places.items():
        one, three = match.split(":")
        seen = " ".join(f"{count / sum(counts):4.0%}" for count in counts)
        model = " ".join(f"{p:4.0%}" for p in chances(fitted[one][0] - fitted[three][0]))
        print(f"{match:26} {sum(counts):5.0f} games   places {seen}   fitted {model}")
    for level in LEVELS:
        if level in fitted:
            anchor, error = fitted[level]
            print(f"{level:13} {anchor:5.0f} ± {error:3.0f}   in use: {ANCHORS[level]:.0f}")


if __name__ == "__main__":
    main()
