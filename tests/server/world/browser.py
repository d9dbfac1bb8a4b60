"""One browser of the state machine, which does what the page does."""

from functools import cache

import httpx2

from corazones.rules.cards import format_cards
from corazones.rules.hand import Hand
from corazones.server.store import keys
from tests.support.client import ok
from tests.support.device import DeviceClient


class CutOff(Exception):
    pass


@cache
def own_moves(rules, number, record, own):
    """Each of one seat's moves in a hand, with the cards from which it was chosen."""
    hand, made = Hand.dealt(rules, number, record.deal, record.drawn_leader), set()
    # At a table, people pass in any order.
    moves = [(seat, cards) for seat, cards in enumerate(record.passes) if cards]
    for seat, move in [*moves, *[(None, (card,)) for card in record.plays]]:
        if (hand.turn if seat is None else seat) == own:
            made.add(("move", format_cards(hand.held[own]), format_cards(move)))
        hand = hand.apply(move, seat)
    return made


def moves_in(povs):
    return {
        move
        for pov in povs
        for number, record in enumerate(pov.match.game.records, pov.match.game.start.hand)
        for move in own_moves(pov.match.game.rules, number, record, pov.seat)
    }


class Browser:
    """Its way to the server, which may be cut, and its rows if offline play is on."""

    def __init__(self, world, offline_play):
        self.world, self.client = world, world.site.client()
        self.device = DeviceClient() if offline_play else None
        self.connected, self.unsent = True, {}
        self.touched = set()
        """The games and saves that have changed on the device since it was last in step."""

    def request(self, method, path, **body):
        world, cookies = self.world, httpx2.Cookies(self.client.cookies)
        if not self.connected:
            raise CutOff
        world.watching = True
        reply = self.client.request(method, path, **body)
        world.watching = False
        world.heard.append(reply.text)
        assert reply.status_code != 500
        world.check_no_held_card_is_shown(self, reply)
        if method != "GET":
            world.count_the_standings()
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

    def held(self):
        """The ids of the games and saves on the device."""
        kinds = ("open", "ended", "sent", "save", "deleted")
        return {one for kind in kinds for one in self.device.ids(kind)} if self.device else set()

    def follow_deletion(self, keep):
        """If its player has been deleted. `keep` is the answer about games that were never sent."""
        if not ok(self.get("/api/me"))["deleted"]:
            return
        for path in ("/api/uploads/held", "/api/uploads", "/api/uploads/saves"):
            assert self.post(path, json={"games": [], "saves": [], "sent": []}).status_code == 409
        if self.device:
            asked = ok(self.device.post("/device/deleted"))
            assert self.held() <= self.touched and bool(asked) == bool(self.held())
            if not keep:
                self.erase_device()
        self.world.gone -= self.held()
        ok(self.post("/api/me/erased"), 204)

    def erase_device(self):
        if self.device:
            ok(self.device.delete("/api/me"), 204)
        self.unsent, self.touched = {}, set()

    @property
    def player(self):
        with self.world.site.database.read() as connection:
            return keys.cookie_player(connection, "".join(self.client.cookies.values()))
