"""One hand, from the deal to the last trick. It knows every card, so no player is given one."""

from typing import Literal, NamedTuple, TypeVar

from .cards import Card, Cards
from .deals import Deal
from .legal import IllegalMove, Reason, breaks_hearts, legal_cards, objection, wrong_pass
from .options import Rules
from .scoring import HandScore, Scores, score_hand
from .tricks import Plays, Trick, cards_taken, finished_tricks, open_trick, winning_play

T = TypeVar("T")
Phase = Literal["pass", "play", "over"]


class HandRecord(NamedTuple):
    """What is stored of a hand. All else comes from replaying it."""

    deal: Deal
    drawn_leader: int | None
    """Who leads the first trick, under the rules that name a seat at the deal."""
    passes: tuple[Cards, ...]
    plays: Cards

    def __repr__(self) -> str:
        return f"<HandRecord of {len(self.plays)} plays>"

    @property
    def moves(self) -> list[Cards]:
        """The passes in seat order, then the plays."""
        return [cards for cards in self.passes if cards] + [(card,) for card in self.plays]

    def first(self, moves: int) -> "HandRecord":
        """The same hand, stopped after so many moves."""
        passers = [seat for seat, cards in enumerate(self.passes) if cards][:moves]
        passes = tuple(cards if seat in passers else () for seat, cards in enumerate(self.passes))
        return self._replace(passes=passes, plays=self.plays[: moves - len(passers)])


