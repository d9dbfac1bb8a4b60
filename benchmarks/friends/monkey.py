"""Real pages at open and private tables of every size, with reloads, cuts and a killed server.

People come late, watch and leave. No table may get stuck, no page may show an error, and no
acknowledged move may be lost or doubled.

python -m benchmarks.friends.monkey [--quick] [--crashes] [--games N] [SEED]
"""

import argparse
import json
import random
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle, islice
from typing import Any

from corazones import Game, loads
from corazones.rules.options import SEAT_COUNTS, STANDARD
from harness.browsing import LESS_WORK, find_chromium, launch
from harness.servers import Server, wait_for

from ..page.monkey import act
from ..server.crashes import own_moves
from .person import Person

ARRIVALS = {"join": 5, "watch": 3, "leave": 2}
MISCHIEF = {"play": 140, "anywhere": 12, "key": 12, "reload": 6, "cut": 4, "tab": 3} | ARRIVALS
CRASHES = {"play": 90, "kill": 9} | dict.fromkeys(ARRIVALS, 1) | {"join": 3}
PATIENCE_SECONDS = 120
RULES: list[dict[str, int]] = [{}, {"partners": True}, {"seats": 3}, {"seats": 5}, {"seats": 6}]
TABLES = [*zip(RULES * 2, cycle([True, False]))]
"""Rules, and whether the table is open. The games take these in turn, from the seed's."""
HELD, RESULT = "[data-hand] [data-card]", "[data-game-over]"


