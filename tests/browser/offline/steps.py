"""What a player does to play offline, and what the tests read of the device."""

import json

from playwright.sync_api import expect

SHORT = {"level": "beginner", "rules": {"target": 1}}
"""Settings for a game of one hand."""
NETWORK_ERRORS = r"net::ERR_|fetching the script"

_ROWS = """async (changes) => {
  const done = (asked) => new Promise((end) => (asked.onsuccess = () => end(asked.result)));
  const database = await done(indexedDB.open(`corazones ${location.pathname}`));
  const store = database.transaction("rows", "readwrite").objectStore("rows");
  for (const [key, row] of Object.entries(changes)) store.put(row, key);
  const [keys, rows] = [await done(store.getAllKeys()), await done(store.getAll())];
  database.close();
  return Object.fromEntries(keys.map((key, at) => [key, rows[at]]));
}"""


def turn_on(table):
    """The game on the table, if nobody has moved in it, gives way to one on the device."""
    untouched = table.state()["version"] == 0
    table.menu("offline")
    table.press(table.action("offline-on"))
    expect(table.page.locator("[data-offline]")).to_have_attribute("data-offline", "ready")
    first = table.page.evaluate("sessionStorage['corazones.game']")
    close(table)
    if untouched:
        until(table, lambda: table.page.evaluate("sessionStorage['corazones.game']") != first)
    table.wait()


def close(table):
    while table.shows("[role=dialog]"):
        table.page.keyboard.press("Escape")


def until(table, condition):
    """Waits inside Playwright, which answers intercepted requests only then."""
    for _ in range(1200):
        if value := condition():
            return value
        table.page.wait_for_timeout(50)
    raise AssertionError("Gave up waiting.")


def rows(table, kind):
    """The device's rows of one kind, by id."""
    found = table.page.evaluate(_ROWS, {})
    prefix = f"{kind}/"
    return {k.removeprefix(prefix): json.loads(v) for k, v in found.items() if k.startswith(prefix)}


def overwrite(table, key, row):
    table.page.evaluate(_ROWS, {key: json.dumps(row), "revision": "edited"})


def trick(table):
    return table.values("[data-trick] [data-played]", "data-played")


def play_into_a_trick(table):
    """Until it is the player's turn with a card on the table."""
    if table.shows("[data-pass]"):
        table.pass_cards()
    while not trick(table):
        table.proceed() if table.shows("[data-action='continue']:enabled") else table.play()


def downloaded_copy(table, *, stored=True, panel="offline"):
    """The copy of the player's data that a panel offers."""
    button = table.menu(panel).get_by_role("button", name="Download")
    warned = stored and bool(rows(table, "open"))
    with table.page.expect_download() as download:
        table.press(button)
        if warned:
            table.press(table.page.get_by_role("dialog", name="unfinished").locator(".primary"))
    close(table)
    return json.loads(download.value.path().read_text(encoding="utf-8"))


def in_python(table, source):
    """Runs Python in the table's worker, and gives the JSON that its last line makes."""
    (worker,) = table.page.workers
    return json.loads(worker.evaluate("(source) => python.runPython(source)", source))
