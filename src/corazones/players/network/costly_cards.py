"""Makes the policy as wary of any costly card as it is of the queen.

The network takes a trick with such a card for a clean one, and can like it by more than the shift
for house values makes up.
"""

from ..engine.bits import QUEEN, above, card_set, members
from ..engine.hand import (
    BEST,
    COSTLY,
    HELD,
    MOON,
    PENALTY,
    SIDES,
    TAKEN,
    TRICK,
    TURN,
    UNUSUAL,
    moon_would_lose,
    played,
    side_of,
    worth,
)


def careful_cards(row: list[int], legal: int) -> int:
    """The legal cards that take no costly card. Under the usual values, or if none, all of them."""
    if not row[UNUSUAL] or _a_moon_is_at_stake(row):
        return legal
    costly = (legal | row[TRICK]) & row[COSTLY]
    if not costly & ~QUEEN:
        return legal
    taking = card_set(card for card in members(legal) if _takes(row, card))
    if costly & row[TRICK] and legal & ~taking:
        return legal & ~taking
    return legal & ~(costly & taking) if legal & ~costly else legal


def _takes(row: list[int], card: int) -> bool:
    """Whether the card overtakes the trick or, as a lead, cannot be beaten."""
    if row[TRICK]:
        return bool(above(row[BEST]) >> card & 1)
    return not above(card) & ~(played(row) | row[HELD + row[TURN]])


def _a_moon_is_at_stake(row: list[int]) -> bool:
    """The seat's own moon is worth a costly card, as is stopping a rival with half the points."""
    scorers = [seat for seat in range(row[SIDES]) if row[TAKEN + seat] & row[PENALTY]]
    if scorers == [side_of(row, row[TURN])]:
        return not moon_would_lose(row, row[TURN])
    return len(scorers) == 1 and 2 * worth(row, row[TAKEN + scorers[0]] & row[PENALTY]) > row[MOON]
