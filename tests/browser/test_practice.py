"""Points lost, puzzles and the editor, on a phone in Spanish."""

import re

from playwright.sync_api import expect

from corazones.coach.puzzles import shipped
from corazones.formats.codec import to_json
from corazones.progress.puzzle_rating import FIRST_RATING
from tests.support.practice import judged_hand, shipped_move

from .driver import PHONE
from .geometry import TOUCHING, box, resize
from .positions import MINE, QUEEN_IN_THE_TRICK
from .progress.careers import post
from .shortcuts import end_hand
from .test_coach_at_the_table import FORTY_WORDS


def solve(table, card):
    for _ in range(2):
        table.press(table.page.locator(f"[data-puzzle] [data-card='{card}']"))


def answer(table, key, right):
    """Answers the puzzle on the screen, which ships, and gives its verdict."""
    cards = shipped_move(key, right)
    if len(cards) == 1:
        solve(table, *cards)
    else:
        table.press(table.page.locator(f"[data-choice='{' '.join(cards)}']"))
        table.press(table.page.locator("[data-puzzle] [data-action='continue']"))
    verdict = table.page.locator("[data-solved]")
    expect(verdict).to_have_attribute("data-solved", str(right).lower())
    return verdict


def tap(table, cards):
    for card in cards.split():
        table.press(table.page.locator(f"[data-key='{card}']"))


def test_a_mistake_shows_in_the_summary_and_is_solved_as_a_puzzle(visit):
    table = visit(PHONE, game=QUEEN_IN_THE_TRICK, language="es", settings={"coach": True}, go=False)
    state, cards = table.state(), ["KD"]
    game = f"/api/games/{state['id']}"
    while len(state["hand"]) > 1:
        state = post(table, f"{game}/moves", {"version": state["version"], "cards": cards})
        cards = post(table, f"{game}/hint", {"version": state["version"]})["cards"]
    table.go()
    table.play()
    expect(table.page.locator("[data-worth-reviewing]")).to_contain_text(re.compile(r"\d error"))
    assert float(table.values("[data-points-lost]", "data-points-lost")[0]) > 9
    table.check_access()

    newer = {"puzzle": to_json(next(iter(shipped().values()))), "moment": 2**37}
    assert table.api.post("/api/uploads/practice", data={"puzzles": {"newer": newer}}).ok
    assert table.api.get("/api/puzzles/next").json()["puzzle"]["id"] == "newer"
    table.press(table.action("practise"))
    expect(table.panel).to_contain_text("De una mano tuya")
    table.check_access()
    solve(table, "6D")
    verdict = table.page.locator("[data-solved='true']")
    expect(verdict).to_contain_text("En la partida jugaste el rey de diamantes")
    expect(verdict).to_contain_text("Lección aprendida")
    dock = box(table, "[data-puzzle] [data-action=skills]")
    for side in 1, 3:
        seat = box(table, f"[data-puzzle] [data-seat='{side}']")
        assert seat["y"] + seat["height"] <= dock["y"] + TOUCHING
    table.check_access()
    table.page.keyboard.press("Escape")
    expect(table.page.locator("[data-summary]")).to_be_visible()


def test_a_wrong_pass_is_told_why_and_a_skill_can_be_chosen(visit):
    table = visit(PHONE, language="es")
    table.menu("puzzles")
    table.press(table.action("skills"))
    table.press(table.page.locator("[data-skill='passing']"))
    expect(table.panel.get_by_role("heading")).to_have_text(["El pase"])
    expect(table.page.locator("[data-choice]")).to_have_count(3)
    resize(table, (320, 568))
    expect(table.page.locator("[data-choice]").last).to_be_in_viewport(ratio=1)
    resize(table, PHONE)
    verdict = answer(table, *table.values("[data-puzzle]", "data-puzzle"), right=False)
    expect(verdict).to_contain_text(re.compile(r"Dificultad \w+ \(\d+\) · Volverá otro día"))
    rating = table.api.get("/api/puzzles/next").json()["rating"]
    expect(table.page.locator("[data-puzzle-rating]")).to_contain_text(
        f"Puntuación en ejercicios: {rating} \N{MINUS SIGN}{FIRST_RATING - rating}"
    )
    expect(table.page.locator("[data-puzzle] [data-action=continue]")).to_be_hidden()
    table.check_access()
    lesson = table.page.locator("[data-lesson]")
    lesson.evaluate("(it, words) => (it.lastChild.textContent = words)", "".join(FORTY_WORDS))
    resize(table, (320, 512))
    expect(table.page.locator("[data-puzzle] [data-seat='2']")).to_be_hidden()
    for part in (lesson, table.page.locator("[data-puzzle] [data-hand]")):
        expect(part).to_be_in_viewport(ratio=0.99)
    table.press(table.action("next-puzzle"))
    expect(table.page.locator("[data-solved]")).to_have_count(0)


def test_the_records_chart_points_lost_and_lead_to_the_weakest_skill(visit):
    table = visit(PHONE, language="es", settings={"coach": True})
    end_hand(table)
    expect(table.page.locator("[data-points-lost]")).to_be_visible()
    hands = {"a": judged_hand(stopping=900)}
    assert table.api.post("/api/uploads/practice", data={"hands": hands}).ok
    records = table.menu("records")
    table.press(records.get_by_role("tab", name="Entrenador"))
    expect(records.locator("[data-points-lost]")).to_contain_text("en 2 manos valoradas")
    table.press(table.action("practise-weakest"))
    expect(table.panel.get_by_role("heading")).to_have_text(["Evitar la luna"])
    table.press(table.action("so-far"))
    expect(table.panel.locator("[data-count-table]")).to_be_visible()
    table.check_access()


def test_a_real_hand_is_entered_and_what_cannot_be_is_refused_as_it_is_tapped(visit):
    table = visit(PHONE, language="es")
    table.expect_errors("422.*/entries/check")
    editor = table.menu("editor")
    table.press(editor.get_by_text("Sin pase"))
    table.check_access()
    table.press(table.action("begin"))
    refusal = editor.get_by_role("alert")
    tap(table, "2C 2C")
    expect(refusal).to_have_text("Ya has marcado el 2 de tréboles.")
    tap(table, MINE.removeprefix("2C"))
    tap(table, "2C AC 9S 6C KC QC")
    expect(refusal).to_have_text(
        "Sería un renuncio: Mateo no siguió el palo de tréboles en la baza 1."
    )
    expect(table.action("ask")).to_be_disabled()
    for _ in range(3):
        table.press(table.action("take-back"))
    tap(table, "5C 6C 9D QS 4D 2S")
    expect(refusal).to_contain_text("Tienes que seguir el palo: juega diamantes")
    table.check_access()

    table.reload()
    editor = table.menu("editor")
    table.press(table.action("mend"))
    tap(table, "9D 8D")
    expect(editor.locator("[data-need='play']")).to_contain_text("Te toca")
    table.press(table.action("take-back"))
    expect(editor.locator("[data-key='8D']")).to_have_class(re.compile("out"))
    table.press(table.action("mend"))
    tap(table, "9D TD")
    table.press(table.action("ask"))
    expect(table.panel.locator("[data-advice='6D']")).to_contain_text(
        "por debajo del 10 de diamantes"
    )
    assert table.values("[data-option]", "data-option") == ["6D", "KD"]
