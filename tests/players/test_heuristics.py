"""The beginner and the intermediate."""

import hashlib
import random
import subprocess
import sys

import pytest

from corazones import Game, Rules
from corazones.players import computer
from corazones.players.arena.deal import Match
from corazones.players.arena.match import play_match
from corazones.rules.cards import make_cards
from tests.coach.samples import EACH_OPTION, hidden_cards_swapped, positions, random_rules
from tests.support.positions import set_up

both = pytest.mark.parametrize("level", ["beginner", "intermediate"])

TWO_SEATS_TAKE_A_HEART = "2C AC 6C 7C  5C 9H KC 3C  2D 3D AD TH"
CLUBS_AND_DIAMONDS = "7C 8C 9C TC JC QC KC 2D 4D 8D TD JD QD"


def move(level, game):
    return make_cards(computer(level).choose(game.view(game.turn)))


@both
def test_ducks_the_queen(level):
    game = set_up(
        "2C 3C 4C 3D 6D KD 2S 3S 4S 2H 3H 4H 5H",
        "5C AC 5D 7D 9D AD 5S 6S KS AS 6H 7H 8H",
        "6C 7S 8S 9S TS JS QS 9H TH JH QH KH AH",
        CLUBS_AND_DIAMONDS,
        plays=f"{TWO_SEATS_TAKE_A_HEART}  9D QS 4D",
    )
    assert game.view(0).points == (0, 1, 0, 1)
    assert move(level, game) == "6D"


@both
def test_drops_the_queen_under_the_ace(level):
    game = set_up(
        "2C 3C 4C 3D 5D 6D KD QS KS 2H 3H 4H 5H",
        "5C AC 7D 9D AD 2S 3S 4S 5S AS 6H 7H 8H",
        "6C 6S 7S 8S 9S TS JS 9H TH JH QH KH AH",
        CLUBS_AND_DIAMONDS,
        plays=f"{TWO_SEATS_TAKE_A_HEART}  AS 6S 8C",
    )
    assert move(level, game) == "QS"


@both
def test_stops_a_moon(level):
    game = set_up(
        "2C 3C 4C 2D 3D 4D 2S 3S 4S 2H 3H 4H QH",
        "QC KC AC QD KD AD JS KS AS 5H 8H KH AH",
        "5C 6C 7C TC JC 5D 6D 7D 8D 5S 6S QS 9H",
        "8C 9C 9D TD JD 7S 8S 9S TS 6H 7H TH JH",
        plays="2C AC 5C 8C  KC 6C 9C 3C  QC 7C JH 4C  AD 5D 9D 2D  KD 6D TD 3D  QD 7D JD 4D"
        " JS 5S 7S 2S  KS 6S 8S 3S  AS QS 9S 4S  AH 9H TH 3H  KH 8D 6H 4H  8H TC 7H",
    )
    assert game.view(0).points == (0, 21, 0, 0)
    assert move(level, game) == "QH"


@both
def test_cards_it_cannot_see_change_nothing(level):
    rng = random.Random(1)
    for game in list(positions(300, seed=1))[::3]:
        swapped = hidden_cards_swapped(game, game.turn, rng)
        assert swapped.view(game.turn) == game.view(game.turn)
        assert move(level, swapped) == move(level, game)


@both
def test_every_move_is_legal_under_any_rules(level):
    rng = random.Random(2)
    for seed in range(60):
        game = Game.new(random_rules(rng), seed=seed)
        while not game.scores:
            game = game.apply(move(level, game))
        assert len(game.past[0].plays) == 52


@pytest.mark.parametrize(
    ("level", "fingerprint"), [("beginner", "96fd7d49b518"), ("intermediate", "ba984c24fd58")]
)
def test_play_is_fixed_within_a_release(level, fingerprint):
    """`verify` calls a differing move altered, so new heuristics need a new release number."""
    moves = " ".join(move(level, game) for game in positions(1500, seed=3, level="beginner"))
    assert hashlib.sha256(moves.encode()).hexdigest()[:12] == fingerprint


@pytest.mark.parametrize("rules", EACH_OPTION.values(), ids=EACH_OPTION)
def test_intermediate_beats_beginner(rules):
    result = play_match(Match("intermediate", "beginner", deals=24, rules=rules), workers=1)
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
from corazones import Game
from corazones.coach import challenges, counting, hints, steps
for level in ("beginner", "intermediate"):
    hints.hint(Game.new(seed=1).view(0), level)
sys.exit("numpy" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
