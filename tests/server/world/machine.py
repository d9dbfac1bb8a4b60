"""The state machine: all that players can do, in any order."""

import json
from collections import defaultdict
from itertools import count

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule
from sqlalchemy import delete, event
from sqlalchemy.exc import OperationalError

from corazones import Game, Rules, dumps
from corazones.rules.cards import DECK
from corazones.rules.game import seeded_hand
from corazones.rules.options import make_rules
from corazones.rules.presets import PRESETS
from corazones.server.store import keys, schema
from corazones.server.store.sql import SqlStore
from tests.support.client import ok
from tests.support.sites import Site

from .browser import Browser, CutOff, moves_in
from .checks import Checks

DEVICES = st.integers(0, 2)
PICKS = st.integers(0, 11)
# Nothing goes wrong; or the database fails at that statement; or that request's reply is lost.
CUTS = (
    st.none()
    | st.tuples(st.just("statement"), st.integers(0, 45))
    | st.tuples(st.just("reply"), st.integers(0, 3))
)
RULES = {
    "short": Rules(target=30),
    "one hand": Rules(target=1),
    "spot": PRESETS["spot"],
    "halving": Rules(
        target=250, values={card.name: 30 for card in DECK[:25]}, exact_target_halves=True
    ),
    "highest": Rules(
        target=1000, values={card.name: 30 for card in DECK}, sun=True, moon="subtract"
    ),
    "lowest": Rules(target=20, values={card.name: -30 for card in DECK[:26]}, no_trick_bonus=True),
}
SOME_RULES = st.sampled_from([*RULES])
FAR_STARTS = [(1, -20_000), (1_000_000, 0), (9_999_999, -9_999_990)]


