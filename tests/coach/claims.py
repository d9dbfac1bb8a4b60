"""What each reason's sentence claims, checked on the true deal with none of the coach's code."""

from collections.abc import Callable, Mapping
from typing import Any

from corazones import Game

ORDER = "23456789TJQKA"


def rank(card: str) -> int:
    return ORDER.index(card[0])


def of(suit: str, cards: list[str]) -> list[str]:
    return sorted([card for card in cards if card[1] == suit], key=rank)


def points(cards: list[str]) -> int:
    return len(of("H", cards)) + 13 * ("QS" in cards)


def winner(trick: list[tuple[int, str]]) -> tuple[int, str]:
    return max([play for play in trick if play[1][1] == trick[0][1][1]], key=lambda p: rank(p[1]))


class Facts:
    """A position and a move in plain text."""

    def __init__(self, game: Game, move: list[str]) -> None:
        assert game.turn is not None
        self.rules, self.totals, self.me, self.move = game.rules, game.totals, game.turn, move
        self.hands = [[str(card) for card in cards] for cards in game.hand.held]
        self.hand, self.card, self.suit = self.hands[self.me], move[0], move[0][1]
        self.legal = [str(card) for card in game.hand.legal]
        self.kept = [card for card in self.hand if card not in move]
        self.plays = [(seat, str(card)) for seat, card in game.hand.plays]
        self.done = [self.plays[at : at + 4] for at in range(0, len(self.plays) - 3, 4)]
        self.trick = self.plays[4 * len(self.done) :]
        self.table = [card for _, card in self.trick]
        self.taker, self.top = winner(self.trick) if self.trick else (-1, "")
        self.behind = [(self.me + n) % 4 for n in range(1, 4 - len(self.trick))]
        gone = self.hand + [card for _, card in self.plays]
        self.out = [r + s for s in "CDHS" for r in ORDER if r + s not in gone]
        self.higher = [c for c in of(self.suit, self.out) if rank(c) > rank(self.card)]
        self.lower = [c for c in of(self.suit, self.out) if rank(c) < rank(self.card)]
        self.mine = of(self.suit, self.hand)
        self.taken = [
            sum(points([c for _, c in trick]) for trick in self.done if winner(trick)[0] == seat)
            for seat in range(4)
        ]
        self.on_top = winner([*self.trick, (self.me, self.card)])[0] == self.me
        self.sure = self.on_top and not any(self.holds(seat, self.higher) for seat in self.behind)
        self.no_rival_scored = self.taken[self.me] == sum(self.taken)

    def holds(self, seat: int, cards: list[str]) -> bool:
        return any(card in self.hands[seat] for card in cards)

    def shown_void(self, seat: int, suit: str) -> bool:
        tricks = [trick for trick in [*self.done, self.trick] if trick and trick[0][1][1] == suit]
        return any(who == seat and card[1] != suit for trick in tricks for who, card in trick)

    def may_come(self, cards: list[str]) -> bool:
        """Whether one of these cards could be with a rival who has yet to play."""
        out = [card for card in cards if card in self.out]
        return any(not self.shown_void(seat, card[1]) for seat in self.behind for card in out)

    def under(self, card: str) -> bool:
        return card == self.top and self.suit == card[1] and rank(self.card) < rank(card)

    def has_all(self, seat: int) -> bool:
        return seat != self.me and 0 < self.taken[seat] == sum(self.taken) < 26

    def highest(self, suit: str) -> bool:
        return self.suit == suit and self.card == self.mine[-1]

    def cannot_duck(self, card: str) -> bool:
        return card == self.top and self.suit == card[1] and rank(self.mine[0]) > rank(card)

    def would_bust(self, seat: int) -> bool:
        after = [self.totals[s] + self.taken[s] + 13 * (s == seat) for s in range(4)]
        return after[seat] >= self.rules.target and after[self.me] > min(after)

    def stake(self) -> int:
        return points(self.table) - 10 * (self.rules.jack_of_diamonds and "JD" in self.table)

    def all_alike(self) -> bool:
        ranks = [rank(card) for card in self.legal]
        live = [rank(card) for card in of(self.suit, self.out + self.table)]
        special = ["QS", "JD"] if self.rules.jack_of_diamonds else ["QS"]
        same = of(self.suit, self.legal) == self.legal and not set(special) & set(self.legal)
        return same and not any(min(ranks) < other < max(ranks) for other in live)


