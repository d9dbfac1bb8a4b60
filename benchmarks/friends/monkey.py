"""Real pages at tables of every size, with reloads, cuts, departures and a server that is killed.

No table may get stuck, no page may show an error, and no acknowledged move may be lost or doubled.

python -m benchmarks.friends.monkey [--quick] [--crashes] [SEED]
"""

import json
import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from itertools import cycle, islice
from typing import Any

from playwright.sync_api import Browser, ConsoleMessage
from playwright.sync_api import Error as PlaywrightError

from corazones import Game, loads
from corazones.rules.options import SEAT_COUNTS, STANDARD
from harness.browsing import CHOOSABLE, CONTINUE, PHONE, find_chromium, launch
from harness.servers import Server

from ..page.monkey import STAY_HERE, act
from ..server.crashes import own_moves

MISCHIEF = {"play": 140, "anywhere": 12, "key": 12, "reload": 6, "cut": 4, "tab": 3, "leave": 0.3}
CRASHES = {"play": 10, "kill": 1}
PATIENCE_SECONDS = 120
TABLES: list[dict[str, int]] = [{}, {"partners": True}, {"seats": 3}, {"seats": 5}, {"seats": 6}]
"""The games take these in turn, from the one that the seed chooses."""

WITNESS = """{
  const fetching = window.fetch;
  window.fetch = async (request, ...rest) => {
    const move = request.url?.endsWith("/moves") && (await request.clone().json());
    const response = await fetching(request, ...rest);
    if (move && response.ok) acknowledged(request.url, move);
    return response;
  };
}"""
# Makes the move that the page offers, or dismisses what is in its way. True if it did anything.
PLAY = f"""async (pick) => {{
  const all = (selector) => [...document.querySelectorAll(selector)];
  const close = all("[role=dialog] .head button").at(-1);
  const button = close ?? all("[data-action=back]")[0] ?? all({CONTINUE!r})[0];
  const cards = all({CHOOSABLE!r}).filter((card) => card.ariaPressed !== "true");
  const target = button ?? cards[Math.floor(pick * cards.length)];
  target?.click();
  if (!button && !document.querySelector("[data-pass]")) {{
    await new Promise(requestAnimationFrame);
    if (target?.isConnected) target.click();
  }}
  return Boolean(target);
}}"""


class Person:
    def __init__(self, browser: Browser, url: str, errors: list[str]) -> None:
        self.context = browser.new_context(
            base_url=url, viewport=PHONE, has_touch=True, locale="es", reduced_motion="reduce"
        )
        self.context.add_init_script(STAY_HERE)
        self.errors, self.cut = errors, False
        self.acknowledged: dict[tuple[str, int], list[str]] = {}
        self.context.on("console", self._hear)
        self.context.on("weberror", lambda thrown: errors.append(str(thrown.error)))
        self.context.expose_function("acknowledged", self._note)
        self.context.add_init_script(WITNESS)
        self.page = self.context.new_page()

    def post(self, path: str, **body: object) -> Any:
        reply = self.context.request.post(f"/api/{path}", data=body or None)
        if not reply.ok:
            sys.exit(f"{path}: {reply.text()}")
        return reply.json() if reply.body() else None

    def connect(self, connected: bool) -> None:
        self.cut = not connected
        self.context.set_offline(self.cut)

    def shows(self, selector: str) -> bool:
        return self.page.locator(selector).count() > 0

    def _hear(self, said: ConsoleMessage) -> None:
        # Chromium logs each request that fails, or is refused.
        expected = "net::ERR_" in said.text or "status of 4" in said.text
        if said.type == "error" and not expected:
            self.errors.append(f"{said.text} {said.location['url']}")

    def _note(self, url: str, move: Any) -> None:
        key, cards = (url.split("/")[-2], move["version"]), sorted(move["cards"])
        if self.acknowledged.setdefault(key, cards) != cards:
            self.errors.append(f"Two moves were acknowledged as {key}.")


