"""The saved positions in `fixtures/positions`, whose `expected.json` says what is right in each."""

from pathlib import Path

from corazones import Game, loads

FOLDER = Path(__file__).parents[1] / "fixtures" / "positions"


def named_position(name: str) -> Game:
    return loads((FOLDER / f"{name}.corazones.json").read_bytes())
