"""Games built from a pool of finished hands, which are read here without the rules engine."""

from datetime import UTC, datetime
from pathlib import Path

from corazones import Game, Rules
from corazones.progress.career import Career, after_hand
from corazones.rules.cards import parse_cards
from corazones.rules.hand import Hand, HandRecord

NOON = datetime(2030, 5, 17, 12, tzinfo=UTC)
POOL_FILE = Path(__file__).parents[1] / "fixtures" / "progress" / "hands.txt"


def rank(card):
    return "23456789TJQKA".index(card[0])


def worth(cards):
    return sum(13 if card == "QS" else card[1] == "H" for card in cards)


class Trick:
    def __init__(self, leader, cards):
        self.leader, self.cards, self.suit = leader, cards, cards[0][1]
        self.by_seat = {(leader + at) % 4: card for at, card in enumerate(cards)}
        self.top = max((card for card in cards if card[1] == self.suit), key=rank)
        self.winner = (leader + cards.index(self.top)) % 4
        self.points = worth(cards)
        self.mine = self.by_seat[0]


class Facts:
    """What happened to seat 0 in a hand."""

    def __init__(self, leader, plays, number=4, passes=((),) * 4):
        self.leader, self.plays, self.number, self.passes = leader, plays, number, passes
        self.offset = (0, 1, 3, 2)[number % 4]
        self.tricks = []
        for at in range(0, 52, 4):
            self.tricks.append(Trick(leader, plays[at : at + 4]))
            leader = self.tricks[-1].winner
        self.starts = [[trick.by_seat[seat] for trick in self.tricks] for seat in range(4)]
        self.points = tuple(sum(t.points for t in self.tricks if t.winner == s) for s in range(4))
        self.start, self.taken = self.starts[0], self.points[0]
        self.passed, self.received = passes[0], passes[-self.offset]
        self.won = [trick for trick in self.tricks if trick.winner == 0]
        self.discards = [trick.mine for trick in self.tricks if trick.mine[1] != trick.suit]
        self.queen = next(trick for trick in self.tricks if "QS" in trick.cards)
        self.moon = self.taken == 26
        self.clean = self.taken == 0 and 26 not in self.points

    def held(self, letter):
        """How many cards of a suit, or of a rank, seat 0 started with."""
        return sum(letter in card for card in self.start)

    def turned(self, seats):
        return Facts((self.leader + seats) % 4, self.plays)

    def replay(self, rules, number):
        """The same plays as hand `number` of a game. The rules engine checks every move."""
        offset, passes = rules.pass_offset(number), self.passes
        if offset != self.offset:
            passes = [self.starts[(seat + offset) % 4][:3] if offset else () for seat in range(4)]
        deal = [{*self.starts[seat], *passes[seat]} - {*passes[seat - offset]} for seat in range(4)]
        record = HandRecord(_by_seat(deal), None, _by_seat(passes), _cards(self.plays))
        return Hand.replay(rules, number, record)


def _cards(names):
    return parse_cards(" ".join(names))


def _by_seat(names):
    return tuple(tuple(sorted(_cards(seat))) for seat in names)


def read_hand(line):
    number, leader, passes, plays = (part.split() for part in line.split("|"))
    by_seat = [passes[at : at + 3] for at in range(0, 12, 3)]
    return Facts(int(*leader), plays, int(*number), by_seat)


POOL = [read_hand(line) for line in POOL_FILE.read_text("utf-8").splitlines() if line[0] != "#"]
TURNED = [hand.turned(seats) for hand in POOL for seats in range(4)]

# Hands by the points that each seat takes.
MOON, RIVALS_MOON = (26, 0, 0, 0), (0, 26, 0, 0)
LEFT, ACROSS, RIGHT = (0, 25, 1, 0), (0, 0, 25, 1), (0, 0, 1, 25)
ONE_HEART, BARE_QUEEN, DISASTER = (1, 0, 0, 25), (13, 4, 4, 5), (25, 1, 0, 0)
WIN, LOSS = [LEFT, ACROSS, LEFT, LEFT, LEFT], [DISASTER] * 4


def hand_where(wanted):
    """A hand given outright, by each seat's points, or by a condition."""
    if isinstance(wanted, Facts):
        return wanted
    return next(h for h in TURNED if (wanted(h) if callable(wanted) else h.points == wanted))


def after_each_hand(script, *, totals=(0, 0, 0, 0), first=1, **options):
    rules, game = Rules(**options), None
    for number, wanted in enumerate(script, first):
        hand = hand_where(wanted).replay(rules, number)
        assert game is None or not game.over, "the script is longer than its game"
        game = game.with_hand(hand) if game else Game.set_up(hand, seed=1, totals=totals)
        yield game


def play(script, career=None, *, level="expert", helped=False, now=NOON, **setting):
    """The career after those hands, and what the last one earned."""
    career = career or Career()
    for game in after_each_hand(script, **setting):
        career, earned = after_hand(career, game, seat=0, level=level, helped=helped, now=now)
    return career, earned


def career_of(*scripts, career=None, **setting):
    for script in scripts:
        career, _ = play(script, career, **setting)
    return career
