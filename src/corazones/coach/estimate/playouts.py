"""Plays a hand out by a few rules of thumb, fast enough for Python in a browser.

A holding is 13 bits for one suit, and a state starts with one for each seat and suit. It is plain
Python that numba can also compile, which fitting the estimate needs.
"""

SIZE = bytes(bin(holding).count("1") for holding in range(1 << 13))
HIGHEST = bytes(max(holding.bit_length() - 1, 0) for holding in range(1 << 13))
LOWEST = bytes(HIGHEST[holding & -holding] for holding in range(1 << 13))
HEARTS, NOBODY = 2, -1

LIVE, COSTLY, POINTS, BONUSES = 16, 20, 24, 28
"""After the 16 holdings come each suit's unplayed and high-penalty cards, and each seat's score."""
TURN, PLAYED, TOP, TAKER, STAKE, BONUS, BROKEN, LEFT, QUEEN = range(32, 41)
"""`PLAYED` counts the hand's cards, `LEFT` its points to come, and `QUEEN` is who took her."""
WIDTH = 41
QUEEN_OF_SPADES = 49


def play_out(state: list[int], scores: list[int], card: int, shooter: int) -> None:
    """From this card on. The `shooter` plays to win every trick, until someone else scores."""
    seat, played, top, taker = state[TURN], state[PLAYED], state[TOP], state[TAKER]
    stake, bonus, broken, left = state[STAKE], state[BONUS], state[BROKEN], state[LEFT]
    while True:
        suit = card // 13
        bit = 1 << card - 13 * suit
        state[4 * seat + suit] ^= bit
        state[LIVE + suit] ^= bit
        if played & 3 == 0 or (suit == top // 13 and card > top):
            top, taker = card, seat
        if scores[card] > 0:
            stake += scores[card]
        else:
            bonus += scores[card]
        if suit == HEARTS:
            broken = 1
        elif card == QUEEN_OF_SPADES:
            state[QUEEN] = 4
        played, seat = played + 1, (seat + 1) & 3
        if played & 3 == 0:
            state[POINTS + taker] += stake
            state[BONUSES + taker] += bonus
            if state[QUEEN] == 4:
                state[QUEEN] = taker
            if stake and taker != shooter:
                shooter = NOBODY
            left -= stake - bonus
            if not left or played == 52:
                return
            seat, stake, bonus = taker, 0, 0
            card = _lead(state, seat, broken, seat == shooter)
        elif state[4 * seat + top // 13]:
            last, safe = played & 3 == 3, stake + bonus <= 0
            card = _follow(state, seat, top, last, safe, played < 4, seat == shooter)
        else:
            card = _discard(state, seat, played < 4, seat == shooter)


def _lead(state: list[int], seat: int, broken: int, shooting: bool) -> int:
    """The card likeliest to lose, or for a shooter to win."""
    choice, least = 0, 9999
    for suit in range(4):
        own = state[4 * seat + suit]
        if own:
            others, costly = state[LIVE + suit] ^ own, state[COSTLY + suit]
            rank = int(HIGHEST[own] if shooting else LOWEST[own])
            above = int(SIZE[others >> rank])
            below = int(SIZE[others]) - above
            if shooting:
                risk = 10 * above - int(SIZE[own])
            else:
                risk = 40 * below // (above + below) + int(SIZE[own]) if above else 60
                if own & costly:
                    risk += 70 if costly >> rank & 1 and (below or not above) else 15
                elif others & costly:
                    catcher = own >> int(LOWEST[others & costly])
                    risk += -15 if not catcher else 60 if others & costly & (1 << rank) - 1 else 10
            if suit == HEARTS and not broken:
                risk += 999
            if risk < least:
                choice, least = 13 * suit + rank, risk
    return choice


def _follow(
    state: list[int], seat: int, top: int, last: bool, safe: bool, first: bool, shooting: bool
) -> int:
    suit = top // 13
    own, costly = state[4 * seat + suit], state[COSTLY + suit]
    under = own & (1 << top - 13 * suit) - 1
    if shooting:
        return 13 * suit + int(HIGHEST[own] if own != under else LOWEST[own])
    if under & costly:
        return 13 * suit + int(HIGHEST[under & costly])
    plain = own & ~costly if own & ~costly else own
    if first or (last and (not under or (safe and state[LIVE + suit] & costly))):
        return 13 * suit + int(HIGHEST[plain])
    if under:
        return 13 * suit + int(HIGHEST[under])
    others = state[LIVE + suit] ^ own
    risky = others & costly or not safe or SIZE[others] < 6
    hope = others >> int(LOWEST[plain])
    return 13 * suit + int(LOWEST[plain] if risky and hope else HIGHEST[plain])


def _discard(state: list[int], seat: int, first: bool, shooting: bool) -> int:
    """The most dangerous card, or for a shooter the weakest that has no points."""
    choice, most = 0, -9999
    for suit in range(4):
        own = state[4 * seat + suit]
        if own:
            others, costly = state[LIVE + suit] ^ own, state[COSTLY + suit]
            rank = int(HIGHEST[own])
            if shooting:
                rank = int(LOWEST[own])
                danger = int(SIZE[others >> rank]) - 20 * (
                    suit == HEARTS or costly >> rank & 1 == 1
                )
            elif own & costly:
                rank, danger = int(HIGHEST[own & costly]), -99 if first else 200
            elif others & costly & (1 << rank) - 1:
                danger = 100
            elif others:
                ducks = others & (1 << rank) - 1, others & (1 << int(LOWEST[own])) - 1
                danger = 20 * (int(SIZE[ducks[0]]) + int(SIZE[ducks[1]])) // int(SIZE[others])
                danger += (-99 if first else 8) * (suit == HEARTS) - 2 * int(SIZE[own])
            else:
                danger = -20
            if danger > most:
                choice, most = 13 * suit + rank, danger
    return choice
