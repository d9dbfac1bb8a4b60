import json
import os
import re
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import httpx2
import pytest

from corazones.rules.release import RELEASE
from corazones.server.store.migrate import open_database
from harness.servers import COMMAND, wait_for
from tests.rules.test_cases import CASES, EXPECTED, case_file
from tests.support.client import act, move, new_game, ok, play_game
from tests.support.disks import disk_full_at, make_read_only


def one_sentence(result):
    status, output, errors = result
    assert (status, output, errors.count("\n")) == (2, "", 1), result
    return errors


@contextmanager
def running(folder, *words, **environment):
    """The command in a process of its own, once it has printed its port."""
    log = folder / "output"
    variables = os.environ | {"CORAZONES_DATA_DIR": str(folder / "data")} | environment
    with (
        log.open("wb") as output,
        subprocess.Popen([*COMMAND, *words], stdout=output, env=variables) as process,
    ):
        try:
            wait_for(lambda: "Ctrl+C" in log.read_text("utf-8"), "the server")
            yield log.read_text("utf-8")
        finally:
            process.terminate()


def port_in(output):
    return int(re.search(r"is at http://127.0.0.1:(\d+)/", output)[1])


@pytest.mark.parametrize("name", EXPECTED)
def test_replay_gives_each_cases_result(corazones, name):
    result = corazones("replay", case_file(name), "--json")
    expected = {key: value for key, value in EXPECTED[name].items() if key != "why"}
    if expected.get("refused"):
        assert one_sentence(result).startswith("Hand ")
    else:
        assert {key: json.loads(result[1])[key] for key in expected} == expected


def test_replay_names_only_cards_that_the_file_decides(corazones):
    def last_line(name):
        return corazones("replay", CASES / f"{name}.corazones.json")[1].splitlines()[-1]

    assert last_line("moon-with-jack").startswith("Hand 5 is next. The file has no seed")
    assert "seat 2 is to play, from 2S 3S" in last_line("tie-break-in-progress")


