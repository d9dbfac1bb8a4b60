"""The table by keyboard, by screen reader, and with reduced motion."""

import pytest
from playwright.sync_api import expect

from .driver import DESKTOP, PHONE
from .positions import LAST_TO_PLAY, PASSING, unbeatable

FELTS = ["green", "blue", "wine", "slate", "violet"]

COUNT_ANIMATIONS = """() => {
  window.moved = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, options) {
    if (options.duration) moved.push(...frames.flatMap(Object.keys));
    return animate.call(this, frames, options);
  };
  addEventListener("animationstart", () => moved.push("css"));
  addEventListener("transitionrun", (event) => moved.push(event.propertyName));
}"""


def test_a_whole_hand_is_played_by_keyboard_and_the_focus_is_never_lost(visit):
    table = visit(DESKTOP)
    keys, focused = table.page.keyboard, table.page.locator("[data-hand] :focus-visible")
    for _ in range(3):
        keys.press("ArrowRight")
        keys.press("Enter")
    keys.press("Tab")
    expect(table.action("continue")).to_be_focused()
    keys.press("Enter")
    for left in range(13, 0, -1):
        table.wait()
        expect(table.page.locator("[data-card]")).to_have_count(left)
        expect(focused).to_have_count(1)
        keys.press("ArrowDown")
        keys.press("Enter")
    expect(table.page.locator("[data-summary] [data-action=continue]")).to_be_focused()
    keys.press("Enter")
    expect(focused).to_have_count(1)
    assert table.state()["hand_number"] == 2


def test_each_button_has_a_key_and_a_panel_gives_the_focus_back(visit):
    table = visit(DESKTOP, game=LAST_TO_PLAY)
    keys = table.page.keyboard
    expect(table.action("undo")).to_be_disabled()
    table.play("AC")
    table.card("4D").focus()
    for key, title in {"m": "Menu", "s": "Score sheet", "l": "Last trick"}.items():
        keys.press(key)
        expect(table.page.get_by_role("dialog", name=title)).to_be_focused()
        keys.press("Escape")
        expect(table.card("4D")).to_be_focused()
    keys.press("u")
    expect(table.card("AC")).to_be_visible()
    expect(table.page.locator("[data-hand] :focus")).to_have_count(1)


def test_a_screen_reader_hears_each_play_and_can_ask_for_the_trick_and_the_score(visit):
    table = visit(DESKTOP, game=LAST_TO_PLAY)
    expect(table.card("QS")).to_have_accessible_name("queen of spades")
    for key in "trc":
        table.page.keyboard.press(key)
    trick, score, cards = table.announced()[-3:]
    assert trick.startswith("Lola: 2 of clubs, Mateo: ")
    assert trick.endswith("is taking it.")
    assert score.startswith("Totals: You 23, Lola 41, Mateo 8, Inés 32.")
    assert cards.startswith("You hold: 3 of clubs, 9 of clubs, ace of clubs, 4 of diamonds")
    table.play("AC")
    said = ["You play the ace of clubs.", "You take the trick.", "You lead"]
    assert table.announced()[-3:] == said
    table.play("4D")
    assert any(line.startswith("Lola plays the ") for line in table.announced())


@pytest.mark.parametrize("motion", [True, False], ids=["moving", "reduced"])
def test_only_transform_and_opacity_move_and_nothing_with_reduced_motion(visit, motion):
    table = visit(DESKTOP, game=PASSING, motion=motion, rate=10)
    table.page.evaluate(COUNT_ANIMATIONS)
    table.pass_cards()
    table.play()
    moved = set(table.page.evaluate("moved"))
    assert moved <= {"transform", "translate", "scale", "opacity", "offset", "css"}
    assert ("transform" in moved) if motion else not moved


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_axe_finds_nothing_on_any_screen_or_felt(visit, size):
    table = visit(size, game=PASSING, language="es")
    felts = FELTS if size == PHONE else FELTS[:1]

    def check():
        table.check_access()
        for felt in felts[1:]:
            table.page.evaluate("(felt) => (document.documentElement.dataset.felt = felt)", felt)
            table.check_access("color-contrast")
        table.page.evaluate("document.documentElement.dataset.felt = 'green'")

    check()
    table.pass_cards()
    table.play()
    check()
    for opener in ("last-trick", "score-sheet", "menu"):
        table.press(table.action(opener))
        check()
        table.page.keyboard.press("Escape")
    table.menu("new-game").locator("summary").click()
    check()

    table.import_game(unbeatable(totals=(0, 90, 0, 0)))
    table.reload()
    table.finish_hand()
    check()
    table.proceed()
    check()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_in_high_contrast_cards_keep_their_edges_and_suit_colours(visit, scheme):
    table = visit(game=LAST_TO_PLAY, forced_colors="active", color_scheme=scheme)
    for name, colour in [("3C", "0, 133, 119"), ("4D", "18, 56, 200"), ("2H", "200, 16, 46")]:
        paper = table.card(name).locator(".paper")
        expect(paper).to_have_css("color", f"rgb({colour})")
        expect(paper).to_have_css("background-color", "rgb(255, 255, 255)")
        expect(paper).to_have_css("outline", "rgb(0, 0, 0) solid 1px")
    table.press(table.card("3C"))
    for marked in ("[aria-pressed=true] [data-face]", "[data-turn] .plate", "[data-taking] > *"):
        expect(table.page.locator(marked)).to_have_css("outline-width", "3px")
