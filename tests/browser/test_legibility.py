"""For a newcomer with a small phone and tired eyes: plates, words, their size, and notices."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from corazones.rules.presets import PRESETS
from harness.positions import set_up

from .driver import DESKTOP, PHONE
from .geometry import SMALLEST_READABLE, box, faults, resize, smallest_text
from .help.test_guide import guide_through
from .positions import LAST_TO_PLAY, PASSING, QUEEN_IN_THE_TRICK
from .saves.files import drag
from .test_coach import BLUNDERED, DUCK, TAKES
from .test_layout import LONG_NAMES, SIZES, faults_by_size

BOTH_WAYS = [PHONE, (640, 360)]
LARGEST = {"cardSize": "huge", "textSize": "huge"}

# The player has taken a heart, the jack of diamonds, and the queen and king of spades.
BLACK_MARIA = set_up(
    "AC KC 2D 3D 4D 5D 6D 2S 3S 4S 2H 3H 4H",
    "QS KS 7D 8D 9D TD QD KD AD 5S 6S 7S 8S",
    "JD 5H 6H 7H 8H 9H TH JH QH KH AH 9S TS",
    rules=replace(
        PRESETS["black_maria"], jack_of_diamonds=True, pass_cycle=["none"], first_lead="random"
    ),
    leader=0,
    plays="AC QS JD 2C  KC KS 5H 3C",
)


def font_size(table, selector):
    read = "(each) => parseFloat(getComputedStyle(each).fontSize)"
    return table.page.locator(selector).first.evaluate(read)


def too_small(table, sizes):
    found = {}
    for size in sizes:
        resize(table, size)
        found[size] = smallest_text(table)
    return {size: text for size, text in found.items() if text[0] < SMALLEST_READABLE}


def show_toast(table):
    drag(table, "drop", PASSING, PASSING)
    table.page.locator("[data-toast]").wait_for()


def test_a_plate_shows_the_queen_as_a_queen_and_a_total_as_a_total(visit):
    table = visit(game=QUEEN_IN_THE_TRICK, language="es")
    table.play("KD")
    seat = table.page.locator("[data-seat='0']")
    expect(seat).to_have_text("Tú Total0 Q")
    assert table.values("[data-taken]", "data-taken") == ["S"]
    expect(seat.locator("[data-points]")).to_have_accessible_name(
        "Puntos en esta mano: 13 (reina de picas)"
    )


def test_under_house_rules_a_plate_names_each_card_and_adds_them_up(visit):
    table = visit(game=BLACK_MARIA, language="es", settings=LARGEST)
    taken = table.page.locator("[data-seat='0'] [data-points] > *")
    expect(taken).to_have_text(["×1", "J", "Q K", "+14 ptos."])
    assert table.values("[data-taken]", "data-taken") == ["H", "D", "S"]
    assert faults_by_size(table, BOTH_WAYS) == {}
    assert too_small(table, [(320, 568), (568, 320)]) == {}


def test_tools_have_words_and_a_lifted_card_says_to_tap_again_until_that_is_learnt(visit):
    table = visit(game=LAST_TO_PLAY, language="es")
    words = table.page.locator("[data-tools] button").all_inner_texts()
    assert words == ["Pista", "Deshacer", "Última baza"]
    reminder = table.page.locator("[data-tap-again]")
    for _ in range(3):
        expect(reminder).to_have_count(0)
        table.card("AC").tap()
        expect(reminder).to_have_text("Toca otra vez")
        table.play("AC")
        table.press(table.action("undo"))
        expect(table.card("AC")).to_be_enabled()
    table.reload()
    table.card("AC").tap()
    expect(table.card("AC")).to_have_attribute("aria-pressed", "true")
    expect(reminder).to_have_count(0)


@pytest.mark.parametrize("game", [PASSING, LAST_TO_PLAY], ids=["pass", "trick"])
def test_nothing_overlaps_at_the_largest_text_and_cards(visit, game):
    table = visit(game=game, language="es", settings=LARGEST | {"names": LONG_NAMES})
    assert faults_by_size(table, SIZES) == {}


def test_the_text_size_reaches_the_names_and_the_panels(visit):
    sizes = []
    for choice in ("normal", "large", "huge"):
        table = visit(game=PASSING, settings={"textSize": choice})
        table.press(table.action("score-sheet"))
        sizes.append((font_size(table, "[data-name]"), font_size(table, "[role=dialog] h2")))
    for normal, large, huge in zip(*sizes, strict=True):
        assert (large / normal, huge / normal) == pytest.approx((1.15, 1.3), abs=0.01)


def test_no_text_is_under_12_px_at_the_table_or_in_a_review(visit):
    table = visit(game=BLUNDERED, language="es", settings={"cardSize": "small", "counting": True})
    assert too_small(table, [(320, 568), (592, 280), DESKTOP, *BOTH_WAYS]) == {}
    table.menu("review")
    table.panel.locator("[data-mistake]").first.wait_for()
    assert too_small(table, [(320, 568)]) == {}
    table.press(table.panel.locator("[data-trick-number='2']"))
    table.press(table.action("details"))
    table.panel.locator("[data-beliefs]").first.wait_for()
    assert too_small(table, [(320, 568), (568, 320)]) == {}


@pytest.mark.parametrize(
    ("entry", "ready"),
    [("help", "figcaption"), ("puzzles", "[data-card]"), ("editor", "[data-action=begin]")],
)
def test_no_text_is_under_12_px_in_the_help_a_puzzle_or_the_editor(visit, entry, ready):
    table = visit(game=PASSING, language="es")
    table.menu(entry).locator(ready).first.wait_for()
    assert too_small(table, [(320, 568), (568, 320)]) == {}


def test_long_advice_loses_whole_sentences_and_none_of_its_size(visit):
    table = visit(game=QUEEN_IN_THE_TRICK, language="es", settings=LARGEST)
    table.press(table.action("hint"))
    table.action("options").wait_for()
    table.press(table.card("KD"))
    expect(table.page.locator("[data-sentence]:not(.unseen)")).to_have_text([TAKES])
    assert font_size(table, "[data-sentence]") == font_size(table, "[data-name]")
    assert faults_by_size(table, BOTH_WAYS) == {}
    table.press(table.action("options"))
    expect(table.panel.locator("[data-why]")).to_contain_text(f"{TAKES} {DUCK['es']}")


def test_what_the_guide_has_no_room_for_is_one_tap_away(visit):
    table = visit(game=QUEEN_IN_THE_TRICK, language="es", settings=LARGEST)

    def three_times_as_long(route):
        lesson = route.fetch().json()
        route.fulfill(json=lesson | {"why": lesson["why"] * 3})

    table.page.route("**/lesson*", three_times_as_long)
    guide_through(table, table.state())
    table.action("more-advice").wait_for()
    assert faults_by_size(table, BOTH_WAYS) == {}
    whole = table.page.locator("[data-guide] [data-sentence]").all_text_contents()
    table.press(table.action("more-advice"))
    expect(table.panel.locator("[data-lesson]")).to_have_text("".join(whole))


@pytest.mark.parametrize("settings", [{}, LARGEST], ids=["usual", "largest"])
def test_a_notice_covers_nothing_and_moves_no_card(visit, settings):
    table = visit(language="es", settings=settings, go=False)
    # A toast stays until the test dismisses it, however slow the machine.
    table.context.add_init_script(
        "const wait = setTimeout; setTimeout = (run, ms) => (ms === 5000 ? 0 : wait(run, ms))"
    )
    table.go()
    table.page.locator("[data-guide-offer]").wait_for()
    for size in BOTH_WAYS:
        resize(table, size)
        card = box(table, "[data-card]")
        show_toast(table)
        assert faults_by_size(table, [size]) == {}
        assert box(table, "[data-card]") == card

        table.press(table.action("menu"))
        table.panel.wait_for()
        toast, panel = box(table, ".toast"), box(table, "[role=dialog]")
        assert toast["y"] + toast["height"] <= panel["y"]
        assert panel["y"] + panel["height"] <= size[1]
        table.press(table.action("dismiss-toast"))
        expect(table.page.locator("[data-toast]")).to_have_count(0)
        table.page.keyboard.press("Escape")
    assert faults(table) == []
