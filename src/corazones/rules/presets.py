"""The sets of house rules that have names."""

from .cards import DECK, HEARTS
from .levels import Level
from .options import STANDARD, Rules

PRESETS = {
    "classic": STANDARD,
    "omnibus": Rules(jack_of_diamonds=True),
    "omnibus_ten": Rules(values={"TD": -10}),
    "black_maria": Rules(
        values={"KS": 10, "AS": 7},
        pass_cycle=["right"],
        first_lead="rotating",
        hearts_any_time=True,
        points_on_first_trick=True,
    ),
    "spot": Rules(
        values={"QS": 25} | {card.name: card.rank + 2 for card in DECK if card.suit == HEARTS},
        target=500,
    ),
    "hooligan": Rules(values={"7C": 7}),
}

CLOSE_LEVELS: dict[str, tuple[Level, ...]] = {
    "omnibus_ten": ("master",),
    "black_maria": ("master",),
    "hooligan": ("master",),
    "five": ("master",),
}
"""The levels that have not proved clearly above the next, by preset or by table.

`benchmarks.strength.presets` measures each preset at four seats. `benchmarks.strength.tables`
measures the classic rules at the tables "three", "five", "six" and "partners".
"""
