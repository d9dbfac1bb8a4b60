"""Shooting the moon."""

from ...rules.cards import HEARTS, QUEEN_OF_SPADES, Card, Cards
from ...rules.scoring import add_scores, ends_game, reckon_moon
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
    view, penalties = table.view, table.penalties
    own = table.points[view.seat]
    if own != sum(table.points) or own == view.rules.moon_points or _moon_loses_the_game(table):
        return None
    weak, taken = losers(table), table.in_usual_points(own)
    allowed = 2 if len(view.hand) > 10 else 1 if len(view.hand) > 7 or taken >= 13 else 0
    if len(weak) > allowed or any(penalties[card] for card in weak if card != QUEEN_OF_SPADES):
        return None
    if len(table.mine[HEARTS]) < 3 and taken < 13 and (weak or not taken):
        return None
    if not table.trick:
        early_loser = [card for card in weak if card in table.legal and not taken]
        return min(
            early_loser or table.legal, key=lambda c: (table.above(c), penalties[c], -c.rank)
        )
    on_table = any(penalties[card] for _, card in table.trick)
    winners = [card for card in table.legal if table.overtakes(card)]
    if winners and (on_table or not weak):
        return winners[-1] if table.behind else winners[0]
    harmless = [card for card in table.legal if not penalties[card]]
    if on_table or not harmless:
        return None
    return min(harmless, key=lambda card: (card not in weak, card.rank))


def _moon_loses_the_game(table: Reading) -> bool:
    view = table.view
    if view.rules.moon != "add":
        return False
    totals = add_scores(view.totals, reckon_moon(view.seat, view.rules, view.totals).scores)
    return ends_game(totals, view.rules) and totals[view.seat] > min(totals)
