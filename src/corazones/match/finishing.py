"""When a player's own choices can no longer change a hand's score, judged from their view."""

from typing import NamedTuple

from ..rules.legal import breaks_hearts
from ..rules.options import SEATS
from ..rules.scoring import Reckoning, card_score, reckon, tricks_still_count
from ..rules.tricks import cards_taken, winning_play
from ..rules.view import View


class Outlook(NamedTuple):
    """What is certain of the hand's score, however the rest is played."""

    points: int | None = None
    """The hand scores this much more than the player's tricks hold now."""
    shooter: int | None = None


def can_finish(view: View) -> bool:
    if view.phase != "play" or not view.legal or len(view.hand) < 2:
        return False
    return points_to_take(view) is not None or _all_alike(view)


def outlook(view: View) -> Outlook:
    if (points := points_to_take(view)) is None:
        return Outlook()
    # Any moon that the rivals can still make is also made if one of them takes all the rest.
    rivals = [seat for seat in range(SEATS) if seat != view.seat]
    takers = [view.seat] if _takes_every_trick(view) else rivals
    endings = [_if_the_rest_goes_to(taker, view) for taker in takers]
    shooters = {ending.shooter for ending in endings}
    if shooters != {None}:
        return Outlook(shooter=shooters.pop() if len(shooters) == 1 else None)
    so_far = sum(card_score(card, view.rules) for card in cards_taken(view.plays)[view.seat])
    # A house rule may add a bonus for no tricks, or halve the total.
    plain = all(ending.scores[view.seat] == so_far + points for ending in endings)
    return Outlook(points if plain else None)


def _if_the_rest_goes_to(taker: int, view: View) -> Reckoning:
    piles = list(cards_taken(view.plays))
    piles[taker] += (*view.hand, *view.unseen, *(card for _, card in view.trick))
    return reckon(piles, view.rules, view.totals)


def points_to_take(view: View) -> int | None:
    """What the player takes from here, if no choice of theirs matters and no rival's changes it."""
    left = (*view.hand, *view.unseen, *(card for _, card in view.trick))
    scores = [card_score(card, view.rules) for card in left]
    if not any(scores) and not tricks_still_count(cards_taken(view.plays), view.rules):
        return 0
    if _takes_every_trick(view):
        return sum(scores)
    return 0 if _takes_no_trick(view) and _gives_the_same(view) else None


def _takes_every_trick(view: View) -> bool:
    """However the player plays: a hand that could still duck a trick is theirs to play."""
    if view.trick:
        _, best = winning_play(view.trick)
        if not all(card.suit == best.suit and card > best for card in view.legal):
            return False
    highest = {card.suit: card for card in view.unseen}
    return all(card >= highest.get(card.suit, card) for card in view.hand)


def _takes_no_trick(view: View) -> bool:
    if not view.trick:
        return False
    _, best = winning_play(view.trick)
    if any(card.suit == best.suit and card > best for card in view.legal):
        return False
    kept = [card for card in view.hand if (card,) != view.legal]
    lowest = {card.suit: card for card in reversed(view.unseen)}
    return all(card <= lowest.get(card.suit, card) for card in kept)


def _gives_the_same(view: View) -> bool:
    """Whichever card goes to a rival's trick. Points in two suits could be kept for another's."""
    effects = {(card_score(it, view.rules), breaks_hearts(it, view.rules)) for it in view.hand}
    one_suit = len({card.suit for card in view.hand}) == 1
    return effects == {(0, False)} or (len(effects) == 1 and one_suit)


def _all_alike(view: View) -> bool:
    """Cards of one suit with no live card between them, such as a 7 and an 8."""
    low, high = min(view.hand), max(view.hand)
    others = (*view.unseen, *(card for _, card in view.trick))
    between = any(low < card < high for card in others)
    return low.suit == high.suit and not between and _gives_the_same(view)
