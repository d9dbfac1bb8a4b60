import json
import re

import pytest

import corazones as package
from corazones import Game, dumps
from corazones.coach.hints import hint
from corazones.coach.review import review
from harness.positions import random_positions, set_up

pytestmark = pytest.mark.usefixtures("quick_coach")

# Seat 1 overtakes the king of spades with the queen on the trick, when it could have ducked.
BLUNDER = set_up(
    "3C 4C 5C 6C 2D 3D 4D 5D 2H 3H 4H 5H QS",
    "7C 8C 9C 6D 7D 8D 6H 7H 8H 2S 3S 4S AS",
    "2C TC JC 9D TD JD 9H TH JH 5S 6S 7S 8S",
    plays="2C AC 3C 7C  KS QS AS",
)


@pytest.fixture
def saved(tmp_path):
    def save(game):
        (path := tmp_path / "game.corazones.json").write_text(dumps(game), encoding="utf-8")
        return path

    return save


def test_a_mistake_is_printed_beside_its_trick_with_its_cost(corazones, saved):
    status, output, errors = corazones("review", saved(BLUNDER), "--seat", 1)
    assert (status, errors) == (0, "")
    assert re.search(r"^ +1 +3C +7C +\*2C +AC +3$", output, re.MULTILINE)
    cost = re.search(
        r"^ +2 +QS +AS +\*KS +13 +Mistake: AS instead of 4S cost ([\d.]+)", output, re.M
    )
    assert float(cost[1]) > 8
    assert "Hand 4 is not finished" in output
    assert "Seat 1 made 1 mistake," in output
    assert "Mistake" not in corazones("review", saved(BLUNDER), "--seat", 3)[1]


def test_the_json_agrees_with_the_pages_review(corazones, saved):
    game = next(one for one in random_positions(BLUNDER) if one.scores)
    printed = json.loads(corazones("review", saved(game), "--json", "--seat", 1)[1])
    (hand,), page = printed["hands"], review(game, 4, 1)
    assert (printed["seat"], printed["points_lost"]) == (1, page.points_lost)
    assert hand["score"] == page.score
    found = [(one["played"], one["best"], one["cost"]) for one in hand["mistakes"]]
    assert found == [(one.played, one.best, one.cost) for one in page.decisions if one.mistake]
    assert found
    for mistake in hand["mistakes"]:
        cards = (
            hand["tricks"][mistake["trick"] - 1]["cards"] if mistake["trick"] else hand["passed"]
        )
        assert {*mistake["played"]} <= {*cards}
    assert (len(hand["tricks"]), sum(trick["points"] for trick in hand["tricks"])) == (13, 26)


def test_a_save_with_no_move_has_nothing_to_review(corazones, saved):
    file = saved(Game.new(seed=1))
    assert corazones("review", file) == (0, "No card has been passed or played yet.\n", "")
    assert json.loads(corazones("review", file, "--json")[1])["hands"] == []


@pytest.mark.parametrize("game", [Game.new(seed=1), set_up("2C", plays="2C")])
def test_analyse_gives_the_hints_options_and_the_first_can_be_played(game):
    view = game.view(game.turn)
    options = package.analyse(view)
    assert options == hint(view).options
    assert (options[0].cards, options[0].cost) == (hint(view).cards, 0)
    assert game.apply(options[0].cards).turn == game.turn + 1


def test_analyse_refuses_what_is_not_a_seat_to_move():
    game = set_up("2C")
    with pytest.raises(ValueError, match="not the turn of seat 1"):
        package.analyse(game.view(1))
    with pytest.raises(ValueError, match="needs a View"):
        package.analyse(game)


@pytest.mark.usefixtures("quick_coach")
def test_a_table_of_six_has_a_column_for_each_seat(corazones, saved):
    game = Game.new(package.Rules(seats=6, passing=False), seed=1)
    game = next(one for one in random_positions(game) if len(one.hand.plays) == 6)
    _, heads, trick, *_ = corazones("review", saved(game), "--seat", 5)[1].splitlines()
    assert heads.split()[-4:] == ["Seat", "5", "Taker", "Points"]
    played = [card.name for _, card in sorted(game.hand.plays)]
    assert trick.replace("*", "").split()[1:7] == played
