"""What the coach's strips say is true of the table as it is shown."""

from playwright.sync_api import expect

from corazones import Game, Rules
from harness.positions import set_up

from .driver import DESKTOP
from .geometry import faults
from .progress.careers import play_until

HOUSE = Rules(
    moon="subtract",
    jack_of_diamonds=True,
    points_on_first_trick=True,
    queen_breaks_hearts=True,
    queen_locked=True,
    tie="play_on",
)


def test_the_cards_of_a_held_trick_are_not_counted_as_still_out(visit):
    game = set_up("2C 3C 4C 5C 6C 7C 8C 9C 2D 3D 4D 5D 6D", "TC JC", "QC", "KC AC")
    table = visit(DESKTOP, game=game, settings={"holdTrick": True, "counting": True})
    clubs = table.page.locator("[data-count-table] .ranks").first
    expect(clubs).to_have_text("A K Q J 10")
    table.play("2C")
    held = table.values("[data-played]", "data-played")
    assert len(held) == 4
    left = [rank.replace("T", "10") for rank in "AKQJT" if f"{rank}C" not in held]
    expect(clubs).to_have_text(" ".join(left))


def test_a_challenge_names_its_house_rules_before_the_first_card(visit):
    table = visit(go=False)
    state = table.import_game(Game.new(rules=HOUSE, seed=1))
    play_until(table, state, lambda now: now["scores"])
    code = table.api.get(f"/api/games/{state['id']}/hands/1/challenge").json()["code"]
    table.go(f"/#challenge={code}")
    named = table.page.locator("[data-challenge] [data-house-rules]")
    for rule in ("House rules", "The moon subtracts", "Jack of diamonds", "The queen is locked"):
        expect(named).to_contain_text(rule)
    assert faults(table) == []
