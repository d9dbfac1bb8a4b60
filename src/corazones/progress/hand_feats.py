"""The achievements that a single hand earns. A function's name is the achievement's id."""

from ..rules.cards import HEARTS, QUEEN_OF_SPADES, SPADES, SUITS, Card, parse_cards
from ..rules.tricks import winning_play
from .feats import ALONE, FEW_SEATS, of_a_hand
from .played import PlayedHand, led

_ACE_OF_CLUBS = Card.parse("AC")
_ACES = parse_cards("AC AD AH AS")
_ABOVE_THE_QUEEN = parse_cards("KS AS")


@of_a_hand("bronze")
def clean_hands(hand: PlayedHand) -> bool:
    return hand.clean


@of_a_hand("bronze")
def icebreaker(hand: PlayedHand) -> bool:
    return next(card for _, card in hand.plays if card.suit == HEARTS) in hand.discards


@of_a_hand("bronze")
def poisoned_gift(hand: PlayedHand) -> bool:
    receiver = hand.seat + hand.pass_offset
    return QUEEN_OF_SPADES in hand.passed and hand.rival_stuck_with_queen(receiver)


@of_a_hand("bronze")
def making_room(hand: PlayedHand) -> bool:
    return any(hand.started_with(card.suit) == 0 for card in hand.passed)


@of_a_hand("bronze")
def close_shave(hand: PlayedHand) -> bool:
    return any(
        hand.points_in(trick)
        and card.suit == led(trick)
        and card + 1 == winning_play(trick.plays)[1]
        for trick, card in hand.own_cards()
    )


@of_a_hand("bronze")
def message_delivered(hand: PlayedHand) -> bool:
    return QUEEN_OF_SPADES in hand.discards and not hand.took_queen


@of_a_hand("bronze")
def as_you_are(hand: PlayedHand) -> bool:
    return hand.clean and hand.pass_offset == 0


@of_a_hand("bronze")
def drop_ballast(hand: PlayedHand) -> bool:
    order = [card for _, card in hand.plays]
    queen_at = order.index(QUEEN_OF_SPADES)
    return hand.plays[queen_at][0] not in hand.side and any(
        card in hand.discards and card in order[:queen_at] for card in _ABOVE_THE_QUEEN
    )


@of_a_hand("bronze")
def on_tiptoe(hand: PlayedHand) -> bool:
    return hand.clean and not hand.tricks_taken


@of_a_hand("bronze")
def cardiology(hand: PlayedHand) -> bool:
    return hand.clean and hand.started_with(HEARTS) >= 6


@of_a_hand("silver", at=FEW_SEATS)
def toll_free_ace(hand: PlayedHand) -> bool:
    return hand.clean and winning_play(hand.tricks[0].plays) == (hand.seat, _ACE_OF_CLUBS)


@of_a_hand("silver")
def four_corners(hand: PlayedHand) -> bool:
    return hand.taken <= 5 and len({led(trick) for trick in hand.tricks_taken}) == len(SUITS)


@of_a_hand("silver")
def return_to_sender(hand: PlayedHand) -> bool:
    sender = hand.seat - hand.pass_offset
    return QUEEN_OF_SPADES in hand.received and hand.rival_stuck_with_queen(sender)


@of_a_hand("silver")
def spoilsport(hand: PlayedHand) -> bool:
    points = [0] * hand.rules.seats
    for trick in hand.tricks:
        if hand.points_in(trick) and trick.winner == hand.seat:
            return max(points) == sum(points) >= 18 and not any(points[it] for it in hand.side)
        points[trick.winner] += hand.points_in(trick)
    return False


@of_a_hand("silver", at=ALONE)
def maiden_moon(hand: PlayedHand) -> bool:
    return hand.moon


@of_a_hand("silver")
def smoked_out(hand: PlayedHand) -> bool:
    leads = [t for t in hand.tricks if t.plays[0][0] == hand.seat and led(t) == SPADES]
    return not hand.took_queen and any((t.winner, QUEEN_OF_SPADES) in t.plays for t in leads[1:])


@of_a_hand("silver")
def aim_high(hand: PlayedHand) -> bool:
    totals = hand.totals_before
    lowest = [seat for seat, total in enumerate(totals) if total == min(totals)]
    return QUEEN_OF_SPADES in hand.discards and lowest == [hand.queen_taker]


@of_a_hand("silver", at=ALONE)
def just_thirteen(hand: PlayedHand) -> bool:
    hearts = [card for trick in hand.tricks_taken for card in trick.cards if card.suit == HEARTS]
    return hand.took_queen and not hearts


@of_a_hand("silver", at=ALONE)
def paper_moon(hand: PlayedHand) -> bool:
    return hand.moon and hand.started_with(HEARTS) <= 2


@of_a_hand("silver", at=FEW_SEATS)
def red_rain(hand: PlayedHand) -> bool:
    return hand.clean and sum(card.suit == HEARTS for card in hand.discards) >= 6


@of_a_hand("silver", at=("partners",))
def honeymoon(hand: PlayedHand) -> bool:
    scorers = {trick.winner for trick in hand.tricks if hand.points_in(trick)}
    return scorers == {*hand.side}


@of_a_hand("gold")
def last_word(hand: PlayedHand) -> bool:
    return hand.clean and hand.tricks[-1].winner == hand.seat


@of_a_hand("gold")
def no_escort(hand: PlayedHand) -> bool:
    return hand.clean and QUEEN_OF_SPADES in hand.start and hand.started_with(SPADES) <= 2


@of_a_hand("gold")
def bad_company(hand: PlayedHand) -> bool:
    return hand.clean and len({QUEEN_OF_SPADES, *_ABOVE_THE_QUEEN} & {*hand.received}) >= 2


@of_a_hand("gold")
def unaided_moon(hand: PlayedHand) -> bool:
    return hand.moon and hand.pass_offset == 0


@of_a_hand("gold")
def round_trip(hand: PlayedHand) -> bool:
    return hand.moon and QUEEN_OF_SPADES in hand.passed


@of_a_hand("gold")
def eclipse(hand: PlayedHand) -> bool:
    return hand.taken == 1 and 25 in hand.points


@of_a_hand("legend")
def all_bark(hand: PlayedHand) -> bool:
    return hand.clean and len(hand.tricks_taken) >= 6


@of_a_hand("legend")
def midnight_sun(hand: PlayedHand) -> bool:
    return len(hand.tricks_taken) == len(hand.tricks)


@of_a_hand("legend")
def nothing_up_my_sleeve(hand: PlayedHand) -> bool:
    return hand.moon and not any(ace in hand.start for ace in _ACES)