class Run:
    """People come and leave through the API, and their pages follow the table."""

    def __init__(self, server: Server, people: list[Person], rng: random.Random) -> None:
        self.server, self.everyone, self.rng = server, people, rng
        self.done: Counter[str] = Counter()

    def game(self, weights: dict[str, int], steps: int, **options: Any) -> None:
        """A game with so many steps of mischief, which must then be played to its end."""
        for person in self.everyone:
            person.become_a_stranger()
        most = min(options["rules"].get("seats", STANDARD.seats), len(self.everyone) - 1)
        self.seated = self.everyone[: self.rng.randint(2, most)]
        self.outside, self.played = self.everyone[len(self.seated) :], [*self.seated]
        self.latecomers: list[Person] = []
        self.watchers: list[Person] = []
        host, *guests = self.seated
        self.table = host.post("tables", name="Ana", level="beginner", **options)
        self.id = self.table["id"]
        for guest in guests:
            guest.post("tables/join", code=self.table["code"], name="Beto")
        host.post(f"tables/{self.id}/start")
        for person in self.seated:
            person.page.goto("/")
        for kind in self.rng.choices([*weights], [*weights.values()], k=steps):
            if not any(person.shows(RESULT) for person in self.seated):
                self._step(self.rng.choice(self.seated), kind)
        self._finish()
        self._check(loads(json.dumps(self.seated[0].post(f"games/{self.id}/export"))))
        self.done["games"] += 1

    @property
    def _present(self) -> list[Person]:
        return self.seated + self.latecomers + self.watchers

    def _step(self, person: Person, kind: str) -> None:
        if kind in ARRIVALS:
            self.done[kind] += self._leave() if kind == "leave" else self._arrive(kind)
            return
        self.done[kind] += 1
        if kind == "play":
            self._play()
        elif kind == "kill":
            self._play()
            time.sleep(self.rng.uniform(0, 0.03))
            self.server.crash()
        elif kind == "cut" or person.cut:
            person.connect(person.cut)
        elif kind == "tab":
            old, person.page = person.page, person.context.new_page()
            person.page.goto("/")
            old.close()
        # A tap in a panel may lead the page to another game, which is no fault of the table's.
        elif kind == "reload" or not person.shows("[role=dialog]"):
            act(person.page, kind, self.rng)

    def _arrive(self, way: str) -> bool:
        """A watcher may be the one who joins."""
        if not (people := self.outside + self.watchers * (way == "join")):
            return False
        person, named = self.rng.choice(people), {"name": "Cris"} if way == "join" else {}
        listed = person.get("tables/open")
        if not self.table["open"] and self.id in json.dumps(listed):
            sys.exit("A private table is listed.")
        refusals = ("table_full", "table_closed")
        if not person.post(f"tables/{way}", refusals, code=self.table["code"], **named):
            return False
        (self.outside if person in self.outside else self.watchers).remove(person)
        person.open_invitation(self.table["code"])
        # While a page opens, the clock may bring the next deal or the game's end.
        wait_for(lambda: person.watch() or self._role(person) in ("player", None), "its page")
        if person.watch() or self._role(person):
            (self.latecomers if way == "join" else self.watchers).append(person)
        return True

    def _role(self, person: Person) -> str | None:
        """None for someone who has no seat in a game that is over."""
        live = person.get(f"tables/{self.id}/live")
        role, over = live["table"]["role"], live["state"]["phase"] == "over"
        return None if over and role != "player" else str(role)

    def _leave(self) -> bool:
        """One person plays on. Whoever else leaves may come back as another player."""
        groups = [self.latecomers, self.watchers, self.seated if self.seated[1:] else []]
        if not any(groups):
            return False
        group = self.rng.choice([*filter(None, groups)])
        person = group.pop(self.rng.randrange(len(group)))
        person.post(f"tables/{self.id}/leave")
        if person not in self.played:
            person.become_a_stranger()
            self.outside.append(person)
        return True

    def _play(self) -> None:
        if not [person for person in self.seated if person.play(self.rng.random())]:
            self.seated[0].page.wait_for_timeout(50)
        for person in [*self.latecomers]:
            if (role := self._role(person)) == "watcher":
                sys.exit("A latecomer has lost the seat that was promised to them.")
            if role == "player":
                self.latecomers.remove(person)
                self.seated.append(person)
                self.played.append(person)
                self.done["dealt in"] += 1
        for person in self.watchers:
            if person.get(f"tables/{self.id}/live")["state"]["hand"] or person.shows(HELD):
                sys.exit("A watcher has cards.")

    def _finish(self) -> None:
        """With the network back, and no reload, every page comes to the podium."""
        for person in self.everyone:
            person.connect(True)
        cursor, deadline = None, time.monotonic() + PATIENCE_SECONDS
        while not all(person.shows(RESULT) for person in self._present):
            self._play()
            if time.monotonic() < deadline:
                continue
            before, cursor = cursor, self.seated[0].get(f"tables/{self.id}/live")["state"]["cursor"]
            deadline += PATIENCE_SECONDS
            if cursor == before:
                pages = [" ".join(one.page.inner_text("body").split()) for one in self._present]
                sys.exit("\n".join(["The table is stuck. Its pages say:", *pages]))

    def _check(self, game: Game) -> None:
        for person in self.played:
            shared = person.get(f"games/{self.id}")["shared"]
            moves = own_moves(game, shared["seat"], shared["dealt_in"][0])
            for (played_in, version), cards in person.acknowledged.items():
                if played_in == self.id and moves[version : version + 1] != [cards]:
                    sys.exit(f"Move {version} of seat {shared['seat']} was lost, or played twice.")
                self.done["moves checked"] += played_in == self.id


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--crashes", action="store_true")
    parser.add_argument("--games", type=int, default=len(TABLES))
    parser.add_argument("seed", type=int, nargs="?", default=0)
    asked = parser.parse_args()
    tables = islice(cycle(TABLES), asked.seed % len(TABLES), None)
    path = find_chromium() or sys.exit("Put Chromium on PATH, or name it in CORAZONES_CHROMIUM.")
    errors: list[str] = []
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        launch(path, *LESS_WORK) as browser,
    ):
        pages = 3 if asked.quick else SEAT_COUNTS[-1] + 1
        people = [Person(browser, server.url, errors) for _ in range(pages)]
        run = Run(server, people, random.Random(asked.seed))
        for rules, listed in tables:
            if asked.quick:
                weights = MISCHIEF | {"kill": 5, "join": 30, "watch": 30}
                run.game(weights, 30, rules=rules | {"target": 1}, open=listed)
                break
            clock = None if asked.crashes or run.rng.random() < 0.5 else 5
            # No hand scores 27, so there is always a second deal for a latecomer.
            options = {"rules": rules | {"target": 27}, "open": listed, "turn_seconds": clock}
            run.game(CRASHES if asked.crashes else MISCHIEF, 400, **options)
            enough = run.done["kill"] >= 50 if asked.crashes else run.done["games"] >= asked.games
            if errors or enough:
                break
    if errors:
        sys.exit("\n".join(errors))
    print(", ".join(f"{kind}: {count:,}" for kind, count in sorted(run.done.items())))
    needed = [*(CRASHES if asked.crashes else MISCHIEF), "dealt in", "moves checked"]
    if not asked.quick and (missing := [kind for kind in needed if not run.done[kind]]):
        sys.exit(f"The run shows nothing about {', '.join(missing)}: try another seed.")
    print("No error showed, no move was lost or doubled, and every game reached its podium.")


if __name__ == "__main__":
    main()
