"""When the rest of a hand cannot change its score, judged from the player's own view."""

from ..rules.scoring import card_score
from ..rules.tricks import winning_play
from ..rules.view import View


def can_finish(view: View) -> bool:
    if view.phase != "play" or not view.legal or len(view.hand) < 2:
        return False
    return not any(_scores_left(view)) or _takes_every_trick(view)


def points_to_take(view: View) -> int:
    """In a hand that can be finished, all that is left to score goes to the player."""
    return sum(_scores_left(view))


def _scores_left(view: View) -> list[int]:
    left = (*view.hand, *view.unseen, *(card for _, card in view.trick))
    return [card_score(card, view.rules) for card in left]


def _takes_every_trick(view: View) -> bool:
    """However the player plays: a hand that could still duck a trick is theirs to play."""
    if view.trick:
        _, best = winning_play(view.trick)
        if not all(card.suit == best.suit and card > best for card in view.legal):
            return False
    highest = {card.suit: card for card in view.unseen}
    return all(card >= highest.get(card.suit, card) for card in view.hand)
