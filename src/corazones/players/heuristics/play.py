"""Leading, following and discarding when nobody is shooting the moon."""

from itertools import chain

from ...rules.cards import QUEEN_OF_SPADES, SPADES, Card, Cards
from ...rules.scoring import card_score
from .danger import relief
from .odds import chance_to_take, points_to_come
from .reading import Reading


def take_the_jack(table: Reading) -> Card | None:
    """Win a trick that holds the jack or another bonus card, or cash one that nothing beats."""
    rules = table.view.rules
    if not rules.bonus_cards:
        return None
    winners = [c for c in table.legal if table.overtakes(c) and c not in table.worths.dear]
    gains = [
        c for c in rules.bonus_cards if c in winners and table.stake + card_score(c, rules) < 0
    ]
    if sure := [card for card in gains if chance_to_take(table, card) == 1]:
        return sure[0]
    return winners[-1] if table.stake < 0 and winners else None


def keeping_the_jack(table: Reading) -> Cards:
    """The cards to choose from, less any bonus card that would be given away for nothing."""
    rules = table.view.rules
    if table.view.phase == "pass" or not rules.bonus_cards:
        return table.legal

    def given_away(card: Card) -> bool:
        if card not in rules.bonus_cards:
            return False
        lost = not table.overtakes(card) if table.trick else table.above(card) > 0
        return lost and any(cost(other) < -card_score(card, rules) for other in others)

    def cost(card: Card) -> int:
        return (table.stake + card_score(card, rules)) * table.overtakes(card)

    others = [card for card in table.legal if card not in rules.bonus_cards]
    return tuple([card for card in table.legal if not given_away(card)])


def unload_the_queen(table: Reading) -> Card | None:
    """Play the queen, or any other dear card, at the first trick that it cannot win."""
    losing = [c for c in table.worths.dear if c in table.legal and not table.overtakes(c)]
    return max(losing, key=lambda card: table.penalties[card], default=None)


def flush_the_queen(table: Reading) -> Card | None:
    """With no spade above the jack, lead spades until her holder must play the queen."""
    spades = table.mine[SPADES]
    if table.trick or not spades or not table.is_out(QUEEN_OF_SPADES):
        return None
    lead = spades[-1]
    worth_it = QUEEN_OF_SPADES in table.worths.dear and not table.worths.of[lead]
    return lead if lead < QUEEN_OF_SPADES and lead in table.legal and worth_it else None


def risk_the_least(table: Reading) -> Card:
    """Weigh the points that a card may take now against the danger of keeping it.

    That ducks with the highest card that loses, sheds high cards on safe tricks, leads low
    from short suits to make voids, and discards what is most likely to win a trick later.
    """

    def cost(card: Card) -> tuple[float, int]:
        own, stake = table.worths.of[card], table.in_usual_points(table.stake)
        taking = chance_to_take(table, card)
        now = taking * (stake + own + points_to_come(table, card) + _lead_cost(table, card))
        gift = (1 - taking) * 0.3 * own if own > 0 and card not in table.worths.dear else 0.0
        return round(now - gift - relief(table, card), 6), -card.rank

    return min(table.legal, key=cost)


def _lead_cost(table: Reading, card: Card) -> float:
    """Winning a trick means leading the next, which is dear with no low card to get out with."""
    rest = [other for other in table.view.hand if other != card]
    own = rest if card in table.worths.dear else table.view.hand
    points_left = table.in_usual_points(table.view.rules.points(chain(own, *table.out)))
    exits = sum(table.above(c) > 0 and table.below(c) <= 1 for c in rest)
    if not rest or len(rest) > 9:
        return 0.0
    return points_left * (0.02 if exits else 0.12)
