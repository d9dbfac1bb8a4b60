"""The state machine: all that players can do, in any order."""

import json
from collections import defaultdict
from itertools import count

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule
from sqlalchemy import delete, event
from sqlalchemy.exc import OperationalError

from corazones.server.store import keys, schema
from corazones.server.store.sql import SqlStore
from tests.support.client import ok
from tests.support.sites import Site

from .browser import Browser, CutOff, moves_in
from .checks import Checks
from .choices import CUTS, DEVICES, PICKS, RULES, WAYS_IN
from .playing import Playing
from .table_checks import TableChecks
from .tables import Tables


class World(Playing, Tables, Checks, TableChecks, RuleBasedStateMachine):
    """`owed` holds all that was acknowledged to each player, with the game that it belongs to.

    `gone` has the ids of the games and saves of which a player has erased the last copy.
    """

    def __init__(self, site, dealer, time):
        super().__init__()
        self.site, self.store, self.dealer = site, SqlStore(site.database), dealer
        with site.database.write() as connection:
            for table in (schema.tables, schema.matches, schema.players, schema.deleted_cookies):
                connection.execute(delete(table))
        self.owed, self.results, self.ranked = defaultdict(dict), set(), set()
        self.time = time
        self.begin_tables()
        self.heard, self.files, self.clock = [], [], count(1)
        self.gone, self.withheld, self.first_site = set(), set(), site
        self.may_skip = defaultdict(int)
        """By game, the most hands that it had at a reset, or when a download left it out."""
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
        if host is browser.device:
            browser.touched |= {game, fact[1]}
        (browser.unsent if host is browser.device else self.owed[browser.player])[fact] = game

    def secret_games(self, player):
        """Those whose cards may be in no download: an open ranked one, or a table that goes on."""
        games = self.games_of(player) if player else []
        return {pov.id for pov in games if pov.open_ranked or (pov.match.shared and pov.match.open)}

    def note_skippable(self, player, ids):
        for pov in self.games_of(player) if player else ():
            if pov.id in ids:
                self.may_skip[pov.id] = max(self.may_skip[pov.id], len(pov.match.game.past))

    def without_secrets(self, player):
        secret = self.secret_games(player)
        return {fact: game for fact, game in self.owed[player].items() if game not in secret}

    @initialize(deals=st.integers(0, 999), codes=st.sampled_from([2, 1]), third=st.none() | WAYS_IN)
    def begin(self, deals, codes, third):
        self.dealer.seed(deals)
        for browser, name in zip(self.browsers, ("Ana", "Luis"), strict=False):
            ok(browser.client.put("/api/me", json={"nickname": name}))
        self.codes = [ok(one.post("/api/me/recovery"))["code"] for one in self.browsers[:codes]]
        rules = [*RULES][deals % len(RULES)]
        if third:
            self.play_with_a_friend(deals % 3, deals, rules, True, third, 1, None)
        for at, kind in enumerate(("ranked", "device", "ranked")):
            self.deal(at, kind, rules, None)

    @rule(at=DEVICES, pick=PICKS, cut=CUTS)
    def save(self, at, pick, cut):
        def work():
            host, _, state = self.a_game(self.browsers[at], pick)
            if not state["shared"]:
                saved = ok(host.post("/api/saves", json={"game": state["id"], "name": "x"}), 201)
                self.note(self.browsers[at], host, ("save", saved["id"]), state["id"])

        self.attempt(cut, work)

    @rule(at=DEVICES, name=st.sampled_from(["felt", "deck", "speed"]), cut=CUTS)
    def choose_setting(self, at, name, cut):
        browser, time = self.browsers[at], next(self.clock)
        values = {"felt": 0, "deck": 0, "speed": 0, name: time}

        def work():
            browser.follow_deletion(keep=True)
            body = {"version": 2, "values": values, "times": {name: time}}
            ok(browser.request("PATCH", "/api/me/settings", json=body))
            self.note(browser, browser, ("setting", name, time))

        self.attempt(cut, work)

    @rule(at=DEVICES, connected=st.sampled_from([True, True, False]))
    def go_offline_or_come_back(self, at, connected):
        self.browsers[at].connected = connected

    @rule(at=st.integers(0, 1), keep=st.booleans(), cut=CUTS)
    def upload(self, at, keep, cut):
        self.attempt(cut, lambda: self.sync(self.browsers[at], keep))

    def sync(self, browser, keep):
        browser.follow_deletion(keep)
        if not browser.device:
            return
        replies = browser.device.sync(browser)
        # A game with the cards of an open ranked hand waits until that hand is over.
        if waiting := [reply.json()["reason"] for reply in replies if not reply.is_success]:
            assert set(waiting) == {"ranked_cards"}
            raise CutOff
        player = browser.player
        erased = self.store.forgotten(player, {*browser.unsent.values()}) if player else ()
        self.owed[player] |= {
            fact: game for fact, game in browser.unsent.items() if game not in erased
        }
        browser.unsent, browser.touched = {}, set()
        here, there = (ok(host.get("/api/records")) for host in (browser.device, browser))
        assert here == there
        assert not browser.held() & self.gone
        ranked = self.store.open_ranked(player) if player else None
        saves = ok(browser.get("/api/saves"))["saves"]
        assert {one["id"] for one in saves if one["game"]["id"] != ranked} <= browser.held()

    @rule(at=DEVICES, cut=CUTS)
    def download(self, at, cut):
        browser = self.browsers[at]

        def work():
            file = browser.post("/api/me/download").content
            self.files.append((file, self.without_secrets(browser.player)))
            self.withheld |= self.secret_games(browser.player)
            self.note_skippable(browser.player, self.withheld)
            self.check_it_restores(file, browser.client)

        self.attempt(cut, work)

    @rule(at=DEVICES, pick=PICKS, cut=CUTS)
    def restore(self, at, pick, cut):
        def work():
            file, facts = self.files[pick % len(self.files)]
            inside = json.loads(file)
            self.gone -= {game["sitting"]["id"] for game in inside["games"]}
            self.gone -= {save["id"] for save in inside["saves"]}
            reply = self.browsers[at].post("/api/me/data", content=file)
            if reply.status_code == 409 and reply.json()["reason"] == "ranked_cards":
                return
            ok(reply)
            self.owed[self.browsers[at].player] |= facts

        if self.files:
            self.attempt(cut, work)

    @rule(at=DEVICES, pick=PICKS, cut=CUTS)
    def sign_in(self, at, pick, cut):
        browser, code = self.browsers[at], self.codes[(at + 1 + pick) % len(self.codes)]
        with self.site.database.read() as connection:
            if (target := keys.recovery_player(connection, code)) is None:
                return
        source = browser.player
        brought, ranked = (
            self.without_secrets(source),
            source and self.store.open_ranked(source),
        )
        both = self.tables_of(source) & self.tables_of(target)
        unrated = source not in self.rows(schema.ranked_results.c.player_id)

        def work():
            reply = browser.post("/api/me/recover", json={"code": code})
            if reply.status_code == 409 and reply.json()["reason"] == "same_table":
                return
            if reply.status_code == 409:
                if not reply.json()["has_code"]:
                    self.codes.append(ok(browser.post("/api/me/recovery"))["code"])
                reply = browser.post("/api/me/recover", json={"code": code, "ask_first": False})
            assert ok(reply)["old_code"] is None

        self.attempt(cut, work)
        if source and browser.player != source:
            gone = source not in self.rows(schema.players.c.id)
            brought = self.owed.pop(source) if gone else brought
            if gone:
                self.pass_on_tables(source, browser.player)
            # Of two seats at one table, the target keeps its own.
            self.owed[browser.player] |= {
                k: game for k, game in brought.items() if game not in both
            }
            # With no rating to lose, it may come across as casual.
            self.ranked -= {ranked} if gone and unrated else set()
        self.check_the_ranking()

    @rule(at=DEVICES, cut=CUTS)
    def reset_the_records(self, at, cut):
        browser = self.browsers[at]
        self.attempt(None, lambda: self.sync(browser, True))
        if (player := browser.player) is None:
            return
        ended = [pov for pov in self.games_of(player) if not pov.open]
        self.note_skippable(player, self.store.game_ids(player, open=True))
        resets = self.store.career(player).practice.resets

        def work():
            ok(browser.request("DELETE", "/api/records"), 204)
            if browser.device and not browser.touched:
                ok(browser.device.delete("/api/records"), 204)

        self.attempt(cut, work)
        if self.store.career(player).practice.resets > resets:
            assert self.store.career(player).hands == 0
            self.erased(player, {pov.id for pov in ended}, moves_in(ended))

    @rule(at=DEVICES, pick=PICKS)
    def delete_a_save_for_good(self, at, pick):
        browser = self.browsers[at]
        if browser.player and (saves := self.store.save_ids(browser.player)):
            save_id = saves[pick % len(saves)]
            ok(browser.client.delete(f"/api/saves/{save_id}"))
            with self.store.transaction(browser.player):
                self.store.drop_save(browser.player, save_id)
            theirs = [one for one in self.browsers if one.player == browser.player]
            self.erased(browser.player, {save_id}, {("save", save_id)}, theirs)

    @rule(at=DEVICES, cut=CUTS)
    def delete_everything(self, at, cut):
        browser = self.browsers[at]
        if (player := browser.player) is None:
            return
        games, saves = self.games_of(player), self.store.save_ids(player)
        results = {*self.rows(schema.ranked_results.c.game_id, player_id=player)}
        theirs = [one for one in self.browsers if one.player == player]

        def work():
            ok(browser.request("DELETE", "/api/me"), 204)
            browser.erase_device()

        self.attempt(cut, work)
        if player not in self.rows(schema.players.c.id):
            facts = moves_in(games) | {("save", one) for one in saves}
            self.erased(player, {*saves, *[pov.id for pov in games]}, facts, theirs)
            del self.owed[player]
            self.pass_on_tables(player)
            self.results -= results
            self.ranked -= {pov.id for pov in games if pov.open_ranked} | results

    def erased(self, player, ids, facts, browsers=()):
        self.gone |= ids - self.on_the_server()
        for owed in (self.owed[player], *[browser.unsent for browser in browsers]):
            for fact in facts & owed.keys():
                del owed[fact]

    @rule(at=st.integers(0, 1), year=st.sampled_from([1969, 1971, 2030, 4500]))
    def set_a_devices_clock(self, at, year):
        device = self.browsers[at].device
        device.now = device.now.replace(year=year)

    @rule()
    def restart_the_server(self):
        config = self.site.service.config
        self.stop()
        self.site = Site(config.data_dir, config.database_url)
        self.store = SqlStore(self.site.database)
        event.listen(self.site.database.engine, "before_cursor_execute", self.before_statement)
        for browser in self.browsers:
            cookies, browser.client = browser.client.cookies, self.site.client()
            browser.client.cookies = cookies

    def stop(self):
        event.remove(self.site.database.engine, "before_cursor_execute", self.before_statement)
        if self.site is not self.first_site:
            self.site.database.close()

    @rule()
    def check(self):
        self.check_the_ranking()
        self.check_nothing_deleted_is_back()
        self.check_all_that_is_stored_opens()
        self.check_each_has_one_seat()
        self.check_the_standings()

    def teardown(self):
        try:
            for browser in self.browsers:
                browser.connected = True
                if ranked := ok(browser.get("/api/me"))["ranked_game"]:
                    self.check_the_ranking()
                    ok(browser.post(f"/api/games/{ranked}/give-up"))
                self.sync(browser, True)
            self.check()
            players = self.rows(schema.players.c.id)
            assert {player for player, facts in self.owed.items() if facts} <= set(players)
            for player in players:
                self.check_nothing_is_lost_or_counted_twice(player)
            for browser in self.browsers:
                self.check_it_restores(browser.post("/api/me/download").content, browser.client)
        finally:
            self.stop()
