import pytest
from playwright.sync_api import expect

from .driver import DESKTOP, PHONE
from .geometry import faults


@pytest.mark.parametrize(
    ("size", "language", "again"), [(PHONE, "es", "Otra partida"), (DESKTOP, "en", "Play again")]
)
def test_a_newcomer_plays_a_whole_game(visit, size, language, again):
    table = visit(size, language=language)
    assert len(table.hand()) == 13
    expect(table.page.get_by_role("dialog")).to_have_count(0)

    table.play_game()

    state = table.state()
    assert state["phase"] == "over"
    assert max(state["totals"]) >= 100
    steps = table.page.locator("[data-game-over] .step span").all_text_contents()
    assert [int(step.split()[0]) for step in steps] == sorted(state["totals"])
    assert faults(table) == []

    table.press(table.page.get_by_role("button", name=again))
    expect(table.page.locator("[data-hand] [data-card]")).to_have_count(13)
    assert table.state()["totals"] == [0, 0, 0, 0]
