"""Named tuples to JSON and back. Their annotations are the schema that the parser enforces."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import cache
from types import NoneType
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin, get_type_hints

LARGEST = 1_000_000_000

# An annotation's range holds the values that a number may take, or the lengths that a list may.
Count = Annotated[int, range(LARGEST + 1)]
Points = Annotated[int, range(-LARGEST, LARGEST + 1)]

_Record = TypeVar("_Record")
_Parser = Callable[[Any, str], Any]


def make_json(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {key: make_json(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [make_json(item) for item in value]
    return value.isoformat() if isinstance(value, date) else value


def parse_json(kind: type[_Record], value: object, name: str) -> _Record:
    """Raises a ValueError that names the first bad field, starting its path with `name`."""
    record: _Record = _record_parser(kind)(value, name)  # type: ignore[arg-type]
    return record


def _parser(kind: Any) -> _Parser:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        inner, allowed = arguments
        return _number_parser(allowed) if inner is int else _list_parser(inner, allowed)
    if origin is Literal:
        return _checked(lambda value: value in arguments, " or ".join(arguments))
    if origin is Mapping:
        return _mapping_parser(*map(_parser, arguments))
    if NoneType in arguments:
        present = _parser(arguments[0])
        return lambda value, path: None if value is None else present(value, path)
    if kind in (bool, str):
        expected = "true or false" if kind is bool else "text"
        return _checked(lambda value: type(value) is kind, expected)
    return _parse_day if kind is date else _record_parser(kind)


def _checked(test: Callable[[Any], bool], expected: str) -> _Parser:
    def parse(value: Any, path: str) -> Any:
        if not test(value):
            raise ValueError(f"{path} must be {expected}.")
        return value

    return parse


_parse_object = _checked(lambda value: isinstance(value, dict), "an object")


def _number_parser(allowed: range) -> _Parser:
    expected = f"a whole number from {allowed[0]} to {allowed[-1]}"
    return _checked(lambda value: type(value) is int and value in allowed, expected)


def _list_parser(kind: Any, lengths: range) -> _Parser:
    item = _parser(get_args(kind)[0])
    expected = f"a list of {lengths[0]} to {lengths[-1]} entries"
    whole = _checked(lambda value: isinstance(value, list) and len(value) in lengths, expected)
    return lambda value, path: tuple([item(entry, path) for entry in whole(value, path)])


def _mapping_parser(key: _Parser, item: _Parser) -> _Parser:
    return lambda value, path: {
        key(name, f"A key of {path}"): item(entry, f"{path}.{name:.40}")
        for name, entry in _parse_object(value, path).items()
    }


@cache
def _record_parser(kind: Any) -> _Parser:
    hints = get_type_hints(kind, include_extras=True)
    fields = {name: _parser(hint) for name, hint in hints.items()}

    def parse(value: Any, path: str) -> Any:
        given = _parse_object(value, path)
        return kind(*[field(given.get(name), f"{path}.{name}") for name, field in fields.items()])

    return parse


def _parse_day(value: Any, path: str) -> date:
    try:
        return date.fromisoformat(value)
    except (TypeError, ValueError):
        raise ValueError(f"{path} must be a date, as in 2030-12-31.") from None
