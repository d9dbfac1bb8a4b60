"""Handing the page a file, as a player does."""

import base64

from playwright.sync_api import expect

from corazones import Game, dumps

_DRAG = """([type, files]) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of files) {
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
  }
  const event = new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true });
  return !document.querySelector("main").dispatchEvent(event);
}"""


def as_bytes(content):
    content = dumps(content) if isinstance(content, Game) else content
    return content.encode() if isinstance(content, str) else content


def drag(table, event, *contents, name="game.corazones.json"):
    """Sends one drag event that carries files. True if the page claimed it."""
    table.page.locator("[data-drop-zone]").wait_for(state="attached")
    files = [(name, base64.b64encode(as_bytes(content)).decode()) for content in contents]
    return table.page.evaluate(_DRAG, [event, files])


def drop_game(table, game):
    """Puts a position on the table without a reload."""
    table.page.evaluate("document.querySelector('[data-card]')?.setAttribute('data-old', '')")
    with table.page.expect_response("**/api/games/import"):
        drag(table, "drop", game)
    expect(table.page.locator("[data-old]")).to_have_count(0)
    table.page.locator("[data-study]").wait_for()
    table.wait()


def pick(table, content, name="game.corazones.json"):
    """Chooses a file in the picker of the open list of saves."""
    with table.page.expect_file_chooser() as chooser:
        table.press(table.action("import"))
    chooser.value.set_files({"name": name, "mimeType": "", "buffer": as_bytes(content)})
