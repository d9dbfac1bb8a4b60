import re

from playwright.sync_api import expect

from corazones import Game, Rules
from harness.positions import random_positions, set_up

from .driver import DESKTOP
from .positions import LAST_TO_PLAY, PASSING, unbeatable

# The note goes after three seconds, so it is read and measured in one step.
_NOTE = """() => {
  const [note, tools] = ["[data-note]", "[data-tools]"].map((it) => document.querySelector(it));
  const gap = note && tools.getBoundingClientRect().left - note.getBoundingClientRect().right;
  return note?.textContent.includes("No puedes salir de corazones") && { gap };
}"""


def faces(table, inside):
    return table.values(f"{inside} [data-face]", "data-face")


def test_the_first_tap_lifts_a_card_and_the_second_plays_it(visit):
    table = visit(game=LAST_TO_PLAY)
    table.card("9C").tap()
    table.card("AC").tap()
    assert table.values("[aria-pressed=true]", "data-card") == ["AC"]
    assert table.state()["version"] == 0
    table.card("AC").tap()
    table.wait()
    assert table.state()["last_trick"]["plays"][-1] == {"seat": 0, "card": "AC"}


def test_a_finger_drags_a_card_up_to_play_it(visit):
    table = visit(game=LAST_TO_PLAY)
    session = table.context.new_cdp_session(table.page)
    place = table.card("AC").bounding_box()

    def drag(*rises):
        for kind, rise in [("touchStart", 0), *[("touchMove", rise) for rise in rises]]:
            finger = {"x": place["x"] + 15, "y": place["y"] + 20 - rise}
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    drag(30, 90, 20)
    assert table.state()["version"] == 0
    drag(30, 90)
    expect(table.card("AC")).to_have_count(0)
    table.wait()
    assert table.state()["version"] == 1


def test_an_illegal_card_says_why_and_changes_nothing(visit):
    table = visit(game=LAST_TO_PLAY, language="es")
    assert table.choosable() == ["3C", "9C", "AC"]
    table.card("QS").tap(force=True)
    assert "Tienes que seguir el palo: juega tréboles." in table.announced()
    assert table.state()["version"] == 0
    table.play("AC")
    table.card("AH").tap(force=True)
    assert table.page.wait_for_function(_NOTE).json_value()["gap"] > -1, "it covers the tools"


def test_a_card_moves_before_the_server_answers_and_the_next_can_only_be_lifted(visit):
    table = visit(DESKTOP, game=LAST_TO_PLAY)
    held = []
    table.page.route("**/moves", lambda route: held.append(route))
    table.card("AC").click()
    expect(table.page.locator("[data-played=AC]")).to_be_visible()
    table.card("3C").click(force=True)
    expect(table.card("3C")).to_have_attribute("aria-pressed", "true")
    assert table.choosable() == []
    [move] = held
    move.continue_()
    table.wait()
    assert len(table.hand()) == 12


def test_the_trick_shows_who_played_what_and_who_is_taking_it(visit):
    table = visit(game=LAST_TO_PLAY)
    state = table.state()
    assert table.values("[data-played]", "data-played") == [p["card"] for p in state["trick"]]
    assert table.values("[data-played]", "aria-label")[0] == "Lola: 2 of clubs"
    taking = next(play["card"] for play in state["trick"] if play["seat"] == state["taking"])
    assert table.values("[data-taking]", "data-played") == [taking]
    assert table.values("[data-turn]", "data-seat") == ["0"]


