"""Hints, the count, reviews, challenges and fair play, on a phone."""

import json
import re

from playwright.sync_api import expect

from corazones import Game
from corazones.coach.challenges import from_hand
from corazones.coach.verify import verify
from corazones.formats.challenge import format_code
from corazones.rules.cards import card_names
from harness.positions import set_up
from harness.samples import played_hands

from .driver import DESKTOP, PHONE
from .geometry import TOUCHING, box, faults, resize
from .positions import MINE, QUEEN_IN_THE_TRICK

BLUNDERED = played_hands(QUEEN_IN_THE_TRICK.apply("KD"))

DUCK = {
    "en": "Duck under the 9 of diamonds with the 6 of diamonds: "
    "the queen of spades is in this trick.",
    "es": "Juega el 6 de diamantes por debajo del 9 de diamantes: "
    "la reina de picas está en esta baza.",
}
TAKES = "Con el rey de diamantes te llevas la baza: 13 puntos, reina incluida."


def finish_by_http(table):
    """Plays the latest game to its end with the first legal cards, and shows the result."""
    state = table.state()
    while state["phase"] != "over":
        size = 3 if state["phase"] == "pass" else 1
        move = {"version": state["version"], "cards": state["legal"][:size]}
        state = table.api.post(f"/api/games/{state['id']}/moves", data=move).json()
    table.reload()
    return state


def short_game(visit, **options):
    table = visit(PHONE, go=False, **options)
    assert table.api.post("/api/games", data={"rules": {"target": 1}}).ok
    return table


def test_a_hint_says_why_and_leaves_with_the_move(visit):
    table = visit(PHONE, game=QUEEN_IN_THE_TRICK, language="es")
    table.press(table.action("hint"))
    said = f"{DUCK['es']} El rey de diamantes se llevaría la baza y sus puntos."
    expect(table.action("options")).to_have_text(said)
    assert DUCK["es"] in table.announced()[-1]
    assert table.state()["helped"]
    table.check_access()
    table.play("6D")
    assert not table.shows("[data-hint]")


def test_a_hint_opens_its_options_and_says_why_not_another_card(visit):
    table = visit(PHONE, game=QUEEN_IN_THE_TRICK, language="es")
    table.press(table.action("hint"))
    table.press(table.action("options"))
    table.press(table.panel.get_by_role("button", name=re.compile("rey de diamantes.*error")))
    expect(table.panel.locator("[data-why]")).to_contain_text(DUCK["es"])
    expect(table.panel).not_to_contain_text("Te llevas la reina")
    table.check_access()
    table.press(table.action("details"))
    expect(table.panel.locator("dl").last).to_contain_text(re.compile(r"Te llevas la reina\s+100"))
    table.check_access()
    table.page.keyboard.press("Escape")
    expect(table.action("options")).to_be_focused()


def test_with_a_hint_in_view_lifting_another_card_says_why_not(visit):
    game = set_up("3C JC QC 2D 3D 4D 2S 3S 4S 5S 2H 3H 4H", "", "", "2C", plays="2C")
    table = visit(PHONE, game=game)
    table.press(table.action("hint"))
    table.action("options").wait_for()
    table.press(table.card("JC"))
    expect(table.page.locator("[data-hint]")).to_contain_text("the same as the queen of clubs")
    expect(table.page.locator("[data-asked]")).to_have_text("And the jack of clubs?")


def test_long_advice_leaves_the_seats_their_room_and_a_tap_shows_all_of_it(visit):
    table = visit(PHONE, game=QUEEN_IN_THE_TRICK, language="es")

    def three_times_as_long(route):
        hint = route.fetch().json()
        hint["options"][1]["why"] *= 3
        route.fulfill(json=hint)

    table.page.route("**/hint", three_times_as_long)
    table.press(table.action("hint"))
    table.action("options").wait_for()
    table.press(table.card("KD"))
    expect(table.page.locator("[data-hint]")).to_contain_text(TAKES)
    assert faults(table) == []
    table.press(table.action("options"))
    expect(table.panel.locator("[data-why]")).to_have_text(f"{TAKES} {DUCK['es']} " * 3)


