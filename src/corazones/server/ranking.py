"""What the end of a ranked game does to the boards. No route accepts a score: only this writes."""

from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, insert

from ..progress.rating import ANCHORS, rate, rate_as_last
from ..rules.options import SEATS
from ..rules.scoring import places
from ..table.sitting import SEAT, RankedOutcome, RankedResult, Sitting
from .store import boards
from .store.players import PlayerRow
from .store.schema import now, ranked_results


def rated(
    player: PlayerRow, sitting: Sitting, outcome: RankedOutcome
) -> tuple[Sitting, dict[str, Any]]:
    """The sitting with its result, and the player's columns after it."""
    if outcome == "finished":
        rating = rate(player.rating, sitting.level, places(sitting.game.totals), SEAT)
    else:
        rating = rate_as_last(player.rating, sitting.level)
    result = RankedResult(outcome, player.rating.value, rating.value, rating.provisional)
    columns = {"rating_mu": rating.mu, "rating_sigma": rating.sigma, "ranked_games": rating.games}
    return replace(sitting, ranked_result=result), columns


def record(connection: Connection, player: PlayerRow, sitting: Sitting) -> None:
    """Put a result on the boards, in the transaction that stores the game and the player."""
    result, game = sitting.ranked_result, sitting.game
    assert result is not None
    connection.execute(
        insert(ranked_results).values(
            player_id=player.id,
            game_id=sitting.id,
            recorded=now(),
            level=sitting.level,
            outcome=result.outcome,
            place=places(game.totals)[SEAT] if result.outcome == "finished" else SEATS,
            anchor=ANCHORS[sitting.level],
        )
    )
    boards.put(connection, player, "rating", None, result.rating_after)
    if result.outcome != "finished":
        return
    for level in (None, sitting.level):
        wins = boards.value_of(connection, player.id, "wins", level) or 0
        hands = boards.value_of(connection, player.id, "hands", level) or 0
        best = boards.value_of(connection, player.id, "best_game", level)
        boards.put(connection, player, "wins", level, wins + (SEAT in game.winners))
        boards.put(connection, player, "hands", level, hands + len(game.past))
        if best is None or game.totals[SEAT] < best:
            boards.put(connection, player, "best_game", level, game.totals[SEAT])
