"""A position and a move in plain text, read from the true deal with none of the coach's code."""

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
    def __init__(self, game: Game, move: list[str]) -> None:
        assert game.turn is not None
        self.game, self.passing = game, game.hand.phase == "pass"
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

    def stake(self) -> int:
        return points(self.table) - 10 * (self.rules.jack_of_diamonds and "JD" in self.table)

    def all_alike(self) -> bool:
        ranks = [rank(card) for card in self.legal]
        live = [rank(card) for card in of(self.suit, self.out + [self.top] * bool(self.top))]
        special = ["QS", "JD"] if self.rules.jack_of_diamonds else ["QS"]
        same = of(self.suit, self.legal) == self.legal and not set(special) & set(self.legal)
        return same and not any(min(ranks) < other < max(ranks) for other in live)

    def after(self, card: str) -> "Facts":
        """The same position, with another card for the move."""
        return Facts(self.game, [card])

    def touch(self, card: str) -> bool:
        special = {"QS", "JD"} if self.rules.jack_of_diamonds else {"QS"}
        low, high = sorted([rank(card), rank(self.card)])
        live = of(self.suit, self.out + [self.top] * bool(self.top))
        between = any(low < rank(other) < high for other in live)
        alike = card[1] == self.suit and not between and not special & {card, self.card}
        return alike or card == self.card

    def unscored(self) -> list[str]:
        return self.hand + self.out + self.table

    def matters(self) -> bool:
        jack = self.rules.jack_of_diamonds and "JD" in self.unscored()
        scoring = jack or points(self.unscored()) > 0
        return self.passing or (scoring and not all(map(self.touch, self.legal)))

    def endings(self) -> list[tuple[int, list[str]]]:
        """Every way that the true hands can finish this trick: its taker and its cards."""
        tricks = [[*self.trick, (self.me, self.card)]]
        for seat in self.behind:
            choices = of(tricks[0][0][1][1], self.hands[seat]) or self.hands[seat]
            tricks = [[*trick, (seat, card)] for trick in tricks for card in choices]
        return [(winner(trick)[0], [card for _, card in trick]) for trick in tricks]

    def plain_taker(self) -> int | None:
        """Who is sure to take the trick, by the cards played and the voids shown alone."""
        seat, top = winner([*self.trick, (self.me, self.card)])
        higher = [card for card in of(top[1], self.out) if rank(card) > rank(top)]
        return None if self.may_come(higher) else seat

    def standing(self, with_trick: bool) -> list[int]:
        """The totals with this hand's tricks and, if asked, the cards on the table and the move."""
        totals = list(self.totals)
        for trick in [*self.done, *[[*self.trick, (self.me, self.card)]] * with_trick]:
            cards = [card for _, card in trick]
            jack = self.rules.jack_of_diamonds and "JD" in cards
            totals[winner(trick)[0]] += points(cards) - 10 * jack
        return totals

    def height(self) -> float:
        return len(self.lower) / len(self.lower + self.higher)