def test_the_warning_stops_a_bad_card_until_it_is_played_anyway(visit):
    table = visit(PHONE, game=QUEEN_IN_THE_TRICK, language="es", settings={"warn": True})
    table.page.wait_for_load_state("networkidle")
    for answer in ("Cancelar", "Jugarla igualmente"):
        assert "KD" in table.state()["hand"]
        table.press(table.card("KD"))
        if answer == "Cancelar":
            table.press(table.card("KD"))
        expect(table.panel.get_by_role("heading")).to_have_text("¿Jugar el rey de diamantes?")
        expect(table.panel).to_contain_text(re.compile(r"Cuesta unos 1\d,\d puntos\. \w"))
        expect(table.panel).to_contain_text(f"{TAKES} {DUCK['es']}")
        panel, trick = box(table, "[role=dialog]"), box(table, "[data-centre]")
        assert panel["y"] + panel["height"] <= trick["y"] + TOUCHING
        table.press(table.panel.get_by_role("button", name=answer))
    expect(table.card("KD")).to_have_count(0)
    table.wait()
    assert table.state()["helped"]


def test_at_a_ranked_table_the_hint_is_in_the_menu_and_asks_first(visit):
    table = short_game(visit)
    assert table.api.put("/api/me", data={"nickname": "Asks for hints"}).ok
    assert table.api.post("/api/games", data={"ranked": True}).ok
    table.go()
    table.menu("hint")
    assert not table.shows("[data-action='hint']")
    table.press(table.panel.get_by_role("button", name="Cancel"))
    assert table.state()["standing"] == "ranked"
    table.menu("hint")
    table.press(table.panel.get_by_role("button").last)
    table.page.locator("[data-hint]").wait_for()
    expect(table.action("hint")).to_be_visible()
    assert table.state()["standing"] == "casual"
    table.proceed()
    assert len(table.state()["passed"]) == 3


def test_the_count_shows_voids_and_is_no_help(visit):
    table = visit(PHONE, game=QUEEN_IN_THE_TRICK, settings={"counting": True})
    table.press(table.page.locator("[data-count]"))
    diamonds = table.panel.get_by_role("listitem").nth(1)
    expect(diamonds).to_have_text(re.compile(r"A Q J 10 8 7 5 3 2\s+Out of them: Mateo\s+9"))
    table.check_access()
    assert not table.state()["helped"]
    table.page.keyboard.press("Escape")
    table.page.set_viewport_size({"width": DESKTOP[0], "height": DESKTOP[1]})
    expect(table.page.locator("[data-side] [data-count-table]")).to_be_visible()
    assert not table.shows("[data-count]")


def test_a_review_marks_the_blunder_and_offers_another_try(visit):
    table = visit(PHONE, game=BLUNDERED)
    review = table.menu("review")
    review.locator("[data-points-lost]").wait_for()
    tricks = review.locator("[data-tricks] button")
    expect(tricks).to_have_count(13)
    expect(tricks.nth(1)).to_have_accessible_name(
        "Trick 2. Mistake. You played: king of diamonds. Led: Lola. To you: 13 points"
    )
    for last in (tricks.last, table.action("practise")):
        expect(last).to_be_in_viewport(ratio=0.99)
    table.check_access()
    table.press(tricks.last)
    expect(review.get_by_role("heading", level=3)).to_contain_text("Trick 13 · You played")
    table.press(table.action("tricks"))
    expect(tricks.last).to_be_focused()

    table.press(tricks.nth(1))
    expect(review.locator("[data-verdict='mistake']")).to_contain_text(DUCK["en"])
    expect(review.locator("[data-board] [data-beliefs='2']")).to_have_accessible_name(
        re.compile("Mateo: has no diamonds")
    )
    assert len(table.values("[data-board] [data-face]", "data-face")) == 48
    assert table.values("[data-options] [data-face]", "data-face") == ["6D", "KD"]
    table.check_access()
    table.press(table.action("details"))
    review.locator("[data-options] dl").last.scroll_into_view_if_needed()
    expect(review.locator("[data-board]")).to_be_in_viewport(ratio=0.99)

    table.page.keyboard.press("ArrowLeft")
    expect(review.locator("[data-beliefs]")).to_have_count(0)
    table.press(review.locator("summary"))
    known = {*card_names(QUEEN_IN_THE_TRICK.view(3).hand), "9D", "QS", "4D"}
    expect(review.locator("[data-board] [data-face]")).to_have_count(len(known))
    assert set(table.values("[data-board] [data-face]", "data-face")) == known

    table.press(table.action("skip"))
    table.press(table.action("retry"))
    table.page.locator("[data-challenge='retry']").wait_for()
    assert sorted(table.choosable()) == ["6D", "KD"]
    table.play("6D")
    state = finish_by_http(table)
    assert (state["standing"], len(state["scores"])) == ("study", 1)
    expect(table.page.locator("[data-comparison='better']")).to_contain_text("Better this time!")
    table.press(table.action("back-to-game"))
    expect(table.page.locator("[data-game-over]")).to_have_count(0)
    table.wait()
    assert sorted(table.hand()) == sorted(card_names(BLUNDERED.view(0).hand))


