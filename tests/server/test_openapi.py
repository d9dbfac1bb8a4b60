"""Schemathesis makes requests from our own OpenAPI description."""

import pytest
import schemathesis
from hypothesis import Phase, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from corazones.server.http.openapi import describe_api
from tests.support.client import new_game, ok, play_hand
from tests.support.forking import ForkedServer
from tests.support.tables import started

schema = schemathesis.openapi.from_dict(describe_api(all_routes=True))
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, as these requests use up a client's wrong codes."""
    with ForkedServer(tmp_path_factory.mktemp("fuzzed")) as running:
        yield running
    assert "Traceback" not in running.output


@pytest.fixture
def player(server):
    """A cookie, a finished hand, a save, a table and a puzzle, so that requests get past a 404."""
    client = server.client()
    state = play_hand(client, new_game(client))
    save = ok(client.post("/api/saves", json={"game": state["id"], "name": "x"}), 201)
    table = started([client, server.client()])
    puzzle = ok(client.get("/api/puzzles/next"))["puzzle"]
    found = {"games": state, "saves": save, "uploads": save, "tables": table, "puzzles": puzzle}
    return dict(client.cookies), {kind: one["id"] for kind, one in found.items()}


def no_5xx_and_no_reply_outside_the_schema(label):
    @schema.include(name=label).parametrize()
    @settings(max_examples=15, phases=[Phase.explicit, Phase.generate])
    def test(case, server, player):
        cookies, ids = player
        if "id" in case.path_parameters and len(str(case.path_parameters["id"])) % 3:
            case.path_parameters["id"] = ids[case.path.split("/")[2]]
        case.call_and_validate(base_url=server.url, cookies=cookies, checks=CHECKS, timeout=120)

    return test


# A function for each, since pytest gives all of one function's operations the same id.
for label in [operation.ok().label for operation in schema.get_all_operations()]:
    globals()[f"test {label}"] = no_5xx_and_no_reply_outside_the_schema(label)
