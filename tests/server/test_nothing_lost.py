"""Players on three devices do anything in any order, with requests cut off at any point.

For a long run: CORAZONES_MINUTES=10 python start.py test tests/server/test_nothing_lost.py
"""

import os
import random
import time
from collections import defaultdict
from functools import cache
from itertools import count
from types import SimpleNamespace

import httpx2
from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test
from sqlalchemy import delete, event, select
from sqlalchemy.exc import OperationalError

from corazones.app.matches import load_games
from corazones.rules.cards import make_cards
from corazones.rules.hand import Hand
from corazones.server.store import keys, schema
from corazones.server.store.sql import SqlStore
from tests.support.client import ok
from tests.support.device import DeviceClient

DEVICES = st.integers(0, 2)
PICKS = st.integers(0, 11)
# Nothing goes wrong; or the database fails at that statement; or that request's reply is lost.
CUTS = (
    st.none()
    | st.tuples(st.just("statement"), st.integers(0, 45))
    | st.tuples(st.just("reply"), st.integers(0, 3))
)


class CutOff(Exception):
    pass


@cache
def own_moves(rules, number, record):
    """Each of seat 0's moves in a hand, with the cards from which it was chosen."""
    hand, made = Hand.dealt(rules, number, record.deal, record.drawn_leader), set()
    for move in record.moves:
        if hand.turn == 0:
            made.add(("move", make_cards(hand.held[0]), make_cards(move)))
        hand = hand.apply(move)
    return made


class Browser:
    """Its way to the server, which may be cut, and its rows if offline play is on."""

    def __init__(self, world, offline_play):
        self.world, self.client = world, world.site.client()
        self.device = DeviceClient() if offline_play else None
        self.connected, self.unsent = True, {}

    def request(self, method, path, **body):
        world, cookies = self.world, httpx2.Cookies(self.client.cookies)
        if not self.connected:
            raise CutOff
        world.watching = True
        reply = self.client.request(method, path, **body)
        world.watching = False
        world.heard.append(reply.text)
        assert reply.status_code != 500
        world.left["reply"] -= 1
        if world.left["reply"] == -1:
            self.client.cookies = cookies
            raise CutOff
        if reply.status_code == 503:
            raise CutOff
        return reply

    def get(self, path):
        return self.request("GET", path)

    def post(self, path, **body):
        return self.request("POST", path, **body)

    @property
    def player(self):
        with self.world.site.database.read() as connection:
            return keys.cookie_player(connection, "".join(self.client.cookies.values()))


