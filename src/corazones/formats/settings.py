"""The page's settings: `{"version": 2, "changed": MS, "values": {...}, "times": {NAME: MS}}`.

Only the page reads the values. A setting has a time once the player has chosen it.
"""

from typing import Any

from ..rules.options import STANDARD, make_brief_rules

Settings = dict[str, Any]

VERSION = 2
_SEEN = "seen"
"""A list of the one-time offers that have been made, on any device."""

# Version 1 has no `times`, so a setting counts as chosen if it differs from these, its defaults.
_UNCHOSEN: Settings = {
    **{"cardSize": "normal", "deck": "four", "faces": "illustrated", "back": "red"},
    **{"felt": "green", "speed": "normal", "scoreboard": "both", "sort": "rising"},
    **{"language": "auto", "level": "intermediate", "volume": 0.6, "names": [""] * 4},
    **dict.fromkeys(("sound", "animations", "summary"), True),
    **dict.fromkeys(("holdTrick", "oneTap", "autoPlay", "counting", "ranked"), False),
    **{"rules": make_brief_rules(STANDARD), _SEEN: []},
}


def merge_settings(mine: Settings | None, theirs: Settings | None) -> Settings | None:
    """Each setting as it was last chosen. One that was never chosen overrides nothing."""
    if not mine or not theirs or mine == theirs:
        return mine or theirs
    if not all(isinstance(one.get("values"), dict) for one in (mine, theirs)):
        # Another program's, whose settings are the keys themselves.
        return theirs | mine
    values, times = theirs["values"] | mine["values"], _times(mine)
    for name, time in _times(theirs).items():
        if time > times.get(name, -1):
            values[name], times[name] = theirs["values"][name], time
    seen = [one["values"].get(_SEEN) for one in (mine, theirs)]
    if all(isinstance(offers, list) for offers in seen):
        values[_SEEN] = seen[0] + [offer for offer in seen[1] if offer not in seen[0]]
    changed = max(_time(mine.get("changed")), _time(theirs.get("changed")))
    return {"version": VERSION, "changed": changed, "values": values, "times": times}


def _times(settings: Settings) -> dict[str, float]:
    values, times = settings["values"], settings.get("times")
    if isinstance(times, dict):
        return {name: _time(time) for name, time in times.items() if name in values}
    chosen = [name for name, value in values.items() if value != _UNCHOSEN.get(name)]
    return dict.fromkeys(chosen, _time(settings.get("changed")))


def _time(written: object) -> float:
    return written if isinstance(written, int | float) else 0