def honours(cards: list[str]) -> int:
    return sum(card[0] in "JQKA" for card in cards)


def low_spades(cards: list[str]) -> list[str]:
    return [card for card in of("S", cards) if card[0] not in "QKA"]


CLAIMS: dict[str, Callable[..., object]] = {
    "only_card": lambda f: f.legal == f.move,
    "equal_cards": lambda f: f.all_alike(),
    # Passing
    "pass_for_the_moon": lambda f, count: honours(f.kept) == honours(f.hand) == count,
    "pass_the_queen": lambda f, count: "QS" in f.move and len(low_spades(f.hand)) == count,
    "pass_top_spades": lambda f: (
        {"AS", "KS"} & set(f.move) and not {"AS", "KS"} & set(f.kept) and "QS" not in f.hand
    ),
    "pass_to_void": lambda f, suit: of(suit, f.move) and not of(suit, f.kept),
    "keep_the_guarded_queen": lambda f, count: "QS" in f.kept and len(of("S", f.kept)) == count + 1,
    "pass_high_heart": lambda f, card: card in f.move and card == of("H", f.hand)[-1],
    "pass_to_shorten": lambda f, suit, count: of(suit, f.move) and len(of(suit, f.kept)) == count,
    "keep_the_jack": lambda f: f.rules.jack_of_diamonds and "JD" in f.kept,
    "pass_high_card": lambda f, card: card in f.move and card == of(card[1], f.hand)[-1],
    "keep_low_spades": lambda f: low_spades(f.kept) and not low_spades(f.move),
    # Leading
    "take_the_jack": lambda f: f.rules.jack_of_diamonds and "JD" in f.table + f.move and f.sure,
    "stop_the_moon": lambda f, seat: f.has_all(seat) and f.sure and points(f.table + f.move),
    "go_for_the_moon": lambda f: f.no_rival_scored and f.sure,
    "lead_the_queen": lambda f: f.card == "QS" and f.higher and not f.lower,
    "flush_the_queen": lambda f: not f.trick and low_spades(f.move) and "QS" in f.out,
    "give_up_the_lead": lambda f, suit: f.suit == suit and f.higher and not f.lower,
    "lead_to_void": lambda f, suit: of(suit, f.hand) == f.move,
    "lead_low": lambda f, suit, count, total: (
        (f.suit, len(f.higher), len(f.higher + f.lower)) == (suit, count, total)
    ),
    "lead_a_fresh_suit": lambda f, suit, count: (
        f.suit == suit
        and all(trick[0][1][1] != suit for trick in f.done)
        and len(of(suit, f.out)) == count
    ),
    "lead_while_holding_the_queen": lambda f: "QS" in f.kept and f.suit in "CD",
    "lead_where_all_may_follow": lambda f, suit: (
        f.suit == suit and not any(f.shown_void(seat, suit) for seat in f.behind)
    ),
    "lead_a_short_suit": lambda f, suit, count: (
        f.suit == suit and len(f.mine) == count == min(len(of(c[1], f.hand)) for c in f.hand)
    ),
    "lead_a_beatable_card": lambda f, count: len(f.higher) == count,
    "keep_an_exit": lambda f, card: (
        card in f.kept and of(card[1], f.out) and rank(card) < rank(of(card[1], f.out)[0])
    ),
    "lead_no_top_spade": lambda f: "QS" in f.out and f.card not in ("AS", "KS"),
    "lead_not_the_queen": lambda f, count: "QS" in f.kept and len(low_spades(f.out)) == count,
    "avoid_a_void": lambda f, suit, seat: f.suit != suit and not of(suit, f.hands[seat]),
    # Following
    "drop_the_queen": lambda f, card: f.card == "QS" and f.under(card),
    "duck_the_queen": lambda f, card: "QS" in f.table and f.under(card),
    "duck_the_points": lambda f, card, points: f.stake() == points and f.under(card),
    "duck_before_a_void": lambda f, card, seat, suit: (
        f.under(card) and seat in f.behind and suit == f.suit and not of(suit, f.hands[seat])
    ),
    "shed_a_top_spade": lambda f: (
        f.card in ("AS", "KS") and "QS" in f.out and not any(f.holds(s, ["QS"]) for s in f.behind)
    ),
    "stay_below_the_queen": lambda f: low_spades(f.move) and f.may_come(["QS"]),
    "hold_the_queen_back": lambda f: "QS" in f.kept and f.top[1] == "S" and f.top[0] not in "AK",
    "take_a_clean_trick": lambda f: not f.behind and f.on_top and not points(f.table + f.move),
    "play_high_on_the_first_trick": lambda f, suit: (
        f.highest(suit) and not f.done and not f.rules.points_on_first_trick
    ),
    "duck_high": lambda f, card: (
        f.under(card)
        and f.card != f.mine[0]
        and not any(rank(f.card) < rank(other) < rank(card) for other in of(f.suit, f.legal))
    ),
    "duck": lambda f, card: f.under(card),
    "overtake_the_shooter": lambda f, seat: f.has_all(seat) and f.taker == seat and f.on_top,
    "cannot_duck_so_play_high": lambda f, card: f.cannot_duck(card) and f.highest(f.suit),
    "cannot_duck_so_play_low": lambda f, card: (
        f.cannot_duck(card) and f.card == f.legal[0] and f.may_come(f.higher)
    ),
    "shed_high_while_clean": lambda f, suit: f.highest(suit) and not points(f.table + f.move),
    "keep_the_lowest": lambda f, card: card == f.mine[0] and card in f.kept,
    "keep_a_stopper": lambda f, seat, card: f.has_all(seat) and card == f.mine[-1] != f.card,
    # Discarding
    "spare_a_rival": lambda f, seat: "QS" in f.kept and f.taker == seat and f.would_bust(seat),
    "split_the_points": lambda f, seat: (
        f.has_all(seat) and seat not in [f.taker, *f.behind] and points(f.move)
    ),
    "discard_the_queen": lambda f: f.card == "QS" and not f.on_top,
    "discard_a_top_spade": lambda f: f.card in ("AS", "KS") and "QS" in f.out,
    "keep_the_points": lambda f: f.no_rival_scored and not points(f.table + f.move),
    "keep_a_heart_stopper": lambda f, seat, card: (
        f.has_all(seat) and card == of("H", f.hand)[-1] != f.card
    ),
    "discard_a_high_heart": lambda f, count: f.highest("H") and len(f.lower) == count,
    "discard_to_void": lambda f, suit: of(suit, f.hand) == f.move,
    "discard_a_winner": lambda f, suit: f.suit == suit and not f.higher,
    "discard_a_high_card": lambda f, suit, count, total: (
        (f.suit, len(f.lower), len(f.higher + f.lower)) == (suit, count, total)
    ),
    "discard_a_heart": lambda f: f.suit == "H" and not f.on_top,
    "discard_to_shorten": lambda f, suit, count: f.suit == suit and len(f.mine) == count + 1,
    "discard_the_highest": lambda f, suit: f.highest(suit),
}


def is_true(game: Game, move: list[str], reason: str, arguments: Mapping[str, Any]) -> bool:
    return bool(CLAIMS[reason](Facts(game, move), **arguments))
