"""Seeds, and the deal that a seed gives to each hand.

Hand n draws on the SHAKE-256 stream of the ASCII text `corazones deal SEED n`, with the seed in
lower-case hex. Saves and commitments depend on this, so it never changes.
"""

import hashlib
import secrets
from collections.abc import Iterator

from .cards import Cards
from .options import STANDARD, Rules

SEED_BITS = 128
MAX_SEED_BITS = 1024

Deal = tuple[Cards, ...]


def new_seed() -> int:
    return secrets.randbits(SEED_BITS) | 1 << SEED_BITS


def check_seed(seed: object) -> int:
    if type(seed) is not int or seed.bit_length() > MAX_SEED_BITS:
        raise ValueError(f"A seed is a whole number of at most {MAX_SEED_BITS} bits.")
    return seed


def commitment(deal_seed: int, computer_seed: int) -> str:
    """A hash that binds a game to its two seeds, and tells nothing of them."""
    text = f"corazones commitment {deal_seed:x} {computer_seed:x}"
    return hashlib.sha256(text.encode("ascii")).hexdigest()


def deal_hand(seed: int, hand_number: int, rules: Rules = STANDARD) -> tuple[Deal, int]:
    """Each seat's cards, and the seat drawn to lead if the first lead is random."""
    stream = _stream(f"corazones deal {seed:x} {hand_number}")
    deck, size = list(rules.deck), rules.hand_size
    for last in range(len(deck) - 1, 0, -1):
        other = _below(last + 1, stream)
        deck[last], deck[other] = deck[other], deck[last]
    hands = [deck[seat * size : (seat + 1) * size] for seat in range(rules.seats)]
    return tuple([tuple(sorted(cards)) for cards in hands]), _below(rules.seats, stream)


def _stream(text: str) -> Iterator[int]:
    shake = hashlib.shake_256(text.encode("ascii"))
    used = 0
    while True:
        yield from shake.digest(used + 128)[used:]
        used += 128


def _below(limit: int, stream: Iterator[int]) -> int:
    """A fair number under `limit`: a byte that would favour the low ones is thrown away."""
    fair = 256 - 256 % limit
    while (byte := next(stream)) >= fair:
        pass
    return byte % limit
