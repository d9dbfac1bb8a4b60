"""Leading, following and discarding when nobody is shooting the moon."""

from ...rules.cards import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SPADES, Card
from ...rules.scoring import JACK_POINTS, card_score
from .danger import relief
from .odds import chance_to_take, points_to_come
from .reading import Reading


def take_the_jack(table: Reading) -> Card | None:
    """Win a trick that holds the jack of diamonds, or cash the jack once nothing beats it."""
    if not table.view.rules.jack_of_diamonds:
        return None
    winners = [card for card in table.legal if table.overtakes(card) and card != QUEEN_OF_SPADES]
    if table.stake < 0 and winners:
        return winners[-1]
    if JACK_OF_DIAMONDS in winners and table.stake + JACK_POINTS < 0:
        return JACK_OF_DIAMONDS if chance_to_take(table, JACK_OF_DIAMONDS) == 1 else None
    return None


def unload_the_queen(table: Reading) -> Card | None:
    """Play the queen at the first trick that she cannot win."""
    if QUEEN_OF_SPADES in table.legal and not table.overtakes(QUEEN_OF_SPADES):
        return QUEEN_OF_SPADES
    return None


def flush_the_queen(table: Reading) -> Card | None:
    """With no spade above the jack, lead spades until her holder must play the queen."""
    spades = table.mine[SPADES]
    if table.trick or not spades or not table.is_out(QUEEN_OF_SPADES):
        return None
    return spades[-1] if spades[-1] < QUEEN_OF_SPADES else None


def risk_the_least(table: Reading) -> Card:
    """Weigh the points that a card may take now against the danger of keeping it.

    That ducks with the highest card that loses, sheds high cards on safe tricks, leads low
    from short suits to make voids, and discards what is most likely to win a trick later.
    """

    def cost(card: Card) -> tuple[float, int]:
        own = card_score(card, table.view.rules)
        taking = chance_to_take(table, card)
        now = taking * (table.stake + own + points_to_come(table, card) + _lead_cost(table, card))
        gift = (1 - taking) * 0.3 if card.suit == HEARTS else 0.0
        return round(now - gift - relief(table, card), 6), -card.rank

    return min(table.legal, key=cost)


def _lead_cost(table: Reading, card: Card) -> float:
    """Winning a trick means leading the next, which is dear with no low card to get out with."""
    rest = [other for other in table.view.hand if other != card]
    points_left = len(table.out[HEARTS]) + len(table.mine[HEARTS])
    points_left += 13 * (table.is_out(QUEEN_OF_SPADES) or QUEEN_OF_SPADES in rest)
    exits = sum(table.above(c) > 0 and table.below(c) <= 1 for c in rest)
    if not rest or len(rest) > 9:
        return 0.0
    return points_left * (0.02 if exits else 0.12)
