import pytest
from playwright.sync_api import expect

from .driver import DESKTOP, PHONE
from .geometry import box, enlarge_text, faults, resize
from .positions import LAST_TO_PLAY, PASSING, unbeatable

PHONES = [(320, 568), (360, 640), (360, 512), (640, 360), (568, 320), (592, 280)]
SIZES = [*PHONES, (768, 1024), (1024, 768), (1280, 720), (1920, 1080)]
LONG_NAMES = [
    "María de los Ángeles",
    "Wolfeschlegelsteinha",
    "Maximiliano Guillerm",
    "MMMMMMMMMMWWWWWWWWWW",
]
CROWDED = {"language": "es", "settings": {"cardSize": "huge", "names": LONG_NAMES}}


def faults_by_size(table, sizes):
    found = {}
    for size in sizes:
        resize(table, size)
        found[size] = faults(table)
    return {size: each for size, each in found.items() if each}


@pytest.mark.parametrize("game", [PASSING, LAST_TO_PLAY], ids=["pass", "trick"])
@pytest.mark.parametrize("options", [{}, CROWDED], ids=["usual", "crowded"])
def test_nothing_scrolls_overlaps_or_is_cut_off(visit, game, options):
    table = visit(game=game, **options)
    assert len(table.hand()) == 13
    assert faults_by_size(table, SIZES) == {}


def test_the_widest_name_shows_whole_at_each_rivals_seat_in_landscape(visit):
    names = [LONG_NAMES[0], *(LONG_NAMES[3][n:] + "W" * n for n in range(3))]
    table = visit(game=LAST_TO_PLAY, language="es", settings=CROWDED["settings"] | {"names": names})
    # A hidden line adds its height. The letters' own boxes stick out by a pixel.
    hidden = "(all) => all.map((name) => name.scrollHeight - name.clientHeight)"
    for size in [(width, height) for width, height in SIZES if width > height]:
        resize(table, size)
        assert max(table.page.eval_on_selector_all("[data-name]", hidden)) < 6, size
        assert faults(table) == [], size


def test_a_newcomers_first_table_fits_every_screen(visit):
    assert faults_by_size(visit(language="es"), SIZES) == {}


def test_the_summary_and_the_result_fit_every_screen(visit):
    table = visit(game=unbeatable(totals=(0, 90, 0, 0)), **CROWDED)
    table.finish_hand()
    assert faults_by_size(table, SIZES) == {}
    table.proceed()
    expect(table.page.locator("[data-game-over]")).to_be_visible()
    assert faults_by_size(table, SIZES) == {}


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_a_tap_on_each_of_13_cards_hits_that_card(visit, size):
    table = visit(size, game=PASSING)
    assert len(table.hand()) == 13
    for name in table.hand():
        place = table.card(name).bounding_box()
        spot = place["x"] + 14, place["y"] + 22
        table.page.touchscreen.tap(*spot)
        assert table.values("[data-card][aria-pressed=true]", "data-card") == [name]
        table.page.touchscreen.tap(*spot)


def test_cards_grow_with_the_window_and_keep_a_large_rank(visit):
    table = visit(game=PASSING)
    rank = "(corner) => parseFloat(getComputedStyle(corner, '::before').fontSize)"
    widths = []
    for size in [(320, 568), PHONE, (640, 360), DESKTOP, (1920, 1080)]:
        resize(table, size)
        widths.append(box(table, "[data-card]")["width"])
        assert table.page.eval_on_selector("[data-card] .corner", rank) >= 20
    assert widths == [54, 60, 64, 100, 150]


def test_rows_break_between_suits_and_a_card_keeps_its_row(visit):
    table = visit(game=LAST_TO_PLAY)

    def upper_row():
        top = table.card("9C").bounding_box()["y"]
        return [name for name in table.hand() if table.card(name).bounding_box()["y"] == top]

    assert upper_row() == ["3C", "9C", "AC", "4D", "TD", "JD"]
    table.play("AC")
    table.play("3C")
    assert upper_row() == ["9C", "4D", "TD", "JD"]


def test_text_at_200_percent_grows_and_still_fits(visit):
    table = visit(game=PASSING, language="es")
    name = box(table, "[data-name]")["height"]
    title = table.menu().get_by_role("heading").first
    usual = float(title.evaluate("(each) => parseFloat(getComputedStyle(each).fontSize)"))
    enlarge_text(table)
    expect(title).to_have_css("font-size", f"{usual * 2}px")
    assert faults(table) == []
    table.press(table.page.locator("[data-menu=new-game]"))
    table.press(table.page.locator("summary"))
    assert faults(table) == []
    for _ in range(2):
        table.page.keyboard.press("Escape")
    assert box(table, "[data-name]")["height"] > name
    assert faults_by_size(table, [(320, 568), PHONE, (640, 360), DESKTOP]) == {}


@pytest.mark.parametrize("size", [(640, 360), (568, 320), (360, 512)])
def test_your_turn_covers_no_card_when_a_strip_takes_height(visit, size):
    table = visit(size, game=LAST_TO_PLAY, language="es", settings={"counting": True})
    expect(table.page.locator("[data-count]")).to_be_visible()
    resize(table, size)
    place = box(table, "[data-your-turn]")
    across = table.page.locator("[data-played]").nth(1).bounding_box()
    assert place["y"] >= across["y"] + across["height"]
    spilt = "(place) => place.scrollHeight - place.clientHeight"
    assert table.page.eval_on_selector("[data-your-turn]", spilt) == 0


def test_long_names_stay_readable_and_break_only_between_words_on_the_side_sheet(visit):
    table = visit(DESKTOP, game=PASSING, **CROWDED)
    table.pass_cards()
    table.play()
    split_words = """(side) => {
      const texts = document.createTreeWalker(side, NodeFilter.SHOW_TEXT), split = [];
      while (texts.nextNode()) for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
        const range = new Range();
        range.setStart(texts.currentNode, word.index);
        range.setEnd(texts.currentNode, word.index + word[0].length);
        if (new Set([...range.getClientRects()].map(({ y }) => y)).size > 1) split.push(word[0]);
      }
      return split;
    }"""
    expect(table.page.locator("[data-side] [data-last-trick]")).to_contain_text(LONG_NAMES[1])
    assert table.page.eval_on_selector("[data-side]", split_words) == []
    sizes = "(all) => all.map((name) => parseFloat(getComputedStyle(name).fontSize))"
    for size in PHONES:
        resize(table, size)
        assert min(table.page.eval_on_selector_all("[data-name]", sizes)) >= 12


@pytest.mark.parametrize("language", ["es", "en"])
def test_the_level_filter_keeps_its_levels_in_one_row(visit, language):
    table = visit(language=language)
    table.press(table.menu("ranking").get_by_role("tab").nth(1))
    options = table.panel.locator("label:has([type=radio])")
    expect(options).to_have_count(5)
    for size in PHONES:
        resize(table, size)
        every_level, *levels = (option.bounding_box()["y"] for option in options.all())
        assert len(set(levels)) == 1, size
        assert (every_level == levels[0]) == (size[0] >= 360), size