class World(Checks, RuleBasedStateMachine):
    """`owed` holds all that was acknowledged to each player, with the game that it belongs to.

    `gone` has the ids of the games and saves of which a player has erased the last copy.
    """

    def __init__(self, site, dealer, searching):
        """Reviews are by the estimate, and with `searching` some are by the search."""
        super().__init__()
        self.searching = searching
        self.site, self.store, self.dealer = site, SqlStore(site.database), dealer
        with site.database.write() as connection:
            for table in (schema.tables, schema.matches, schema.players, schema.deleted_cookies):
                connection.execute(delete(table))
        self.owed, self.results, self.ranked = defaultdict(dict), set(), set()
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

    def a_game(self, browser, pick):
        """An open game, and the host to which the page would send its requests."""
        for host in filter(None, (browser.device, browser)[:: 1 if pick % 3 else -1]):
            if games := ok(host.get("/api/games"))["games"]:
                path = f"/api/games/{games[pick % len(games)]['id']}"
                return host, path, ok(host.get(path))
        raise CutOff

    def secret_games(self, player):
        """Those whose cards may be in no download: an open ranked one, or a table that goes on."""
        games = self.games_of(player) if player else []
        return {pov.id for pov in games if pov.open_ranked or (pov.match.shared and pov.match.open)}

    def note_skippable(self, player, ids):
        for pov in self.games_of(player) if player else ():
            if pov.id in ids:
                self.may_skip[pov.id] = max(self.may_skip[pov.id], len(pov.game.past))

    def without_secrets(self, player):
        secret = self.secret_games(player)
        return {fact: game for fact, game in self.owed[player].items() if game not in secret}

    def an_old_hand(self, browser, pick):
        """A finished hand's path, and the host that has it."""
        for host in filter(None, (browser.device, browser)[:: 1 if pick % 2 else -1]):
            games = [*ok(host.get("/api/games"))["games"], *ok(host.get("/api/history"))["games"]]
            if played := [game["id"] for game in games if game["hands"]]:
                state = ok(host.get(f"/api/games/{played[pick % len(played)]}"))
                number = state["first_hand"] + pick % len(state["scores"])
                return host, f"/api/games/{state['id']}/hands/{number}"
        raise CutOff

    def play_opened(self, browser, host, reply, moves):
        if reply.is_success:
            browser.touched |= {reply.json()["id"]} if host is browser.device else set()
            self.make_moves(browser, host, reply.json(), moves, 0)
        else:
            assert reply.json()["reason"] in ("ranked_cards", "too_far_to_retry", "not_your_move")

    @initialize(deals=st.integers(0, 999), codes=st.sampled_from([2, 1]))
    def begin(self, deals, codes):
        self.dealer.seed(deals)
        for browser, name in zip(self.browsers, ("Ana", "Luis"), strict=False):
            ok(browser.client.put("/api/me", json={"nickname": name}))
        self.codes = [ok(one.post("/api/me/recovery"))["code"] for one in self.browsers[:codes]]
        for at, kind in enumerate(("ranked", "device", "ranked")):
            self.deal(at, kind, [*RULES][deals % len(RULES)], None)

    @rule(
        at=DEVICES,
        kind=st.sampled_from(["device", "server", "ranked"]),
        rules=SOME_RULES,
        cut=CUTS,
    )
    def deal(self, at, kind, rules, cut):
        browser = self.browsers[at]
        host = browser.device if kind == "device" and browser.device else browser
        wish = {"ranked": True} if kind == "ranked" else {"rules": make_rules(RULES[rules])}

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
            host, path, state = self.a_game(self.browsers[at], pick)
            if host is not self.browsers[at]:
                self.browsers[at].touched.add(state["id"])
            refused = state["shared"] and action == "export"
            ok(host.post(f"{path}/{action}"), 409 if refused else 200)
            self.note_result(ok(host.get(path)))

        self.attempt(cut, work)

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
            reply = browser.post("/api/me/recover", json={"code": code, "ask_first": True})
            if reply.status_code == 409 and reply.json()["reason"] == "same_table":
                return
            if reply.status_code == 409:
                if not reply.json()["has_code"]:
                    self.codes.append(ok(browser.post("/api/me/recovery"))["code"])
                reply = browser.post("/api/me/recover", json={"code": code})
            assert ok(reply)["old_code"] is None

        self.attempt(cut, work)
        if source and browser.player != source:
            gone = source not in self.rows(schema.players.c.id)
            brought = self.owed.pop(source) if gone else brought
            # Of two seats at one table, the target keeps its own.
            self.owed[browser.player] |= {
                k: game for k, game in brought.items() if game not in both
            }
            # With no rating to lose, it may come across as casual.
            self.ranked -= {ranked} if gone and unrated else set()
        self.check_the_ranking()

    @rule(at=DEVICES, pick=PICKS, start=st.sampled_from(FAR_STARTS), rules=SOME_RULES)
    def import_a_game(self, at, pick, start, rules):
        browser, (number, total) = self.browsers[at], start
        host, totals = (pick % 2 and browser.device) or browser, (total, total, 0, total)
        game = Game.set_up(seeded_hand(RULES[rules], pick, number), seed=pick, totals=totals)

        def work():
            self.play_opened(browser, host, host.post("/api/games/import", content=dumps(game)), 30)

        self.attempt(None, work)

    @rule(at=DEVICES, pick=PICKS, link=st.booleans(), cut=CUTS)
    def retry_or_take_a_challenge(self, at, pick, link, cut):
        def work():
            host, path = self.an_old_hand(self.browsers[at], pick)
            if link:
                reply = host.post("/api/challenges", json=ok(host.get(f"{path}/challenge")))
            else:
                reply = host.post(f"{path}/retry", json={"move": 0})
            self.play_opened(self.browsers[at], host, reply, 14)

        self.attempt(cut, work)

    @rule(at=DEVICES, pick=PICKS, cut=CUTS)
    def review_and_solve_a_puzzle(self, at, pick, cut):
        def work():
            host, path = self.an_old_hand(self.browsers[at], pick)
            searching = self.searching and host is self.browsers[at] and pick < 2
            reply = host.get(f"{path}/review" if searching else f"{path}/estimate")
            assert reply.is_success or reply.json()["reason"] == "ranked_cards"
            puzzle = ok(host.get("/api/puzzles/next"))["puzzle"]
            moves = puzzle["choices"] or [[card] for card in puzzle["position"]["legal"]]
            answer = {"cards": moves[pick % len(moves)]}
            ok(host.post(f"/api/puzzles/{puzzle['id']}/answer", json=answer))

        self.attempt(cut, work)

    @rule(at=DEVICES, rules=SOME_RULES, rounds=st.sampled_from([1, 15]), cut=CUTS)
    def play_with_a_friend(self, at, rules, rounds, cut):
        host, friend = self.browsers[at], self.browsers[at - 1]

        def work():
            wish = {"name": "Ana", "level": "beginner", "rules": make_rules(RULES[rules])}
            table = ok(host.post("/api/tables", json=wish), 201)
            ok(friend.post("/api/tables/join", json={"code": table["code"], "name": "Beto"}))
            if host.player != friend.player:
                ok(host.post(f"/api/tables/{table['id']}/start"))
                for one in (host, friend) * rounds:
                    self.make_moves(one, one, ok(one.get(f"/api/games/{table['id']}")), 1, 0)

        self.attempt(cut, work)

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
            assert self.store.career(player).overall.hands == 0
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
