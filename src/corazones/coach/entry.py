"""A position as one player can tell it: their own cards, the pass, the cards played, the totals.

Nobody's hidden cards are needed. The player is seat 0, and play goes on to seat 1, on their left.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from ..formats.savefile import LARGEST_START
from ..knowledge.deals import possible_deals
from ..knowledge.seat import SeatKnowledge
from ..rules.cards import CLUBS, DECK, HEARTS, SUITS, Card, Cards, card_names
from ..rules.game import parse_move
from ..rules.legal import IllegalMove, Reason, legal_cards, objection, wrong_pass
from ..rules.options import CYCLE_LENGTHS, MAX_HAND_SIZE, PASS_SIZES, SEAT_COUNTS, STANDARD, Rules
from ..rules.scoring import Scores, ends_game
from ..rules.tricks import suit_led, winning_play
from ..rules.view import View

Seat = Annotated[int, range(SEAT_COUNTS[-1])]
Total = Annotated[int, range(-2 * LARGEST_START, 2 * LARGEST_START)]
"""The range admits any game that a file can start, since puzzles are made from its hands."""
Name = Annotated[str, range(8)]
Need = Literal["hand", "pass", "received", "leader", "play", "nothing"]
"""What an entry must be told next."""

EntryProblem = Literal[
    "entry_card_twice",
    "entry_left_out",
    "entry_hand_size",
    "entry_totals",
    "entry_partners_totals",
    "entry_no_such_seat",
    "entry_out_of_order",
    "entry_game_over",
    "entry_no_such_pass",
    "entry_wrong_leader",
    "entry_own_card",
    "entry_passed_elsewhere",
    "entry_revoke",
    "entry_must_follow",
    "entry_impossible",
]


class InvalidEntry(ValueError):
    def __init__(self, reason: EntryProblem, **arguments: str | int) -> None:
        super().__init__(reason)
        self.reason, self.arguments = reason, arguments


@dataclass(frozen=True)
class HandEntry:
    """Each part may be left short, as long as those after it are empty."""

    hand: Annotated[list[Name], range(MAX_HAND_SIZE + 1)]
    """As dealt."""
    pass_offset: Seat = 0
    """The seat that the player passed to; 0 for no pass."""
    passed: Annotated[list[Name], range(PASS_SIZES.stop)] = field(default_factory=list)
    received: Annotated[list[Name], range(PASS_SIZES.stop)] = field(default_factory=list)
    leader: Seat | None = None
    """Of the first trick. It may be left out where the lowest club tells."""
    plays: Annotated[list[Name], range(len(DECK) + 1)] = field(default_factory=list)
    totals: Annotated[list[Total], range(SEAT_COUNTS.stop)] = field(default_factory=list)
    """Before this hand, one for each seat. If it is left empty, they are all 0."""
    rules: Rules = STANDARD


def read_entry(entry: HandEntry) -> tuple[Need, View]:
    """What is still needed, and the view so far, whose `legal` is empty off turn.

    Raises `InvalidEntry` or `IllegalMove` for an entry that no deal could have led to.
    """
    dealt, passed, received, plays = map(
        parse_move, (entry.hand, entry.passed, entry.received, entry.plays)
    )
    _check_dealt(entry.rules, dealt, (*passed, *received, *plays))
    _check_distinct((*dealt, *received))
    _check_distinct(passed)
    _check_distinct(plays)
    view = _dealt(entry, dealt)
    size = entry.rules.pass_size if entry.pass_offset else 0
    for card in passed:
        if card not in dealt:
            raise IllegalMove(Reason.CARD_NOT_HELD, card=card.name)
    if len(dealt) < entry.rules.hand_size:
        return _stop_at("hand", view, passed, received, plays)
    if entry.rules.leader_known_at_the_deal and entry.leader is None:
        return _stop_at("leader", view, passed, received, plays)
    if size and max(len(passed), len(received)) > size:
        raise wrong_pass(entry.rules)
    if len(passed) < size:
        return _stop_at("pass", view._replace(turn=0, legal=view.hand), received, plays)
    if not size and (passed or received):
        raise InvalidEntry("entry_out_of_order")
    held = tuple(sorted({*dealt, *received} - {*passed}))
    view = view._replace(hand=held, passed=tuple(sorted(passed)), received=tuple(sorted(received)))
    if len(received) < size:
        return _stop_at("received", view, plays)
    if (leader := _leader(entry, view)) is None:
        return _stop_at("leader", view, plays)
    view = _on_turn(view._replace(phase="play", leader=leader), leader)
    for card in plays:
        view = _play(view, card)
    if view.plays:
        _check_fits(view)
    return "nothing" if view.turn is None else "play", view


def entry_of(view: View) -> HandEntry:
    """The entry that reads back as this view, turned so that its seat is 0."""
    return HandEntry(
        hand=card_names(sorted(holdings(view)[0])),
        pass_offset=view.pass_offset,
        passed=card_names(view.passed),
        received=card_names(view.received),
        leader=None if view.leader is None else (view.leader - view.seat) % view.rules.seats,
        plays=[card.name for _, card in view.plays],
        totals=[*view.totals[view.seat :], *view.totals[: view.seat]],
        rules=view.rules,
    )


def holdings(view: View) -> tuple[set[Card], set[Card]]:
    """The seat's cards as dealt, and as they stood after the pass."""
    held = {*view.hand, *(card for seat, card in view.plays if seat == view.seat)}
    return held.difference(view.received).union(view.passed), held


def _check_dealt(rules: Rules, dealt: Cards, others: Cards) -> None:
    for card in (*dealt, *others):
        if card in rules.left_out:
            raise InvalidEntry("entry_left_out", card=card.name, seats=rules.seats)
    if len(dealt) > rules.hand_size:
        raise InvalidEntry("entry_hand_size", size=rules.hand_size, seats=rules.seats)