def test_replay_prints_a_score_sheet(corazones):
    status, output, _ = corazones("replay", CASES / "whole-game.corazones.json")
    assert status == 0
    assert re.search(r"Total +42 +125 +121 +76", output)
    assert "won by seat 0" in output


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["replay", "missing.json"], "missing.json"),
        (["replay", "."], "."),
        (["replay"], "Missing argument"),
        (["review", "missing.json"], "missing.json"),
        (["review", "file"], "JSON"),
        (["review", CASES / "refused-card-dealt-twice.corazones.json", "--json"], "Hand "),
        (["review", CASES / "moon-add.corazones.json", "--seat", "4"], "0 to 3"),
        (["review", CASES / "moon-add.corazones.json", "--hand", "5"], "no move in hand 5"),
        (["dance"], "dance"),
        (["serve", "--port", "many"], "--port"),
        (["serve", "--host", "ñ..x"], "no such address"),
        (["serve", "--home-address", "0.0.0.0"], "private"),
        (["serve", "--workers", "0"], "--workers"),
        (["serve", "--data-dir", "file/inside"], "cannot be written"),
        (["serve", "--data-dir", "file"], "it is a file"),
        (["serve", "--database-url", "mysql://ana:hunter2@db/x"], "postgresql://"),
        (["serve", "--public-url", "example.org"], "https://"),
        (["serve", "--data-dir", "~no-such-user/data"], "home folder"),
        (["backup", "copy"], "no database"),
        (["restore", "file"], "not a Corazones backup"),
        (["verify", CASES / "whole-game.corazones.json", "--commitment", "abc"], "64"),
    ],
)
def test_bad_input_gets_one_sentence(corazones, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CORAZONES_DATA_DIR", "data")
    (tmp_path / "file").write_text("not a folder", encoding="utf-8")
    sentence = one_sentence(corazones(*words))
    assert cause in sentence
    assert "hunter2" not in sentence


def test_a_database_that_does_not_answer_gets_one_sentence_without_its_password(
    corazones, tmp_path
):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgresql://ana:hunter2@127.0.0.1:{closed.getsockname()[1]}/x"
        sentence = one_sentence(corazones("serve", "--data-dir", tmp_path, "--database-url", url))
    assert "cannot be opened" in sentence
    assert "hunter2" not in sentence


def test_a_port_in_use_gets_one_sentence(corazones, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        sentence = one_sentence(corazones("serve", "--data-dir", tmp_path, "--port", port))
    assert f"Port {port} is in use" in sentence


def test_when_the_usual_port_is_taken_another_is_picked_and_kept(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        usual = other.getsockname()[1]
        (tmp_path / "data").mkdir()
        (tmp_path / "data" / "port").write_text(str(usual), encoding="utf-8")
        with running(tmp_path, "serve") as first:
            assert f"Port {usual} is in use" in first
            assert str(tmp_path / "data") in first
            assert "--host 0.0.0.0" in first
    with running(tmp_path, "serve") as second:
        assert port_in(second) == port_in(first) != usual
        assert "in use" not in second


def test_with_no_command_it_signs_the_owner_in_and_a_second_run_only_opens_the_browser(
    corazones, own_server, monkeypatch
):
    opened = []
    monkeypatch.setattr("webbrowser.open", lambda link: opened.append(link) or True)
    (own_server.data_dir / "port").write_text(str(own_server.port), encoding="utf-8")
    for _ in range(2):
        status, output, _ = corazones("--data-dir", own_server.data_dir)
        assert (status, output) == (0, "Corazones is already running.\n")
    owners = []
    for link in opened:
        address, token = link.split("/#owner=")
        assert address == own_server.url
        owners.append(ok(own_server.client().post("/api/me/owner", json={"token": token}))["id"])
        assert own_server.client().post("/api/me/owner", json={"token": token}).status_code == 422
        assert token not in own_server.output
    assert owners[0] == owners[1]


@pytest.mark.skipif(os.name == "nt", reason="the stand-in browser is a shell script")
def test_with_no_command_it_serves_and_opens_the_browser(tmp_path):
    browser, seen = tmp_path / "browser", tmp_path / "seen"
    browser.write_text(f'#!/bin/sh\necho "$1" > {seen}\n', encoding="utf-8")
    browser.chmod(0o755)
    with running(tmp_path, "--port", "0", BROWSER=str(browser)) as output:
        link = wait_for(lambda: seen.exists() and seen.read_text("utf-8").strip(), "the browser")
        address, token = link.split("#owner=")
        assert address == f"http://127.0.0.1:{port_in(output)}/"
        with httpx2.Client(base_url=address, timeout=60, trust_env=False) as client:
            assert ok(client.post("/api/me/owner", json={"token": token}))["id"]


def test_a_public_url_is_printed_with_a_qr_code(tmp_path):
    flags = ["--port", "0", "--public-url", "https://hearts.test"]
    with running(tmp_path, "serve", *flags, PYTHONUTF8="1") as output:
        assert "On a phone, open https://hearts.test/" in output
        assert output.count("█") > 100


def test_a_folder_that_the_console_cannot_spell_is_served(tmp_path):
    words = ["serve", "--port", "0", "--data-dir", tmp_path / "Łukasz"]
    with running(tmp_path, *words, PYTHONIOENCODING="cp1252") as output:
        assert r"\u0141ukasz" in output
        url = f"http://127.0.0.1:{port_in(output)}/healthz"
        assert httpx2.get(url, timeout=60, trust_env=False).status_code == 200


def test_version_prints_the_release(corazones):
    assert corazones("--version") == (0, f"corazones {RELEASE}\n", "")


def test_replay_points_out_a_misspelt_key(corazones, tmp_path):
    document = json.loads((CASES / "tie-break-in-progress.corazones.json").read_bytes())
    document["hands"][-1]["play"] = document["hands"][-1].pop("plays")
    (tmp_path / "save").write_text(json.dumps(document), encoding="utf-8")
    status, output, errors = corazones("replay", tmp_path / "save", "--json")
    assert (status, json.loads(output)["legal"]) == (0, ["2C"])
    assert "'play' is ignored: did you mean 'plays'?" in errors


@pytest.fixture
def database_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CORAZONES_DATA_DIR", ".")
    open_database(tmp_path / "corazones.sqlite3").close()
    return tmp_path / "corazones.sqlite3"


def test_a_cut_backup_and_a_full_disk_get_one_sentence(corazones, database_file, tmp_path):
    assert corazones("backup", "copy")[0] == 0
    whole = (tmp_path / "copy").read_bytes()
    (tmp_path / "cut").write_bytes(whole[: len(whole) // 2])
    assert "cut off" in one_sentence(corazones("restore", "cut", "--data-dir", "new"))
    with disk_full_at(len(whole) // 2):
        results = corazones("backup", "other"), corazones("restore", "copy", "--data-dir", "new")
    assert "other was not written" in one_sentence(results[0])
    assert "Nothing was restored" in one_sentence(results[1])


@pytest.mark.parametrize("words", ["", "serve", "restore copy", "hide Ana", "new-code Ana"])
def test_a_read_only_database_can_only_be_backed_up(corazones, database_file, words):
    make_read_only(database_file)
    assert corazones("backup", "copy")[0] == 0
    assert "cannot be written" in one_sentence(corazones(*words.split()))


@pytest.mark.parametrize("words", ["backup copy", "hide Ana", "new-code Ana"])
def test_a_database_that_fails_midway_gets_one_sentence(corazones, database_file, words):
    with closing(sqlite3.connect(database_file)) as connection:
        connection.execute("DROP TABLE players")
    assert "no such table" in one_sentence(corazones(*words.split()))


def test_help_loads_no_server():
    program = "import sys, corazones.cli.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "corazones.cli.serve" in loaded
    assert not {"fastapi", "sqlalchemy", "numpy"} & set(loaded)


def test_an_operator_hides_a_nickname_and_issues_a_code(corazones, server):
    client, where = server.client(), ["--data-dir", server.data_dir]
    ok(client.put("/api/me", json={"nickname": "Rude name"}))
    ok(act(client, new_game(client, ranked=True), "give-up"))

    def on_the_board():
        return bool(ok(client.get("/api/ranking"))["neighbours"])

    assert on_the_board()
    assert corazones("hide", "rude NAME", *where)[0] == 0
    ok(client.put("/api/me", json={"nickname": "Ruder name"}))
    assert not on_the_board()
    assert corazones("hide", "Ruder name", "--undo", *where)[0] == 0
    assert on_the_board()
    code = corazones("new-code", "Ruder name", *where)[1].strip()
    assert (
        ok(server.client().post("/api/me/recover", json={"code": code}))["nickname"] == "Ruder name"
    )
    assert "Nobody" in one_sentence(corazones("hide", "Nobody", *where))


def test_verify_accepts_an_exported_game_and_names_what_was_altered(corazones, server, tmp_path):
    client, file = server.client(), tmp_path / "game.corazones.json"
    first = new_game(client, level="intermediate", rules={"target": 30})
    document = act(client, play_game(client, move(client, first)), "export").json()
    file.write_text(json.dumps(document), encoding="utf-8")
    assert corazones("verify", file, "--commitment", first["commitment"])[0] == 0
    people = {"sitting": {"table": {"names": [*"ABCD"]}}}
    for change, expected, words in [
        ({"computer_seed": "1"}, 1, "commitment"),
        ({"level": "expert"}, 1, "Moves that differ"),
        ({"release": "0.2.0"}, 3, "Release 0.2.0 can check"),
        (people, 0, "No move was checked"),
    ]:
        file.write_text(json.dumps(document | change), encoding="utf-8")
        status, output, _ = corazones("verify", file, "--commitment", first["commitment"])
        assert (status, words in output) == (expected, True), output


def test_a_flag_before_the_command_is_not_ignored(corazones, tmp_path):
    refusal = one_sentence(corazones("--data-dir", tmp_path, "backup", tmp_path / "copy"))
    assert f"no database in {tmp_path}" in refusal
