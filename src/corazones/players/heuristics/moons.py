"""Shooting the moon."""

from ...knowledge.certainties import if_the_rest_goes_to
from ...knowledge.endings import loses
from ...knowledge.seat import SeatKnowledge, by_suit
from ...rules.cards import DECK, HEARTS, QUEEN_OF_SPADES, Card, Cards
from ...rules.scoring import add_scores


def losers(knowledge: SeatKnowledge) -> Cards:
    """The cards that would lose a trick if each suit were led from the top."""
    return _losers(knowledge.view.hand, knowledge.unseen)


def hearts_that_stop_a_moon(dealt: Cards, pass_size: int) -> Cards:
    """The two best hearts of a hand with hardly a loser. Passing them lets a rival take a point."""
    weak = _losers(dealt, tuple([card for card in DECK if card not in dealt]))
    winners = [card for card in dealt if card.suit == HEARTS and card not in weak]
    return tuple(winners[-2:]) if len(weak) <= pass_size + 1 else ()


def _losers(hand: Cards, unseen: Cards) -> Cards:
    weak: list[Card] = []
    for own, others in zip(by_suit(hand), by_suit(unseen), strict=True):
        out = list(others)
        for card in reversed(own):
            if out and out[-1] > card:
                weak.append(card)
                out.pop()
            del out[:2]  # on average, two rivals follow with their lowest
    return tuple(weak)


def shoot_the_moon(knowledge: SeatKnowledge) -> Card | None:
    """With every point so far and hardly a loser, take the rest."""
    view, penalties = knowledge.view, knowledge.penalties
    own = knowledge.points[view.seat]
    if own != sum(knowledge.points) or own == view.rules.moon_points or moon_loses(knowledge):
        return None
    weak, taken = losers(knowledge), knowledge.in_usual_points(own)
    allowed = 2 if len(view.hand) > 10 else 1 if len(view.hand) > 7 or taken >= 13 else 0
    if len(weak) > allowed or any(penalties[card] for card in weak if card != QUEEN_OF_SPADES):
        return None
    if len(knowledge.mine[HEARTS]) < 3 and taken < 13 and (weak or not taken):
        return None
    if not knowledge.trick:
        early_loser = [card for card in weak if card in knowledge.legal and not taken]
        leads = early_loser or knowledge.legal
        return min(leads, key=lambda c: (knowledge.above(c), penalties[c], -c.rank))
    on_table = any(penalties[card] for card in knowledge.trick_cards)
    winners = [card for card in knowledge.legal if knowledge.overtakes(card)]
    if winners and (on_table or not weak):
        return winners[-1] if knowledge.behind else winners[0]
    harmless = [card for card in knowledge.legal if not penalties[card]]
    if on_table or not harmless:
        return None
    return min(harmless, key=lambda card: (card not in weak, card.rank))


def moon_loses(knowledge: SeatKnowledge) -> bool:
    """Whether the seat would lose the game by taking every trick that is left."""
    view = knowledge.view
    return loses(view, add_scores(view.totals, if_the_rest_goes_to(view.seat, knowledge).scores))
