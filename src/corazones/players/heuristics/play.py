"""Leading, following and discarding when nobody is shooting the moon."""

from itertools import chain

from ...knowledge.seat import SeatKnowledge
from ...rules.cards import QUEEN_OF_SPADES, SPADES, Card, Cards
from .danger import relief
from .moons import for_this_hand
from .odds import chance_to_hold, chance_to_take, trick_odds

QUEEN_RISK = 0.25
"""The queen is unloaded on a trick that the partner has no more than this chance of taking."""
FLUSH_RISK = 0.5
"""And she is flushed out only if the partner is less likely than this to hold her."""


def take_the_jack(knowledge: SeatKnowledge) -> Card | None:
    """Win a trick that holds the jack or another bonus card, or cash one that no rival beats."""
    rules = knowledge.view.rules
    if not rules.bonus_cards:
        return None
    legal, high_penalty = knowledge.legal, knowledge.values.high_penalty
    winners = [card for card in legal if knowledge.overtakes(card) and card not in high_penalty]
    # A trick that the partner is taking costs the side its points with or without the bonus.
    stake = 0 if knowledge.partner_is_taking else knowledge.stake
    playable = legal if knowledge.partner_is_taking else winners
    gains = [c for c in rules.bonus_cards if c in playable and stake + rules.scores[c] < 0]
    if sure := [card for card in gains if chance_to_take(knowledge, card) == 1]:
        return sure[0]
    return winners[-1] if knowledge.stake < 0 and winners else None


def keeping_the_jack(knowledge: SeatKnowledge) -> Cards:
    """The cards to choose from, less any bonus card that would be given away for nothing."""
    rules = knowledge.view.rules
    if knowledge.view.phase == "pass" or not rules.bonus_cards:
        return knowledge.legal

    def given_away(card: Card) -> bool:
        if card not in rules.bonus_cards:
            return False
        lost = not knowledge.overtakes(card) if knowledge.trick else knowledge.above(card) > 0
        if knowledge.partner_is_taking:
            lost = chance_to_take(knowledge, card) < 1
        return lost and any(cost(other) < -rules.scores[card] for other in others)

    def cost(card: Card) -> int:
        return (knowledge.stake + rules.scores[card]) * knowledge.overtakes(card)

    others = [card for card in knowledge.legal if card not in rules.bonus_cards]
    return tuple([card for card in knowledge.legal if not given_away(card)])


def unload_the_queen(knowledge: SeatKnowledge) -> Card | None:
    """Play the queen, or another high-penalty card, on the first trick that a rival should win."""
    playable = [card for card in knowledge.values.high_penalty if card in knowledge.legal]
    losing = [card for card in playable if not knowledge.overtakes(card)]
    losing = [card for card in losing if chance_to_take(knowledge, card) <= QUEEN_RISK]
    return max(losing, key=lambda card: knowledge.penalties[card], default=None)


def flush_the_queen(knowledge: SeatKnowledge) -> Card | None:
    """With no spade above the jack, lead spades until her holder must play the queen."""
    spades = knowledge.mine[SPADES]
    if knowledge.trick or not spades or not knowledge.is_out(QUEEN_OF_SPADES):
        return None
    partner = knowledge.partner
    if partner is not None and chance_to_hold(knowledge, partner, QUEEN_OF_SPADES) >= FLUSH_RISK:
        return None
    lead = spades[-1]
    worth_it = QUEEN_OF_SPADES in knowledge.values.high_penalty and not knowledge.values.of[lead]
    return lead if lead < QUEEN_OF_SPADES and lead in knowledge.legal and worth_it else None


def risk_the_least(knowledge: SeatKnowledge) -> Card:
    """Weigh the points that the side may take now against the danger of keeping it.

    That ducks with the highest card that loses, sheds high cards on safe tricks, leads low
    from short suits to make voids, and discards what is most likely to win a trick later.
    """

    def cost(card: Card) -> tuple[float, int]:
        own, stake = knowledge.values.of[card], knowledge.in_usual_points(knowledge.stake)
        taking, to_come = trick_odds(knowledge, card)
        leading = _lead_cost(knowledge, card) if knowledge.overtakes(card) else 0.0
        now = taking * (stake + own + to_come + leading)
        small_penalty = own > 0 and card not in knowledge.values.high_penalty
        given_away = (1 - taking) * 0.3 * own if small_penalty else 0.0
        return round(now - given_away - relief(knowledge, card), 6), -card.rank

    return min(knowledge.legal, key=cost)


def _lead_cost(knowledge: SeatKnowledge, card: Card) -> float:
    """Winning a trick means leading the next, which is costly with no low card to exit with."""
    rest = [other for other in knowledge.view.hand if other != card]
    own = rest if card in knowledge.values.high_penalty else knowledge.view.hand
    points_left = knowledge.in_usual_points(knowledge.view.rules.points(chain(own, *knowledge.out)))
    exits = sum(knowledge.above(c) > 0 and knowledge.below(c) <= 1 for c in rest)
    if not rest or len(rest) > for_this_hand(9, knowledge.view.rules.hand_size):
        return 0.0
    return points_left * (0.02 if exits else 0.12)
