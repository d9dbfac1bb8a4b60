"""Where the policy is known to misjudge, some cards are put before the others.

The others are not put so far behind that the search no longer tries them: they are sometimes right.
"""

from ..engine.bits import card_set, members
from ..engine.hand import FIRST_PLAY, STEP
from .costly_cards import careful_cards
from .losing_moon import cards_to_pass

LOGIT_MARGIN = 4.0
"""The best preferred card scores at least this much more than any other, in logits."""


def with_preferences(row: list[int], scores: dict[int, float]) -> dict[int, float]:
    """`scores` has a logit for each legal card."""
    legal = card_set(scores)
    preferred = (cards_to_pass if row[STEP] < FIRST_PLAY else careful_cards)(row, legal)
    if preferred == legal:
        return scores
    best, other = (
        max(map(scores.__getitem__, members(it))) for it in (preferred, legal ^ preferred)
    )
    drop = max(other - best + LOGIT_MARGIN, 0)
    return {card: it if preferred >> card & 1 else it - drop for card, it in scores.items()}
