"""Fewer taps, and cards that fly on time."""

from playwright.sync_api import expect

from .driver import DESKTOP
from .positions import LAST_TO_PLAY, ONE_CLUB

ONE_HAND = {"level": "beginner", "rules": {"target": 1}}
OFFER = "[data-offer='quick']"
# What can be seen of each card in the middle, at every frame.
_FILM = """() => {
  window.film = [];
  (function frame() {
    const cards = [...document.querySelectorAll("[data-trick] [data-face]")];
    film.push(cards.map((card) => ({
      name: card.dataset.face,
      seen: card.checkVisibility({ opacityProperty: true }),
      told: !card.closest("[role=img][aria-hidden]"),
    })));
    requestAnimationFrame(frame);
  })();
}"""


def test_the_only_legal_card_plays_with_one_tap_and_a_choice_still_takes_two(visit):
    forced = visit(game=ONE_CLUB)
    forced.card("AC").tap()
    expect(forced.card("AC")).to_have_count(0)
    free = visit(game=LAST_TO_PLAY)
    free.card("AC").tap()
    expect(free.card("AC")).to_have_attribute("aria-pressed", "true")


def test_quicker_play_is_offered_after_the_first_game(visit):
    table = visit(settings=ONE_HAND, language="es")
    table.play_game()
    expect(table.page.locator(OFFER)).to_be_in_viewport(ratio=1)
    table.check_access()
    table.page.locator(f"{OFFER} button").tap()
    expect(table.page.locator("[data-toast]", has_text="Hecho")).to_be_visible()
    expect(table.page.locator(OFFER)).to_have_count(0)
    table.reload()
    kept = table.page.evaluate("JSON.parse(localStorage['corazones.settings']).values")
    assert (kept["oneTap"], kept["speed"]) == (True, "fast")


def test_an_offer_that_was_passed_over_does_not_come_back(visit):
    table = visit(DESKTOP, settings=ONE_HAND)
    table.play_game()
    expect(table.page.locator(OFFER)).to_contain_text("The rivals can play faster")
    # Two wins at one level would bring the offer of a harder one instead.
    table.press(table.menu("new-game").locator("label:has(input[value=expert])"))
    table.press(table.action("deal"))
    expect(table.page.locator("[data-game-over]")).to_have_count(0)
    table.play_game()
    expect(table.page.locator("[data-offer]")).to_have_attribute("data-offer", "nickname")


def test_a_rivals_card_is_built_ahead_and_out_of_sight_and_every_trick_is_cleared(visit):
    table = visit(game=LAST_TO_PLAY, motion=True, rate=1)
    table.page.evaluate(_FILM)
    table.play("3C")
    film = table.page.evaluate("film")
    firsts = {card["name"]: card for frame in reversed(film) for card in frame}
    trick = [play["card"] for play in table.state()["trick"]]
    assert trick
    assert not any(firsts[card]["seen"] or firsts[card]["told"] for card in trick)
    table.page.evaluate("Promise.allSettled(document.getAnimations().map((it) => it.finished))")
    table.page.wait_for_function("() => film.at(-1).every((card) => card.seen && card.told)")
    assert [card["name"] for card in table.page.evaluate("film.at(-1)")] == trick


def test_a_hint_that_waits_for_the_compiler_says_why_it_is_slow(visit):
    table, held = visit(game=LAST_TO_PLAY), []
    table.page.route("**/api/search", lambda route: route.fulfill(json={"compiling": True}))
    table.page.route("**/hint", lambda route: held.append(route))
    table.action("hint").tap()
    expect(table.page.locator("[data-compiling]")).to_be_visible()
    table.check_access()
    held[0].continue_()
    expect(table.page.locator("[data-highlighted]")).to_have_count(1, timeout=180_000)
    expect(table.page.locator("[data-compiling]")).to_have_count(0)
    assert table.api.get("/api/search").json() == {"compiling": False}
