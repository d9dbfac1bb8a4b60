"""A summary or a result stays until it is dismissed, and says what happens next."""

import pytest
from playwright.sync_api import expect

from corazones import Rules
from harness.positions import set_up

from .driver import DESKTOP
from .geometry import faults, resize
from .positions import unbeatable

LAST_CARD_OF_THE_GAME = unbeatable(totals=(0, 90, 0, 0), left=1)


def reopen(table):
    """Closes the tab, and opens the page in another."""
    table.page.close()
    table.page = table.context.new_page()
    table.go()


def test_the_last_summary_and_then_the_result_outlive_their_tab(visit):
    table = visit(DESKTOP, game=LAST_CARD_OF_THE_GAME)
    table.play()
    reopen(table)
    expect(table.page.locator("[data-summary]")).to_contain_text("See the result")
    expect(table.page.locator("[data-summary] [data-score]")).to_have_text(["0", *["+26"] * 3])
    expect(table.page.locator("[data-row=hand]")).to_have_count(1)
    table.proceed()
    reopen(table)
    expect(table.page.locator("[data-game-over] h2")).to_have_text("You win!")
    table.press(table.action("again"))
    expect(table.page.locator("[data-pass]")).to_be_visible()


def test_enter_twice_on_the_last_summary_leaves_the_result_in_view(visit):
    table = visit(DESKTOP, game=LAST_CARD_OF_THE_GAME)
    table.play()
    finished, dealt = table.state()["id"], []
    table.page.on("request", lambda sent: sent.url.endswith("/games") and dealt.append(sent.method))
    table.page.clock.install(time=0)
    table.page.clock.pause_at(3600)
    table.page.clock.run_for(1000)
    table.action("continue").press("Enter")
    expect(table.action("again")).to_be_focused()
    table.page.clock.run_for(300)
    table.page.keyboard.press("Enter")
    assert (table.state()["id"], dealt.count("POST")) == (finished, 0)

    table.page.clock.run_for(1000)
    table.page.keyboard.press("Enter")
    expect(table.page.locator("[data-game-over]")).to_have_count(0)


def test_a_tie_that_is_played_on_is_said_to_be_one(visit):
    game = unbeatable(totals=(26, 90, 0, 40), rules=Rules(tie="play_on"), left=1)
    table = visit(game=game, language="es")
    table.play()
    expect(table.page.locator("[data-tie]")).to_have_text("Empate: una mano más")
    resize(table, (568, 320))
    assert faults(table) == []
    table.proceed()
    assert any("Empate: una mano más" in said for said in table.announced())
    expect(table.action("score-sheet")).to_contain_text("desempate")
    for size in [(320, 568), (568, 320)]:
        resize(table, size)
        assert faults(table) == []


def the_rest_but_no_moon():
    """A rival has taken a heart. The player then wins a trick, and holds only winners."""
    return set_up(
        "2D AC KC QC JC TC 9C 8C 7C 6C 5C 4C 3C",
        "AD 2C KD QD JD TD 9D 8D 7D 6D 5D 4D 3D",
        "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH",
        leader=0,
        plays="2D AD 2H 2S 2C 3H 3S",
    )


@pytest.mark.parametrize(
    ("game", "words"),
    [(unbeatable(left=13), "Alcanzas la luna"), (the_rest_but_no_moon(), "Te llevarás 25 puntos")],
    ids=["moon", "points"],
)
def test_finishing_a_hand_says_what_the_player_will_take(visit, game, words):
    table = visit(game=game, language="es")
    expect(table.action("finish")).to_contain_text(words)
    for size in [(320, 568), (568, 320)]:
        resize(table, size)
        button = table.action("finish")
        assert button.evaluate("(button) => button.scrollWidth <= button.clientWidth")
    table.press(table.action("finish"))
    expect(table.page.locator("[data-summary]")).to_be_visible()
