"""Several people at one table, each in a browser of their own."""

import json
import time
from itertools import cycle

from playwright.sync_api import expect

from harness.browsing import CHOOSABLE, CONTINUE

# Keeps all that the page is sent by the API, streams too, as it arrives.
RECORDER = """(() => {
  const fetching = window.fetch;
  window.received = [];
  window.fetch = async (...asked) => {
    const response = await fetching(...asked);
    const reply = { url: response.url, type: response.headers.get("content-type"), text: "" };
    const keep = new WritableStream({ write: (text) => void (reply.text += text) });
    window.received.push(reply);
    response.clone().body?.pipeThrough(new TextDecoderStream()).pipeTo(keep).catch(() => {});
    return response;
  };
})()"""
_OFFERED = f"""() => {{
  const shows = (selector) => document.querySelector(selector) !== null;
  if (shows("[data-game-over]")) return "over";
  if (shows("[data-summary]")) return "summary";
  return shows({json.dumps(CHOOSABLE)}) ? (shows("[data-pass]") ? "pass" : "play") : "";
}}"""


def make_table(host, name="Ana", target=None, preset=None):
    """Through the menu. Gives the invitation's link."""
    host.menu("friends")
    host.press(host.action("new-table"))
    host.page.locator("[name=name]").fill(name)
    if preset or target:
        host.press(host.panel.locator("summary"))
    if preset:
        host.press(host.panel.get_by_role("radio", name=preset, exact=True))
    if target:
        host.page.locator("[name=target]").fill(str(target))
    host.press(host.action("create-table"))
    return host.page.locator("[data-lobby] textarea").input_value()


def sit_down(guest, link, name):
    guest.page.goto(link)
    guest.page.locator("[name=name]").fill(name)
    guest.press(guest.action("sit"))
    expect(guest.page.locator("[data-lobby]")).to_be_visible()


def post(person, path, **body):
    reply = person.api.post(f"/api/{path}", data=body or None)
    assert reply.ok, reply.text()
    return reply.json() if reply.body() else None


def deal(host, *guests, **options):
    """A started table, by the API: the first guest is opposite the host. No page is opened."""
    table = post(host, "tables", name="Ana", level="beginner", **options)
    for guest, name in zip(guests, ("Beto", "Cris", "Dani"), strict=False):
        post(guest, "tables/join", code=table["code"], name=name)
    return post(host, f"tables/{table['id']}/start")


def move_by_api(person, table):
    state = person.api.get(f"/api/games/{table['id']}").json()
    if cards := state["legal"][: 3 if state["phase"] == "pass" else 1]:
        state = post(person, f"games/{table['id']}/moves", version=state["version"], cards=cards)
    return state


def offered(person):
    return person.page.evaluate(_OFFERED)


def step(person):
    """Does what the page offers, if anything, and says what that was."""
    offer = offered(person)
    if offer == "pass":
        for name in person.enough_to_pass():
            person.press(person.card(name))
    if offer in ("pass", "summary"):
        person.press(person.page.locator(CONTINUE))
    elif offer == "play":
        card = person.card(person.choosable()[0])
        person.press(card)
        if person.touch and card.count():
            card.tap()
    return offer


def play_until(people, done=lambda person: offered(person) == "over"):
    deadline = time.monotonic() + 300
    while playing := [person for person in people if not done(person)]:
        assert time.monotonic() < deadline, "The table is stuck."
        offers = [step(person) for person in playing]
        if not any(offers):
            playing[0].page.wait_for_timeout(25)


def play_game(people):
    """Each page plays by script until the game's result."""
    for person in people:
        person.start_playing(until="[data-game-over]")
    for person in people:
        person.page.locator("[data-game-over]").wait_for(timeout=300_000)


def end_game(people):
    """Once all have passed, plays a game of one hand to its result. The last trick is tapped."""
    for person in people:
        expect(person.page.locator("[data-pass]")).to_have_count(0)
    table = people[0].state()
    for person in cycle(people):
        if sum(move_by_api(person, table)["tricks_won"]) >= 12:
            break
    for person in people:
        expect(person.page.locator("[data-hand] [data-card]").nth(1)).to_have_count(0)
    play_until(people)


def messages(person):
    """Every JSON body and every message of a stream that `RECORDER` has kept."""
    for reply in person.page.evaluate("received"):
        if "event-stream" in (reply["type"] or ""):
            parts = reply["text"].split("\n\n")[:-1]
            yield from ((reply["url"], json.loads(one[5:])) for one in parts if one[:5] == "data:")
        elif "json" in (reply["type"] or "") and reply["text"]:
            yield reply["url"], json.loads(reply["text"])
