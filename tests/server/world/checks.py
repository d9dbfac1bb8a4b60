"""What must hold of the database and the devices, whatever has been done to them."""

import json

from sqlalchemy import select

from corazones.app.matches import load_games
from corazones.match.stored import parse_match, parse_save
from corazones.progress.career import parse_career
from corazones.progress.played import PlayedGame
from corazones.rules.cards import format_cards
from corazones.server.store import schema
from tests.support.client import ok
from tests.support.device import DeviceClient

from .browser import moves_in


def played(pov):
    return PlayedGame(pov.match.game, pov.seat, pov.match.level, pov.helped)


class Checks:
    def rows(self, column, **where):
        with self.site.database.read() as connection:
            return list(connection.scalars(select(column).filter_by(**where)))

    def games_of(self, player):
        return load_games(self.store, player, self.store.game_ids(player))

    def check_the_ranking(self):
        recorded = self.rows(schema.ranked_results.c.game_id)
        assert self.results <= set(recorded)
        slots = filter(None, self.rows(schema.seats.c.ranked_slot))
        assert self.ranked <= {*recorded, *map(self.store.open_ranked, slots)}
        assert len(set(recorded)) == len(recorded) == sum(self.rows(schema.players.c.ranked_games))
        bodies = self.rows(schema.matches.c.body)
        for player in self.rows(schema.players.c.id):
            if ranked := self.store.open_ranked(player):
                game = self.store.game(player, ranked).pov.match.game
                secrets = [f"{game.seed:x}", *map(format_cards, game.hand.deal[1:])]
                assert not [text for text in self.heard if any(one in text for one in secrets)]
                assert sum(secrets[0] in body for body in bodies) == 1
                others = set(self.rows(schema.players.c.id)) - {player}
                assert not any(ranked in self.store.saved_games(other) for other in others)

    def check_nothing_is_lost_or_counted_twice(self, player):
        games = self.games_of(player)
        held = {("save", save_id) for save_id in self.store.save_ids(player)}
        held |= moves_in(games)
        values = (self.store.profile(player).settings or {}).get("values", {})
        for fact in self.owed[player]:
            assert values[fact[1]] >= fact[2] if fact[0] == "setting" else fact in held, fact
        self.check_the_records(player, [pov for pov in games if pov.match.standing != "study"])

    def check_the_records(self, player, counting):
        """Hands that came in a download without their game may or may not be in them."""
        career, least = self.store.career(player), 0
        for key, part in career.already_counted.items():
            assert part.hands <= self.may_skip[key]
        for pov in counting:
            skipped = (
                career.already_counted[pov.id].hands if pov.id in career.already_counted else 0
            )
            least += sum(number > skipped for number in pov.played_hands)
        absent = [part for key, part in career.already_counted.items() if key in self.withheld]
        spare = sum(part.hands for part in absent)
        assert least <= career.hands <= least + spare
        games = [] if absent else [played(pov) for pov in counting if pov.match.game.past]
        for table, tallies in () if absent else career.by_table.items():
            scores = {hand.score for game in games if game.table == table for hand in game.hands}
            assert {tallies.overall.best_hand, tallies.overall.worst_hand} <= {None, *scores}
        ended = sum(pov.match.game.over and not pov.person.given_up for pov in counting)
        assert career.games == ended
        left = sum(pov.person.given_up for pov in counting)
        left_elsewhere = {key for key, part in career.already_counted.items() if part.given_up}
        assert career.given_up == left + len(left_elsewhere - {pov.id for pov in counting})

    def tables_of(self, player):
        return {pov.id for pov in self.games_of(player) if pov.match.shared} if player else set()

    def on_the_server(self):
        return {*self.rows(schema.seats.c.game_id), *self.rows(schema.saves.c.id)}

    def check_nothing_deleted_is_back(self):
        assert not self.gone & self.on_the_server()

    def check_all_that_is_stored_opens(self):
        """Not through the stores, which pass over a row that they cannot read."""
        for body in self.rows(schema.matches.c.body):
            parse_match(json.loads(body))
        for body in self.rows(schema.saves.c.body):
            parse_save(json.loads(body), deleted=False)
        for body in filter(None, self.rows(schema.players.c.career)):
            parse_career(json.loads(body))
        for browser in self.browsers[:2]:
            for key, text in browser.device.stored.items():
                row = json.loads(text)
                if key == "career":
                    parse_career(row)
                elif "game" in row:
                    parse_match(row["game"])
                elif "save" in row:
                    parse_save(row["save"], deleted=False)

    def check_it_restores(self, file, client):
        elsewhere = DeviceClient()
        ok(elsewhere.post("/api/me/data", content=file))
        for path in ("/api/records", "/api/achievements", "/api/points-lost"):
            assert ok(elsewhere.get(path)) == ok(client.get(path))