def test_a_phone_on_its_side_shows_all_four_hands_and_a_desktop_the_tricks_too(visit):
    table = visit((640, 360), game=BLUNDERED)
    review = table.menu("review")
    review.locator("[data-points-lost]").wait_for()
    table.press(review.locator("[data-trick-number='2']"))
    review.locator("[data-beliefs]").first.wait_for()
    expect(review.locator("[data-board] li").last).to_be_in_viewport(ratio=0.99)
    resize(table, DESKTOP)
    table.press(review.locator("[data-trick-number='3']"))
    expect(review.get_by_role("heading", level=3)).to_contain_text("Trick 3")
    for part in ("[data-board]", "[data-tricks]", "[data-action=retry]"):
        expect(review.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_review_that_fails_still_steps_and_says_why(visit):
    table = visit(PHONE, game=played_hands(Game.new(seed=1), hands=2))
    table.expect_errors("/review")
    table.page.route("**/review/progress", lambda route: route.abort())
    review = table.menu("review")
    expect(review.get_by_role("alert")).to_contain_text("have not been weighed")
    table.press(table.action("earlier-hand"))
    expect(review.locator("[data-review='1']")).to_have_attribute("data-move", "0")
    table.press(review.locator("[data-trick-number='0']"))
    table.press(table.action("step"))
    expect(review.get_by_role("heading", level=3)).to_contain_text("Lola passed")


def test_a_friend_plays_the_same_cards_in_another_browser(visit):
    sender = visit(PHONE, game=BLUNDERED.position(4, 48))
    sender.play_hand()
    score = sender.state()["scores"][0][0]
    link = sender.menu("share").get_by_role("textbox").input_value()
    sender.check_access()

    friend = visit(PHONE, language="es", go=False)
    friend.go(link.removeprefix(friend.url))
    expect(friend.page.locator("[data-challenge='link']")).to_contain_text(f" {score} ")
    assert sorted(friend.hand()) == sorted(MINE.split())
    assert "#" not in friend.page.url
    own = finish_by_http(friend)["scores"][0][0]
    expect(friend.page.locator("[data-comparison]")).to_contain_text(
        re.compile(rf": {own}\..*: {score}\.")
    )


def test_a_mangled_link_says_so_and_a_whole_one_can_be_pasted(visit):
    code = format_code(from_hand(BLUNDERED, 4, 0, "beginner"))
    table = visit(PHONE, language="es", go=False)
    table.expect_errors("422.*/challenges")
    table.go(f"/#challenge={code[:-3]}")
    expect(table.panel.get_by_role("alert")).to_contain_text("está cortado o se ha modificado")
    table.check_access()
    table.panel.get_by_role("textbox").fill(f"http://127.0.0.1/#challenge={code} ¿te atreves?")
    table.page.keyboard.press("Enter")
    table.page.locator("[data-challenge='link']").wait_for()


def test_the_hand_of_the_day_is_the_same_for_all_and_scored_against_par(visit):
    table, other = visit(PHONE), visit(PHONE, go=False)
    table.menu("today")
    table.press(table.action("daily"))
    table.page.locator("[data-challenge='daily']").wait_for()
    mine, theirs = table.state(), other.api.post("/api/challenges/daily").json()
    same_day = mine["challenge"]["day"] == theirs["challenge"]["day"]
    assert (mine["hand"] == theirs["hand"]) == same_day
    table.play_hand()
    expect(table.page.locator("[data-summary] h2")).to_have_text(re.compile("of the day|moon"))
    expect(table.page.locator("[data-summary]")).not_to_contain_text("/100")
    table.proceed()
    expect(table.page.locator("[data-comparison]")).to_contain_text("The expert, on average:")


def test_the_page_checks_the_seeds_with_no_web_crypto(visit):
    table = short_game(visit)
    table.context.add_init_script("delete Crypto.prototype.subtle")
    table.go()
    expect(table.menu("fairPlay").locator("[data-seal='sealed']")).to_be_visible()
    state = finish_by_http(table)
    expect(table.action("review")).to_be_visible()
    assert not table.shows("[data-seal]"), "a check that passes is not mentioned"
    expect(table.menu("fairPlay").locator("[data-seal='checked']")).to_be_visible()
    table.press(table.panel.locator("summary"))
    with table.page.expect_download() as exported:
        table.press(table.action("export"))
    *_, name, _, kept = table.panel.get_by_label("Command", exact=True).input_value().split()
    assert (name, kept) == (exported.value.suggested_filename, state["commitment"])
    assert verify(json.loads(exported.value.path().read_bytes()), kept).outcome == "verified"
    table.check_access()
