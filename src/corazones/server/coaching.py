"""Par and reviews: each computed once, outside any move, and then kept."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from typing import TypeVar

from pydantic import TypeAdapter
from sqlalchemy.exc import IntegrityError

from ..coach.finished import finished_hand
from ..coach.par import Par, par
from ..coach.review import Review, review
from ..table.sitting import SEAT, Sitting
from .store import appraisals
from .thinking import Queue
from .visitor import Service

T = TypeVar("T", Par, Review)
_PAR, _REVIEW = TypeAdapter(Par), TypeAdapter(Review)


def par_of(service: Service, player_id: str, sitting: Sitting, hand: int) -> Par:
    def work() -> Par:
        return par(sitting.game, hand, SEAT)

    return _once(service, (player_id, sitting, hand), "par", _PAR, service.thinking.hints, work)


def review_of(service: Service, player_id: str, sitting: Sitting, hand: int) -> Review:
    key = (player_id, sitting.id, hand)

    def note(done: int, total: int) -> None:
        service.reviewing[key] = (done, total)

    def work() -> Review:
        try:
            return review(sitting.game, hand, SEAT, note, rivals=sitting.level)
        finally:
            service.reviewing.pop(key, None)

    queue = service.thinking.reviews
    return _once(service, (player_id, sitting, hand), "review", _REVIEW, queue, work)


def _once(
    service: Service,
    of: tuple[str, Sitting, int],
    kind: appraisals.Kind,
    form: TypeAdapter[T],
    queue: Queue,
    work: Callable[[], T],
) -> T:
    player_id, sitting, hand = of
    finished_hand(sitting.game, hand)

    def stored() -> T | None:
        with service.database.read() as connection:
            body = appraisals.find(connection, player_id, sitting.id, hand, kind)
        return form.validate_json(body) if body else None

    if found := stored():
        return found
    with queue.turn():
        # The request ahead in the queue may have been for the same hand.
        if found := stored():
            return found
        result = work()
        with suppress(IntegrityError), service.database.write() as connection:
            appraisals.add(
                connection, player_id, sitting.id, hand, kind, json.dumps(asdict(result))
            )
    return result