class Run:
    def __init__(self, server: Server, people: list[Person], rng: random.Random) -> None:
        self.server, self.everyone, self.rng = server, people, rng
        self.done: Counter[str] = Counter()

    def game(
        self, weights: dict[str, float], steps: int, rules: dict[str, int], clock: int | None = None
    ) -> None:
        """A game with so many steps of mischief, which must then be played to its end."""
        self.people = self.everyone[: rules.get("seats", STANDARD.seats)]
        host, *guests = self.people
        # A page that sits this game out would go on following its last table.
        for person in self.everyone[len(self.people) :]:
            person.page.goto("about:blank")
        table = host.post("tables", name="Ana", level="beginner", rules=rules, turn_seconds=clock)
        for guest in guests:
            guest.post("tables/join", code=table["code"], name="Beto")
        game_id, self.seated = host.post(f"tables/{table['id']}/start")["game"], [*self.people]
        for person in self.people:
            person.page.goto("/")
        for kind in self.rng.choices([*weights], [*weights.values()], k=steps):
            if not self._ended():
                self._step(self.rng.choice(self.seated), kind, game_id)
        self._finish()
        self._check(game_id, loads(json.dumps(host.post(f"games/{game_id}/export"))))
        self.done["games"] += 1

    def _step(self, person: Person, kind: str, game_id: str) -> None:
        self.done[kind] += 1
        if kind == "play":
            self._play()
        elif kind == "kill":
            self._play()
            time.sleep(self.rng.uniform(0, 0.03))
            self.server.kill()
            self.server.start()
        elif kind == "cut" or person.cut:
            person.connect(person.cut)
        elif kind == "tab":
            old, person.page = person.page, person.context.new_page()
            person.page.goto("/")
            old.close()
        elif kind == "leave" and len(self.seated) > 1:
            person.post(f"tables/{game_id}/leave")
            self.seated.remove(person)
        # A tap in a panel may lead the page to another game, which is no fault of the table's.
        elif kind == "reload" or (kind != "leave" and not person.shows("[role=dialog]")):
            act(person.page, kind, self.rng)

    def _play(self) -> bool:
        acted = False
        for person in self.seated:
            with suppress(PlaywrightError):
                acted |= person.page.evaluate(PLAY, self.rng.random())
        if not acted:
            self.seated[0].page.wait_for_timeout(50)
        return acted

    def _ended(self) -> bool:
        return any(person.shows("[data-game-over]") for person in self.seated)

    def _finish(self) -> None:
        """With the network back, and no reload, every page comes to the podium."""
        for person in self.people:
            person.connect(True)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not all(person.shows("[data-game-over]") for person in self.seated):
            self._play()
            if time.monotonic() > deadline:
                for number, person in enumerate(self.seated):
                    person.page.screenshot(path=f"monkey-{number}.png")
                sys.exit("The table is stuck: see monkey-*.png.")

    def _check(self, game_id: str, game: Game) -> None:
        for person in self.people:
            seat = person.context.request.get(f"/api/games/{game_id}").json()["shared"]["seat"]
            moves = own_moves(game, seat)
            for (played_in, version), cards in person.acknowledged.items():
                if played_in == game_id and moves[version : version + 1] != [cards]:
                    sys.exit(f"Move {version} of seat {seat} was lost, or played twice.")
                self.done["moves checked"] += played_in == game_id


def main() -> None:
    quick, crashes = "--quick" in sys.argv, "--crashes" in sys.argv
    seed = next((int(word) for word in sys.argv[1:] if word.isdecimal()), 0)
    tables = islice(cycle(TABLES), seed % len(TABLES), None)
    path = find_chromium() or sys.exit("Put Chromium on PATH, or name it in CORAZONES_CHROMIUM.")
    errors: list[str] = []
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, launch(path) as browser:
        # The quick form has four pages at most, and computers take any other seats.
        pages = STANDARD.seats if quick else SEAT_COUNTS[-1]
        people = [Person(browser, server.url, errors) for _ in range(pages)]
        run = Run(server, people, random.Random(seed))
        if quick:
            run.game(MISCHIEF | {"kill": 5}, 30, next(tables) | {"target": 1})
        while (
            not quick
            and not errors
            and (run.done["kill"] < 50 if crashes else run.done["games"] < len(TABLES))
        ):
            clock = None if crashes or run.done["games"] % 2 else 5
            weights = dict[str, float](CRASHES if crashes else MISCHIEF)
            run.game(weights, 400, next(tables) | {"target": 20}, clock)
    if errors:
        sys.exit("\n".join(errors))
    print(", ".join(f"{kind}: {count:,}" for kind, count in sorted(run.done.items())))
    print("No error showed, no move was lost or doubled, and every game reached its podium.")


if __name__ == "__main__":
    main()
