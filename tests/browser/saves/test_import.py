"""Save files, by the picker and dropped on the window."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from corazones import dumps, loads
from corazones.formats.savetext import Fault

from ..positions import LAST_TO_PLAY, PASSING
from ..progress.careers import read
from .files import drag, drop_game, pick

CASES = Path(__file__).parents[2] / "fixtures/cases"
GOOD = json.loads(dumps(PASSING))
DEAL = GOOD["hands"][0]["deal"]
SUITS = [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "CDHS"]


def case(name):
    return (CASES / f"{name}.corazones.json").read_bytes()


def file(**fields):
    return json.dumps(GOOD | fields)


def hand(number=1, rules=None, **fields):
    return file(start={"hand": number}, rules=rules, hands=[{"deal": DEAL} | fields])


DOWNLOAD = (CASES.parent / "stored/0.1.0/all.corazones-data.json").read_bytes()
WHOLE = json.loads(case("whole-game"))
NO_CLUBS = [SUITS[0].replace("AC", "2D"), SUITS[1].replace("2D", "AC"), *SUITS[2:]]

# A file, then what the page says of it in English and in Spanish.
REFUSED = [
    (b" " * 1_000_001, "over 1,000,000 bytes", "más de 1.000.000 bytes"),
    (b"", "is empty", "está vacío"),
    (dumps(PASSING)[:30], "cut off or is not a game: it stops making sense at line 3", "línea 3"),
    (b"\x89PNG\r\n\x1a\n\xff\xfe", "is not a game", "no es una partida"),
    ("[" * 200_000, "nested too deeply", "demasiados niveles"),
    ('{"version": 1, "version": 1}', "“version” appears twice", "«version» aparece dos veces"),
    ('{"name": "shopping"}', "not a Corazones game", "no es una partida de Corazones"),
    (DOWNLOAD, "open “Records” and choose “Download, restore", "abre «Récords» y elige"),
    (DOWNLOAD + b" " * 1_000_000, "a backup of all your data", "una copia de todos tus datos"),
    ('% PBN 2.1\n[Board "1"]', "a PBN file", "un archivo PBN"),
    (hand(4, plays="2T"), "“2T” is not a card. Spanish suit", "así: 2♣ J♦ A♥ Q♠"),
    (hand(pases=[], plays="2C"), "did you mean “passes”?", "¿querías escribir «passes»?"),
    (file(version=7), "version 7", "versión 7"),
    (file(start={"totals": [1]}), "“totals” must hold four", "«totals» debe tener cuatro"),
    (file(rules=3), "The field “rules”", "El campo «rules»"),
    (hand(2, plays=5), "Hand 2: the field “plays”", "Mano 2: el campo «plays»"),
    (file(rules={"<b>trumps</b>": 1}), "exist: “<b>trumps</b>”", "existe: «<b>trumps</b>»"),
    (file(rules={"target": 0}), "rule “target” has a value", "regla «target» tiene un valor"),
    (file(start={"totals": [0, 0, 0, 100]}), "already be over", "ya habría terminado"),
    (hand(4, plays="2C 1X"), "Hand 4, field “plays”: “1X”", "Mano 4, campo «plays»: «1X»"),
    (hand(deal=[*DEAL[:2], "2C", DEAL[3]]), "across is dealt 1 card,", "enfrente recibe 1 carta "),
    (hand(deal=[SUITS[0]] * 4), "Hand 1: the card 2C is dealt twice", "2C se reparte dos veces"),
    (hand(rules={"first_lead": "random"}), "needs the field “leader”", "el campo «leader»"),
    (hand(4, passes=["3C 9C AC"]), "Hand 4: it has no pass", "Mano 4: en ella no se pasan"),
    (hand(passes=["3C 9C"]), "your seat does not pass three", "tu asiento no pasa tres"),
    (hand(passes=["3C 9C 2S"]), "does not hold (2S)", "que no tiene (2S)"),
    (hand(plays="2C"), "move 1 (2C): not all four", "jugada 1 (2C): aún no han pasado"),
    (
        hand(4, deal=NO_CLUBS, plays="2C 3D"),
        "Hand 4, move 2 (3D): it had to follow suit, clubs.",
        "Mano 4, jugada 2 (3D): había que seguir el palo, tréboles.",
    ),
    (case("refused-points-on-first-trick"), "move 2 (QS): cards with points", "(QS): en la prim"),
    (file(hands=[{"deal": DEAL}] * 2), "Hand 1 is not finished", "La mano 1 no está terminada"),
    (json.dumps(WHOLE | {"hands": WHOLE["hands"] * 2}), "after the end", "después del final"),
    (file(hands=[{}] * 1001), "over 1,000 hands", "más de 1000 manos"),
]


def test_the_bad_files_cover_every_fault():
    def fault(content):
        with pytest.raises(ValueError) as refusal:
            loads(content)
        return refusal.value.reason

    assert {fault(content) for content, *_ in REFUSED} == set(Fault)


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_bad_file_gets_its_cause_in_the_players_language_and_changes_nothing(visit, language):
    table = visit(language=language)
    table.expect_errors("422")

    def everything():
        return table.hand(), read(table, "/api/games"), read(table, "/api/records")

    before = everything()
    for content, english, spanish in REFUSED:
        drag(table, "drop", content, name="<i>mine</i>.json")
        expect(table.page.locator("[data-refused]")).to_contain_text(
            spanish if language == "es" else english
        )
        expect(table.panel).to_contain_text("<i>mine</i>.json")
        table.page.keyboard.press("Escape")
    assert everything() == before
    expect(table.menu("load").locator("[data-no-saves]")).to_be_visible()


def test_a_refused_file_can_be_picked_again_once_mended_and_as_windows_stores_it(visit):
    table = visit()
    table.expect_errors("422")
    table.menu("load")
    pick(table, dumps(LAST_TO_PLAY)[:-20])
    table.press(table.panel.get_by_role("button", name="Got it"))
    text = dumps(LAST_TO_PLAY).lower().replace("\n", "\r\n").replace("qs", "Q♠")
    pick(table, text.encode("utf-16"))
    expect(table.page.locator("[data-study]")).to_contain_text("An imported game is for study")
    assert sorted(table.hand()) == sorted(map(str, LAST_TO_PLAY.view(0).hand))
    table.play()
    expect(table.page.locator("[data-study]")).to_have_count(0)


def test_the_page_claims_a_dragged_file_and_takes_one_at_a_time(visit):
    table = visit()
    dealt, zone = table.hand(), table.page.locator("[data-drop-zone]")
    assert drag(table, "dragenter", PASSING) and drag(table, "dragover", PASSING)
    expect(zone).to_be_visible()
    drag(table, "dragleave", PASSING)
    expect(zone).to_be_hidden()
    assert drag(table, "drop", PASSING, PASSING)
    expect(table.page.locator("[data-toast]")).to_have_text("Drop one file at a time.")
    assert table.hand() == dealt


def test_a_tie_break_at_over_100_loads_and_plays_on(visit):
    table = visit()
    drop_game(table, case("tie-break-in-progress"))
    totals = loads(case("tie-break-in-progress")).totals
    assert max(totals) > 100
    expect(table.page.locator("[data-seat] [data-total]")).to_have_text(list(map(str, totals)))
    assert table.choosable()


def test_a_finished_game_opens_on_its_result_and_earns_nothing(visit):
    table = visit()
    drag(table, "drop", case("whole-game"))
    expect(table.page.locator("[data-game-over]")).to_be_visible()
    expect(table.page.locator("[data-toast]")).to_contain_text("earns no records")
    assert read(table, "/api/records")["games"] == 0