def test_a_pass_takes_three_cards_and_those_received_stay_marked(visit):
    table = visit(game=PASSING, motion=True)
    button = table.action("continue")
    for name in ("QS", "AH"):
        table.card(name).tap()
        expect(button).to_be_disabled()
    table.card("KS").tap()
    table.card("3C").tap(force=True)
    assert table.values("[data-card][aria-pressed=true]", "data-card") == ["QS", "KS", "AH"]
    assert faces(table, "[data-pass]") == []
    expect(table.page.locator("[data-pass] [data-card-back]")).to_have_count(3)
    expect(button).to_have_text("Pass to Lola")
    table.proceed()
    received = table.state()["received"]
    assert sorted(table.values("[data-received]", "data-card")) == sorted(received)
    table.play()
    assert not table.shows("[data-received]")

    table.press(table.action("last-trick"))
    expect(table.panel).to_contain_text("Received from Inés")
    assert faces(table, "[data-exchange=passed]") == ["QS", "KS", "AH"]
    assert sorted(faces(table, "[data-exchange=received]")) == sorted(received)
    plays = table.state()["last_trick"]["plays"]
    assert faces(table, "[data-last-trick]") == [play["card"] for play in plays]


def test_a_drawn_leader_is_shown_before_the_pass(visit):
    table = visit(game=set_up(hand=2, leader=2))
    expect(table.action("continue")).to_have_text(re.compile(r"Pass to Inés\s+Mateo will lead"))


def test_at_a_ranked_table_undo_is_in_the_menu_and_asks_first(visit):
    table = visit(go=False)
    table.api.post("/api/games")
    assert table.api.put("/api/me", data={"nickname": "Undoer"}).ok
    assert table.api.post("/api/games", data={"ranked": True}).ok
    table.go()
    expect(table.page.locator("[data-standing]")).to_have_text("Ranked")
    table.pass_cards()
    expect(table.action("undo")).to_have_count(0)

    expect(table.menu("undo")).to_contain_text("last place")
    table.page.keyboard.press("Escape")
    assert table.state()["standing"] == "ranked"

    table.menu("undo")
    table.press(table.action("confirm"))
    expect(table.page.locator("[data-pass]")).to_be_visible()
    assert table.state()["standing"] == "casual"

    table.pass_cards()
    table.press(table.action("undo"))
    expect(table.page.locator("[data-pass]")).to_be_visible()


def test_one_tap_finishes_a_decided_hand_and_the_summary_shows_it(visit):
    table = visit(game=unbeatable((1, 2, 3, 4), Rules(jack_of_diamonds=True), left=5), motion=True)
    table.finish_hand()
    assert table.state()["version"] == 1
    expect(table.page.locator("[data-score]")).to_have_text(["−10", "+26", "+26", "+26"])
    expect(table.page.locator("[data-summary] .total b")).to_have_text(["−9", "28", "29", "30"])
    assert len(faces(table, "[data-summary] .mine")) == 15

    table.proceed()
    table.press(table.action("score-sheet"))
    expect(table.panel).to_contain_text("Jack of diamonds")
    rows = [row.split() for row in table.panel.locator("[data-row]").all_inner_texts()]
    assert rows == [
        ["Start", "1", "2", "3", "4"],
        ["4", "−10", "26", "26", "26"],
        ["Now", "0", "0", "0", "0"],
        ["Total", "−9", "28", "29", "30"],
    ]


def test_a_resumed_game_shows_the_score_and_the_last_trick(visit):
    table = visit(game=LAST_TO_PLAY)
    table.play("AC")
    table.reload()
    expect(table.page.locator("[data-total]")).to_have_text(["23", "41", "8", "32"])
    plays = table.state()["last_trick"]["plays"]
    assert faces(table, "[data-resumed]") == [play["card"] for play in plays]
    table.play()
    assert not table.shows("[data-resumed]")


def test_the_sheet_beside_the_table_folds_a_long_games_first_hands(visit):
    positions = random_positions(Game.new(Rules(target=500), seed=3))
    game = next(game for game in positions if len(game.scores) == 12)
    table = visit(DESKTOP, game=game)
    rows = [row.split() for row in table.page.locator("[data-row^=hand]").all_inner_texts()]
    assert [row[0] for row in rows] == ["1–7", "8", "9", "10", "11", "12"]
    assert tuple(sum(int(row[1 + seat]) for row in rows) for seat in range(4)) == game.totals
