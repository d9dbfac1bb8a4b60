from playwright.sync_api import expect

from .driver import DESKTOP
from .geometry import faults
from .positions import unbeatable


def tap_through_game(table):
    while not table.shows("[data-game-over]"):
        if table.shows("[data-summary]"):
            table.proceed()
        elif table.shows("[data-pass]"):
            table.pass_cards()
        else:
            table.play()


def check_result_and_play_again(table, again):
    state = table.state()
    assert state["phase"] == "over"
    assert max(state["totals"]) >= 100
    steps = table.page.locator("[data-game-over] .step span").all_text_contents()
    assert [int(step.split()[0]) for step in steps] == sorted(state["totals"])
    assert faults(table) == []

    expect(table.action("again")).to_have_text(again)
    table.play_again()
    expect(table.page.locator("[data-hand] [data-card]")).to_have_count(13)
    assert table.state()["totals"] == [0, 0, 0, 0]


def test_a_newcomer_plays_a_whole_game(visit):
    table = visit(language="es", audio=True, first_visit=True)
    assert len(table.hand()) == 13
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    tap_through_game(table)
    check_result_and_play_again(table, "Otra partida")


def test_a_game_is_ended_with_a_mouse(visit):
    table = visit(DESKTOP, game=unbeatable(totals=(7, 90, 0, 40)))
    tap_through_game(table)
    check_result_and_play_again(table, "Play again")
