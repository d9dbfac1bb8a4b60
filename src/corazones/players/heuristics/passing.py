"""The pass: leave the safest cards, or the strongest if the hand can shoot the moon."""

from itertools import combinations, product

from ...rules.cards import HEARTS, Cards
from .danger import suit_danger
from .moons import hearts_that_stop_a_moon, losers, moon_loses
from .reading import ALL_SUITS, Reading


def choose_pass(table: Reading) -> Cards:
    if moon_loses(table):
        stoppers = hearts_that_stop_a_moon(table.view.hand, table.view.rules.pass_size)
        return tuple(sorted(pass_the_danger(table, stoppers)))
    return tuple(sorted(pass_for_the_moon(table) or pass_the_danger(table)))


def pass_for_the_moon(table: Reading) -> Cards | None:
    """With solid hearts and few losers, give the losers away."""
    weak, size = losers(table), table.view.rules.pass_size
    if len(table.mine[HEARTS]) < 4 or len(weak) > size + 1:
        return None
    order = sorted(table.view.hand, key=lambda c: (c not in weak, c.suit != HEARTS, c.rank))
    if any(card.suit == HEARTS and card not in weak for card in order[:size]):
        order = sorted(order, key=lambda c: (c not in weak, c.suit == HEARTS, c.rank))
    if any(card.suit == HEARTS and card in weak for card in order[size:]):
        return None
    return tuple(order[:size])


def pass_the_danger(table: Reading, include: Cards = ()) -> Cards:
    """Unguarded top spades, high hearts and short suits go, whichever leaves least danger."""
    best = [_best_gifts(table, suit, include) for suit in ALL_SUITS]
    choices = [
        (sum([danger for danger, _ in gifts]), tuple([c for _, gift in gifts for c in gift]))
        for gifts in product(*best)
        if sum([len(gift) for _, gift in gifts]) == table.view.rules.pass_size
    ]
    return min(choices, key=lambda choice: round(choice[0], 6))[1]


def _best_gifts(table: Reading, suit: int, include: Cards) -> list[tuple[float, Cards]]:
    """For each number of cards given from a suit, the least danger left and those cards."""
    holding = table.mine[suit]
    given = tuple([card for card in holding if card in include])

    def danger_left(more: Cards) -> tuple[float, Cards]:
        gift = given + more
        return suit_danger(table, suit, tuple([c for c in holding if c not in gift])), gift

    sizes = range(min(len(holding), table.view.rules.pass_size) - len(given) + 1)
    highest_first = [card for card in reversed(holding) if card not in given]
    return [
        min(map(danger_left, combinations(highest_first, size)), key=lambda left: left[0])
        for size in sizes
    ]
