"""Choosing rules in the new-game dialog, and keeping a set under a name."""

import json
import re

import pytest
from playwright.sync_api import expect

from corazones.rules.options import STANDARD, rules_to_json
from corazones.rules.presets import PRESETS

from ..geometry import faults
from ..positions import LAST_TO_PLAY
from ..saves.files import pick
from ..settings.changing import close_panels
from ..test_new_game import deal

SMALLEST = (320, 568)
MARKUP = "<b>Abuela</b> & co"


def radio(table, name):
    return table.panel.get_by_role("radio", name=name, exact=True)


def button(table, name):
    return table.panel.get_by_role("button", name=name)


def open_rules(table):
    table.menu("new-game").locator("summary").tap()


def keep(table, name):
    table.action("name-rules").tap()
    table.panel.get_by_label("A name for them").fill(name)
    table.action("keep-rules").tap()


def own_sets(table):
    return table.values("[data-rules-choice] input[value^='own ']", "value")


def test_an_own_set_is_kept_over_a_reload_renamed_replaced_and_deleted(visit):
    table = visit(SMALLEST, settings={"level": "beginner"})
    open_rules(table)
    radio(table, "Hooligan").tap()
    radio(table, "5").tap()
    expect(table.page.locator("[data-own-rules]")).to_contain_text("Pass 5 cards · 7 of clubs: 7")
    with table.page.expect_response("**/api/me/settings") as synced:
        keep(table, MARKUP)
    assert synced.value.json()["values"]["ruleSets"][0]["name"] == MARKUP
    expect(radio(table, MARKUP)).to_be_checked()
    close_panels(table)

    # The server's copy is enough.
    table.page.evaluate("localStorage.removeItem('corazones.settings')")
    table.reload()
    open_rules(table)
    radio(table, MARKUP).tap()
    deal(table)
    assert table.state()["rules"] == rules_to_json(PRESETS["hooligan"]) | {"pass_size": 5}
    expect(table.page.locator("[data-rules-name]")).to_have_text(MARKUP)
    assert faults(table) == []

    open_rules(table)
    keep(table, "  Domingos ")
    expect(radio(table, "Domingos")).to_be_checked()
    radio(table, "2").tap()
    table.action("name-rules").tap()
    expect(table.panel).to_contain_text("You already have rules called “Domingos”")
    button(table, "Replace").tap()
    expect(radio(table, "Domingos")).to_have_accessible_description(re.compile("Pass 2 cards"))
    assert own_sets(table) == ["own Domingos"]

    table.action("delete-rules").tap()
    table.action("confirm").tap()
    expect(radio(table, "Domingos")).to_have_count(0)
    expect(table.panel.locator("summary")).to_be_focused()


def test_a_name_that_cannot_be_used_is_explained(visit):
    sets = [{"name": f"To {n}", "options": json.dumps({"target": n})} for n in range(1, 9)]
    table = visit(settings={"ruleSets": sets, "rules": {"sun": True}})
    open_rules(table)
    table.action("name-rules").tap()
    for name, why in {" ": "Type a name", "spot": "game's own", "Sun": "keep 8 sets"}.items():
        table.panel.get_by_label("A name for them").fill(name)
        table.action("keep-rules").tap()
        expect(table.panel.get_by_role("alert")).to_contain_text(why)
    assert len(own_sets(table)) == 8


def empty_the_cycle(table):
    for _ in range(4):
        button(table, "Take out hand 1").tap()


def type_points(text):
    return lambda table: table.panel.locator("[name=points]").fill(text)


@pytest.mark.parametrize(
    ("spoil", "refusal"),
    [
        (empty_the_cycle, "The cycle of passes must have from 1 to 8 hands"),
        (type_points("31"), "the points for queen of spades must be a whole number"),
        (type_points("x"), "the points for queen of spades must be a whole number"),
        (type_points("0"), "at least one card must be worth more than 0"),
    ],
    ids=["empty cycle", "too many points", "no number", "no penalty card"],
)
def test_a_bad_value_is_refused_by_name_and_deals_nothing(visit, spoil, refusal):
    values = {f"{rank}H": 0 for rank in "23456789TJQKA"}
    table = visit(SMALLEST, game=LAST_TO_PLAY, settings={"rules": {"values": values}})
    table.expect_errors("status of 422")
    game = table.state()["id"]
    open_rules(table)
    spoil(table)
    table.panel.locator("summary").tap()
    table.action("deal").tap()
    expect(table.panel.get_by_text(refusal)).to_be_in_viewport(ratio=1)
    assert table.state()["id"] == game

    radio(table, "Classic").tap()
    expect(table.panel.get_by_text(refusal)).to_have_count(0)
    deal(table)
    assert table.state()["rules"] == rules_to_json(STANDARD)


def test_a_bad_value_in_a_file_is_refused_by_name(visit):
    table = visit()
    table.expect_errors("status of 422")
    game = table.state()["id"]
    suits = [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "CDHS"]
    table.menu("save")
    for rule, value, why in [
        ("pass_size", 6, "from 2 to 5 cards"),
        ("values", {"ZZ": 3}, "“ZZ” is not a card"),
        ("sun", 3, "a value that it cannot take"),
    ]:
        save = {"format": "corazones", "version": 1, "rules": {rule: value}}
        pick(table, json.dumps(save | {"hands": [{"deal": suits}]}))
        expect(table.page.locator("[data-refused]")).to_contain_text(re.compile(f"{rule}.*{why}"))
        table.page.keyboard.press("Escape")
    assert table.state()["id"] == game


def test_the_dialog_says_where_a_level_has_not_proved_stronger(visit):
    table = visit(SMALLEST, settings={"level": "master"})
    note = table.page.locator("[data-level-note]")
    open_rules(table)
    radio(table, "Hooligan").tap()
    expect(note).to_have_text(
        "Under these rules, Master has not proved clearly stronger than Expert."
    )
    expect(note).to_be_in_viewport(ratio=1)
    radio(table, "Spot").tap()
    expect(note).to_have_count(0)


def test_the_dialog_says_where_the_levels_were_not_measured(visit):
    table = visit()
    note = table.page.locator("[data-level-note]")
    open_rules(table)
    expect(note).to_have_count(0)
    button(table, "One point more").tap()
    expect(note).to_have_text("The difficulties have not been measured under these rules.")
    table.action("usual-values").tap()
    expect(note).to_have_count(0)
    expect(radio(table, "Classic")).to_be_checked()


def test_the_dialog_fits_the_smallest_screen_and_is_accessible(visit):
    table = visit(SMALLEST, language="es")
    open_rules(table)
    radio(table, "Black Maria").tap()
    radio(table, "2").tap()
    assert faults(table) == []
    table.check_access()
    table.action("name-rules").tap()
    expect(table.action("keep-rules")).to_be_visible()
    table.check_access()
