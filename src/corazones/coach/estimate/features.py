"""What the estimate is told of a move. The fitted weights depend on every detail here."""

from ...players.heuristics.danger import suit_danger
from ...players.heuristics.moons import losers
from ...players.heuristics.odds import chance_of_none, chance_to_hold, chance_to_take
from ...players.heuristics.odds import points_to_come as to_come
from ...players.heuristics.reading import ALL_SUITS, Reading, by_suit
from ...rules.cards import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SPADES, Card, Cards
from ..certainties import points_left, running_totals, sure_to_take


def position_features(table: Reading) -> list[float]:
    view, shooter = table.view, table.shooter
    totals, target = running_totals(table), view.rules.target
    own, rivals = totals[view.seat], [totals[seat] for seat in table.rivals]
    shooter_points = 0 if shooter is None else table.points[shooter] / 13
    return [
        view.phase == "pass",
        view.phase == "play" and not table.trick,
        table.following,
        len(table.behind) / 3,
        len(view.hand) / 13,
        table.first_trick,
        points_left(table) / 26,
        table.stake / 13,
        table.points[view.seat] / 13,
        not any(table.points),
        shooter_points * (shooter == view.seat),
        shooter_points * (shooter != view.seat),
        shooter is not None and shooter == table.taker,
        shooter in table.behind,
        table.is_out(QUEEN_OF_SPADES),
        QUEEN_OF_SPADES in view.hand,
        any(card == QUEEN_OF_SPADES for _, card in table.trick),
        sum(chance_to_hold(table, seat, QUEEN_OF_SPADES) for seat in table.behind),
        len(table.out[HEARTS]) / 13,
        min(len(losers(table)), 6) / 6,
        view.hearts_broken,
        view.rules.jack_of_diamonds and JACK_OF_DIAMONDS in (*view.hand, *view.unseen),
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


def _trick_features(table: Reading, card: Card) -> list[float]:
    takes, out = chance_to_take(table, card), list(table.out[card.suit])
    points = table.stake + card.points + to_come(table, card)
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
        card == QUEEN_OF_SPADES,
        card.suit == SPADES and card > QUEEN_OF_SPADES,
        card.suit == SPADES,
        card.suit == HEARTS,
        card == JACK_OF_DIAMONDS and table.view.rules.jack_of_diamonds,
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
    hearts = kept[HEARTS]
    return [
        sum(suit_danger(table, suit, kept[suit]) for suit in ALL_SUITS) / 8,
        QUEEN_OF_SPADES in kept[SPADES],
        sum(card > QUEEN_OF_SPADES for card in kept[SPADES]) * table.is_out(QUEEN_OF_SPADES),
        min(sum(card < QUEEN_OF_SPADES for card in kept[SPADES]), 5) / 5,
        sum(not kept[suit] for suit in live) / 2,
        min(sum(not table.below(card) for card in cards), 3) / 3,
        sum(not table.above(card) for card in cards) / 4,
        sum(table.below(card) / len(table.out[card.suit]) for card in cards) / max(len(cards), 1),
        min(lowest, default=1.0),
        max(lowest, default=1.0),
        len(hearts) / 6,
        bool(hearts) and not table.above(hearts[-1]),
    ]


def _within(amount: int, limit: int) -> float:
    return min(max(amount / limit, -1.0), 1.0)
