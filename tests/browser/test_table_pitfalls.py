"""Faults that other card games shipped."""

import pytest
from playwright.sync_api import expect

from .driver import DESKTOP
from .geometry import resize
from .positions import LAST_TO_PLAY, ONE_CLUB, unbeatable


def stop_time(table):
    """From now on the page's time passes only by `page.clock.run_for`."""
    table.page.clock.install(time=0)
    table.page.clock.pause_at(3600)
    table.page.evaluate("window.corazonesClockRate = 1")


def test_rotating_during_the_last_card_shows_the_result_once(visit):
    table = visit(
        game=unbeatable(totals=(0, 90, 0, 0), left=1), settings={"summary": False}, motion=True
    )
    held = []
    table.page.route("**/moves", lambda route: held.append(route))
    table.card("AC").tap()
    resize(table, (640, 360))
    [move] = held
    move.continue_()
    resize(table, (360, 640))
    expect(table.page.locator("[data-game-over]")).to_have_count(1)
    resize(table, (640, 360))
    expect(table.page.locator("[data-game-over] h2")).to_have_text("You win!")
    assert table.announced().count("You win!") == 1
    assert len(table.api.get("/api/history").json()["games"]) == 1

    table.reload()
    expect(table.page.locator("[data-game-over] h2")).to_have_text("You win!")
    assert len(table.api.get("/api/history").json()["games"]) == 1


def test_the_hand_after_a_moon_opens_clean_and_once_though_confirmed_twice(visit):
    table = visit(DESKTOP, game=unbeatable())
    table.page.evaluate("""() => {
      window.moons = new Set();
      const look = () => document.querySelectorAll("[data-moon]").forEach((m) => moons.add(m));
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    }""")
    table.finish_hand()
    table.action("continue").evaluate("(button) => { button.click(); button.click(); }")
    table.wait()
    expect(table.page.locator("[data-row=hand]")).to_have_count(1)
    assert table.announced().count("Hand 5") == 1
    assert table.page.evaluate("moons.size") == 1
    assert not table.shows(
        "[data-moon], [data-summary], [data-played], [data-pile] *, [data-taken]"
    )
    assert table.shows("[data-hearts=whole]")
    assert table.values("[data-points]", "data-points") == ["0"] * 4


@pytest.mark.parametrize("touch", [True, False], ids=["one tap", "mouse"])
def test_two_taps_in_80_ms_play_one_card(visit, touch):
    settings = {"oneTap": True, "speed": "fastest"}
    table = visit(game=LAST_TO_PLAY, settings=settings, has_touch=touch)
    place = table.card("AC").bounding_box()
    tap = table.page.touchscreen.tap if touch else table.page.mouse.click
    stop_time(table)
    with table.page.expect_response("**/moves"):
        tap(place["x"] + 25, place["y"] + 25)
    table.page.clock.run_for(80)
    tap(place["x"] + 25, place["y"] + 25)
    table.page.clock.resume()
    table.wait()
    assert (len(table.hand()), table.state()["version"]) == (12, 1)


@pytest.mark.parametrize("pause", [100, 700], ids=["in flight", "on the finished trick"])
def test_a_second_tap_on_the_only_legal_card_does_nothing(visit, pause):
    table = visit(game=ONE_CLUB, settings={"holdTrick": True})
    place = table.card("AC").bounding_box()
    spot = place["x"] + place["width"] - 15, place["y"] + 25
    stop_time(table)
    with table.page.expect_response("**/moves"):
        table.card("AC").tap(position={"x": 35, "y": 25})
    table.page.clock.run_for(pause)
    table.page.touchscreen.tap(*spot)
    table.page.clock.run_for(1000)
    expect(table.page.locator("[data-played]")).to_have_count(4)
    assert not table.shows("[aria-pressed=true]")
    table.page.touchscreen.tap(*spot)
    table.page.clock.resume()
    expect(table.page.locator("[data-your-turn]")).to_be_visible()


def test_a_tap_skips_the_pause_on_a_trick_and_lifts_no_card(visit):
    table = visit(game=LAST_TO_PLAY, settings={"holdTrick": True})
    table.play("AC")
    expect(table.page.locator("[data-played]")).to_have_count(4)
    table.card("4D").tap(force=True)
    expect(table.page.locator("[data-your-turn]")).to_be_visible()
    assert not table.shows("[aria-pressed=true], [data-played]")


def test_a_double_click_or_a_held_key_does_not_run_past_the_result(visit):
    table = visit(DESKTOP, game=unbeatable(totals=(0, 90, 0, 0)))
    table.finish_hand()
    finished = table.state()["id"]
    table.page.keyboard.down("Enter")
    expect(table.action("again")).to_be_focused()
    table.page.keyboard.down("Enter")
    table.action("again").hover()
    table.page.mouse.down(click_count=2)
    table.page.mouse.up(click_count=2)
    assert table.state()["id"] == finished
    expect(table.page.locator("[data-game-over]")).to_be_visible()


def test_a_button_that_moves_under_a_finger_is_not_pressed(visit):
    """The summary grows as its parts arrive, which can put Review where Continue was."""
    table = visit(game=unbeatable(left=1))
    table.play()
    expect(table.action("review")).to_be_visible()
    aimed, other = (table.action(name).bounding_box() for name in ("continue", "review"))
    table.page.evaluate(
        """(drop) => {
          const { style } = document.querySelector("[data-sheet]");
          const move = () => (style.translate = `0 ${drop}px`);
          addEventListener("touchend", move, { once: true });
          addEventListener("click", ({ target }) => (window.hit = target.closest("button")), true);
        }""",
        aimed["y"] - other["y"],
    )
    table.page.touchscreen.tap(other["x"] + other["width"] / 2, aimed["y"] + other["height"] / 2)
    table.page.wait_for_function("() => window.hit?.dataset.action === 'review'")
    # A panel opens only once its code has come, which this gives time for.
    table.page.keyboard.press("s")
    expect(table.page.get_by_role("dialog", name="Score")).to_be_visible()
    table.page.wait_for_load_state("networkidle")
    expect(table.page.locator("[role=dialog]")).to_have_count(1)
