"""Write the page's types, `web/src/api/schema.d.ts`, and beside them `routes.ts` and `rules.ts`.

With `--check`, fail if the committed files are out of date instead.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from corazones.rules import options
from corazones.rules.cards import DECK, card_names
from corazones.rules.options import STANDARD, Rules, rules_to_json
from corazones.rules.presets import CLOSE_LEVELS, PRESETS
from corazones.rules.scoring import NO_TRICK_POINTS
from corazones.server.http.openapi import describe_api
from corazones.server.http.routes import served_routes

WEB = Path(__file__).parent.parent / "web"
TYPES = WEB / "src" / "api" / "schema.d.ts"
ROUTES = TYPES.with_name("routes.ts")
RULES = TYPES.with_name("rules.ts")


def rules() -> str:
    def span(numbers: range) -> dict[str, int]:
        return {"min": numbers[0], "max": numbers[-1]}

    def deck(table: Rules) -> dict[str, object]:
        left_out, club = card_names(table.left_out), table.lowest_club.name
        return {"leftOut": left_out, "handSize": table.hand_size, "lowestClub": club}

    constants = {
        "STANDARD_RULES: Readonly<Rules>": rules_to_json(STANDARD),
        "PRESETS: Readonly<Record<string, Readonly<Rules>>>": {
            name: rules_to_json(preset) for name, preset in PRESETS.items()
        },
        "CLOSE_LEVELS: Readonly<Record<string, string[]>>": CLOSE_LEVELS,
        "USUAL_POINTS: Readonly<Record<string, number>>": {
            card.name: STANDARD.scores[card] for card in DECK if STANDARD.scores[card]
        },
        "SEAT_COUNTS": span(options.SEAT_COUNTS),
        "DECKS: Readonly<Record<number, Deck>>": {
            seats: deck(Rules(seats=seats)) for seats in options.SEAT_COUNTS
        },
        "JACK_POINTS": options.JACK_POINTS,
        "NO_TRICK_POINTS": NO_TRICK_POINTS,
        "TARGETS": span(range(1, options.MAX_TARGET + 1)),
        "PASS_SIZES": span(options.PASS_SIZES),
        "CYCLE_LENGTHS": span(options.CYCLE_LENGTHS),
        "CARD_VALUES": span(options.CARD_VALUES),
    }
    return (
        "/** Written by `python -m scripts.api_types`, from the package's `rules`. */\n"
        'import type { Rules } from "./types";\n\n'
        "type Deck = { leftOut: string[]; handSize: number; lowestClub: string };\n\n"
    ) + "".join(f"export const {name} = {json.dumps(it)};\n" for name, it in constants.items())


def routes() -> str:
    rows = [json.dumps([one.method, one.path, one.where]) for one in served_routes()]
    return (
        "/** Written by `python -m scripts.api_types`. `app/routing.py` explains the places. */\n"
        "export const ROUTES = [\n" + "".join(f"  {row},\n" for row in rows) + "] as const;\n"
    )


def main() -> None:
    committed = {file: file.read_bytes() for file in (TYPES, ROUTES, RULES)}
    ROUTES.write_bytes(routes().encode())
    RULES.write_bytes(rules().encode())
    with tempfile.TemporaryDirectory() as folder:
        description = Path(folder, "openapi.json")
        description.write_text(json.dumps(describe_api(all_routes=True)), encoding="utf-8")
        npm = shutil.which("npm") or "npm"
        subprocess.run([npm, "run", "--silent", "api", "--", description], cwd=WEB, check=True)
    if "--check" in sys.argv and any(file.read_bytes() != old for file, old in committed.items()):
        for file, old in committed.items():
            file.write_bytes(old)
        sys.exit("The page's API types are out of date: run python -m scripts.api_types")


if __name__ == "__main__":
    main()
