"""The intermediate of 0.1.0: no guard, and a later alarm at a moon."""

from ...rules.cards import HEARTS, QUEEN_OF_SPADES, Card, Cards
from ...rules.view import View
from ..heuristics import moons, play
from ..heuristics.danger import relief
from ..heuristics.intermediate import by_heuristics
from ..heuristics.reading import Reading, check_turn

ALARM_POINTS = 16
ALARM_HEARTS = 5


class EarlierIntermediate:
    def choose(self, view: View) -> Cards:
        check_turn(view)
        heuristics = (
            moons.shoot_the_moon,
            _stop_the_moon,
            play.take_the_jack,
            play.unload_the_queen,
            play.flush_the_queen,
        )
        return by_heuristics(Reading(view), heuristics)


def _stop_the_moon(table: Reading) -> Card | None:
    """When one rival has every point, take a cheap trick or give a heart to someone else."""
    shooter = table.shooter
    if shooter is None or shooter == table.view.seat:
        return None
    queen_gone = not table.is_out(QUEEN_OF_SPADES) and QUEEN_OF_SPADES not in table.view.hand
    if table.points[shooter] < (ALARM_POINTS if queen_gone else ALARM_HEARTS):
        return None
    hearts = [card for card in table.legal if card.suit == HEARTS]
    if not table.trick:
        return hearts[-1] if hearts and not table.above(hearts[-1]) else None
    shooter_may_take = table.taker == shooter or shooter in table.behind
    if table.following:
        winners = [card for card in table.legal if table.overtakes(card)]
        if winners and shooter_may_take and 0 < table.stake < 13:
            return winners[-1] if table.behind else winners[0]
        return hearts[0] if hearts and shooter_may_take else None
    if not shooter_may_take:
        return None
    # Keep the best heart, and the low ones that guard it, for the trick that stops the moon.
    others = [card for card in table.legal if not table.penalties[card]]
    if others:
        return max(others, key=lambda card: (table.above(card) > 0, relief(table, card)))
    return hearts[0] if hearts else None
