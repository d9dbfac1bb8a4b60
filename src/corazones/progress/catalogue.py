"""Every achievement by its id, from the lowest tier to the highest."""

from . import game_feats, hand_feats
from .experience import TIER_XP
from .feats import Counts, Feat, Rung
from .ladders import RUNGS

_DECLARED = (*vars(game_feats).values(), *vars(hand_feats).values(), *RUNGS)
_ALL = [entry for entry in _DECLARED if isinstance(entry, Feat | Rung)]

CATALOGUE = {entry.id: entry for entry in sorted(_ALL, key=lambda entry: TIER_XP[entry.tier])}


def rungs_reached(counts: Counts) -> list[Rung]:
    rungs = [entry for entry in CATALOGUE.values() if isinstance(entry, Rung)]
    return [rung for rung in rungs if rung.progress(counts) == rung.goal]
