"""A crowd asks for Play now at once, through two processes. Each must get exactly one seat.

python -m benchmarks.friends.rush [--quick]
"""

import asyncio
import sys
import tempfile
import time
from collections import Counter
from typing import Any

from harness.servers import Server

from ..server.caller import databases
from .seats import check_seat, held_tables
from .wire import Browser

PEOPLE_AND_MOST_TABLES = 200, 55
TAPS_TWICE = 5
"""One person in so many asks both processes at once."""


async def ask(browser: Browser, name: str, ports: list[int]) -> list[Any]:
    tabs = [Browser(port, browser.cookie) for port in ports]
    try:
        return await asyncio.gather(
            *[tab.call("POST", "/api/tables/quick", {"name": name}) for tab in tabs]
        )
    finally:
        for tab in tabs:
            tab.hang_up()


async def check(browser: Browser, name: str, replies: list[Any]) -> Any:
    """Gives the person's table as it is now."""
    table = await browser.call("GET", f"/api/tables/{replies[0]['id']}")
    held = held_tables(await browser.call("GET", "/api/tables"))
    browser.hang_up()
    if held != [table["id"]]:
        raise AssertionError(f"{name} has a seat at {len(held)} tables.")
    for given in replies:
        check_seat(name, given, table)
    return table


async def rush(ports: list[int], count: int, most_tables: int) -> str:
    people = {f"P{number}": Browser(ports[number % 2]) for number in range(count)}
    for browser in people.values():
        await browser.arrive()
        browser.hang_up()
    began = time.monotonic()
    # Each is checked through one process, and has asked the other or both.
    asking = [
        ask(browser, name, [ports[1 - number % 2]] if number % TAPS_TWICE else ports)
        for number, (name, browser) in enumerate(people.items())
    ]
    replies = dict(zip(people, await asyncio.gather(*asking), strict=True))
    seconds = time.monotonic() - began
    tables = [await check(browser, name, replies[name]) for name, browser in people.items()]
    sitting = Counter(table["id"] for table in tables)
    for table in tables:
        if sum(seat["kind"] == "person" for seat in table["seats"]) != sitting[table["id"]]:
            raise AssertionError(f"The table {table['id']} has a person who was not seated there.")
    if len(sitting) > most_tables:
        raise AssertionError(f"{count} people were seated at {len(sitting)} tables.")
    return f"{count} people got one seat each, at {len(sitting)} tables, within {seconds:.1f} s."


def main() -> None:
    quick = "--quick" in sys.argv
    with databases(postgresql=not quick) as kinds:
        for name, flags in kinds.items():
            with (
                tempfile.TemporaryDirectory() as folder,
                Server(folder, *flags) as first,
                first.another() as second,
            ):
                crowd = (20, 6) if quick else PEOPLE_AND_MOST_TABLES
                print(f"{name}: {asyncio.run(rush([first.port, second.port], *crowd))}", flush=True)


if __name__ == "__main__":
    main()
