"""The page's settings: `{"version": 2, "changed": MS, "values": {...}, "times": {NAME: MS}}`.

The page reads the values. A setting has a time once the player has chosen it. The rivals' names and
the player's own rule sets are lists whose items are chosen one by one, so they merge one by one.
"""

from itertools import count, zip_longest
from typing import Any

from ..rules.options import STANDARD, rules_to_json

Settings = dict[str, Any]

VERSION = 2
_SEEN = "seen"
"""A list of the one-time offers that have been made, on any device."""

_NAMES, _RULE_SETS = "names", "ruleSets"
_SET_NAME_LENGTH = 24
_LATEST_TIME = 2**52

# Version 1 has no `times`, so there a setting counts as chosen if it differs from its default.
_DEFAULTS: Settings = {
    **{"cardSize": "normal", "deck": "four", "faces": "illustrated", "back": "red"},
    **{"felt": "green", "speed": "normal", "scoreboard": "both", "sort": "rising"},
    **{"language": "auto", "level": "intermediate", "volume": 0.6},
    **dict.fromkeys(("sound", "animations", "summary"), True),
    **dict.fromkeys(("holdTrick", "oneTap", "autoPlay", "counting", "warn", "ranked"), False),
    **{"textSize": "normal", "coach": False},
    **{_RULE_SETS: [], _SEEN: []},
}


def merge_settings(sent: Settings, held: Settings | None) -> Settings:
    """A browser's copy and its host's. Each setting is as it was last chosen.

    `sent["edited"]` may list the seats under `names`, and the names under `ruleSets`, that the
    browser has changed since it last heard from its host. The host's other items then stay.
    """
    edited, sent = sent.get("edited"), {key: one for key, one in sent.items() if key != "edited"}
    merged = _latest(sent, held) or {}
    for name, (ours, theirs) in _lists(sent, held).items():
        if isinstance(edited, dict) and isinstance(items := edited.get(name), list) and items:
            edit = _edited_names if name == _NAMES else _edited_rule_sets
            merged = _with_choice(merged, name, edit(theirs, ours, items))
    return merged


def join_settings(mine: Settings | None, theirs: Settings | None) -> Settings | None:
    """Two players' settings, at a sign-in. The names and the rule sets of both are kept."""
    joined = _latest(mine, theirs)
    for name, (ours, others) in _lists(mine, theirs).items():
        assert joined is not None
        first, second = (ours, others) if joined["values"][name] == ours else (others, ours)
        both = _both_names(first, second) if name == _NAMES else _both_rule_sets(ours, others)
        joined = _with_choice(joined, name, both)
    return joined


def restore_settings(present: Settings | None, backup: Settings | None) -> Settings | None:
    """As `join_settings`, and the backup's choice also returns wherever there is a default now."""
    restored = join_settings(present, backup)
    if restored and backup and _has_values(restored) and _has_values(backup):
        for name in _times(backup):
            if _is_default(name, restored["values"].get(name)):
                restored = _with_choice(restored, name, backup["values"][name])
    return restored


def _latest(mine: Settings | None, theirs: Settings | None) -> Settings | None:
    """A setting that was never chosen overrides nothing."""
    if not theirs or not _has_values(theirs):
        return mine or theirs
    if not mine or not _has_values(mine) or mine == theirs:
        return theirs
    values, times = theirs["values"] | mine["values"], _times(mine)
    for name, time in _times(theirs).items():
        if time > times.get(name, -1):
            values[name], times[name] = theirs["values"][name], time
    seen = [one["values"].get(_SEEN) for one in (mine, theirs)]
    if all(isinstance(offers, list) for offers in seen):
        values[_SEEN] = seen[0] + [offer for offer in seen[1] if offer not in seen[0]]
    changed = max(_time(mine.get("changed")), _time(theirs.get("changed")))
    return {"version": VERSION, "changed": changed, "values": values, "times": times}


def _with_choice(settings: Settings, name: str, value: object) -> Settings:
    """It is later than every choice in `settings`, so that each browser takes it."""
    if settings["values"].get(name) == value:
        return settings
    times = _times(settings)
    time = max([_time(settings.get("changed")), *times.values()]) + 1
    values = settings["values"] | {name: value}
    return {"version": VERSION, "changed": time, "values": values, "times": times | {name: time}}


def _lists(*copies: Settings | None) -> dict[str, list[list[Any]]]:
    """The names and the rule sets of each copy, where all the copies have them."""
    values: list[Any] = [one["values"] if one and _has_values(one) else {} for one in copies]
    lists = {name: [one.get(name) for one in values] for name in (_NAMES, _RULE_SETS)}
    return {name: each for name, each in lists.items() if all(type(one) is list for one in each)}


def _edited_names(held: list[Any], sent: list[Any], seats: list[Any]) -> list[Any]:
    pairs = enumerate(zip_longest(held, sent, fillvalue=""))
    return [new if seat in seats else old for seat, (old, new) in pairs]


def _both_names(later: list[Any], earlier: list[Any]) -> list[Any]:
    return [one or other for one, other in zip_longest(later, earlier, fillvalue="")]


def _edited_rule_sets(held: list[Any], sent: list[Any], names: list[Any]) -> list[Any]:
    edited = {str(name).lower() for name in names}
    kept = [one for one in held if _set_name(one) not in edited]
    sets = kept + [one for one in sent if _set_name(one) in edited]
    return sorted(sets, key=lambda one: sent.index(one) if one in sent else len(sent))


def _both_rule_sets(mine: list[Any], theirs: list[Any]) -> list[Any]:
    """Other rules under a name that is taken get a number after it."""
    sets = [one for one in mine if isinstance(one, dict)]
    for new in [one for one in theirs if isinstance(one, dict)]:
        taken = {*map(_set_name, sets)}
        if _set_name(new) not in taken:
            sets.append(new)
        elif all(one.get("options") != new.get("options") for one in sets):
            stem = str(new.get("name"))[: _SET_NAME_LENGTH - 3].rstrip()
            names = (f"{stem} {number}" for number in count(2))
            sets.append(new | {"name": next(one for one in names if one.lower() not in taken)})
    return sets


def _set_name(rule_set: object) -> str:
    return str(rule_set.get("name") if isinstance(rule_set, dict) else None).lower()


def _has_values(settings: Settings) -> bool:
    return isinstance(settings.get("values"), dict)


def _is_default(name: str, value: object) -> bool:
    if name == "rules":
        # Rules that an earlier release stored lack the later options.
        standard = rules_to_json(STANDARD)
        return isinstance(value, dict) and standard | value == standard
    if name == _NAMES:
        return isinstance(value, list) and not any(value)
    return value == _DEFAULTS.get(name)


def _times(settings: Settings) -> dict[str, float]:
    values, times = settings["values"], settings.get("times")
    if isinstance(times, dict):
        return {name: _time(time) for name, time in times.items() if name in values}
    chosen = [name for name, value in values.items() if not _is_default(name, value)]
    return dict.fromkeys(chosen, _time(settings.get("changed")))


def _time(written: object) -> float:
    return max(0, min(written, _LATEST_TIME)) if isinstance(written, int | float) else 0
