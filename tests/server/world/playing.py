"""The steps that play cards: games, retries, challenges, reviews and puzzles."""

from hypothesis import strategies as st
from hypothesis.stateful import rule

from corazones import Game, dumps
from corazones.rules.game import seeded_hand
from corazones.rules.options import rules_to_json
from tests.support.client import ok

from .browser import CutOff
from .choices import CUTS, DEVICES, FAR_STARTS, PICKS, RULES, SOME_RULES


class Playing:
    def a_game(self, browser, pick):
        """An open game, and the host to which the page would send its requests."""
        for host in filter(None, (browser.device, browser)[:: 1 if pick % 3 else -1]):
            if games := ok(host.get("/api/games"))["games"]:
                path = f"/api/games/{games[pick % len(games)]['id']}"
                return host, path, ok(host.get(path))
        raise CutOff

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

    @rule(
        at=DEVICES,
        kind=st.sampled_from(["device", "server", "ranked"]),
        rules=SOME_RULES,
        cut=CUTS,
    )
    def deal(self, at, kind, rules, cut):
        browser = self.browsers[at]
        host = browser.device if kind == "device" and browser.device else browser
        wish = {"ranked": True} if kind == "ranked" else {"rules": rules_to_json(RULES[rules])}

        def work():
            if kind == "ranked" and not ok(browser.get("/api/me"))["nickname"]:
                browser.request("PUT", "/api/me", json={"nickname": f"p{next(self.clock)}"})
            if (reply := host.post("/api/games", json=wish | {"level": "beginner"})).is_success:
                self.make_moves(browser, host, reply.json(), 1, 0)

        self.attempt(cut, work)

    def make_moves(self, browser, host, state, moves, pick):
        while state["legal"] and (moves := moves - 1) >= 0:
            legal = state["legal"]
            size = state["rules"]["pass_size"] if state["phase"] == "pass" else 1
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

    @rule(at=DEVICES, pick=PICKS, start=st.sampled_from(FAR_STARTS), rules=SOME_RULES)
    def import_a_game(self, at, pick, start, rules):
        browser, (number, total) = self.browsers[at], start
        host, table = (pick % 2 and browser.device) or browser, RULES[rules]
        totals = tuple(0 if seat in table.side(2) else total for seat in range(table.seats))
        game = Game.set_up(seeded_hand(table, pick, number), seed=pick, totals=totals)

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
            reply = host.get(f"{path}/review/progress")
            if reply.is_success:
                reply = host.get(f"{path}/review")
            assert reply.is_success or reply.json()["reason"] == "ranked_cards"
            puzzle = ok(host.get("/api/puzzles/next"))["puzzle"]
            moves = puzzle["choices"] or [[card] for card in puzzle["position"]["legal"]]
            answer = {"cards": moves[pick % len(moves)]}
            ok(host.post(f"/api/puzzles/{puzzle['id']}/answer", json=answer))

        self.attempt(cut, work)
