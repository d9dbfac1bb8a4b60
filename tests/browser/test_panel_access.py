"""Settings, help, saves and the guide: by keyboard, to axe-core, and on the smallest screens."""

import pytest
from playwright.sync_api import expect

from .driver import DESKTOP
from .geometry import resize
from .positions import PASSING
from .progress.careers import play_until, post, read
from .saves.files import drag
from .settings.changing import close_panels
from .test_layout import enlarge_text

FELTS = ("green", "blue", "wine", "slate", "violet")

_MISFITS = """(panel) => {
  const frame = panel.getBoundingClientRect();
  const shown = [...panel.querySelectorAll("*")].filter((part) => !part.closest(".unseen, .card"));
  const sideways = [panel, ...shown].filter(
    (part) => part.matches(".panel, .body, .pages") && part.scrollWidth > part.clientWidth + 1,
  );
  const outside = shown.filter((part) => {
    const { left, right, width } = part.getBoundingClientRect();
    return width && (left < frame.left - 1 || right > frame.right + 1);
  });
  const small = shown.filter(
    (part) => part.matches("button, input:not([hidden]), a") && part.offsetHeight < 44,
  );
  return [...sideways, ...outside, ...small].map((part) => part.outerHTML.slice(0, 100));
}"""


def screens(table):
    """Opens each screen in turn, and gives its name."""
    for entry in ("settings", "help"):
        table.menu(entry)
        for tab in table.panel.get_by_role("tab").all():
            table.press(tab)
            yield f"{entry}: {tab.inner_text()}"
        close_panels(table)
    for entry in ("today", "fairPlay"):
        table.menu(entry)
        yield entry
        close_panels(table)
    table.menu()
    yield "menu"
    close_panels(table)
    table.menu("save")
    yield "save"
    table.press(table.action("more").first)
    table.press(table.action("delete"))
    table.press(table.action("more").first)
    yield "load"
    drag(table, "drop", b" " * 1_000_001, name="a-long-name-" * 8)
    table.page.locator("[data-refused]").wait_for()
    yield "refused file"
    close_panels(table)
    table.press(table.page.locator("[data-guide=recap] button").first)
    table.page.locator("[data-recap]").wait_for()
    yield "recap"


def visit_with_a_past(visit, size, **options):
    """A player with two saves, whose guided hand has yet to be explained."""
    table = visit(size, language="es", go=False, **options)
    state = post(table, "/api/games", {"level": "beginner"})
    for name in ("Supercalifragilisticoespialidoso", "La del domingo por la tarde"):
        post(table, "/api/saves", {"game": state["id"], "name": name})
    play_until(table, state, lambda now: now["scores"])
    table.context.add_init_script(f"localStorage['corazones.guide'] = '\"{state['id']}\"'")
    table.go()
    return table


def check_each_felt(table):
    """A felt changes colours alone, so the others need only the check of contrast."""
    table.check_access()
    for felt in FELTS[1:] + FELTS[:1]:
        table.page.evaluate("(felt) => (document.documentElement.dataset.felt = felt)", felt)
        if felt != FELTS[0]:
            found = table.page.evaluate("axe.run({ runOnly: ['color-contrast'] })")["violations"]
            assert not found, felt


def test_axe_finds_nothing_on_any_screen_on_any_felt(visit):
    table = visit_with_a_past(visit, DESKTOP)
    for _ in screens(table):
        check_each_felt(table)
    close_panels(table)
    table.menu("help")
    table.press(table.action("guide"))
    table.action("guide-next").wait_for()
    check_each_felt(table)


@pytest.mark.parametrize("text", ["100%", "200%"])
def test_nothing_is_cut_off_or_too_small_on_the_smallest_screens(visit, text):
    settings = {"cardSize": "huge", "names": ["W" * 20] * 4}
    table = visit_with_a_past(visit, (320, 568), settings=settings)
    if text == "200%":
        enlarge_text(table)
    found = {}
    for screen in screens(table):
        for size in [(568, 320), (320, 568)]:
            resize(table, size)
            if misfits := table.panel.evaluate(_MISFITS):
                found[screen, size] = misfits[:3]
    assert found == {}


def tab_to(table, target):
    for _ in range(40):
        if target.evaluate("(target) => target === document.activeElement"):
            return
        table.page.keyboard.press("Tab")
    pytest.fail(f"The Tab key does not reach {target}.")


def open_by_keys(table, entry):
    table.page.keyboard.press("m")
    tab_to(table, table.page.locator(f"[data-menu={entry}]"))
    table.page.keyboard.press("Enter")
    expect(table.page.locator("[role=dialog]")).to_have_count(2)


def test_settings_and_saves_work_by_keyboard_alone_and_keep_the_focus(visit):
    table = visit(DESKTOP, game=PASSING)
    page, press = table.page, table.page.keyboard.press

    open_by_keys(table, "settings")
    tab_to(table, page.locator("[data-setting=felt] :checked"))
    press("ArrowRight")
    expect(page.locator("html")).to_have_attribute("data-felt", "blue")
    close_panels(table)

    open_by_keys(table, "save")
    page.keyboard.type("Typed\n")
    expect(page.locator("[role=dialog]")).to_have_count(0)

    open_by_keys(table, "save")
    for action in ("more", "rename"):
        tab_to(table, table.action(action))
        press("Enter")
    page.keyboard.type("Retyped\n")
    expect(table.action("rename")).to_be_focused()
    tab_to(table, table.action("delete"))
    for heir in ("restore", "load"):
        press("Enter")
        expect(table.action(heir)).to_be_focused()
    press("Enter")
    expect(page.locator("[role=dialog]")).to_have_count(0)
    assert [save["name"] for save in read(table, "/api/saves")["saves"]] == ["Retyped"]
