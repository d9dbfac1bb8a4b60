"""What players stored with any release opens, whole, in this one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from corazones import loads
from corazones.server.config import DATABASE_FILE
from tests.support.client import move, ok
from tests.support.sites import Site

RELEASES = sorted((Path(__file__).parent / "fixtures" / "stored").glob("*/database.sql"))
pytestmark = pytest.mark.parametrize(
    "sample", [file.parent for file in RELEASES], ids=lambda p: p.name
)


def expected(sample):
    return json.loads((sample / "expected.json").read_bytes())


def old_fields(new, old):
    """`new`, without the fields that have been added since `old`."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: old_fields(new[key], old[key]) for key in old if key in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return [old_fields(*pair) for pair in zip(new, old, strict=True)]
    return new


def earned(achievements):
    """Tiers may change, and achievements be added, but nothing earned is lost."""
    return achievements["xp"], {
        one["id"] for one in achievements["achievements"] if one["unlocked"]
    }


def test_a_database_opens_whole(sample, tmp_path):
    with closing(sqlite3.connect(tmp_path / DATABASE_FILE)) as database:
        database.executescript((sample / "database.sql").read_text(encoding="utf-8"))
    site, then = Site(tmp_path), expected(sample)
    client = site.client()
    client.cookies.update(then["cookies"])
    assert earned(ok(client.get("/api/achievements"))) == earned(
        then["replies"].pop("/api/achievements")
    )
    for path, reply in then["replies"].items():
        assert old_fields(ok(client.get(path)), reply) == reply, path
    for game in then["replies"]["/api/games"]["games"]:
        assert move(client, ok(client.get(f"/api/games/{game['id']}")))["version"] > game["version"]
    recovered = site.client().post("/api/me/recover", json={"code": then["recovery_code"]})
    assert ok(recovered)["nickname"] == "Ñandú"
    site.database.close()


def test_a_download_opens_whole(sample, tmp_path):
    site, then = Site(tmp_path), expected(sample)["replies"]
    client = site.client()
    data = (sample / "all.corazones-data.json").read_bytes()
    assert ok(client.post("/api/me/data", content=data)) == {"games": 3, "saves": 1}
    assert old_fields(ok(client.get("/api/records")), then["/api/records"]) == then["/api/records"]
    site.database.close()


def test_a_save_file_opens(sample):
    (finished,) = expected(sample)["replies"]["/api/history"]["games"]
    assert list(loads((sample / "game.corazones.json").read_bytes()).totals) == finished["totals"]