class World(RuleBasedStateMachine):
    """`owed` holds all that was acknowledged to each player, with the game that it belongs to."""

    def __init__(self, site, dealer):
        super().__init__()
        self.site, self.store, self.dealer = site, SqlStore(site.database), dealer
        with site.database.write() as connection:
            for table in (schema.matches, schema.players):
                connection.execute(delete(table))
        self.owed, self.results, self.ranked = defaultdict(dict), set(), set()
        self.heard, self.files, self.clock = [], [], count(1)
        self.left, self.watching = defaultdict(lambda: -1), False
        self.browsers = [Browser(self, offline_play) for offline_play in (True, True, False)]
        event.listen(site.database.engine, "before_cursor_execute", self.before_statement)

    def before_statement(self, *_):
        self.left["statement"] -= self.watching
        if self.watching and self.left["statement"] == -1:
            raise OperationalError("", None, OSError("cut off"))

    def attempt(self, cut, work):
        self.left.clear()
        self.left.update([cut] if cut else [])
        try:
            work()
        except CutOff:
            pass
        finally:
            self.left.clear()

    def note(self, browser, host, fact, game=None):
        (browser.unsent if host is browser.device else self.owed[browser.player])[fact] = game

    def a_game(self, browser, pick):
        """An open game, and the host to which the page would send its requests."""
        for host in filter(None, (browser.device, browser)[:: 1 if pick % 3 else -1]):
            if games := ok(host.get("/api/games"))["games"]:
                path = f"/api/games/{games[pick % len(games)]['id']}"
                return host, path, ok(host.get(path))
        raise CutOff

    def without_open_ranked(self, player):
        ranked = self.store.open_ranked(player) if player else None
        return {
            fact: game for fact, game in self.owed[player].items() if not ranked or game != ranked
        }

    @initialize(deals=st.integers(0, 999), codes=st.sampled_from([2, 1]))
    def begin(self, deals, codes):
        self.dealer.seed(deals)
        for browser, name in zip(self.browsers, ("Ana", "Luis"), strict=False):
            ok(browser.client.put("/api/me", json={"nickname": name}))
        self.codes = [ok(one.post("/api/me/recovery"))["code"] for one in self.browsers[:codes]]
        for at, kind in enumerate(("ranked", "device", "ranked")):
            self.deal(at, kind, None)

    @rule(at=DEVICES, kind=st.sampled_from(["device", "server", "ranked"]), cut=CUTS)
    def deal(self, at, kind, cut):
        browser = self.browsers[at]
        host = browser.device if kind == "device" and browser.device else browser
        wish = {"ranked": True} if kind == "ranked" else {"rules": {"target": 30}}

        def work():
            if kind == "ranked" and not ok(browser.get("/api/me"))["nickname"]:
                browser.request("PUT", "/api/me", json={"nickname": f"p{next(self.clock)}"})
            if (reply := host.post("/api/games", json=wish | {"level": "beginner"})).is_success:
                self.make_moves(browser, host, reply.json(), 1, 0)

        self.attempt(cut, work)

    def make_moves(self, browser, host, state, moves, pick):
        while state["legal"] and (moves := moves - 1) >= 0:
            legal, size = state["legal"], 3 if state["phase"] == "pass" else 1
            first = pick % (len(legal) - size + 1)
            body = {"version": state["version"], "cards": legal[first : first + size]}
            fact = ("move", " ".join(state["hand"]), " ".join(body["cards"]))
            state = ok(host.post(f"/api/games/{state['id']}/moves", json=body))
            self.note(browser, host, fact, state["id"])
            self.note_result(state)

    def note_result(self, state):
        self.results |= {state["id"]} if state["ranked_result"] else set()
        self.ranked |= {state["id"]} if state["standing"] == "ranked" else set()

    @rule(at=DEVICES, pick=PICKS, moves=st.sampled_from([1, 3, 14, 14, 40]), cut=CUTS)
    def play(self, at, pick, moves, cut):
        def work():
            host, _, state = self.a_game(self.browsers[at], pick)
            self.make_moves(self.browsers[at], host, state, moves, pick)

        self.attempt(cut, work)

    @rule(at=DEVICES, pick=PICKS, action=st.sampled_from(["give-up", "export"]), cut=CUTS)
    def give_up_or_export(self, at, pick, action, cut):
        def work():
            host, path, _ = self.a_game(self.browsers[at], pick)
            ok(host.post(f"{path}/{action}"))
            self.note_result(ok(host.get(path)))

        self.attempt(cut, work)

    @rule(at=DEVICES, pick=PICKS, cut=CUTS)
    def save(self, at, pick, cut):
        def work():
            host, _, state = self.a_game(self.browsers[at], pick)
            saved = ok(host.post("/api/saves", json={"game": state["id"], "name": "x"}), 201)
            self.note(self.browsers[at], host, ("save", saved["id"]), state["id"])

        self.attempt(cut, work)

    @rule(at=DEVICES, name=st.sampled_from(["felt", "deck", "speed"]), cut=CUTS)
    def choose_setting(self, at, name, cut):
        browser, time = self.browsers[at], next(self.clock)
        values = {"felt": 0, "deck": 0, "speed": 0, name: time}

        def work():
            body = {"version": 2, "values": values, "times": {name: time}}
            ok(browser.request("PATCH", "/api/me/settings", json=body))
            self.note(browser, browser, ("setting", name, time))

        self.attempt(cut, work)

    @rule(at=DEVICES, connected=st.sampled_from([True, True, False]))
    def go_offline_or_come_back(self, at, connected):
        self.browsers[at].connected = connected

    @rule(at=st.integers(0, 1), cut=CUTS)
    def upload(self, at, cut):
        browser = self.browsers[at]

        def work():
            assert all(reply.is_success for reply in browser.device.sync(browser))
            self.owed[browser.player] |= browser.unsent
            browser.unsent = {}
            here, there = (ok(host.get("/api/records")) for host in (browser.device, browser))
            assert here == there

        self.attempt(cut, work)

    @rule(at=DEVICES, cut=CUTS)
    def download(self, at, cut):
        browser = self.browsers[at]

        def work():
            file = browser.post("/api/me/download").content
            self.files.append((file, self.without_open_ranked(browser.player)))

        self.attempt(cut, work)

    @rule(at=DEVICES, pick=PICKS, cut=CUTS)
    def restore(self, at, pick, cut):
        def work():
            file, facts = self.files[pick % len(self.files)]
            ok(self.browsers[at].post("/api/me/data", content=file))
            self.owed[self.browsers[at].player] |= facts

        if self.files:
            self.attempt(cut, work)

    @rule(at=DEVICES, pick=PICKS, cut=CUTS)
    def sign_in(self, at, pick, cut):
        browser, code = self.browsers[at], self.codes[(at + 1 + pick) % len(self.codes)]
        source = browser.player
        brought, ranked = (
            self.without_open_ranked(source),
            source and self.store.open_ranked(source),
        )
        unrated = source not in self.rows(schema.ranked_results.c.player_id)

        def work():
            reply = browser.post("/api/me/recover", json={"code": code, "ask_first": True})
            if reply.status_code == 409:
                if not reply.json()["has_code"]:
                    self.codes.append(ok(browser.post("/api/me/recovery"))["code"])
                reply = browser.post("/api/me/recover", json={"code": code})
            assert ok(reply)["old_code"] is None

        self.attempt(cut, work)
        if source and browser.player != source:
            gone = source not in self.rows(schema.players.c.id)
            self.owed[browser.player] |= self.owed.pop(source) if gone else brought
            # With no rating to lose, it may come across as casual.
            self.ranked -= {ranked} if gone and unrated else set()
        self.check_the_ranking()

    def rows(self, column):
        with self.site.database.read() as connection:
            return list(connection.scalars(select(column)))

    def games_of(self, player):
        return load_games(self.store, player, self.store.game_ids(player))

    @rule()
    def check_the_ranking(self):
        recorded = self.rows(schema.ranked_results.c.game_id)
        assert self.results <= set(recorded)
        slots = filter(None, self.rows(schema.seats.c.ranked_slot))
        assert self.ranked <= {*recorded, *map(self.store.open_ranked, slots)}
        assert len(set(recorded)) == len(recorded) == sum(self.rows(schema.players.c.ranked_games))
        bodies = self.rows(schema.matches.c.body)
        for player in self.rows(schema.players.c.id):
            if ranked := self.store.open_ranked(player):
                game = self.store.game(player, ranked).pov.game
                secrets = [f"{game.seed:x}", *map(make_cards, game.hand.deal[1:])]
                assert not [text for text in self.heard if any(one in text for one in secrets)]
                assert sum(secrets[0] in body for body in bodies) == 1
                others = set(self.rows(schema.players.c.id)) - {player}
                assert not any(ranked in self.store.saved_games(other) for other in others)

    def check_nothing_is_lost_or_counted_twice(self, player):
        games = self.games_of(player)
        held = {("save", save_id) for save_id in self.store.save_ids(player)}
        for game in (pov.game for pov in games):
            for number, record in enumerate(game.records, game.start.hand):
                held |= own_moves(game.rules, number, record)
        values = (self.store.profile(player).settings or {}).get("values", {})
        for fact in self.owed[player]:
            assert values[fact[1]] >= fact[2] if fact[0] == "setting" else fact in held, fact
        counting = [pov for pov in games if pov.match.standing != "study"]
        tally = self.store.career(player).overall
        assert (tally.hands, sum(tally.places), tally.given_up) == (
            sum(len(pov.game.past) for pov in counting),
            sum(pov.game.over for pov in counting),
            sum(pov.person.given_up for pov in counting),
        )

    def teardown(self):
        try:
            for at in (0, 1):
                self.browsers[at].connected = True
                self.upload(at, None)
                assert not self.browsers[at].unsent
            self.check_the_ranking()
            players = self.rows(schema.players.c.id)
            assert {player for player, facts in self.owed.items() if facts} <= set(players)
            for player in players:
                self.check_nothing_is_lost_or_counted_twice(player)
        finally:
            event.remove(self.site.database.engine, "before_cursor_execute", self.before_statement)


def test_nothing_acknowledged_is_lost_or_counted_twice_and_no_ranked_card_is_seen(
    site, monkeypatch
):
    dealer = random.Random()
    monkeypatch.setattr(
        "corazones.rules.deals.secrets", SimpleNamespace(randbits=dealer.getrandbits)
    )
    brief = settings(
        max_examples=8, stateful_step_count=40, phases=[Phase.generate], derandomize=False
    )
    # Half of the time on each database.
    end = time.monotonic() + 30 * float(os.environ.get("CORAZONES_MINUTES", 0))
    for number in count():
        run_state_machine_as_test(seed(number)(lambda: World(site, dealer)), settings=brief)
        if time.monotonic() > end:
            break
    print(f"{(number + 1) * brief.max_examples} runs of up to {brief.stateful_step_count} steps")
