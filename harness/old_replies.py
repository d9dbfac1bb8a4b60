"""Comparing what an earlier release replied with what this one replies from the same data."""

import json
from typing import Any


def old_fields(new: Any, old: Any) -> Any:
    """`new`, without the fields that have been added since `old`."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: old_fields(new[key], old[key]) for key in old if key in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return [old_fields(*pair) for pair in zip(new, old, strict=True)]
    return new


def without_removed_fields(old: Any) -> Any:
    """An old reply without the fields that the changelog says are gone."""
    if isinstance(old, list):
        return [*map(without_removed_fields, old)]
    if not isinstance(old, dict):
        return old
    # A state and a game's summary have `standing`, and a count has `suits`.
    removed = ["seat"] if "standing" in old else ["queen", "jack"] if "suits" in old else []
    return {key: without_removed_fields(part) for key, part in old.items() if key not in removed}


def without_the_moment(reply: Any) -> Any:
    """Who is present, and so who hosts and what their clocks say, was true only at the time."""
    text = json.dumps(without_removed_fields(reply))
    passing = {"present", "host", "seconds_left"}
    return json.loads(text, object_hook=lambda part: {k: part[k] for k in part.keys() - passing})
