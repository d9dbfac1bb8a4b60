"""What each plan must bring about, as a yes or a no for one hand that has been played out."""

from collections.abc import Callable

from corazones import View
from corazones.coach.reasons import Arguments, Plan
from corazones.rules.cards import QUEEN_OF_SPADES, SPADES, SUITS, Card, parse_cards
from corazones.rules.scoring import add_scores, ends_game, moon_shooter, score_hand
from corazones.rules.tricks import Trick

from ..playouts import Playout

SOON = 3
"""A queen is flushed if she falls within this many tricks, counting the present one."""


class Case:
    """A playout, read for the seat that was advised and for the sentence that it was told."""

    def __init__(self, view: View, said: Arguments, end: Playout) -> None:
        self.view, self.said, self.end, self.me = view, said, end, view.seat
        self.ours = view.rules.side(view.seat)
        self.taken = [card for seat in self.ours for card in end.taken[seat]]
        """The cards in the tricks of the seat's side."""
        self.now = end.tricks[0]
        self.later = end.tricks if view.phase == "pass" else end.tricks[1:]
        self.shooter = moon_shooter(end.taken, view.rules)

    def card(self, *names: str) -> Card:
        return parse_cards(str(next(self.said[name] for name in names if name in self.said)))[0]

    def own(self, trick: Trick) -> Card:
        return dict(trick.plays)[self.me]

    def in_suit(self, *names: str) -> list[Trick]:
        """The later tricks in the suit of the first of these arguments that the sentence has."""
        return [trick for trick in self.later if trick.cards[0].suit == self.card(*names).suit]

    def discards(self) -> list[Card]:
        """What the seat later throws on the suit that the sentence names."""
        suit = SUITS.index(str(self.said["suit"]))
        own = [self.own(trick) for trick in self.later if trick.cards[0].suit == suit]
        return [card for card in own if card.suit != suit]

    def costs(self, trick: Trick) -> bool:
        return trick.winner in self.ours and self.view.rules.points(trick.cards) > 0

    def totals(self) -> tuple[int, ...]:
        view = self.view
        return add_scores(view.totals, score_hand(self.end.taken, view.rules, view.totals).scores)


def flushed(c: Case) -> bool:
    """The queen falls soon, on a spade lead, and a rival takes her."""
    spades = [trick for trick in c.end.tricks[:SOON] if trick.cards[0].suit == SPADES]
    return any(QUEEN_OF_SPADES in trick.cards and trick.winner not in c.ours for trick in spades)


def guarded(c: Case) -> bool:
    """The seat does not take the queen on a spade lead."""
    spades = [trick for trick in c.end.tricks if trick.cards[0].suit == SPADES]
    return not any(QUEEN_OF_SPADES in trick.cards and trick.winner in c.ours for trick in spades)


def dodged(c: Case) -> bool:
    """A rival takes the queen."""
    return QUEEN_OF_SPADES not in c.taken


def dropped_in_the_void(c: Case) -> bool:
    """The seat discards the queen on that suit, and a rival takes her."""
    return QUEEN_OF_SPADES in c.discards() and dodged(c)


def voided(c: Case) -> bool:
    """The seat later discards on that suit."""
    return bool(c.discards())


def shed(c: Case) -> bool:
    """The seat takes no points on a later trick of that card's suit."""
    return not any(map(c.costs, c.in_suit("cards", "move")))


def ducked(c: Case) -> bool:
    """The seat takes no points on this trick."""
    return not c.costs(c.now)


def off_lead(c: Case) -> bool:
    """Another seat takes this trick."""
    return c.now.winner != c.me


def exited(c: Case) -> bool:
    """The seat is never stuck on lead: it wins no later trick that it leads."""
    return not any(trick.plays[0][0] == trick.winner == c.me for trick in c.later)


def stayed_under(c: Case) -> bool:
    """The seat wins no later trick of that card's suit."""
    return all(trick.winner != c.me for trick in c.in_suit("other", "card"))


def stopped(c: Case) -> bool:
    """No rival shoots the moon."""
    return c.shooter in (None, *c.ours)


def shot(c: Case) -> bool:
    """The seat shoots the moon."""
    return c.shooter in c.ours


def fed(c: Case) -> bool:
    """That rival ends the hand holding the advised card."""
    fed = c.view.rules.side(int(c.said["seat"]))
    return any(c.card("move") in c.end.taken[seat] for seat in fed)


def alive(c: Case) -> bool:
    """The game goes on after this hand."""
    return not ends_game(c.totals(), c.view.rules)


def won(c: Case) -> bool:
    """The game ends with this hand, and the seat is first."""
    return not alive(c) and c.totals()[c.me] == min(c.totals())


def avoided(c: Case) -> bool:
    """A rival takes that penalty card."""
    return c.card("card") not in c.taken


def gained(c: Case) -> bool:
    """The seat takes that bonus card."""
    return c.card("card") in c.taken


def spared(c: Case) -> bool:
    """The seat's side does not take the `points` named, or any, from the seat's card now."""
    added = c.view.rules.penalties[c.own(c.now)]
    return c.now.winner not in c.ours or added < int(c.said.get("points", 1))


def taken_over(c: Case) -> bool:
    """The partner does not take this trick, and so does not lead the next."""
    return c.now.winner != c.view.rules.partner(c.me)


EVENTS: dict[Plan, Callable[[Case], bool]] = {
    Plan.FLUSH_THE_QUEEN: flushed,
    Plan.GUARD_THE_QUEEN: guarded,
    Plan.DODGE_THE_QUEEN: dodged,
    Plan.UNLOAD_THE_QUEEN: dodged,
    Plan.VOID_FOR_THE_QUEEN: dropped_in_the_void,
    Plan.MAKE_A_VOID: voided,
    Plan.SHED_A_DANGER: shed,
    Plan.DUCK_THE_POINTS: ducked,
    Plan.GET_OFF_LEAD: off_lead,
    Plan.KEEP_AN_EXIT: exited,
    Plan.KEEP_A_LOW_CARD: stayed_under,
    Plan.STOP_A_MOON: stopped,
    Plan.SHOOT_THE_MOON: shot,
    Plan.FEED_THE_LEADER: fed,
    Plan.KEEP_THE_GAME_ALIVE: alive,
    Plan.END_THE_GAME: won,
    Plan.DODGE_A_PENALTY: avoided,
    Plan.WIN_THE_BONUS: gained,
    Plan.SPARE_THE_PARTNER: spared,
    Plan.TAKE_OVER: taken_over,
}
