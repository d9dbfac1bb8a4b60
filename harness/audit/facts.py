"""A position and a move in plain text, read from the true deal with none of the coach's code."""

from collections.abc import Iterable
from functools import cache

from corazones import Game, Rules

ORDER = "23456789TJQKA"
LEFT_OUT = {3: ["2D"], 4: [], 5: ["2C", "2D"], 6: ["2C", "3C", "2D", "3D"]}


def rank(card: str) -> int:
    return ORDER.index(card[0])


def of(suit: str, cards: list[str]) -> list[str]:
    return sorted([card for card in cards if card[1] == suit], key=rank)


@cache
def values(rules: Rules) -> dict[str, int]:
    usual = {r + s: int(s == "H") for s in "CDHS" for r in ORDER}
    return usual | {"QS": 13, "JD": -10 * rules.jack_of_diamonds} | dict(rules.values)


def side(rules: Rules, seat: int) -> set[int]:
    return {seat, (seat + 2) % 4} if rules.partners else {seat}


def winner(trick: list[tuple[int, str]]) -> tuple[int, str]:
    return max([play for play in trick if play[1][1] == trick[0][1][1]], key=lambda p: rank(p[1]))


class Facts:
    def __init__(self, game: Game, move: list[str]) -> None:
        assert game.turn is not None
        self.game, self.passing = game, game.hand.phase == "pass"
        self.rules, self.totals, self.me, self.move = game.rules, game.totals, game.turn, move
        self._others: dict[str, Facts] = {}
        self.value, size = values(self.rules), self.rules.seats
        self.seats, self.ours = range(size), side(self.rules, self.me)
        self.rivals = [seat for seat in self.seats if seat not in self.ours]
        self.partner = min(self.ours - {self.me}, default=None)
        self.sides = [seat for seat in self.seats if seat == min(side(self.rules, seat))]
        self.deck = [r + s for s in "CDHS" for r in ORDER if r + s not in LEFT_OUT[size]]
        self.bare_bonus = self.rules.no_trick_bonus and self.partner is None
        self.moon = sum(value for value in self.value.values() if value > 0)
        self.hands = [[str(card) for card in cards] for cards in game.hand.held]
        self.hand, self.card, self.suit = self.hands[self.me], move[0], move[0][1]
        self.legal = [str(card) for card in game.hand.legal]
        self.kept = [card for card in self.hand if card not in move]
        self.plays = [(seat, str(card)) for seat, card in game.hand.plays]
        self.done = [self.plays[at - size : at] for at in range(size, len(self.plays) + 1, size)]
        self.trick = self.plays[size * len(self.done) :]
        self.table = [card for _, card in self.trick]
        self.taker, self.top = winner(self.trick) if self.trick else (-1, "")
        self.behind = [(self.me + n) % size for n in range(1, size - len(self.trick))]
        gone = self.hand + [card for _, card in self.plays]
        self.out = [card for card in self.deck if card not in gone]
        self.higher = [c for c in of(self.suit, self.out) if rank(c) > rank(self.card)]
        self.lower = [c for c in of(self.suit, self.out) if rank(c) < rank(self.card)]
        self.mine = of(self.suit, self.hand)
        self.taken = [
            sum(
                self.points([c for _, c in trick])
                for trick in self.done
                if winner(trick)[0] in side(self.rules, seat)
            )
            for seat in self.seats
        ]
        """For each seat, its side's points."""
        self.scored = sum(self.taken[seat] for seat in self.sides)
        self.on_top = winner([*self.trick, (self.me, self.card)])[0] == self.me
        self.sure = self.on_top and not any(self.holds(seat, self.higher) for seat in self.behind)
        self.no_rival_scored = self.taken[self.me] == self.scored
        self.under_a_rival = not self.on_top and self.taker in self.rivals
        self.under_the_partner = not self.on_top and self.taker == self.partner

    def points(self, cards: list[str]) -> int:
        """Penalty points, without the cards that take some off."""
        return sum(max(self.value[card], 0) for card in cards)

    def usual(self, points: float) -> float:
        return 26 * points / self.moon

    def high_penalty(self, card: str) -> bool:
        return self.usual(self.value[card]) >= 3

    def scoreless(self) -> bool:
        return not any(self.value[card] for card in self.table + self.move)

    def winners(self) -> set[int]:
        """The seats whose side has taken a trick."""
        return {seat for trick in self.done for seat in side(self.rules, winner(trick)[0])}

    def holds(self, seat: int, cards: list[str]) -> bool:
        return any(card in self.hands[seat] for card in cards)

    def shown_void(self, seat: int, suit: str) -> bool:
        tricks = [trick for trick in [*self.done, self.trick] if trick and trick[0][1][1] == suit]
        return any(who == seat and card[1] != suit for trick in tricks for who, card in trick)

    def may_come(self, cards: list[str], among: Iterable[int] | None = None) -> bool:
        """Whether one of these cards could be with a seat that has yet to play."""
        out = [card for card in cards if card in self.out]
        seats = self.behind if among is None else {*self.behind} & {*among}
        return any(not self.shown_void(seat, card[1]) for seat in seats for card in out)

    def under(self, card: str) -> bool:
        return card == self.top and self.suit == card[1] and rank(self.card) < rank(card)

    def has_all(self, seat: int) -> bool:
        return seat in self.rivals and 0 < self.taken[seat] == self.scored < self.moon

    def highest(self, suit: str) -> bool:
        return self.suit == suit and self.card == self.mine[-1]

    def cannot_duck(self, card: str) -> bool:
        return card == self.top and self.suit == card[1] and rank(self.mine[0]) > rank(card)

    def stake(self) -> int:
        return sum(self.value[card] for card in self.table)

    def all_alike(self) -> bool:
        return all(map(self.touch, self.legal))

    def after(self, card: str) -> "Facts":
        """The same position, with another card for the move."""
        if card not in self._others:
            self._others[card] = Facts(self.game, [card])
            self._others[card]._others = self._others
        return self._others[card]

    def touch(self, card: str) -> bool:
        low, high = sorted([rank(card), rank(self.card)])
        live = of(self.suit, self.out + [self.top] * bool(self.top))
        between = any(low < rank(other) < high for other in live)
        return card[1] == self.suit and not between and self.value[card] == self.value[self.card]

    def unscored(self) -> list[str]:
        return self.hand + self.out + self.table

    def at_stake(self) -> bool:
        sun = self.rules.sun and len(self.winners()) <= len(self.ours)
        bare = self.bare_bonus and self.winners() != {*self.seats} and self.moon not in self.taken
        return sun or bare or any(self.value[card] for card in self.unscored())

    def matters(self) -> bool:
        return self.passing or (self.at_stake() and not self.all_alike())

    def endings(self) -> list[tuple[int, list[str]]]:
        """The ways that the true hands can finish this trick: its taker and its cards."""
        tricks = [[*self.trick, (self.me, self.card)]]
        for seat in self.behind:
            choices = of(tricks[0][0][1][1], self.hands[seat]) or self.hands[seat]
            # Of cards worth the same, only the highest and the lowest can change the outcome.
            alike = [[c for c in choices if self.value[c] == self.value[it]] for it in choices]
            choices = sorted({pick(cards, key=rank) for cards in alike for pick in (min, max)})
            tricks = [[*trick, (seat, card)] for trick in tricks for card in choices]
        return [(winner(trick)[0], [card for _, card in trick]) for trick in tricks]

    def goes_to(self, seats: Iterable[int]) -> bool:
        """Whether one of these seats takes the trick, however the true hands finish it."""
        return {taker for taker, _ in self.endings()} <= {*seats}

    def plain_taker(self, or_partner: bool = False) -> int | None:
        """Who is sure to take the trick, by the cards played and the voids shown alone."""
        seat, top = winner([*self.trick, (self.me, self.card)])
        higher = [card for card in of(top[1], self.out) if rank(card) > rank(top)]
        others = {*self.seats} - side(self.rules, seat) if or_partner else None
        return None if self.may_come(higher, others) else seat

    def standing(self, with_trick: bool) -> list[int]:
        """The totals if the hand were scored now: if asked, with the trick and the move."""
        return self._halved(self.unhalved(with_trick))

    def unhalved(self, with_trick: bool) -> list[int]:
        rules, piles = self.rules, [list[str]() for _ in self.seats]
        for trick in [*self.done, *[[*self.trick, (self.me, self.card)]] * with_trick]:
            for seat in side(rules, winner(trick)[0]):
                piles[seat] += [card for _, card in trick]
        points = [self.points(pile) for pile in piles]
        base = [
            total + sum(min(self.value[card], 0) for card in pile)
            for total, pile in zip(self.totals, piles, strict=True)
        ]
        if self.moon not in points:
            bare = [-5 * (self.bare_bonus and not pile) for pile in piles]
            return [sum(parts) for parts in zip(base, points, bare, strict=True)]
        shooter = points.index(self.moon)
        worth = self.moon * (2 if rules.sun and len(piles[shooter]) == len(self.deck) else 1)
        shooters = side(rules, shooter)
        added = [total + worth * (seat not in shooters) for seat, total in enumerate(base)]
        after = self._halved(added)
        untied = after.count(min(after)) == len(shooters)
        over = max(after) >= rules.target and (rules.tie == "share" or untied)
        loses = over and after[shooter] > min(after)
        subtracts = rules.moon == "subtract" or (rules.moon == "best" and loses)
        return [total - worth * subtracts for total in added]

    def _halved(self, totals: list[int]) -> list[int]:
        halves, target = self.rules.exact_target_halves, self.rules.target
        return [target // 2 if halves and total == target else total for total in totals]

    def height(self) -> float:
        return len(self.lower) / max(len(self.lower + self.higher), 1)
