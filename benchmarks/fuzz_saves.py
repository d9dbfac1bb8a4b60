"""Fuzz `loads`, which may raise nothing but `InvalidSave`. It needs `pip install atheris`.

python -m benchmarks.fuzz_saves [--quick]
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["corazones"]):
    from corazones import InvalidSave, dumps, loads

CASES = Path(__file__).parent.parent / "tests" / "fixtures" / "cases"


def try_loading(data: bytes) -> None:
    try:
        game = loads(data)
    except InvalidSave as refusal:
        str(refusal)
    else:
        if loads(dumps(game)) != game:
            raise AssertionError("A game changed when it was saved again.")


def main() -> None:
    seconds = 3 if "--quick" in sys.argv else 600
    with tempfile.TemporaryDirectory() as found:
        flags = [f"-max_total_time={seconds}", "-verbosity=0", "-print_final_stats=1", "-seed=1"]
        atheris.Setup([sys.argv[0], found, str(CASES), *flags], try_loading)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
