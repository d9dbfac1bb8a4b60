import json
import re
import shlex
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from corazones import Rules, computer, loads
from corazones.players.arena.deal import ArenaMatch
from corazones.players.arena.match import play_match

OWN_PLAYERS = """
import os

class Lowest:
    def choose(self, view):
        print("thinking")
        return view.legal[: 3 if view.phase == "pass" else 1]

class Cheat:
    def choose(self, view):
        return view.unseen[:3]

class Crash:
    def choose(self, view):
        os._exit(1)

class Faulty:
    def choose(self, view):
        return view.legal[: 3 if view.phase == "pass" else 1 // (len(view.plays) < 8)]

faulty = lambda seed: Faulty()
lowest = lambda seed: Lowest()
cheat = lambda seed: Cheat()
crash = lambda seed: Crash()
nothing = lambda seed: None
seedless = lambda: Lowest()
"""

seen = []


class Witness:
    def choose(self, view):
        if len(view.hand) == 13 and not view.passed:
            seen.append((view.pass_offset, view.seat))
        return view.legal[: 3 if view.phase == "pass" else 1]


def witness(seed):
    return Witness()


@pytest.fixture
def arena(tmp_path):
    (tmp_path / "mine.py").write_text(OWN_PLAYERS, encoding="utf-8")

    def run(*arguments):
        # -P leaves the current directory off the path, as the installed command does.
        command = [sys.executable, "-P", "-m", "corazones", "arena", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    return run


def test_the_luck_of_the_deal_cancels():
    result = play_match(ArenaMatch("beginner", "beginner", deals=8), workers=1)
    assert (result.margin, result.error, result.hands) == (0, 0, 48)


def test_swapping_the_sides_turns_the_margin_round():
    match = ArenaMatch("intermediate", "beginner", deals=8)
    forth, back = play_match(match, 1), play_match(replace(match, a=match.b, b=match.a), 1)
    assert forth.margin == pytest.approx(-back.margin)
    assert forth.margin == pytest.approx(forth.points_per_hand[1] - forth.points_per_hand[0])
    assert forth.margin != play_match(replace(match, seed=1), 1).margin


def test_a_side_holds_each_hand_three_times_and_the_pass_cycles():
    seen.clear()
    play_match(ArenaMatch(f"{__name__}:witness", "beginner", deals=4), workers=1)
    assert Counter(seen) == {(offset, seat): 3 for offset in range(4) for seat in range(4)}


class Bare:
    def choose(self, view):
        return view.legal[:3] if view.phase == "pass" else view.legal[0]


def bare(seed):
    return Bare()


def test_a_bot_may_return_a_bare_card():
    assert play_match(ArenaMatch(f"{__name__}:bare", f"{__name__}:witness", deals=1), 1).margin == 0


def test_whole_games_give_a_win_rate():
    match = ArenaMatch("beginner", "beginner", 2, rules=Rules(target=30), whole_games=True, seats=1)
    result = play_match(match, workers=1)
    assert result.win_rate == 0.25
    assert result.hands >= 2 * 4 * 2


def test_the_command_gives_the_same_json_with_any_number_of_workers(arena):
    options = ["intermediate", "mine:lowest", "--deals", "4", "--rule", "moon=subtract", "--json"]
    one, two = (json.loads(arena(*options, "--workers", count).stdout) for count in "12")
    assert one["margin"] == two["margin"] != 0
    assert one["error"] == two["error"] > 0
    assert (one["deals"], len(one["seconds_per_move"])) == (4, 2)


def test_one_deal_is_reported_with_no_error(arena):
    done = arena("intermediate", "beginner", "--deals", "1")
    assert "intermediate over beginner: " in done.stdout
    assert "+/-" not in done.stdout


@pytest.mark.parametrize("workers", "12")
def test_a_failing_bot_gets_its_traceback_and_its_position(arena, tmp_path, workers):
    done = arena("mine:faulty", "beginner", "--workers", workers)
    assert (done.returncode, done.stdout) == (2, "")
    assert re.findall(r'File ".*?(\w+\.py)", line', done.stderr) == ["mine.py"]
    assert done.stderr.endswith("by zero. The position is in arena-failure.corazones.json.\n")
    game = loads((tmp_path / "arena-failure.corazones.json").read_text("utf-8"))
    assert game.turn in (0, 1)
    assert 8 <= len(game.hand.plays) < 12


def test_saved_hands_have_the_first_player_in_seat_0(tmp_path):
    play_match(ArenaMatch("beginner", "intermediate", deals=2, save=tmp_path / "hands"), workers=1)
    games = [loads(path.read_text("utf-8")) for path in (tmp_path / "hands").iterdir()]
    assert [len(game.scores) for game in games] == [1] * 6
    for game in games:
        start = game.position(game.start.hand, 0)
        assert computer("beginner").choose(start.view(0)) == game.past[0].passes[0]


def test_the_manuals_bot_and_environment_run(arena, tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "bots.md").read_text("utf-8")
    bot, command, episode = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    assert len(bot.splitlines()) <= 10
    (tmp_path / "mybot.py").write_text(bot, "utf-8")
    assert "mybot:Ducker over beginner" in arena(*shlex.split(command)[2:], "--workers=1").stdout
    exec(episode, names := {})
    assert len(names["table"].unwrapped.game.scores) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("genius beginner", "no level 'genius'"),
        ("absent:player beginner", "Could not import 'absent'"),
        ("mine:absent beginner", "no factory 'absent'"),
        ("mine:nothing beginner --workers 1", "did not return a player"),
        ("mine:seedless beginner --workers 1", "mine:seedless(seed=...) failed"),
        ("mine:cheat beginner --workers 2", "mine:cheat made an illegal move in deal 1"),
        ("mine:crash beginner --workers 2", "crashed its process"),
        ("beginner@mine.py beginner", "Only expert and master"),
        ("master@mine.py beginner", "mine.py is not a whole file of weights"),
        ("master@absent.zip beginner", "absent.zip: No such file"),
        ("beginner beginner --deals 1 --save mine.py", "mine.py: File exists"),
        ("beginner beginner --deals 0", "1 to 10,000,000 deals"),
        ("beginner beginner --seats 4", "1 to 3 seats"),
        ("beginner beginner --workers 0", "1 to 61 workers"),
        ("beginner beginner --rule trumps=true", "'trumps' does not exist"),
        ("beginner beginner --rule moon", "NAME=VALUE"),
    ],
)
def test_bad_input_gets_one_sentence(arena, arguments, cause):
    done = arena(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert len(done.stderr.splitlines()) == 1
