"""The load benchmark's person sends what the page sends, so that its figures are the page's."""

import re
from collections import Counter
from contextlib import suppress

import pytest

from benchmarks.server.caller import Caller
from benchmarks.server.person import Person

from .offline.steps import until

# The page sends its settings when they change, and asks about the search after a slow reply.
NOT_IN_EVERY_GAME = ("/api/me/settings", "/api/search")
ONE_TIME_OFFERS = ["quick", "nickname", "recoveryCode"]


def summarise(requests):
    """How many there are of each kind. A review has as many steps as its hand has decisions."""
    kinds = Counter()
    for method, path, body in requests:
        if path.startswith("/api/") and path not in NOT_IN_EVERY_GAME:
            kind = (method, re.sub(r"/games/\w+", "/games/ID", path), *sorted(body or ()))
            kinds[kind] = 1 if path.endswith("/review/progress") else kinds[kind] + 1
    return kinds


def sent_by_the_page(visit, coach, expected):
    """From the first move of a game of one hand to the start of the next game."""
    settings = {"level": "expert", "rules": {"target": 1}, "coach": coach}
    table = visit(settings=settings | {"seen": ONE_TIME_OFFERS})
    sent = []

    def record(request):
        sent.append((request.method, request.url.removeprefix(table.url), request.post_data_json))

    table.page.on("request", record)
    table.play_hand()
    if coach:
        table.page.locator("[data-worth-reviewing]").wait_for()
    # A summary waits 600 ms before it asks for a review.
    table.page.wait_for_timeout(800)
    table.play_game()
    # The parts of the result load by themselves. What never comes is shown by the comparison.
    with suppress(AssertionError):
        until(table, lambda: summarise(sent).total() >= summarise(expected[:-1]).total())
    with table.page.expect_response("**/api/games"):
        table.play_again()
    return sent


def sent_by_the_benchmark(server, coach):
    sent = []

    class RecordingCaller(Caller):
        def call(self, method, path, body=None):
            sent.append((method, path, body))
            return super().call(method, path, body)

    person = Person(RecordingCaller(server.port), coach=coach)
    person.new_game(target=1)
    sent.clear()
    first_game = person.state["id"]
    while person.state["id"] == first_game:
        person.act()
        if person.in_summary:
            person.read_summary()
    return sent


@pytest.mark.parametrize("coach", [False, True], ids=["default", "coach"])
def test_the_benchmark_sends_what_the_page_sends(visit, server, coach):
    benchmark = sent_by_the_benchmark(server, coach)
    assert summarise(sent_by_the_page(visit, coach, benchmark)) == summarise(benchmark)
