"""What is where on the screen."""

from itertools import combinations

from playwright.sync_api import expect

PARTS = (
    "[data-action=menu], [data-hearts], [data-action=score-sheet], [data-tools] button, .strip,"
    " [data-seat] .plate, [data-seat] .portrait, [data-seat] .fan > :first-child,"
    " [data-seat] .fan > :last-child, [data-pile]:not(:empty), [data-played], [data-your-turn],"
    " [data-pass] > *, [data-hand] [data-card], [data-side], [data-sheet], .toast,"
    " [data-seat] [data-points] > *"
)

_MEASURE = """(parts) => parts.map((part) => {
  const shape = part.matches(".fan > *") ? part.firstElementChild : part;
  const { left, top, right, bottom } = shape.getBoundingClientRect();
  const family = part.closest("[data-seat], [data-trick], [data-hand]");
  const name = (each) => each.cloneNode().outerHTML.slice(0, 120);
  return { left, top, right, bottom, name: name(part), family: family && name(family) };
})"""

_SCROLLS = """() => [...document.querySelectorAll("html, body, [data-table]")]
  .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)
  .map((box) => box.tagName)"""

_SPILT = """(all) => all
  .filter((box) => box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.textContent)"""

_CARD_AT_CENTRE = """(cards) => cards.map((card) => {
  const { x, y, width, height } = card.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2)?.closest("button")?.dataset.card;
})"""

_SMALL_TARGETS = """(all) => all
  .filter((button) => button.offsetParent)
  .filter((button) => Math.min(button.offsetWidth, button.offsetHeight) < 44)
  .map((button) => button.outerHTML.slice(0, 120))"""

# A card's rank is the content of a `::before`. An SVG's text is scaled with its drawing.
_SMALLEST_TEXT = """() => {
  const found = [];
  for (const each of document.body.querySelectorAll("*")) {
    if (each.closest(".unseen") || !each.checkVisibility({ visibilityProperty: true })) continue;
    const scale = each.getScreenCTM?.()?.a ?? 1;
    const add = (text, { fontSize }) => found.push([parseFloat(fontSize) * scale, text]);
    const own = [...each.childNodes].filter((node) => node instanceof Text);
    const text = own.map((node) => node.data).join("").trim();
    if (text) add(text, getComputedStyle(each));
    const before = getComputedStyle(each, "::before");
    if (/^".+"/.test(before.content)) add(before.content, before);
  }
  return found.reduce((least, one) => (one[0] < least[0] ? one : least));
}"""

SMALLEST_READABLE = 12
"""Pixels of font size."""

TOUCHING = 2
"""Boxes are squarer than what they hold, so this many pixels in common are no overlap."""


def resize(table, size):
    table.page.set_viewport_size({"width": size[0], "height": size[1]})
    # The table measures the screen in one frame, and its own middle in the next.
    table.page.evaluate(
        "async () => { for (const _ of 'abc') await new Promise(requestAnimationFrame) }"
    )


def enlarge_text(table):
    """As the browser's own setting for 200% text does."""
    session = table.context.new_cdp_session(table.page)
    session.send("Page.enable")
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    expect(table.page.locator("html")).to_have_css("font-size", "32px")


def box(table, selector):
    return table.page.locator(selector).first.bounding_box()


def smallest_text(table):
    """The font size, in pixels, and the words of the smallest text that the page shows."""
    size, words = table.page.evaluate(_SMALLEST_TEXT)
    return round(size, 1), words


def faults(table):
    """Everything that scrolls, overlaps, is cut off, is too small to tap, or covers a card."""
    page, screen = table.page, table.page.viewport_size
    parts = page.eval_on_selector_all(PARTS, _MEASURE)
    assert len(parts) >= 3
    found = [f"scrolls: {name}" for name in page.evaluate(_SCROLLS)]
    found += [
        f"off the screen: {part['name']}"
        for part in parts
        if min(part["left"], part["top"]) < -0.5
        or part["right"] > screen["width"] + 0.5
        or part["bottom"] > screen["height"] + 0.5
    ]
    found += [
        f"overlap: {a['name']} of {a['family']} and {b['name']} of {b['family']}"
        for a, b in combinations(parts, 2)
        if (a["family"] is None or a["family"] != b["family"]) and _overlap(a, b)
    ]
    texts = "[data-name], .plate, [data-pass] button, [data-sheet] .body, [role=dialog] .body"
    found += [f"cut off: {text}" for text in page.eval_on_selector_all(texts, _SPILT)]
    small = page.eval_on_selector_all("main button", _SMALL_TARGETS)
    found += [f"under 44 px: {button}" for button in small]
    hit = page.eval_on_selector_all("main:not([inert]) [data-hand] [data-card]", _CARD_AT_CENTRE)
    if hit and hit != table.hand():
        found.append(f"taps on {table.hand()} hit {hit}")
    return found


def _overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    return min(across, down) > TOUCHING
