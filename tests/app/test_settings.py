"""Two copies of the settings meet, and no name or rule set is lost."""

import json

import pytest

from corazones.rules.options import STANDARD, rules_to_json
from tests.support.client import download, ok, refused, restore

pytestmark = pytest.mark.both_databases

NOBODY = ["", "", "", ""]


def rule_set(name, **options):
    return {"name": name, "options": json.dumps(options)}


def choose(client, time, edited=None, **values):
    body = {"version": 2, "changed": time, "times": dict.fromkeys(values, time)}
    body["values"] = {"felt": "green", "names": NOBODY, "ruleSets": []} | values
    return ok(client.patch("/api/me/settings", json=body | ({"edited": edited} if edited else {})))


def held(client):
    return ok(client.get("/api/me"))["settings"]


def sign_in(client, target):
    return client.post("/api/me/recover", json=ok(target.post("/api/me/recovery")))


HOME, CLUB, BAR = rule_set("Casa", sun=True), rule_set("Club", target=50), rule_set("Bar", tie="x")


def test_a_sign_in_keeps_the_names_and_the_rule_sets_of_both(site):
    one, other = site.client(), site.client()
    choose(one, 5, ruleSets=[HOME, CLUB], names=["", "Pepe", "Lola", ""])
    choose(other, 9, ruleSets=[BAR], names=["", "", "", "Chus"])
    ok(sign_in(other, one))
    settings = held(one)
    assert settings["values"]["ruleSets"] == [HOME, CLUB, BAR]
    assert settings["values"]["names"] == ["", "Pepe", "Lola", "Chus"]
    # The browser's own copy, sent again, is now the older one.
    assert choose(other, 9, ruleSets=[BAR], names=["", "", "", "Chus"]) == settings


def test_other_rules_under_one_name_are_both_kept_once(client, new_client):
    other, theirs = new_client(), rule_set("casa", target=7)
    choose(client, 5, ruleSets=[HOME])
    choose(other, 9, ruleSets=[theirs])
    for _ in range(2):
        restore(client, download(other))
        assert held(client)["values"]["ruleSets"] == [HOME, theirs | {"name": "casa 2"}]


def test_a_device_that_has_not_heard_of_anothers_edits_undoes_none(client):
    choose(client, 1, ruleSets=[HOME, CLUB], names=["", "Pepe", "", ""])
    edits = {"ruleSets": ["Club"], "names": [1, 2]}
    choose(client, 9, edits, ruleSets=[HOME], names=["", "", "Lola", ""])
    edits = {"ruleSets": ["Bar"], "names": [3]}
    merged = choose(client, 5, edits, ruleSets=[HOME, CLUB, BAR], names=["", "Pepe", "", "Chus"])
    assert merged["values"]["ruleSets"] == [HOME, BAR]
    assert merged["values"]["names"] == ["", "", "Lola", "Chus"]
    assert "edited" not in merged and min(merged["times"].values()) > 9


def test_a_restore_brings_back_settings_that_were_reset(client):
    chosen = {"felt": "wine", "names": ["Yo", "", "", ""], "rules": {"target": 50}, "warn": True}
    choose(client, 5, **chosen, ruleSets=[HOME], speed="slow")
    file, usual = (
        download(client),
        {"felt": "green", "rules": rules_to_json(STANDARD), "warn": False},
    )
    reset = choose(client, 9, **usual, names=NOBODY, ruleSets=[], speed="fast")
    restore(client, file)
    settings = held(client)
    assert settings["values"] == chosen | {"ruleSets": [HOME], "speed": "fast"}
    assert ok(client.patch("/api/me/settings", json=reset)) == settings


def test_settings_that_do_not_fit_together_refuse_the_sign_in_and_stay(site):
    clients = site.client(), site.client()
    for name, client in zip("ab", clients, strict=True):
        choose(client, 5, ruleSets=[rule_set(name, values=name * 9000)])
    before = [*map(held, clients)]
    assert refused(sign_in(*clients), 409) == "settings_too_large"
    assert [*map(held, clients)] == before


def test_settings_with_no_values_give_way_to_those_that_have_them(client):
    ok(client.put("/api/me/settings", json={"felt": "blue"}), 204)
    chosen = choose(client, 5, felt="wine")
    assert (chosen["values"]["felt"], "felt" in chosen) == ("wine", False)
    assert ok(client.patch("/api/me/settings", json={"felt": "blue"})) == chosen


def test_a_time_too_large_to_count_on_from_breaks_nothing(client):
    choose(client, 10**4300 - 1, names=["Yo", "", "", ""])
    merged = choose(client, 5, {"names": [1]}, names=["", "Pepe", "", ""])
    assert merged["values"]["names"] == ["Yo", "Pepe", "", ""]
