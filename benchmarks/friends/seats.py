"""What must hold of the seat that a person has been given."""

from typing import Any


def held_tables(own: Any) -> list[str]:
    """From `GET /api/tables`, those at which the caller sits or is promised a seat."""
    return [table["id"] for kind in ("tables", "games", "promised") for table in own[kind]]


def check_seat(name: str, given: Any, table: Any) -> None:
    """`table` has this name at the seat that was `given`, and at no other.

    The name is one word that nobody else uses. A second seat would have it with a number added.
    """
    names = [(seat["latecomer"] or seat)["name"] or "" for seat in table["seats"]]
    seats = [at for at, shown in enumerate(names) if shown.partition(" ")[0] == name]
    if (table["id"], table["you"], seats) != (given["id"], given["you"], [given["you"]]):
        raise AssertionError(
            f"{name} was given seat {given['you']} at {given['id']}, and has seat {table['you']}"
            f" at {table['id']}, among {names}."
        )
