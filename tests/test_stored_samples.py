"""What players stored with any release opens, whole, in this one."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from corazones import loads
from corazones.coach.verify import verify
from corazones.rules.release import RELEASE
from corazones.server.config import DATABASE_FILE
from corazones.server.http.openapi import describe_api
from corazones.server.store.backup import restore
from corazones.server.store.migrate import open_database
from harness.old_replies import old_fields, without_removed_fields
from tests.support.client import career, move, ok
from tests.support.sites import Site

CHANGELOG = Path(__file__).parents[1] / "CHANGELOG.md"
STORED = Path(__file__).parent / "fixtures" / "stored"


def samples_with(name):
    folders = sorted(file.parent for file in STORED.glob(f"*/{name}"))
    assert folders
    return pytest.mark.parametrize("sample", folders, ids=lambda folder: folder.name)


def expected(sample):
    return json.loads((sample / "expected.json").read_bytes())


def earned(achievements):
    """Tiers may change, and achievements be added, but nothing earned is lost."""
    return achievements["xp"], {
        one["id"] for one in achievements["achievements"] if one["unlocked"]
    }


@samples_with("database.sql")
def test_a_database_opens_whole(sample, tmp_path):
    with closing(sqlite3.connect(tmp_path / DATABASE_FILE)) as database:
        database.executescript((sample / "database.sql").read_text(encoding="utf-8"))
    check_whole(Site(tmp_path), sample)


def without_the_coachs_opinion(review):
    """A later coach works a review out again. What was played, its score and its par stay."""
    played = [{key: one[key] for key in ("move", "played")} for one in review["decisions"]]
    facts = {key: review[key] for key in ("hand_number", "score", "par", "luck")}
    return facts | {"decisions": played}


def check_whole(site, sample):
    then = expected(sample)
    client = site.client()
    client.cookies.update(then["cookies"])
    assert earned(ok(client.get("/api/achievements"))) == earned(
        then["replies"].pop("/api/achievements")
    )
    before, judged = career(client), ok(client.get("/api/points-lost"))
    for path, reply in without_removed_fields(then["replies"]).items():
        if path.endswith("/review"):
            reply = without_the_coachs_opinion(reply)
        assert old_fields(ok(client.get(path)), reply) == reply, path
    # The sample's one review has been worked out again. Release 0.1.0 recorded no points lost.
    judged_again = ok(client.get("/api/points-lost"))
    assert (career(client), len(judged_again["hands"])) == (before, 1)
    assert judged_again == judged or not judged["hands"]
    for game in then["replies"]["/api/games"]["games"]:
        assert move(client, ok(client.get(f"/api/games/{game['id']}")))["version"] > game["version"]
    recovered = site.client().post("/api/me/recover", json={"code": then["recovery_code"]})
    assert ok(recovered)["nickname"] == "Ñandú"
    site.database.close()


@samples_with("database.sql")
def test_a_download_opens_whole(sample, tmp_path):
    site, then = Site(tmp_path), expected(sample)["replies"]
    client = site.client()
    data = (sample / "all.corazones-data.json").read_bytes()
    assert ok(client.post("/api/me/data", content=data)) == {"games": 3, "saves": 1}
    assert old_fields(ok(client.get("/api/records")), then["/api/records"]) == then["/api/records"]
    site.database.close()


@samples_with("database.sql")
def test_a_save_file_opens(sample):
    (finished,) = expected(sample)["replies"]["/api/history"]["games"]
    assert list(loads((sample / "game.corazones.json").read_bytes()).totals) == finished["totals"]


@samples_with("postgresql.sql")
def test_a_postgresql_database_opens_whole(sample, postgres, tmp_path):
    url = postgres.new_database()
    with psycopg.connect(url) as connection:
        connection.execute((sample / "postgresql.sql").read_bytes())
    check_whole(Site(tmp_path, url), sample)


@samples_with("backup.sqlite3")
def test_a_backup_opens_whole_and_its_ranked_game_is_still_ranked(
    sample, new_database_url, tmp_path
):
    url = new_database_url()
    with closing(open_database(url)) as database:
        restore(sample / "backup.sqlite3", database)
    site = Site(tmp_path, url)
    check_whole(site, sample)
    client, then = site.client(), expected(sample)
    client.cookies.update(then["cookies"])
    ranked = then["replies"]["/api/me"]["ranked_game"]
    assert ok(client.post(f"/api/games/{ranked}/give-up"))["ranked_result"]["outcome"] == "given_up"
    assert ok(client.get("/api/ranking"))["ranked_games"] == 2
    site.database.close()


@samples_with("backup.sqlite3")
def test_an_export_keeps_its_commitment_and_a_challenge_link_its_cards(sample, device):
    then, file = expected(sample), json.loads((sample / "game.corazones.json").read_bytes())
    state = then["replies"][f"/api/games/{file['sitting']['id']}"]
    result = verify(file, state["commitment"])
    assert result.outcome == ("verified" if file["release"] == RELEASE else "other_release")
    assert result.deals == len(file["hands"])
    opened = ok(device.post("/api/challenges", json=then["challenge"]), 201)
    assert opened["hand"] == file["hands"][0]["deal"][0].split()
    assert opened["challenge"]["score_to_beat"] == state["scores"][0][0]


def fields(description, schema, path=""):
    """Each field that a schema can have, with each type or value that it can take."""
    if "$ref" in schema:
        schema = description["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    for option in schema.get("anyOf", []):
        yield from fields(description, option, path)
    for value in schema.get("enum", [schema.get("const", schema.get("type"))]):
        yield from [(path, "is", value)] * (value is not None)
    yield from ((f"{path}.{name}", "required") for name in schema.get("required", []))
    inside = {"[]": schema.get("items"), "{}": schema.get("additionalProperties")}
    for name, part in (inside | schema.get("properties", {})).items():
        if isinstance(part, dict):
            yield from fields(description, part, f"{path}.{name}")


def asked_and_answered(description, path, method):
    route, asked, answered = description["paths"][path][method], set(), set()
    for one in route.get("parameters", []):
        asked |= {*fields(description, one["schema"], one["name"])}
        asked |= {(one["name"], "required")} if one["required"] else set()
    for content in route.get("requestBody", {}).get("content", {}).values():
        asked |= {*fields(description, content["schema"], "body")}
    for status, reply in route["responses"].items():
        answered.add((status,))
        for content in reply.get("content", {}).values():
            answered |= {*fields(description, content["schema"], status)}
    return asked, answered


def remove_value(schema, value):
    if "enum" in schema:
        schema["enum"].remove(value)
    else:
        schema["anyOf"].remove({"type": value})


def without_what_the_changelog_removes(description, release):
    """It names a route as `METHOD /path`, a field as `Schema.field`, and a value after "of"."""
    later, _ = CHANGELOG.read_text(encoding="utf-8").split(f"\n## {release}\n")
    tables = [part.partition("\n\n")[0] for part in later.split("| Removed |")[1:]]
    removed = " ".join(row.split("|")[1] for table in tables for row in table.splitlines()[1:])
    for method, path in re.findall(r"`([A-Z]+) (/\S+)`", removed):
        description["paths"].get(path, {}).pop(method.lower(), None)
    schemas = description["components"]["schemas"]
    for name, field, value in re.findall(r"`([A-Z]\w+)\.(\w+)`(?: of `(\w+)`)?", removed):
        properties = schemas.get(name, {}).get("properties", {})
        if field in properties and value:
            remove_value(properties[field], value)
        elif properties.pop(field, None) and field in schemas[name].get("required", []):
            schemas[name]["required"].remove(field)
    return description


@samples_with("openapi.json")
def test_every_released_route_and_field_is_still_there_or_is_in_the_changelog(sample):
    description = json.loads((sample / "openapi.json").read_bytes())
    then = without_what_the_changelog_removes(description, sample.name.partition("-")[0])
    now = describe_api()
    for path, methods in then["paths"].items():
        for method, route in methods.items():
            old_asked, old_answered = asked_and_answered(then, path, method)
            asked, answered = asked_and_answered(now, path, method)
            assert now["paths"][path][method]["operationId"] == route["operationId"]
            assert old_answered <= answered, (method, path)
            assert {one for one in old_asked if one[1] == "is"} <= asked, (method, path)
            assert {one for one in asked if one[1] == "required"} <= old_asked, (method, path)


def test_only_the_pages_own_routes_are_left_out_of_the_public_description():
    everything, public = describe_api(all_routes=True)["paths"], describe_api()["paths"]
    own = ["", "/held", "/practice", "/saves", "/saves/{id}/fetch"]
    assert sorted(everything.keys() - public) == [f"/api/uploads{end}" for end in own]
