"""Shooting the moon."""

from ...rules.cards import HEARTS, Card, Cards
from ...rules.scoring import ALL_POINTS, add_scores, ends_game
from .reading import ALL_SUITS, Reading


def losers(table: Reading) -> Cards:
    """The cards that would lose a trick if each suit were led from the top."""
    weak: list[Card] = []
    for suit in ALL_SUITS:
        out = list(table.out[suit])
        for card in reversed(table.mine[suit]):
            if out and out[-1] > card:
                weak.append(card)
                out.pop()
            del out[:2]  # on average, two rivals follow with their lowest
    return tuple(weak)


def shoot_the_moon(table: Reading) -> Card | None:
    """With every point so far and hardly a loser, take the rest."""
    view = table.view
    taken = table.points[view.seat]
    if taken != sum(table.points) or taken == ALL_POINTS or _moon_loses_the_game(table):
        return None
    weak = losers(table)
    allowed = 2 if len(view.hand) > 10 else 1 if len(view.hand) > 7 or taken >= 13 else 0
    if len(weak) > allowed or any(card.suit == HEARTS for card in weak):
        return None
    if len(table.mine[HEARTS]) < 3 and taken < 13 and (weak or not taken):
        return None
    if not table.trick:
        early_loser = [card for card in weak if card in table.legal and not taken]
        return min(early_loser or table.legal, key=lambda c: (table.above(c), c.points, -c.rank))
    on_table = any(card.points for _, card in table.trick)
    winners = [card for card in table.legal if table.overtakes(card)]
    if winners and (on_table or not weak):
        return winners[-1] if table.behind else winners[0]
    harmless = [card for card in table.legal if not card.points]
    if on_table or not harmless:
        return None
    return min(harmless, key=lambda card: (card not in weak, card.rank))


def _moon_loses_the_game(table: Reading) -> bool:
    view = table.view
    if view.rules.moon == "subtract":
        return False
    scores = tuple(0 if seat == view.seat else ALL_POINTS for seat in range(len(view.totals)))
    totals = add_scores(view.totals, scores)
    return ends_game(totals, view.rules) and totals[view.seat] > min(totals)
