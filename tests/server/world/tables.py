"""The steps at tables: friends, Play now, latecomers, watchers and tables that last."""

from hypothesis import strategies as st
from hypothesis.stateful import rule

from corazones.match.lobby import QUICK_WAIT_SECONDS
from corazones.rules.options import rules_to_json
from corazones.server.store import schema
from tests.support.client import ok
from tests.support.tables import Time

from .browser import CutOff
from .choices import CUTS, DEVICES, PICKS, ROUNDS, RULES, SOME_RULES, WAYS_IN

TURNED_AWAY = {"table_full", "table_left", "table_closed", "no_game_on", "walked_out"}


class TickingTime(Time):
    """Each request takes a millisecond, so no clock runs out because the machine is slow."""

    def tick(self, _request):
        self.passes(0.001)
        return self.now


class Tables:
    def a_table(self, pick):
        """One of the latest few. A table that lasts is its latest game."""
        if found := [one for one in self.stored_tables() if not one.lobby.superseded]:
            found.sort(key=lambda one: (not one.ended, self.made.get(one.lobby.id, 0)))
            return found[-1 - pick % min(len(found), 2)].lobby
        raise CutOff

    def come(self, browser, way, **body):
        """Gives the table, unless the browser is turned away."""
        named = {} if way == "watch" else {"name": "Beto"}
        reply = browser.post(f"/api/tables/{way}", json=body | named)
        if not reply.is_success:
            assert reply.json()["reason"] in TURNED_AWAY
            return None
        table = reply.json()
        self.made.setdefault(table["id"], next(self.clock))
        if way != "watch":
            assert table["role"] != "watcher"
            self.seats[browser.player].add(table["id"])
        return table

    def play_rounds(self, table_id, rounds):
        """Each who is there asks what has happened since they last did, and makes any move."""
        there = dict.fromkeys([one for one in self.browsers if one.connected], 0)
        for _ in range(rounds):
            for browser, cursor in [*there.items()]:
                reply = browser.get(f"/api/games/{table_id}?after={cursor}")
                if reply.status_code == 404 or (state := ok(reply))["phase"] == "over":
                    del there[browser]
                    continue
                there[browser] = state["cursor"]
                self.make_moves(browser, browser, state, 1, 0)

    @rule(
        at=DEVICES,
        pick=PICKS,
        rules=SOME_RULES,
        lasting=st.booleans(),
        third=st.none() | WAYS_IN,
        rounds=ROUNDS,
        cut=CUTS,
    )
    def play_with_a_friend(self, at, pick, rules, lasting, third, rounds, cut):
        host, friend, late = (self.browsers[at - behind] for behind in range(3))

        def work():
            wish = {"name": "Ana", "level": "beginner", "rules": rules_to_json(RULES[rules])}
            table = ok(host.post("/api/tables", json=wish | {"lasting": lasting}), 201)
            assert self.come(friend, "join", code=table["code"])
            if host.player != friend.player:
                seat = 1 + pick % (RULES[rules].seats - 1)
                ok(friend.post(f"/api/tables/{table['id']}/sit", json={"seat": seat}))
                ok(host.post(f"/api/tables/{table['id']}/start"))
                if third and late.connected:
                    assert self.come(late, third, code=table["code"])
                self.play_rounds(table["id"], rounds)

        self.attempt(cut, work)

    @rule(at=DEVICES, company=st.booleans(), waits=st.booleans(), cut=CUTS)
    def play_now(self, at, company, waits, cut):
        def work():
            for browser in (self.browsers[at - 1], self.browsers[at])[not company :]:
                if (table := self.come(browser, "quick")) is None:
                    return
                again = self.come(browser, "quick")
                assert (again["id"], again["you"]) == (table["id"], table["you"])
            if waits:
                self.time.passes(QUICK_WAIT_SECONDS)
                assert ok(browser.get(f"/api/tables/{table['id']}"))["game"]
                self.play_rounds(table["id"], 2)

        self.attempt(cut, work)

    @rule(at=DEVICES, pick=PICKS, way=WAYS_IN, rounds=ROUNDS, cut=CUTS)
    def come_to_a_table(self, at, pick, way, rounds, cut):
        """Between the games of a table that lasts, this opens the next, and its host starts it."""
        browser = self.browsers[at]

        def work():
            if table := self.come(browser, way, code=self.a_table(pick).code):
                if "start" in table["may"]:
                    ok(browser.post(f"/api/tables/{table['id']}/start"))
                ok(browser.get(f"/api/tables/{table['id']}/live?after=0"))
                self.play_rounds(table["id"], rounds)

        self.attempt(cut, work)

    @rule(at=DEVICES, pick=PICKS, cut=CUTS)
    def leave_a_table(self, at, pick, cut):
        browser = self.browsers[at]

        def work():
            table_id = self.a_table(pick).id
            self.seats[browser.player].discard(table_id)
            if browser.post(f"/api/tables/{table_id}/leave").is_success:
                for waiting in (schema.watchers, schema.lobby_seats):
                    assert table_id not in self.rows(waiting.c.table_id, player_id=browser.player)
                playing = self.rows(schema.seats.c.game_id, player_id=browser.player, open=True)
                assert table_id not in playing

        self.attempt(cut, work)