class Hand(NamedTuple):
    """A hand in progress. Build one with `Hand.dealt` or `Hand.replay`."""

    rules: Rules
    number: int
    deal: Deal
    drawn_leader: int | None
    passes: tuple[Cards, ...]
    plays: Plays
    held: tuple[Cards, ...]
    phase: Phase
    turn: int | None
    legal: Cards
    hearts_broken: bool
    totals: Scores
    """Before this hand. Some house rules score by them."""

    def __repr__(self) -> str:
        return f"<Hand {self.number}, {self.phase}, {len(self.plays)} cards played>"

    @staticmethod
    def dealt(rules: Rules, number: int, deal: Deal, drawn_leader: int | None = None) -> "Hand":
        dealt = rules, number, deal, drawn_leader, ((),) * rules.seats
        hand = Hand(*dealt, (), deal, "pass", 0, deal[0], False, rules.no_scores)
        return hand if hand.pass_offset else hand._open_play(deal)

    @staticmethod
    def replay(rules: Rules, number: int, record: HandRecord, totals: Scores = ()) -> "Hand":
        hand = Hand.dealt(rules, number, record.deal, record.drawn_leader)
        for seat, cards in enumerate(record.passes):
            if cards:
                hand = hand.pass_cards(seat, cards)
        for card in record.plays:
            hand = hand.play(card)
        return hand._replace(totals=totals or rules.no_scores)

    @property
    def record(self) -> HandRecord:
        plays = tuple([card for _, card in self.plays])
        return HandRecord(self.deal, self.drawn_leader, self.passes, plays)

    @property
    def pass_offset(self) -> int:
        return self.rules.pass_offset(self.number)

    @property
    def leader(self) -> int | None:
        """Who leads the first trick, once the table knows it."""
        if self.phase == "pass":
            return self.drawn_leader
        return self.plays[0][0] if self.plays else self.turn

    @property
    def trick(self) -> Plays:
        return open_trick(self.plays, self.rules.seats)

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return finished_tricks(self.plays, self.rules.seats)

    @property
    def taken(self) -> tuple[Cards, ...]:
        return cards_taken(self.plays, self.rules.seats)

    @property
    def hand_score(self) -> HandScore:
        return score_hand(self.taken, self.rules, self.totals)

    @property
    def scores(self) -> Scores:
        return self.hand_score.scores

    def turned(self, seat: int) -> "Hand":
        """The same hand as `seat` is shown it, with the seats renumbered so that it is seat 0."""
        if not seat:
            return self
        seats, leader = self.rules.seats, self.drawn_leader
        passes, held = from_seat(self.passes, seat), from_seat(self.held, seat)
        turned = self._replace(
            deal=from_seat(self.deal, seat),
            drawn_leader=None if leader is None else (leader - seat) % seats,
            passes=passes,
            plays=tuple([((player - seat) % seats, card) for player, card in self.plays]),
            held=held,
            turn=None if self.turn is None else (self.turn - seat) % seats,
            totals=from_seat(self.totals, seat),
        )
        if self.phase != "pass":
            return turned
        # Seats pass in any order, so the turn is that of the first one that has yet to pass.
        turn = passes.index(())
        return turned._replace(turn=turn, legal=held[turn])

    def received(self, seat: int) -> Cards:
        """The cards passed to a seat, which it sees only when all have passed."""
        return () if self.phase == "pass" else self.passes[seat - self.pass_offset]

    def apply(self, move: Cards, seat: int | None = None) -> "Hand":
        if self.turn is None:
            raise IllegalMove(Reason.GAME_OVER)
        if self.phase == "pass":
            return self.pass_cards(self.turn if seat is None else seat, move)
        if seat not in (None, self.turn):
            raise IllegalMove(Reason.NOT_YOUR_TURN)
        if len(move) != 1:
            raise IllegalMove(Reason.PLAY_ONE_CARD)
        return self.play(move[0])

    def pass_cards(self, seat: int, cards: Cards) -> "Hand":
        """One seat's pass. Seats choose unseen, so their order changes nothing."""
        if self.phase != "pass":
            raise IllegalMove(Reason.PLAY_ONE_CARD)
        if self.passes[seat]:
            raise IllegalMove(Reason.ALREADY_PASSED)
        if not len(cards) == len(set(cards)) == self.rules.pass_size:
            raise wrong_pass(self.rules)
        for card in cards:
            if card not in self.held[seat]:
                raise IllegalMove(Reason.CARD_NOT_HELD, card=card.name)
        passes = _put(self.passes, seat, tuple(sorted(cards)))
        held = _put(self.held, seat, tuple([c for c in self.held[seat] if c not in cards]))
        if () in passes:
            turn = passes.index(())
            return self._replace(passes=passes, held=held, turn=turn, legal=held[turn])
        gifts = [passes[seat - self.pass_offset] for seat in range(self.rules.seats)]
        held = tuple(tuple(sorted(kept + gift)) for kept, gift in zip(held, gifts, strict=True))
        return self._replace(passes=passes)._open_play(held)

    def play(self, card: Card) -> "Hand":
        seat, seats = self.turn, self.rules.seats
        if seat is None or self.phase == "pass" or card not in self.legal:
            raise self.why_not(card)
        plays = (*self.plays, (seat, card))
        at = self.held[seat].index(card)
        held = _put(self.held, seat, self.held[seat][:at] + self.held[seat][at + 1 :])
        broken = self.hearts_broken or breaks_hearts(card, self.rules)
        dealt = self.rules, self.number, self.deal, self.drawn_leader, self.passes
        if len(plays) == len(self.rules.deck):
            return Hand(*dealt, plays, held, "over", None, (), broken, self.totals)
        turn = (seat + 1) % seats if len(plays) % seats else winning_play(plays[-seats:])[0]
        legal = legal_cards(held[turn], self.rules, plays, broken)
        return Hand(*dealt, plays, held, "play", turn, legal, broken, self.totals)

    def why_not(self, card: Card) -> IllegalMove:
        """The refusal of a card that the seat to move cannot play."""
        if self.turn is None:
            return IllegalMove(Reason.GAME_OVER)
        if self.phase == "pass":
            return wrong_pass(self.rules)
        return objection(card, self.held[self.turn], self.rules, self.plays, self.hearts_broken)

    def _open_play(self, held: tuple[Cards, ...]) -> "Hand":
        turn = self.drawn_leader
        if turn is None:
            turn = next(seat for seat, cards in enumerate(held) if self.rules.lowest_club in cards)
        legal = legal_cards(held[turn], self.rules, (), False)
        return self._replace(held=held, phase="play", turn=turn, legal=legal)


def from_seat(by_seat: tuple[T, ...], seat: int) -> tuple[T, ...]:
    """What each seat has, in playing order from `seat`."""
    return by_seat[seat:] + by_seat[:seat]


def _put(by_seat: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    return (*by_seat[:seat], cards, *by_seat[seat + 1 :])
