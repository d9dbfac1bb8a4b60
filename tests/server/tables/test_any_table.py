"""Tables of three to six people, and of two couples."""

from dataclasses import replace

import pytest

from corazones import Game, dumps
from corazones.coach.verify import verify
from corazones.rules.cards import parse_cards
from corazones.rules.hand import Hand
from corazones.rules.options import rules_to_json
from harness.house_rules import OTHER_TABLES
from tests.support.client import act, download, move, ok, read, refused, restore
from tests.support.device import DeviceClient
from tests.support.tables import NAMES, at_table, join, look, new_table, play_until, started, watch

COUPLES = {"partners": True, "target": 1}


def names(table):
    return [seat["name"] for seat in table["seats"]]


def export(client, table):
    return ok(client.post(f"/api/games/{table['id']}/export"))


@pytest.mark.parametrize("kind", ["three", "six", "partners"])
def test_a_full_table_plays_to_its_result_and_keeps_its_seats_in_a_rematch(site, kind):
    rules = OTHER_TABLES[kind]
    *people, late = [site.client() for _ in range(rules.seats + 1)]
    table = new_table(people[0], rules=rules_to_json(replace(rules, target=1)))
    for client, name in zip(people[1:], NAMES[1:], strict=False):
        ok(join(client, table, name))
    assert refused(join(late, table), 409) == "table_full"
    ok(at_table(people[0], table, "swap", seat=0, to=rules.seats - 1))
    table = ok(at_table(people[0], table, "start"))
    commitment = read(people[0], table)["commitment"]
    by_seat, seat = {look(client, table)["you"]: client for client in people}, 0
    while waiting := move(by_seat[seat], read(by_seat[seat], table))["shared"]["waiting_for"]:
        seat = (seat + waiting[0]) % rules.seats
    file = export(people[0], table)
    checked = verify(file, commitment)
    assert (checked.outcome, len(checked.claims.people)) == ("no_computer_moves", rules.seats)
    totals = [*checked.followed.totals]
    for seat, client in by_seat.items():
        state = read(client, table)
        assert state["totals"] == totals[seat:] + totals[:seat]
        assert state["shared"]["names"] == names(table)[seat:] + names(table)[:seat]
        assert (0 in state["winners"]) == (totals[seat] == min(totals))
    elsewhere = DeviceClient()
    restore(elsewhere, download(people[0]))
    assert read(elsewhere, table)["totals"] == read(people[0], table)["totals"]
    for client in reversed(people):
        following = ok(at_table(client, table, "rematch"))
    assert following["game"] and names(following) == names(table)


def test_couples_choose_their_sides(people):
    ana, beto, cris, *_ = people
    table = new_table(ana, rules=COUPLES)
    assert names(ok(join(beto, table))) == ["Ana", None, "Beto", None]
    assert names(ok(at_table(beto, table, "sit", seat=3))) == ["Ana", None, None, "Beto"]
    assert ok(at_table(beto, table, "sit", seat=3))["you"] == 3
    assert refused(at_table(beto, table, "sit", seat=0), 409) == "seat_taken"
    assert refused(at_table(cris, table, "sit", seat=1), 404) == "no_such_table"
    assert ok(at_table(ana, table, "sit", seat=1))["host"] == 1
    ok(at_table(ana, table, "start"))
    assert read(beto, table)["shared"]["names"] == ["Beto", None, "Ana", None]
    assert refused(at_table(beto, table, "sit", seat=2), 409) == "table_started"


def test_four_who_came_in_the_wrong_order_pair_up_however_many_of_them_ask(people):
    ana, beto, cris, dani, *_ = people
    table = new_table(ana, rules=COUPLES)
    for client, name in zip((beto, cris, dani), NAMES[1:], strict=False):
        ok(join(client, table, name))
    assert names(look(ana, table)) == ["Ana", "Cris", "Beto", "Dani"]
    for client, name in [(dani, "Ana"), (ana, "Dani"), (beto, "Cris"), (cris, "Beto")]:
        paired = ok(at_table(client, table, "pair", name=name))
        assert names(paired) == ["Ana", "Cris", "Dani", "Beto"]
    ok(at_table(ana, table, "start"))
    assert read(cris, table)["shared"]["names"][2] == "Beto"
    assert refused(at_table(cris, table, "pair", name="Ana"), 409) == "table_started"


def test_a_partner_must_be_someone_else_at_a_table_of_partners(people):
    ana, beto, *_ = people
    couples, alone = new_table(ana, rules=COUPLES), new_table(ana)
    for table in (couples, alone):
        ok(join(beto, table))
    for name in ("Beto", "Cris"):
        assert refused(at_table(beto, couples, "pair", name=name), 409) == "no_such_partner"
    assert refused(at_table(beto, alone, "pair", name="Ana"), 409) == "no_partners"
    ok(at_table(beto, couples, "sit", seat=1))
    assert names(ok(at_table(ana, couples, "pair", name="Beto"))) == [None, "Beto", None, "Ana"]


