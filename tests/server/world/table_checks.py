"""What must hold of the tables: who has each seat, what the unseated are shown, the standings."""

import json
from collections import Counter, defaultdict

from sqlalchemy import select

from corazones.server.store import schema, tables
from tests.support.tables import cards_in

RESULTS = ("games", "wins", "hands", "points")


def states_in(reply):
    found = []

    def note(part):
        if part.get("shared") and "events" in part:
            found.append(part)
        return part

    if '"events"' in reply.text:
        json.loads(reply.text, object_hook=note)
    return found


class TableChecks:
    """`seats` has the ids of the tables at which each player was told that they have a seat."""

    def begin_tables(self):
        self.seats, self.counted, self.made = defaultdict(set), Counter(), {}
        self.standings = defaultdict(lambda: defaultdict(Counter))
        """By player and by table that lasts, a count that is kept here, as each hand ends."""

    def stored_tables(self, *where):
        with self.site.database.read() as connection:
            ids = connection.scalars(select(schema.tables.c.id).where(*where)).all()
            found = [tables.find(connection, "id", one) for one in ids]
        assert None not in found
        return found

    def check_no_held_card_is_shown(self, browser, reply):
        """To someone who, by the database, has no seat in that game."""
        for state in states_in(reply):
            if state["id"] in self.rows(schema.seats.c.game_id, player_id=browser.player):
                continue
            (stored,) = self.stored_tables(schema.tables.c.id == state["id"])
            game, number = stored.match.game, state["hand_number"]
            events = state["events"]
            assert not cards_in([one for one in events if one["type"] in ("deal", "pass")])
            # Every card of an earlier hand has been played.
            deals = [at for at, one in enumerate(events) if one["type"] == "deal"]
            shown = cards_in(state | {"events": events[max(deals, default=0) :]})
            assert shown <= {card.name for _, card in game.replay(number).plays}
            assert stored.ended or f"{game.seed:x}" not in reply.text

    def count_the_standings(self):
        """No table that lasts has a clock here, so whoever has not left has played the hand."""
        for stored in self.stored_tables(schema.tables.c.lasting.is_not(None)):
            table, match = stored.lobby, stored.match
            if match is None or self.counted[table.id] == len(match.game.scores):
                continue
            game = match.game
            for seat, player in stored.players.items():
                person, line = match.seats[seat], self.standings[player][table.lasting]
                if person.given_up:
                    continue
                own = game.scores[max(self.counted[table.id], person.dealt_in - 1) :]
                line.update(hands=len(own), points=sum(scores[seat] for scores in own))
                if game.over and person.dealt_in - 1 <= len(game.scores) / 2:
                    line.update(games=1, wins=int(game.totals[seat] == min(game.totals)))
            self.counted[table.id] = len(game.scores)

    def pass_on_tables(self, player, heir=None):
        """The player has been deleted, or merged into `heir`."""
        seats, lines = self.seats.pop(player, set()), self.standings.pop(player, {})
        if heir:
            self.seats[heir] |= seats
            for lasting, line in lines.items():
                self.standings[heir][lasting].update(line)

    def check_the_standings(self):
        with self.site.database.read() as connection:
            rows = connection.execute(select(schema.standings)).mappings().all()
        stored = {
            (row["player_id"], row["lasting"], key): row[key] for row in rows for key in RESULTS
        }
        counted = {
            (player, lasting, key): line[key]
            for player, lines in self.standings.items()
            for lasting, line in lines.items()
            for key in RESULTS
        }
        assert {*filter(lambda one: one[1], stored.items())} == {
            *filter(lambda one: one[1], counted.items())
        }

    def check_each_has_one_seat(self):
        for stored in self.stored_tables():
            if stored.ended:
                continue
            people = [*stored.players.values(), *stored.latecomers.values()]
            assert len(people) == len({*people})
            told = {player for player, ids in self.seats.items() if stored.lobby.id in ids}
            assert told <= {*people, *stored.lobby.left}
            if match := stored.match:
                # Or the others would wait for a seat that nobody has.
                assert {*match.playing} <= stored.players.keys()
                promised = {at for at, seat in enumerate(match.seats) if seat.promised}
                assert promised == stored.latecomers.keys() and not promised & {*match.playing}
