"""Cards that are sure to lose the game, or to win it, whatever the rivals hold and play."""

from collections.abc import Callable, Iterator
from itertools import combinations, product

from ...rules.cards import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Cards
from ...rules.options import SEATS
from ...rules.scoring import ALL_POINTS, JACK_POINTS, Scores, add_scores, ends_game, hand_scores
from ...rules.tricks import cards_taken
from ...rules.view import View
from ..engine import hand as engine
from ..engine.bits import card_set, members
from ..engine.rows import seen_row
from ..heuristics.reading import Reading

FEW_UNSEEN = 6
"""With no more cards than this in the rivals' hands, every deal and every play is tried."""


def keeping_the_game(table: Reading, cards: Cards) -> Cards:
    """Those that are sure to win, or else those that are not sure to lose; or else all."""
    view = table.view
    if max(view.totals) + ALL_POINTS < view.rules.target:
        return cards
    tests: list[Callable[[Reading, Card], bool]] = [_surely_wins, _may_survive]
    if len(view.unseen) <= FEW_UNSEEN:
        tests.append(_survives_some_deal)
    for test in tests:
        if len(cards) > 1:
            cards = tuple([card for card in cards if test(table, card)]) or cards
    return cards


def wins(view: View, totals: Scores) -> bool:
    """Whether these totals end the game with the seat alone in front."""
    own = totals[view.seat]
    return ends_game(totals, view.rules) and own == min(totals) and totals.count(own) == 1


def _loses(view: View, totals: Scores) -> bool:
    return ends_game(totals, view.rules) and totals[view.seat] > min(totals)


def _surely_wins(table: Reading, card: Card) -> bool:
    view = table.view
    for totals, hearts in _endings(table, card):
        at_worst = add_scores(totals, tuple([hearts * (s == view.seat) for s in range(SEATS)]))
        if not (wins(view, totals) and wins(view, at_worst)):
            return False
    return True


def _may_survive(table: Reading, card: Card) -> bool:
    view, target = table.view, table.view.rules.target
    for totals, hearts in _endings(table, card):
        lowest, second, *_, highest = sorted(totals)
        if (
            (highest < target and sum([target - 1 - total for total in totals]) >= hearts)
            or sum([max(totals[view.seat] - total, 0) for total in totals]) <= hearts
            or (view.rules.tie == "play_on" and second - lowest <= hearts)
        ):
            return True
    return False


def _endings(table: Reading, card: Card) -> Iterator[tuple[Scores, int]]:
    """Every way the hand could end after a card: totals, and hearts that may yet go to anyone."""
    view, rules = table.view, table.view.rules
    trick = (*[played for _, played in table.trick], card)
    left = [other for other in (*view.hand, *view.unseen) if other != card]
    hearts = sum(other.suit == HEARTS for other in left)
    prizes = [13] * (QUEEN_OF_SPADES in left)
    prizes += [JACK_POINTS] * (rules.jack_of_diamonds and JACK_OF_DIAMONDS in left)
    for taker in table.takers(card):
        taken = list(cards_taken(view.plays))
        taken[taker] += trick
        totals = add_scores(view.totals, hand_scores(taken, rules))
        for spread in _shared_out(totals, prizes):
            yield spread, hearts
        scorers = [seat for seat in range(SEATS) if any(it.points for it in taken[seat])]
        if len(scorers) <= 1:
            for shooter in scorers or range(SEATS):
                moon = list(taken)
                moon[shooter] += tuple([other for other in left if other.points])
                totals = add_scores(view.totals, hand_scores(moon, rules))
                for spread in _shared_out(totals, [prize for prize in prizes if prize < 0]):
                    yield spread, 0


def _shared_out(totals: Scores, prizes: list[int]) -> Iterator[Scores]:
    for seats in product(range(SEATS), repeat=len(prizes)):
        spread = list(totals)
        for seat, prize in zip(seats, prizes, strict=True):
            spread[seat] += prize
        yield tuple(spread)


def _survives_some_deal(table: Reading, card: Card) -> bool:
    start = seen_row(table.view)
    for hands in _deals(table, table.rivals, frozenset(table.view.unseen)):
        row = start.copy()
        for seat, cards in zip(table.rivals, hands, strict=True):
            row[engine.HELD + seat] = card_set(cards)
        if _survives_some_play(table.view, row, card):
            return True
    return False


def _deals(table: Reading, seats: tuple[int, ...], left: frozenset[Card]) -> Iterator[list[Cards]]:
    if not seats:
        yield []
        return
    for cards in combinations(sorted(left & table.possible[seats[0]]), table.held[seats[0]]):
        for rest in _deals(table, seats[1:], left.difference(cards)):
            yield [cards, *rest]


def _survives_some_play(view: View, row: list[int], card: int) -> bool:
    row = row.copy()
    engine.move(row, card)
    if engine.decided(row):
        scores = tuple([engine.score(row, seat) for seat in range(SEATS)])
        return not _loses(view, add_scores(view.totals, scores))
    return any(_survives_some_play(view, row, reply) for reply in members(engine.legal(row)))