def _checked_totals(entry: HandEntry) -> Scores:
    rules, totals = entry.rules, tuple(entry.totals) or entry.rules.no_scores
    if len(totals) != rules.seats:
        raise InvalidEntry("entry_totals", seats=rules.seats)
    if any(totals[side[0]] != totals[side[-1]] for side in rules.sides):
        raise InvalidEntry("entry_partners_totals")
    if ends_game(totals, rules):
        raise InvalidEntry("entry_game_over", target=rules.target)
    return totals


def _check_distinct(cards: Cards) -> None:
    for at, card in enumerate(cards):
        if card in cards[:at]:
            raise InvalidEntry("entry_card_twice", card=card.name)


def _stop_at(need: Need, view: View, *later: Cards) -> tuple[Need, View]:
    """The entry stops at this part, so the `later` parts must be empty."""
    if any(later):
        raise InvalidEntry("entry_out_of_order")
    return need, view


def _dealt(entry: HandEntry, dealt: Cards) -> View:
    rules, totals, offset = entry.rules, _checked_totals(entry), entry.pass_offset
    if entry.leader is not None and entry.leader >= rules.seats:
        raise InvalidEntry("entry_no_such_seat", seats=rules.seats)
    numbers = [number for number in CYCLE_LENGTHS if rules.pass_offset(number) == offset]
    if not numbers:
        raise InvalidEntry("entry_no_such_pass")
    drawn = entry.leader if rules.leader_known_at_the_deal else None
    return View(
        seat=0,
        rules=rules,
        totals=totals,
        hand_number=numbers[0],
        phase="pass",
        turn=None,
        hand=tuple(sorted(dealt)),
        legal=(),
        pass_offset=offset,
        passed=(),
        received=(),
        leader=drawn,
        plays=(),
    )


def _leader(entry: HandEntry, view: View) -> int | None:
    if view.rules.leader_known_at_the_deal:
        return entry.leader
    club = view.rules.lowest_club
    if club in view.hand:
        possible = [0]
    elif club in view.passed:
        possible = [view.pass_offset]
    else:
        possible = list(range(1, len(view.totals)))
    if entry.leader is not None and entry.leader not in possible:
        raise InvalidEntry("entry_wrong_leader", card=club.name)
    return possible[0] if len(possible) == 1 else entry.leader


def _on_turn(view: View, turn: int) -> View:
    legal = () if turn else legal_cards(view.hand, view.rules, view.plays, view.hearts_broken)
    return view._replace(turn=turn, legal=legal)


def _play(view: View, card: Card) -> View:
    seat, seats = view.turn, view.rules.seats
    assert seat is not None
    if seat:
        _check_other(view, seat, card)
    elif card not in view.legal:
        raise objection(card, view.hand, view.rules, view.plays, view.hearts_broken)
    plays = (*view.plays, (seat, card))
    view = view._replace(plays=plays, hand=tuple(one for one in view.hand if one != card))
    if len(plays) == len(view.rules.deck):
        return view._replace(phase="over", turn=None, legal=())
    return _on_turn(view, (seat + 1) % seats if view.trick else winning_play(plays[-seats:])[0])


def _check_other(view: View, seat: int, card: Card) -> None:
    """Check that another seat may hold the card. `_check_fits` checks that it may play it."""
    if card in view.hand:
        raise InvalidEntry("entry_own_card", card=card.name)
    club = view.rules.lowest_club
    if not view.plays and view.rules.first_lead == "two_of_clubs" and card != club:
        raise IllegalMove(Reason.MUST_LEAD_TWO_OF_CLUBS, card=card.name, club=club.name)
    if not view.plays and view.rules.first_lead == "any_club" and card.suit != CLUBS:
        raise IllegalMove(Reason.MUST_LEAD_A_CLUB, card=card.name)
    if card in view.passed and seat != view.pass_offset:
        raise InvalidEntry("entry_passed_elsewhere", card=card.name, seat=view.pass_offset)
    for number, trick in enumerate(view.tricks, 1):
        if trick.cards[0].suit == card.suit != dict(trick.plays)[seat].suit:
            raise InvalidEntry("entry_revoke", seat=seat, suit=SUITS[card.suit], trick=number)
    if card not in SeatKnowledge(view).possible[seat]:
        raise InvalidEntry("entry_impossible", card=card.name, seat=seat)


def _check_fits(view: View) -> None:
    """Some deal must have every other seat playing by the rules. If none has, blame the last card."""
    if any(possible_deals(SeatKnowledge(view))):
        return
    rules, (seat, card) = view.rules, view.plays[-1]
    before = view._replace(plays=view.plays[:-1])
    led = suit_led(before.plays, before.rules.seats)
    if led is not None and led != card.suit and _must_hold(before, seat, led):
        raise InvalidEntry("entry_must_follow", seat=seat, suit=SUITS[led])
    if led is None and card.suit == HEARTS and not (before.hearts_broken or rules.hearts_any_time):
        raise IllegalMove(Reason.HEARTS_NOT_BROKEN, card=card.name)
    if rules.penalties[card] and len(view.plays) <= rules.seats and not rules.points_on_first_trick:
        raise IllegalMove(Reason.NO_POINTS_ON_FIRST_TRICK, card=card.name)
    raise InvalidEntry("entry_impossible", card=card.name, seat=seat)


def _must_hold(view: View, seat: int, suit: int) -> bool:
    knowledge = SeatKnowledge(view)
    others = [card for card in knowledge.possible[seat] if card.suit != suit]
    return len(others) < knowledge.held[seat] or any(
        knowledge.holders(card) == (seat,) for card in knowledge.out[suit]
    )
