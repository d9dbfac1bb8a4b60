"""The batch engine: the rules of one hand, on a row of integers that is changed in place.

Training and search play millions of hands, so this is a second copy of `rules`, tested against it
move for move. It is plain Python that numba can also compile, for a processor or a graphics card.
"""

from ...rules.scoring import NO_TRICK_POINTS
from .bits import (
    ALL_CARDS,
    HEART_CARDS,
    JACK,
    POINT_CARDS,
    QUEEN,
    IntArray,
    above,
    below,
    count,
    lowest,
    suit_cards,
)

# The columns of a row. These six have room for each seat. All but TOTAL are sets of cards.
MAX_SEATS = 6
HELD, PLAYED, PASSED, TOTAL = 0, 6, 12, 24
TAKEN = 18  # the cards in the tricks of the seat and of any partner
LACKS = 30  # the cards that the seat's play has shown it cannot hold
# The trick on the table, its highest card so far, and who played that.
TRICK, BEST, TAKER = 36, 37, 38
LEADER, TURN, STEP, OFFSET, RULES, TARGET = 39, 40, 41, 42, 43, 44
TOPPED = 45  # the cards that were taking their trick when they were played
FREE = 46  # the cards whose suit was a free choice: leads and discards
PENALTY, BONUS = 47, 48  # the cards worth more than 0, and those worth less than 0
WORTH, WORTH_BITS = 49, 5  # for each bit of a card's absolute value, the cards with that bit set
MOON = 54  # the penalty cards' sum
UNUSUAL = 55  # the cards whose values the four-seat networks do not know
PASS_SIZE = 56
# The columns from here on follow from the table's size and from the columns above.
SEATS, SIDES, LEFT_OUT = 57, 58, 59
GONE = 60  # the cards that were played or left out
COSTLY = 61  # the high-penalty cards
COLUMNS = 62

# A hand has three steps of passing for each seat, a card at a time, and then a step for each play.
# A pass of two skips its seat's third step, and one of more than three repeats it. The play starts
# at one step at every table, so with five or six seats the first steps are below 0.
# LAST_TRICK and END are for four seats, and no other table has more steps of play.
FIRST_PLAY, LAST_TRICK, END = 12, 60, 64
NOBODY = -1

# The bits of the RULES column. None is set under the standard rules.
NO_PASSING, RANDOM_LEAD, EARLY_POINTS, MOON_SUBTRACTS = 1, 2, 4, 8
QUEEN_BREAKS, QUEEN_LOCKED, JACK_COUNTS, PLAY_ON = 16, 32, 64, 128
KNOWN_RULES = 255  # the rule bits that the networks were trained on
ANY_CLUB, HEARTS_ANY_TIME, MOON_BEST, SUN, NO_TRICK_BONUS, HALVES = (256 << n for n in range(6))
PARTNERS = HALVES << 1


def use_usual_values(row: IntArray) -> None:
    """Set the standard seats, values and pass size. The rule bits say whether the jack counts."""
    row[SEATS], row[SIDES], row[LEFT_OUT], row[COSTLY] = 4, 4, 0, QUEEN
    jack = JACK if row[RULES] & JACK_COUNTS else 0
    row[PENALTY], row[BONUS], row[MOON], row[UNUSUAL], row[PASS_SIZE] = POINT_CARDS, jack, 26, 0, 3
    for bit in range(WORTH_BITS):
        hearts = HEART_CARDS if bit == 0 else 0
        row[WORTH + bit] = hearts | QUEEN * (13 >> bit & 1) | jack * (10 >> bit & 1)


def begin(row: IntArray) -> None:
    """Start a hand, given its cards, totals, rules, values, target, offset and any drawn leader."""
    for seat in range(MAX_SEATS):
        row[PLAYED + seat] = row[PASSED + seat] = row[TAKEN + seat] = row[LACKS + seat] = 0
    row[TRICK] = row[BEST] = row[TAKER] = row[TOPPED] = row[FREE] = row[TURN] = 0
    row[STEP], row[GONE] = pass_step(row, 0), row[LEFT_OUT]
    if row[OFFSET] == 0:
        open_play(row)


def open_play(row: IntArray) -> None:
    """Hand over the passes, and find who leads."""
    for seat in range(row[SEATS]):
        row[HELD + seat] |= row[PASSED + giver_to(row, seat)]
        if row[HELD + seat] & _lowest_club(row) and not row[RULES] & RANDOM_LEAD:
            row[LEADER] = seat
    row[TURN] = row[LEADER]
    row[STEP] = FIRST_PLAY


def seat_on(row: IntArray, seat: int, places: int) -> int:
    """The seat so many places on, up to once round the table."""
    return seat + places - (row[SEATS] if seat + places >= row[SEATS] else 0)


def giver_to(row: IntArray, seat: int) -> int:
    return seat_on(row, seat, row[SEATS] - row[OFFSET])


