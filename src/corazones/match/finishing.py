"""When a player's own choices can no longer change a hand's score, judged from their view."""

from typing import NamedTuple

from ..knowledge.certainties import (
    anything_at_stake,
    cards_left,
    if_the_rest_goes_to,
    takes_every_trick,
)
from ..knowledge.seat import SeatKnowledge
from ..rules.legal import breaks_hearts
from ..rules.scoring import pooled
from ..rules.view import View


class Outlook(NamedTuple):
    """What is certain of the hand's score, however the rest is played."""

    points: int | None = None
    """The hand scores this much more than the tricks of the player's side hold now."""
    shooter: int | None = None
    """With partners it is the first seat of a side, and stands for both."""


def can_finish(view: View) -> bool:
    if view.phase != "play" or not view.legal or len(view.hand) < 2:
        return False
    return points_to_take(view) is not None or _all_equivalent(view)


def outlook(view: View) -> Outlook:
    if (points := points_to_take(view)) is None:
        return Outlook()
    knowledge = SeatKnowledge(view)
    # Any moon that the others can still make is also made if one of them takes all the rest.
    takers = (view.seat,) if takes_every_trick(knowledge) else knowledge.other_seats
    endings = [if_the_rest_goes_to(taker, knowledge) for taker in takers]
    shooters = {ending.shooter for ending in endings}
    if shooters != {None}:
        return Outlook(shooter=shooters.pop() if len(shooters) == 1 else None)
    scores = view.rules.scores
    # A partner may take some of the cards that score, even where they all add up to nothing.
    if knowledge.partner in takers and any(scores[card] for card in cards_left(view)):
        return Outlook()
    so_far = sum(scores[card] for card in pooled(knowledge.taken, view.rules)[view.seat])
    # A house rule may add a bonus for no tricks, or halve the total.
    plain = all(ending.scores[view.seat] == so_far + points for ending in endings)
    return Outlook(points if plain else None)


def points_to_take(view: View) -> int | None:
    """What the player's own tricks take from here, if no seat's choice can change that."""
    if not anything_at_stake(view):
        return 0
    knowledge = SeatKnowledge(view)
    if takes_every_trick(knowledge):
        return sum(view.rules.scores[card] for card in cards_left(view))
    return 0 if _takes_no_trick(knowledge) and _gives_the_same(view) else None


def _takes_no_trick(knowledge: SeatKnowledge) -> bool:
    if not knowledge.trick or any(map(knowledge.overtakes, knowledge.legal)):
        return False
    kept = [card for card in knowledge.view.hand if (card,) != knowledge.legal]
    return not any(map(knowledge.below, kept))


def _gives_the_same(view: View) -> bool:
    """Whether another seat's trick gets the same from the player, whichever card they give it.

    With points in two suits they have a choice, as one suit's can be kept for another seat.
    """
    effects = {(view.rules.scores[it], breaks_hearts(it, view.rules)) for it in view.hand}
    one_suit = len({card.suit for card in view.hand}) == 1
    return effects == {(0, False)} or (len(effects) == 1 and one_suit)


def _all_equivalent(view: View) -> bool:
    """Whether the hand is a run such as a 7 and an 8, which no card on the table interrupts."""
    low, high = min(view.hand), max(view.hand)
    if not _gives_the_same(view) or any(low < card < high for _, card in view.trick):
        return False
    return SeatKnowledge(view).equivalent(low, high)
