"""A hand from a real table of six, on a phone in Spanish."""

from playwright.sync_api import expect

from .driver import PHONE
from .test_practice import tap


def test_a_hand_at_six_seats_is_entered_and_advised_on(visit):
    table = visit(PHONE, language="es")
    editor = table.menu("editor")
    table.press(editor.get_by_text("Seis", exact=True))
    table.press(editor.get_by_text("Sin pase"))
    expect(editor.locator("[data-total]")).to_have_count(6)
    table.press(table.action("begin"))
    expect(editor.locator("[data-need='hand']")).to_contain_text("Toca las 8 cartas")
    expect(editor.locator("[data-key]:visible")).to_have_count(48)
    tap(table, "5C KC 4D KD 2S 3S 2H 3H")
    expect(editor.locator("[data-need='leader']")).to_contain_text("con el 4 de tréboles")
    expect(editor.locator("[data-leader='4']")).to_contain_text("dos sitios a tu derecha")
    table.press(editor.locator("[data-leader='1']"))
    tap(table, "4C 6C 7C 8C 9C")
    expect(editor.locator("[data-told='5']")).to_contain_text("Te toca")
    table.check_access()
    table.press(table.action("ask"))
    expect(table.panel.locator("[data-option]")).to_have_count(2)
    assert sorted(table.values("[data-option]", "data-option")) == ["5C", "KC"]
