"""The estimate's inputs, in usual points. Its weights depend on every detail here."""

from collections.abc import Iterable

from ...knowledge.certainties import points_left, running_totals, sure_to_take
from ...knowledge.seat import ALL_SUITS, SeatKnowledge, by_suit
from ...players.heuristics.danger import suit_danger
from ...players.heuristics.moons import losers
from ...players.heuristics.odds import (
    chance_of_none,
    chance_to_hold,
    chance_to_take,
    points_to_come,
)
from ...rules.cards import HEARTS, SPADES, Card, Cards
from .lookahead import Prospect


def position_features(knowledge: SeatKnowledge) -> list[float]:
    view, shooter, usual = knowledge.view, knowledge.shooter, knowledge.in_usual_points
    totals, target = [*map(usual, running_totals(knowledge))], usual(view.rules.target)
    bonuses = [c for c in view.rules.bonus_cards if c in view.hand or knowledge.is_out(c)]
    own, rivals = totals[view.seat], [totals[seat] for seat in knowledge.rivals]
    shooter_points = 0 if shooter is None else usual(knowledge.points[shooter]) / 13
    return [
        view.phase == "pass",
        view.phase == "play" and not knowledge.trick,
        knowledge.following,
        len(knowledge.behind) / 3,
        len(view.hand) / 13,
        knowledge.first_trick,
        usual(points_left(knowledge)) / 26,
        usual(knowledge.stake) / 13,
        usual(knowledge.points[view.seat]) / 13,
        not any(knowledge.points),
        shooter_points * (shooter == view.seat),
        shooter_points * (shooter != view.seat),
        shooter is not None and shooter == knowledge.taker,
        shooter in knowledge.behind,
        _queens(knowledge, knowledge.unseen),
        _queens(knowledge, view.hand),
        _queens(knowledge, knowledge.trick_cards),
        sum(
            chance_to_hold(knowledge, seat, card) * _queens(knowledge, [card])
            for seat in knowledge.behind
            for card in knowledge.values.high_penalty
        ),
        len(knowledge.out[HEARTS]) / 13,
        min(len(losers(knowledge)), 6) / 6,
        view.hearts_broken or view.rules.hearts_any_time,
        _jacks(knowledge, bonuses),
        _within(target - max(totals), 100),
        _within(target - max(totals), 26),
        _within(min(rivals) - own, 50),
        _within(min(rivals) - own, 13),
        _within(target - own, 50),
        0 if knowledge.taker is None else _within(target - totals[knowledge.taker], 26),
        0 if knowledge.taker is None else _within(totals[knowledge.taker] - own, 26),
    ]


def move_features(knowledge: SeatKnowledge, move: Cards) -> list[float]:
    """The trick that the move makes, the cards that it spends, and the hand that it leaves."""
    spent = [_card_features(knowledge, card) for card in move]
    trick = [0.0] * 7 if knowledge.view.phase == "pass" else _trick_features(knowledge, move[0])
    kept = by_suit(card for card in knowledge.view.hand if card not in move)
    means = [sum(column) / len(move) for column in zip(*spent, strict=True)]
    return [*trick, *means, *_hand_features(knowledge, kept)]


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


def _trick_features(knowledge: SeatKnowledge, card: Card) -> list[float]:
    takes, out = chance_to_take(knowledge, card), list(knowledge.out[card.suit])
    stake = knowledge.in_usual_points(knowledge.stake)
    points = stake + knowledge.values.of[card] + points_to_come(knowledge, card)
    voids = sum(chance_of_none(knowledge, seat, out) for seat in knowledge.behind)
    sure = sure_to_take(knowledge, card)
    return [
        knowledge.overtakes(card),
        sure,
        takes,
        takes * points / 13,
        points / 13,
        voids / 3,
        takes * voids,
    ]


def _card_features(knowledge: SeatKnowledge, card: Card) -> list[float]:
    out = len(knowledge.out[card.suit])
    return [
        _queens(knowledge, [card]),
        _queens(knowledge, _caught(knowledge, card)),
        card.suit == SPADES,
        0 if card in knowledge.values.high_penalty else max(knowledge.values.of[card], 0),
        _jacks(knowledge, [card]),
        knowledge.below(card) / max(out, 1),
        not knowledge.above(card),
        not knowledge.below(card),
        out / 10,
        len(knowledge.mine[card.suit]) / 6,
    ]


def _hand_features(knowledge: SeatKnowledge, kept: tuple[Cards, ...]) -> list[float]:
    out, values = knowledge.out, knowledge.values
    live = [suit for suit in ALL_SUITS if out[suit]]
    cards = [card for suit in live for card in kept[suit]]
    # A suit's lowest card is its way out of the lead, and its guard against being thrown in.
    lowest = [knowledge.below(kept[suit][0]) / len(out[suit]) for suit in live if kept[suit]]
    hearts, held = kept[HEARTS], [card for suit in kept for card in suit]
    costliest = max(values.high_penalty, key=values.of.__getitem__, default=None)
    guards = [] if costliest is None else [c for c in kept[costliest.suit] if c < costliest]
    return [
        sum(suit_danger(knowledge, suit, kept[suit]) for suit in ALL_SUITS) / 8,
        _queens(knowledge, held),
        sum(_queens(knowledge, _caught(knowledge, card)) for card in held),
        min(len(guards), 5) / 5,
        sum(not kept[suit] for suit in live) / 2,
        min(sum(not knowledge.below(card) for card in cards), 3) / 3,
        sum(not knowledge.above(card) for card in cards) / 4,
        sum(knowledge.below(card) / len(out[card.suit]) for card in cards) / max(len(cards), 1),
        min(lowest, default=1.0),
        max(lowest, default=1.0),
        len(hearts) / 6,
        bool(hearts) and not knowledge.above(hearts[-1]),
    ]


def _caught(knowledge: SeatKnowledge, card: Card) -> list[Card]:
    """The rivals' cards that could fall under this one."""
    return [other for other in knowledge.out[card.suit] if other < card]


def _queens(knowledge: SeatKnowledge, cards: Iterable[Card]) -> float:
    """What the high-penalty cards among them are worth, where a standard queen is 1."""
    values = knowledge.values
    return sum(values.of[card] for card in cards if card in values.high_penalty) / 13


def _jacks(knowledge: SeatKnowledge, cards: Iterable[Card]) -> float:
    """What the bonus cards among them are worth, where a jack of diamonds of -10 is 1."""
    return min(sum(min(knowledge.values.of[card], 0) for card in cards) / -10, 3)


def _within(amount: float, limit: int) -> float:
    return min(max(amount / limit, -1.0), 1.0)