def side_of(row: IntArray, seat: int) -> int:
    """The first seat of this one's side."""
    return seat & 1 if row[RULES] & PARTNERS else seat


def four_alone(row: IntArray) -> bool:
    return row[SIDES] == 4


def pass_step(row: IntArray, seat: int) -> int:
    """The step at which a seat picks the first card of its pass."""
    return FIRST_PLAY - 3 * (row[SEATS] - seat)


def _lowest_club(row: IntArray) -> int:
    return row[LEFT_OUT] + 1 & ~row[LEFT_OUT]


def played(row: IntArray) -> int:
    """The cards that are left out count too, since nobody holds them."""
    return row[GONE]


def over(row: IntArray) -> bool:
    return row[GONE] == ALL_CARDS


def scoring_cards(row: IntArray) -> int:
    return row[PENALTY] | row[BONUS]


def worth(row: IntArray, cards: int) -> int:
    """What these cards add to a score, moons aside."""
    total = 0
    for bit in range(WORTH_BITS):
        having = cards & row[WORTH + bit]
        total += count(having) - 2 * count(having & row[BONUS]) << bit
    return total


def in_usual_points(row: IntArray, points: int) -> int:
    """The points, scaled as if the penalty cards added up to 26."""
    return points * 26 // row[MOON]


def hearts_broken(row: IntArray) -> bool:
    if row[RULES] & HEARTS_ANY_TIME:
        return True
    return played(row) & (POINT_CARDS if row[RULES] & QUEEN_BREAKS else HEART_CARDS) != 0


def decided(row: IntArray) -> bool:
    """Whether the scores are settled, so that the rest of the hand need not be played."""
    if row[RULES] & (SUN | NO_TRICK_BONUS) and not over(row):
        for seat in range(row[SIDES]):
            if row[TAKEN + seat] == 0:
                return False
    return scoring_cards(row) & ~(played(row) & ~row[TRICK]) == 0


