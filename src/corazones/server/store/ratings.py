"""What the end of a ranked game does to the boards. No route accepts a score: only this writes."""

from sqlalchemy import Connection, insert

from ...match.model import Pov, RankedOutcome, RankedResult
from ...progress.rating import ANCHORS, rate, rate_as_last
from ...rules.scoring import places
from . import boards, players
from .players import PlayerRow
from .schema import now, ranked_results


def record(
    connection: Connection, player: PlayerRow, pov: Pov, outcome: RankedOutcome
) -> RankedResult:
    game, level, finished = pov.match.game, pov.match.level, outcome == "finished"
    before, in_order = player.rating, places(game.totals, game.rules)
    rating = rate(before, level, in_order, pov.seat) if finished else rate_as_last(before, level)
    columns = {"rating_mu": rating.mu, "rating_sigma": rating.sigma, "ranked_games": rating.games}
    players.write(connection, player.id, **columns)
    connection.execute(
        insert(ranked_results).values(
            player_id=player.id,
            game_id=pov.id,
            recorded=now(),
            level=level,
            outcome=outcome,
            place=in_order[pov.seat] if finished else game.rules.seats,
            anchor=ANCHORS[level],
        )
    )
    boards.put(connection, player, "rating", None, rating.value)
    if not rating.provisional:
        boards.put(connection, player, "settled", None, rating.value)
    for at in (None, level) if finished else ():
        wins = boards.value_of(connection, player.id, "wins", at) or 0
        hands = boards.value_of(connection, player.id, "hands", at) or 0
        best = boards.value_of(connection, player.id, "best_game", at)
        boards.put(connection, player, "wins", at, wins + (pov.seat in game.winners))
        boards.put(connection, player, "hands", at, hands + len(game.past))
        if best is None or game.totals[pov.seat] < best:
            boards.put(connection, player, "best_game", at, game.totals[pov.seat])
    return RankedResult(outcome, before.value, rating.value, rating.provisional)
