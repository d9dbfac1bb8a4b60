"""What the estimate is told of a move, in usual points. The weights depend on every detail here."""

from collections.abc import Iterable

from ...players.heuristics.danger import suit_danger
from ...players.heuristics.moons import losers
from ...players.heuristics.odds import chance_of_none, chance_to_hold, chance_to_take
from ...players.heuristics.odds import points_to_come as to_come
from ...players.heuristics.reading import ALL_SUITS, Reading, by_suit
from ...rules.cards import HEARTS, SPADES, Card, Cards
from ..certainties import points_left, running_totals, sure_to_take
from .lookahead import Prospect


def position_features(table: Reading) -> list[float]:
    view, shooter, usual = table.view, table.shooter, table.in_usual_points
    totals, target = [*map(usual, running_totals(table))], usual(view.rules.target)
    bonuses = [card for card in view.rules.bonus_cards if card in view.hand or table.is_out(card)]
    own, rivals = totals[view.seat], [totals[seat] for seat in table.rivals]
    shooter_points = 0 if shooter is None else usual(table.points[shooter]) / 13
    return [
        view.phase == "pass",
        view.phase == "play" and not table.trick,
        table.following,
        len(table.behind) / 3,
        len(view.hand) / 13,
        table.first_trick,
        usual(points_left(table)) / 26,
        usual(table.stake) / 13,
        usual(table.points[view.seat]) / 13,
        not any(table.points),
        shooter_points * (shooter == view.seat),
        shooter_points * (shooter != view.seat),
        shooter is not None and shooter == table.taker,
        shooter in table.behind,
        _queens(table, view.unseen),
        _queens(table, view.hand),
        _queens(table, [card for _, card in table.trick]),
        sum(
            chance_to_hold(table, seat, card) * _queens(table, [card])
            for seat in table.behind
            for card in table.worths.dear
        ),
        len(table.out[HEARTS]) / 13,
        min(len(losers(table)), 6) / 6,
        view.hearts_broken or view.rules.hearts_any_time,
        _jacks(table, bonuses),
        _within(target - max(totals), 100),
        _within(target - max(totals), 26),
        _within(min(rivals) - own, 50),
        _within(min(rivals) - own, 13),
        _within(target - own, 50),
        0 if table.taker is None else _within(target - totals[table.taker], 26),
        0 if table.taker is None else _within(totals[table.taker] - own, 26),
    ]


def move_features(table: Reading, move: Cards) -> list[float]:
    """The trick that the move makes, the cards that it spends, and the hand that it leaves."""
    spent = [_card_features(table, card) for card in move]
    trick = [0.0] * 7 if table.view.phase == "pass" else _trick_features(table, move[0])
    kept = by_suit(card for card in table.view.hand if card not in move)
    means = [sum(column) / len(move) for column in zip(*spent, strict=True)]
    return [*trick, *means, *_hand_features(table, kept)]


def prospect_features(own: Prospect, advised: Prospect, every: Iterable[Prospect]) -> list[float]:
    """How the move fared in the lookahead: by itself, against the advised one, and among all."""
    margins = [one.margin for one in every]
    gaps = (
        advised.margin - own.margin,
        max(margins) - own.margin,
        max(margins) - min(margins),
        advised.tried_margin - own.tried_margin,
        max(advised.tried_margin, advised.margin) - max(own.tried_margin, own.margin),
    )
    return [
        *(_within(gap, 25) * 4 for gap in gaps),
        *(_within(gap, 4) for gap in gaps),
        _within(own.points, 26) * 2,
        _within(own.tried_margin - own.margin, 26),
        own.queen,
        own.moon_against,
        own.tried_moon,
        own.queen - advised.queen,
        own.moon_against - advised.moon_against,
        own.tried_moon - advised.tried_moon,
    ]


def _trick_features(table: Reading, card: Card) -> list[float]:
    takes, out = chance_to_take(table, card), list(table.out[card.suit])
    points = table.in_usual_points(table.stake) + table.worths.of[card] + to_come(table, card)
    voids = sum(chance_of_none(table, seat, out) for seat in table.behind)
    sure = sure_to_take(table, card)
    return [
        table.overtakes(card),
        sure,
        takes,
        takes * points / 13,
        points / 13,
        voids / 3,
        takes * voids,
    ]


def _card_features(table: Reading, card: Card) -> list[float]:
    out = len(table.out[card.suit])
    return [
        _queens(table, [card]),
        _queens(table, _caught(table, card)),
        card.suit == SPADES,
        0 if card in table.worths.dear else max(table.worths.of[card], 0),
        _jacks(table, [card]),
        table.below(card) / max(out, 1),
        not table.above(card),
        not table.below(card),
        out / 10,
        len(table.mine[card.suit]) / 6,
    ]


def _hand_features(table: Reading, kept: tuple[Cards, ...]) -> list[float]:
    live = [suit for suit in ALL_SUITS if table.out[suit]]
    cards = [card for suit in live for card in kept[suit]]
    # A suit's lowest card is its way out of the lead, and its guard against being thrown in.
    lowest = [table.below(kept[suit][0]) / len(table.out[suit]) for suit in live if kept[suit]]
    hearts, held = kept[HEARTS], [card for suit in kept for card in suit]
    dearest = max(table.worths.dear, key=table.worths.of.__getitem__, default=None)
    guards = [] if dearest is None else [card for card in kept[dearest.suit] if card < dearest]
    return [
        sum(suit_danger(table, suit, kept[suit]) for suit in ALL_SUITS) / 8,
        _queens(table, held),
        sum(_queens(table, _caught(table, card)) for card in held),
        min(len(guards), 5) / 5,
        sum(not kept[suit] for suit in live) / 2,
        min(sum(not table.below(card) for card in cards), 3) / 3,
        sum(not table.above(card) for card in cards) / 4,
        sum(table.below(card) / len(table.out[card.suit]) for card in cards) / max(len(cards), 1),
        min(lowest, default=1.0),
        max(lowest, default=1.0),
        len(hearts) / 6,
        bool(hearts) and not table.above(hearts[-1]),
    ]


def _caught(table: Reading, card: Card) -> list[Card]:
    """The rivals' cards that could fall under this one."""
    return [other for other in table.out[card.suit] if other < card]


def _queens(table: Reading, cards: Iterable[Card]) -> float:
    """What the dear ones among them are worth, in usual queens."""
    return sum(table.worths.of[card] for card in cards if card in table.worths.dear) / 13


def _jacks(table: Reading, cards: Iterable[Card]) -> float:
    """And the bonus cards, in jacks of diamonds."""
    return min(sum(min(table.worths.of[card], 0) for card in cards) / -10, 3)


def _within(amount: float, limit: int) -> float:
    return min(max(amount / limit, -1.0), 1.0)