def kept_by(row: IntArray, rule: int) -> int:
    """The cards that one of the rule book's four filters keeps."""
    leading, first_trick = row[TRICK] == 0, row[STEP] < FIRST_PLAY + row[SEATS]
    if rule == 0 and leading and first_trick and not row[RULES] & RANDOM_LEAD:
        return suit_cards(0) if row[RULES] & ANY_CLUB else _lowest_club(row)
    if rule == 1 and not leading:
        return suit_cards(row[BEST] // 13)
    if rule == 2 and first_trick and not row[RULES] & EARLY_POINTS:
        return ALL_CARDS & ~row[PENALTY]
    if rule == 3 and leading and not hearts_broken(row):
        return ALL_CARDS & ~(POINT_CARDS if row[RULES] & QUEEN_LOCKED else HEART_CARDS)
    return ALL_CARDS


def legal(row: IntArray) -> int:
    cards = row[HELD + row[TURN]]
    if row[STEP] >= FIRST_PLAY:
        for rule in range(4):
            kept = cards & kept_by(row, rule)
            if kept:
                cards = kept
    return cards


def all_equivalent(row: IntArray, cards: int) -> bool:
    """Whether it makes no difference which of these cards is played, as with a 7 and an 8.

    This is `SeatKnowledge.equivalent` for compiled code, except that it always tells apart the
    queen of spades, a bonus card and a card with an unusual value.
    """
    if cards & (cards - 1) == 0:
        return True
    first = lowest(cards)
    special = QUEEN | row[BONUS] | row[UNUSUAL]
    if row[STEP] < FIRST_PLAY or cards & (special | ~(above(first) | 1 << first)):
        return False
    others = ALL_CARDS & ~(played(row) | row[HELD + row[TURN]])
    if row[TRICK]:
        others |= 1 << row[BEST]
    others &= above(first)
    return others == 0 or cards & ~below(lowest(others)) == 0


def move(row: IntArray, card: int) -> None:
    """The seat to move sets a card aside to pass, or plays it. The card must be legal."""
    row[HELD + row[TURN]] &= ~(1 << card)
    if row[STEP] >= FIRST_PLAY:
        _note_what_is_lacking(row, card)
        _play(row, card)
        return
    row[PASSED + row[TURN]] |= 1 << card
    picked = count(row[PASSED + row[TURN]])
    if picked == row[PASS_SIZE]:
        row[TURN], picked = row[TURN] + 1, 0
    row[STEP] = pass_step(row, row[TURN]) + min(picked, 2)
    if row[STEP] == FIRST_PLAY:
        open_play(row)


def _note_what_is_lacking(row: IntArray, card: int) -> None:
    # A card gets past a filter that would drop it only if the filter would have left nothing.
    possible = ALL_CARDS
    for rule in range(4):
        kept = kept_by(row, rule)
        if kept >> card & 1:
            possible &= kept
        else:
            row[LACKS + row[TURN]] |= possible & kept
    if row[STEP] == FIRST_PLAY and row[RULES] & ANY_CLUB:
        for on in range(1, row[SEATS]):
            row[LACKS + seat_on(row, row[TURN], on)] |= _lowest_club(row)


def _play(row: IntArray, card: int) -> None:
    seat, leading = row[TURN], row[TRICK] == 0
    follows = not leading and card // 13 == row[BEST] // 13
    if not follows:
        row[FREE] |= 1 << card
    if leading or (follows and card > row[BEST]):
        row[TOPPED] |= 1 << card
        row[BEST] = card
        row[TAKER] = seat
    row[PLAYED + seat] |= 1 << card
    row[TRICK] |= 1 << card
    row[GONE] |= 1 << card
    row[STEP] += 1
    row[TURN] = seat_on(row, seat, 1)
    if row[TURN] == row[LEADER]:
        row[TAKEN + row[TAKER]] |= row[TRICK]
        if row[RULES] & PARTNERS:
            row[TAKEN + (row[TAKER] ^ 2)] |= row[TRICK]
        row[TRICK] = 0
        row[TURN] = row[LEADER] = row[TAKER]


def score(row: IntArray, seat: int) -> int:
    """A seat's points for a hand that is over or decided."""
    shooter = NOBODY
    for taker in range(row[SIDES]):
        if row[TAKEN + taker] & row[PENALTY] == row[PENALTY]:
            shooter = taker
    subtracts = shooter != NOBODY and _subtracts(row, shooter)
    return _score(row, side_of(row, seat), shooter, subtracts)


def moon_would_lose(row: IntArray, seat: int) -> bool:
    """Whether the seat can still shoot the moon, and would lose the game by taking all the rest."""
    seat = side_of(row, seat)
    taken = row[TAKEN + seat]
    others = played(row) & ~(row[TRICK] | taken)
    if others & row[PENALTY] or distance(row) > 2 * row[MOON]:
        return False
    row[TAKEN + seat] = ALL_CARDS & ~others
    loses = _moon_loses(row, seat, _subtracts(row, seat))
    row[TAKEN + seat] = taken
    return loses


def _subtracts(row: IntArray, shooter: int) -> bool:
    if row[RULES] & MOON_BEST:
        return _moon_loses(row, shooter, False)
    return row[RULES] & MOON_SUBTRACTS != 0


def _score(row: IntArray, seat: int, shooter: int, subtracts: bool) -> int:
    taken = row[TAKEN + seat]
    total = worth(row, taken if shooter == NOBODY else taken & row[BONUS])
    if shooter != NOBODY:
        sun = row[RULES] & SUN and row[TAKEN + shooter] | row[LEFT_OUT] == ALL_CARDS
        total += row[MOON] * (2 if sun else 1) * (int(seat != shooter) - int(subtracts))
    elif taken == 0 and row[RULES] & NO_TRICK_BONUS:
        total = NO_TRICK_POINTS
    if row[RULES] & HALVES and row[TOTAL + seat] + total == row[TARGET]:
        total = row[TARGET] // 2 - row[TOTAL + seat]
    return total


def _moon_loses(row: IntArray, shooter: int, subtracts: bool) -> bool:
    own = low = high = row[TOTAL + shooter] + _score(row, shooter, shooter, subtracts)
    tied = False
    for on in range(1, row[SIDES]):
        seat = side_of(row, seat_on(row, shooter, on))
        total = row[TOTAL + seat] + _score(row, seat, shooter, subtracts)
        tied = total == low or (tied and total > low)
        low, high = min(low, total), max(high, total)
    return high >= row[TARGET] and own > low and not (tied and row[RULES] & PLAY_ON != 0)


def lowest_total(row: IntArray) -> int:
    low = row[TOTAL]
    for seat in range(1, row[SIDES]):
        low = min(low, row[TOTAL + seat])
    return low


def distance(row: IntArray) -> int:
    """How far the highest total is from the target."""
    highest = row[TOTAL]
    for seat in range(1, row[SIDES]):
        highest = max(highest, row[TOTAL + seat])
    return row[TARGET] - highest


def winners(row: IntArray) -> int:
    """A bit for each seat that has won by the totals; none while the game goes on."""
    seats, low = 0, lowest_total(row)
    for seat in range(row[SEATS]):
        if row[TOTAL + seat] == low:
            seats |= 1 << seat
    tied = sides_among(row, seats) > 1
    return 0 if distance(row) > 0 or (tied and row[RULES] & PLAY_ON) else seats


def sides_among(row: IntArray, seats: int) -> int:
    """How many sides there are in these bits, where each side has all its seats or none."""
    return count(seats & (1 << row[SIDES]) - 1)


def may_hold(row: IntArray, rival: int) -> int:
    """The cards that another seat may hold, as far as the seat to move can tell from the play."""
    seat = row[TURN]
    cards = ALL_CARDS & ~(played(row) | row[HELD + seat] | row[LACKS + rival])
    if row[STEP] < FIRST_PLAY or rival != seat_on(row, seat, row[OFFSET]):
        cards &= ~row[PASSED + seat]
    return cards
