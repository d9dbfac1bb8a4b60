"""Shooting the moon."""

from ...knowledge.certainties import if_the_rest_goes_to, sure_side
from ...knowledge.endings import loses
from ...knowledge.losers import losers, losers_among
from ...knowledge.seat import SeatKnowledge
from ...rules.cards import HEARTS, QUEEN_OF_SPADES, Card, Cards
from ...rules.options import STANDARD
from ...rules.scoring import add_scores

JOINT_MOON = 13
"""With this many points of 26 and none with the rivals, partners think of taking the rest."""
JOINT_LOSERS = 1
"""And one of them joins in if no more of its penalty cards than this would lose a trick."""


def for_this_hand(count: int, hand_size: int) -> int:
    """A number of cards that suits a hand of 13, scaled to a hand of this size."""
    return round(count * hand_size / STANDARD.hand_size)


def hearts_that_stop_a_moon(dealt: Cards, deck: Cards, pass_size: int) -> Cards:
    """The two best hearts of a hand with hardly a loser. Passing them lets a rival take a point."""
    unseen = tuple([card for card in deck if card not in dealt])
    weak = losers_among(dealt, unseen, seats=len(deck) // len(dealt))
    winners = [card for card in dealt if card.suit == HEARTS and card not in weak]
    return tuple(winners[-2:]) if len(weak) <= for_this_hand(pass_size + 1, len(dealt)) else ()


def shoot_the_moon(knowledge: SeatKnowledge) -> Card | None:
    """While no rival has a point, and with hardly a loser, take the rest."""
    view, penalties = knowledge.view, knowledge.penalties
    own = knowledge.points[view.seat]
    if own != knowledge.points_taken or own == view.rules.moon_points or moon_loses(knowledge):
        return None
    weak, taken = losers(knowledge), knowledge.in_usual_points(own)
    held, size = len(view.hand), view.rules.hand_size
    early, first_half = held > for_this_hand(10, size), held > for_this_hand(7, size)
    allowed = for_this_hand(2, size) if early else 1 if first_half or taken >= 13 else 0
    if len(weak) > allowed or any(penalties[card] for card in weak if card != QUEEN_OF_SPADES):
        return None
    few_hearts = len(knowledge.mine[HEARTS]) < max(3, for_this_hand(3, size))
    if few_hearts and taken < 13 and (weak or not taken):
        return None
    return _taking_the_points(knowledge, weak)


def shoot_together(knowledge: SeatKnowledge) -> Card | None:
    """Partners who have half the points and all so far lose little by trying for the rest."""
    if knowledge.partner is None or knowledge.shooter not in knowledge.side:
        return None
    if knowledge.in_usual_points(knowledge.points_taken) < JOINT_MOON or moon_loses(knowledge):
        return None
    weak = losers(knowledge)
    if sum([knowledge.penalties[card] > 0 for card in weak]) > JOINT_LOSERS:
        return None
    return _taking_the_points(knowledge, weak)


def _taking_the_points(knowledge: SeatKnowledge, weak: Cards) -> Card | None:
    """Win the tricks that have points, and lose the `weak` cards to the others or to a partner."""
    penalties, taken = knowledge.penalties, knowledge.points_taken
    if knowledge.partner_is_taking:
        ducks = [card for card in knowledge.legal if not knowledge.overtakes(card)]
        if ducks and sure_side(knowledge, ducks[0]) in knowledge.side:
            return min(ducks, key=lambda card: (card not in weak, not penalties[card], card.rank))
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
    """Whether the seat's side would lose the game by taking every trick that is left."""
    view = knowledge.view
    return loses(view, add_scores(view.totals, if_the_rest_goes_to(view.seat, knowledge).scores))
