"""How the other players scored on the hand of the day."""

from dataclasses import dataclass

from ...app.routing import route
from ...match.refusals import Conflict
from ...progress.daily import MOST_POINTS
from ..store import daily_scores
from .visitor import Visitor


@dataclass(frozen=True)
class Others:
    """The first tries of this server's other players, leaving out those that took help."""

    day: str
    players: int
    by_score: list[int]
    """How many of them scored 0, 1 and so on, up to 26."""
    beaten: int
    """How many scored more than the caller."""
    tied: int
    beaten_in_100: int | None
    """Rounded down, so it is 100 only if all were beaten. Null if there is no other player."""


@route("GET", "/api/today/others", where="server_only")
def others_today(visitor: Visitor) -> Others:
    """Only for a caller who has finished the day's hand, since the scores tell of its cards."""
    day = visitor.runtime.now.date()
    if (own := visitor.career().daily.tries.get(day)) is None:
        raise Conflict("daily_not_finished")
    player = visitor.known()
    with visitor.service.database.snapshot() as connection:
        counts = daily_scores.of_others(connection, player, day, own.game)
    players, beaten = counts.total(), sum(n for score, n in counts.items() if score > own.score)
    return Others(
        day=day.isoformat(),
        players=players,
        by_score=[counts[score] for score in range(MOST_POINTS + 1)],
        beaten=beaten,
        tied=counts[own.score],
        beaten_in_100=100 * beaten // players if players else None,
    )
