"""Three, five and six seats, and partners, as the page draws them."""

import json
from dataclasses import replace
from itertools import combinations, count
from pathlib import Path

import pytest
from playwright.sync_api import expect

from corazones import Game, Rules
from harness.positions import random_positions

from .geometry import faults, resize, smallest_text

SMALLEST = [(320, 568), (640, 360)]
TABLES = {
    "three": Rules(seats=3),
    "five": Rules(seats=5),
    "six": Rules(seats=6),
    "partners": Rules(partners=True),
}
WIN_TOGETHER = Path(__file__).parents[1] / "fixtures/seats/partners-win-together.corazones.json"


def last_to_play(rules):
    """The player is last to a trick, in a first hand in which points have been taken."""
    for seed in count():
        for game in random_positions(Game.new(replace(rules, target=1), seed=seed), seed):
            view = game.view(0)
            if game.turn == 0 and len(view.trick) == rules.seats - 1 and max(view.points) > 13:
                return game


def covered_cards(table):
    """The pairs of cards in the trick that lie over one another."""
    boxes = [card.bounding_box() for card in table.page.locator("[data-played]").all()]
    return [
        (a, b)
        for a, b in combinations(boxes, 2)
        if abs(a["x"] - b["x"]) < a["width"] and abs(a["y"] - b["y"]) < a["height"]
    ]


def test_nothing_overlaps_or_is_cut_off_at_any_table(visit):
    table = visit(SMALLEST[0], language="es", settings={"cardSize": "huge"}, go=False)
    for name, rules in TABLES.items():
        for game in (Game.new(rules, seed=1), last_to_play(rules)):
            state = table.import_game(game)
            table.go()
            expect(table.page.locator("[data-seat]")).to_have_count(rules.seats)
            assert sorted(table.hand()) == sorted(state["hand"])
            for size in SMALLEST:
                resize(table, size)
                assert faults(table) + covered_cards(table) == [], (name, state["phase"], size)
                assert smallest_text(table)[0] >= 12
        if rules.seats > 4:
            others = ["Lola", "Mateo", "Inés", "Hugo", "Nuria"][: rules.seats - 1]
            expect(table.page.locator("[data-played-by]")).to_have_text(others)


@pytest.mark.parametrize(
    ("start", "totals", "headline"),
    [
        ([40, 99], ["49", "116"], "You and Mateo win!"),
        ([99, 40], ["108", "57"], "Lola and Inés win"),
    ],
    ids=["win", "lose"],
)
def test_a_person_and_a_computer_end_a_game_together(visit, start, totals, headline):
    save = json.loads(WIN_TOGETHER.read_text("utf-8"))
    save["start"]["totals"] = start * 2
    # Each seat has one card left, so the last trick plays itself.
    save["hands"][0]["plays"] = " ".join(save["hands"][0]["plays"].split()[:48])
    table = visit(game=json.dumps(save))
    page = table.page
    expect(page.locator("[data-seat='2'] [data-partner]")).to_have_text("Your partner")
    assert table.values("[data-seat]", "data-pair") == ["ours", "theirs"] * 2

    table.play()
    expect(page.locator("[data-summary] .name")).to_have_text(["You and Mateo", "Lola and Inés"])
    expect(page.locator("[data-summary] [data-score]")).to_have_text(["+9", "+17"])
    table.proceed()
    expect(page.locator("[data-game-over] h2")).to_have_text(headline)
    expect(page.locator("[data-game-over] ol .step b")).to_have_text(["1st", "2nd"])
    assert faults(table) == []
    table.press(table.action("score-sheet"))
    expect(table.panel.locator("[data-row=total] td")).to_have_text(totals)
    table.check_access()
