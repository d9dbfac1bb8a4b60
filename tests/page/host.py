"""The host of the page's unit tests: a real server, and save files of the positions they open.

Vitest runs this once. It prints where both are, and ends when its standard input closes.
"""

import base64
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from corazones import Rules, dumps
from harness.servers import Server
from tests.browser import positions
from tests.browser.positions import one_card_short, unbeatable

from .refused_files import REFUSED

POSITIONS = {
    "last-to-play": positions.LAST_TO_PLAY,
    "passing": positions.PASSING,
    "forced-next": positions.FORCED_NEXT,
    "queen-in-the-trick": positions.QUEEN_IN_THE_TRICK,
    "every-club": unbeatable(left=13),
    "last-card-of-a-moon": unbeatable(left=1),
    "last-card-of-the-game": unbeatable(totals=(0, 90, 0, 0), left=1),
    "last-card-before-a-tie": unbeatable((26, 90, 0, 40), Rules(tie="play_on"), left=1),
}


def write_files(folder: Path) -> None:
    saves = {name: dumps(game) for name, game in POSITIONS.items()}
    saves |= {case: one_card_short(case) for case in positions.SCORED_BY_A_RULE}
    for name, text in saves.items():
        (folder / f"{name}.json").write_text(text, encoding="utf-8")
    refused = [
        {"base64": _base64(content), "en": english, "es": spanish}
        for content, english, spanish in REFUSED
    ]
    (folder / "refused-files.json").write_text(json.dumps(refused), encoding="utf-8")


def _base64(content: str | bytes) -> str:
    return base64.b64encode(content.encode() if isinstance(content, str) else content).decode()


def main() -> None:
    with TemporaryDirectory() as folder, Server(folder) as server:
        write_files(Path(folder))
        print(json.dumps({"url": server.url, "folder": folder}), flush=True)
        sys.stdin.read()


if __name__ == "__main__":
    main()