def test_a_rematch_keeps_a_side_for_someone_who_comes_by_its_code(people):
    ana, beto, cris, *_ = people
    table = started([ana, beto], rules=COUPLES)
    play_until([ana, beto], table)
    following = ok(at_table(ana, table, "rematch"))
    assert refused(at_table(ana, following, "sit", seat=2), 409) == "seat_taken"
    ok(join(cris, following, "Cris"))
    assert refused(at_table(cris, following, "pair", name="Ana"), 409) == "seat_taken"
    assert names(ok(join(beto, following))) == ["Ana", "Cris", "Beto", None]


def test_a_seat_that_the_table_lacks_is_refused(people):
    ana, beto, *_ = people
    lobby, game = new_table(ana, rules={"seats": 3}), started([ana, beto], rules={"seats": 3})
    for table, action, body, field in [
        (lobby, "swap", {"seat": 0, "to": 3}, "to"),
        (lobby, "swap", {"seat": 3, "to": 0}, "seat"),
        *[(lobby, action, {"seat": 3}, "seat") for action in ("sit", "remove")],
        *[(game, action, {"seat": 3}, "seat") for action in ("stand-in", "offer")],
    ]:
        reply = at_table(ana, table, action, **body)
        assert ok(reply, 422) == {"reason": "bad_request", "field": field}
    assert names(look(ana, lobby)) == ["Ana", None, None]


@pytest.mark.parametrize(("seats", "own_moves", "counts"), [(6, 5, True), (3, 9, False)])
def test_a_hand_is_a_persons_if_they_made_over_half_of_its_moves(
    people, time, seats, own_moves, counts
):
    """Five of nine moves is most of a hand at six seats, and nine of eighteen is not at three."""
    ana, beto, *_ = people
    table = new_table(ana, rules={"seats": seats, "target": 1}, turn_seconds=5)
    ok(join(beto, table))
    ok(at_table(beto, table, "sit", seat=seats - 1))
    commitment = read(ana, ok(at_table(ana, table, "start")))["commitment"]
    play_until([beto, ana], table, lambda state: state["version"] == own_moves)
    while (state := watch(ana, table))["phase"] != "over":
        move(ana, state) if state["legal"] else time.passes(6, table, ana)
    assert state["shared"]["by_computer"] == ([] if counts else [seats - 1])
    cards = sum(state["tricks_won"])
    missed = watch(beto, table)["shared"]["played_for_you"]
    assert missed == {"passes": 0, "cards": cards + 1 - own_moves}
    checked = verify(export(ana, table), commitment)
    computers = (seats - 2) * (cards + 1)
    assert (checked.outcome, checked.moves) == ("verified", computers + missed["cards"])


def test_a_partner_who_leaves_is_last_and_the_other_plays_on_with_the_computer(people):
    ana, beto, *_ = people
    table = started([ana, beto], rules=COUPLES)
    ok(at_table(beto, table, "leave"), 204)
    state = play_until([ana], table)
    assert state["shared"]["left"] == [2] and state["totals"][0] == state["totals"][2]
    assert [ok(one.get("/api/history"))["games"][0]["place"] for one in (ana, beto)] == [
        state["places"][0],
        2,
    ]


def test_points_lost_are_given_for_the_sixth_seat(people, quick_coach):
    ana, beto, *_ = people
    table = new_table(ana, rules={"seats": 6, "target": 1})
    ok(join(beto, table))
    ok(at_table(beto, table, "sit", seat=5))
    play_until([ana, beto], ok(at_table(ana, table, "start")))
    for client, other in ((ana, 5), (beto, 1)):
        losses = ok(client.get(f"/api/tables/{table['id']}/points-lost"))["people"]
        assert [(loss["seat"], loss["hands"]) for loss in losses] == [(0, 1), (other, 1)]
    assert all(loss["points_lost"] >= 0 for loss in losses)


def test_no_hint_is_given_on_the_eight_cards_of_an_open_hand_at_six_seats(people):
    ana, beto, *_ = people
    table, rules = started([ana, beto], rules={"seats": 6}), OTHER_TABLES["six"]
    own = parse_cards(" ".join(read(ana, table)["hand"]))
    rest = [card for card in rules.deck if card not in own]
    deal = own, *[tuple(rest[at : at + 8]) for at in range(0, 40, 8)]
    file = dumps(Game.set_up(Hand.dealt(rules, 1, deal), seed=1))
    copy = ok(ana.post("/api/games/import", content=file), 201)
    assert refused(act(ana, copy, "hint"), 409) == "shared_cards"
