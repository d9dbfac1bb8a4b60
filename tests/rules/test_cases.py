import json
from pathlib import Path

import pytest

from corazones import InvalidSave, dumps, loads

FIXTURES = Path(__file__).parents[1] / "fixtures"
CASES = FIXTURES / "cases"
FOLDERS = CASES, FIXTURES / "house-rules", FIXTURES / "seats"
EXPECTED = {
    name: expected
    for folder in FOLDERS
    for name, expected in json.loads((folder / "expected.json").read_text("utf-8")).items()
}


def case_file(name):
    (path,) = (path for folder in FOLDERS if (path := folder / f"{name}.corazones.json").exists())
    return path


def case(name):
    return case_file(name).read_bytes()


@pytest.mark.parametrize("name", [name for name in EXPECTED if not EXPECTED[name].get("refused")])
def test_a_case_gives_its_result(name):
    game, expected = loads(case(name)), dict(EXPECTED[name])
    why = expected.pop("why")
    if "legal" in expected:
        expected["legal"] = set(expected["legal"])
    found = {
        "totals": list(game.totals),
        "over": game.over,
        "winners": list(game.winners),
        "turn": game.turn,
        "legal": {str(card) for card in game.view(game.turn or 0).legal},
    }
    assert {key: found[key] for key in expected} == expected, why
    assert loads(dumps(game)) == game


REFUSALS = {
    "refused-points-on-first-trick": r"Hand 4, move 2 \(QS\).*first trick",
    "refused-card-dealt-twice": "is dealt twice",
    "refused-play-after-the-end": "after the end of the game",
}


@pytest.mark.parametrize("name", [name for name in EXPECTED if EXPECTED[name].get("refused")])
def test_a_refused_case_says_where_and_why(name):
    with pytest.raises(InvalidSave, match=REFUSALS[name]):
        loads(case(name))
