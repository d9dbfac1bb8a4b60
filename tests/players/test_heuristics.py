"""The beginner and the intermediate."""

import hashlib
import random
import subprocess
import sys

import pytest

from benchmarks.strength.ledger import finish_hand
from corazones import Game, Rules
from corazones.players import computer
from corazones.players.arena.deal import ArenaMatch
from corazones.players.arena.match import play_match
from corazones.players.heuristics import defence
from corazones.rules.cards import format_cards
from harness.positions import set_up
from harness.samples import EACH_OPTION, positions, random_rules
from training.shooters import Cashing, strong_game

both = pytest.mark.parametrize("level", ["beginner", "intermediate"])


def move(level, game):
    return format_cards(computer(level).choose(game.view(game.turn)))


@both
def test_every_move_is_legal_under_any_rules(level):
    rng = random.Random(2)
    for seed in range(60):
        game = Game.new(random_rules(rng), seed=seed)
        while not game.scores:
            game = game.apply(move(level, game))
        assert len(game.past[0].plays) == 52


@pytest.mark.parametrize(
    ("player", "fingerprint"),
    [
        (computer("beginner"), "96fd7d49b518"),
        (computer("intermediate"), "16a60ff36a31"),
        (computer("expert"), "756fc08dc988"),
    ],
)
def test_play_is_fixed_within_a_release(player, fingerprint):
    """`verify` calls a differing move altered, so a change of play needs a new release number."""
    views = [game.view(game.turn) for game in positions(1500, seed=3, level="beginner")]
    moves = " ".join(format_cards(player.choose(view)) for view in views)
    assert hashlib.sha256(moves.encode()).hexdigest()[:12] == fingerprint


@pytest.mark.parametrize("rules", EACH_OPTION.values(), ids=EACH_OPTION)
def test_intermediate_beats_beginner(rules):
    result = play_match(ArenaMatch("intermediate", "beginner", deals=24, rules=rules), workers=1)
    assert result.margin > 1.0


def test_intermediate_passes_a_bare_queen_and_keeps_a_guarded_one():
    bare = set_up("QS 2S 3C 4C 5C 9C 2D 3D 8D 9D 2H 3H 4H", hand=1)
    guarded = set_up("QS 2S 3S 4S 5S 6S KC AC AD 2H 3H 4H 5H", hand=1)
    assert "QS" in move("intermediate", bare)
    assert move("intermediate", guarded) == "KC AC AD"


def test_intermediate_flushes_the_queen():
    game = set_up("AC 3C 4C 2D 3D 9D 4S 8S JS 2H 3H 4H 5H", "QS 2S", leader=0)
    assert move("intermediate", game) == "JS"


def test_intermediate_shoots_the_moon_with_a_strong_hand():
    game = set_up("AC KC QC AD KD AS KS QS AH KH QH JH TH", leader=0)
    while not game.scores:
        game = game.apply(move("intermediate" if game.turn == 0 else "beginner", game))
    assert game.scores == ((0, 26, 26, 26),)


def test_intermediate_lets_fewer_moons_through_than_it_would_without_its_defence(monkeypatch):
    games = [strong_game(random.Random(seed), seed % 4 + 1, 2) for seed in range(30)]
    players = [Cashing(), *[computer("intermediate")] * 3]

    def moons():
        return sum(finish_hand(game, players).totals[1:] == (26,) * 3 for game in games)

    defended = moons()
    monkeypatch.setattr(defence, "ALARM", 99)
    assert defended < 0.75 * moons()


def test_intermediate_wins_the_jack():
    held = "2D AD 3C 4C 5C 2S 3S 4S 2H 3H 4H 5H 6H", "JD", "3D", "4D"
    rules = Rules(first_lead="random", jack_of_diamonds=True)
    game = set_up(*held, rules=rules, leader=1, plays="JD 3D 4D")
    assert move("intermediate", game) == "AD"


@both
def test_refuses_to_move_off_turn(level):
    with pytest.raises(ValueError, match="not the turn of seat 2"):
        computer(level).choose(Game.new(seed=1).view(2))


def test_an_unknown_level_is_refused_by_name():
    with pytest.raises(ValueError, match="'grandmaster'"):
        computer("grandmaster")


def test_heuristics_and_the_light_parts_of_the_coach_load_no_numpy():
    script = """
import sys
from benchmarks.strength.ledger import finish_hand
from training.shooters import Cashing, strong_game
from corazones import Game
from corazones.coach import challenges, counting, hints, steps
from corazones.players import computer
for level in ("beginner", "intermediate"):
    computer(level).choose(Game.new(seed=1).view(0))
counting.count(Game.new(seed=1).view(0))
sys.exit("numpy" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
