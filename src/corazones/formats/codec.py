"""Dataclasses and named tuples to JSON and back. Their annotations are the schema.

Reading is strict: neither "3" nor true passes for a number. In `Annotated[int, range(5)]` the range
holds the values that a number may take; on a text or a collection it holds the lengths. Those
limits are for what comes in: `from_stored` reads what a store wrote, whatever its size.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import is_dataclass
from datetime import date
from types import NoneType, UnionType
from typing import Annotated, Any, NewType, TypeVar, get_args, get_origin

from cattrs import BaseValidationError, Converter, cols
from cattrs.errors import AttributeValidationNote, CattrsError, IterableValidationNote
from cattrs.gen import make_dict_structure_fn

from ..rules.options import BadRule, Rules, parse_rules, rules_to_json

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]

Seed = NewType("Seed", int)
"""Written in hex, as JavaScript would round so large a number."""

_PLAIN = {bool, int, float, str, NoneType}
_limited = ContextVar("limited", default=True)

converter = Converter(unstruct_collection_overrides={tuple: list, Sequence: list})


class BadField(ValueError):
    def __init__(self, name: str, path: list[str], value: object) -> None:
        super().__init__(f"{'.'.join([name, *path])} has a value that it cannot take.")
        self.path, self.value = ".".join(path), value


def to_json(value: object) -> Any:
    return converter.unstructure(value)


def to_text(value: object) -> str:
    return json.dumps(value, default=converter.unstructure, separators=(",", ":"))


def from_json(kind: type[T], value: object, name: str = "value") -> T:
    """Raises `BadRule` for a game's rules, and otherwise `BadField` for the first bad field."""
    try:
        return converter.structure(value, kind)
    except (CattrsError, ValueError) as error:
        cause: BaseException = error
    path: list[str] = []
    while isinstance(cause, BaseValidationError):
        cause = cause.exceptions[0]
        for note in getattr(cause, "__notes__", ()):
            if isinstance(note, AttributeValidationNote):
                path.append(note.name)
            elif isinstance(note, IterableValidationNote) and isinstance(note.index, str):
                path.append(note.index[:40])
    if isinstance(cause, BadRule):
        raise cause
    raise BadField(name, path, value if not path else _at(value, path))


def from_stored(kind: type[T], value: object, name: str = "value") -> T:
    before = _limited.set(False)
    try:
        return from_json(kind, value, name)
    finally:
        _limited.reset(before)


def _at(value: Any, path: list[str]) -> object:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _only(*types: type, then: Hook = lambda value, _: value) -> Hook:
    def hook(value: Any, kind: Any) -> Any:
        if type(value) not in types:
            raise ValueError(f"Expected {types[0].__name__}.")
        return then(value, kind)

    return hook


def _bounded(kind: Any) -> Hook:
    inner, allowed = get_args(kind)
    read = converter.get_structure_hook(inner)

    def hook(value: Any, _: Any) -> Any:
        size = len(value) if isinstance(value, str | list | dict) else value
        if type(size) is not int or (size not in allowed and _limited.get()):
            raise ValueError("Out of range.")
        return read(value, inner)

    return hook


for _plain in (bool, int, str):
    converter.register_structure_hook(_plain, _only(_plain))
converter.register_structure_hook(float, _only(float, int))
converter.register_structure_hook(date, _only(str, then=lambda text, _: date.fromisoformat(text)))
converter.register_unstructure_hook(date, date.isoformat)
converter.register_structure_hook(Seed, _only(str, then=lambda text, _: int(text, 16)))
converter.register_unstructure_hook(Seed, "{:x}".format)
converter.register_structure_hook(Rules, _only(dict, then=lambda options, _: parse_rules(options)))
converter.register_unstructure_hook(Rules, rules_to_json)

_READERS: list[tuple[Callable[[Any], bool], Callable[[Any], Hook]]] = [
    (lambda kind: get_origin(kind) is Annotated, _bounded),
    (
        lambda kind: get_origin(kind) is list,
        lambda kind: _only(list, then=cols.list_structure_factory(kind, converter)),
    ),
    (
        lambda kind: get_origin(kind) is tuple and get_args(kind)[-1] is ...,
        lambda kind: _only(list, then=cols.homogenous_tuple_structure_factory(kind, converter)),
    ),
    (
        lambda kind: get_origin(kind) in (dict, Mapping),
        lambda kind: _only(dict, then=cols.mapping_structure_factory(kind, converter)),
    ),
    (
        lambda kind: isinstance(kind, UnionType) and {*get_args(kind)} <= _PLAIN,
        lambda kind: _only(*get_args(kind), *[int] * (float in get_args(kind))),
    ),
    (is_dataclass, lambda kind: _only(dict, then=make_dict_structure_fn(kind, converter))),
    (
        cols.is_namedtuple,
        lambda kind: _only(
            dict, then=cols.namedtuple_dict_structure_factory(kind, converter, True, True)
        ),
    ),
]
for _fits, _reader in _READERS:
    converter.register_structure_hook_factory(_fits, _reader)
converter.register_unstructure_hook_factory(
    cols.is_namedtuple, lambda kind: cols.namedtuple_dict_unstructure_factory(kind, converter)
)
