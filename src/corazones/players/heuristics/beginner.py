"""Someone who knows the rules: ducks, dumps high cards and counts nothing."""

from ...rules.cards import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SPADES, Card, Cards
from ...rules.options import PASS_SIZE, SEATS
from ...rules.scoring import card_score
from ...rules.tricks import winning_play
from ...rules.view import View
from .reading import check_turn

OBVIOUS_MOON = 20
"""Even a beginner notices a rival who has this many points while nobody else has one."""


class Beginner:
    def choose(self, view: View) -> Cards:
        check_turn(view)
        prize = JACK_OF_DIAMONDS if view.rules.jack_of_diamonds else None
        spare = [card for card in view.legal if card != prize] or list(view.legal)
        if view.phase == "pass":
            return tuple(sorted(sorted(spare, key=_unwanted)[-PASS_SIZE:]))
        if not view.trick:
            return (min(spare, key=_unwanted),)
        if view.legal[0].suit != view.trick[0][1].suit:
            return (max(spare, key=_unwanted),)
        return (_follow(view, spare),)


def _unwanted(card: Card) -> tuple[bool, bool, int, bool]:
    top_spade = card.suit == SPADES and card >= QUEEN_OF_SPADES
    return card == QUEEN_OF_SPADES, top_spade, card.rank, card.suit == HEARTS


def _follow(view: View, spare: list[Card]) -> Card:
    taker, top = winning_play(view.trick)
    last = len(view.trick) == SEATS - 1
    stake = sum(card_score(card, view.rules) for _, card in view.trick)
    under = [card for card in spare if card < top]
    over = [card for card in spare if card > top and card != QUEEN_OF_SPADES]
    stops_moon = 0 < stake < 13 and view.points[taker] == sum(view.points) >= OBVIOUS_MOON
    if over and (stake < 0 or stops_moon):
        return over[-1]
    takes_jack = JACK_OF_DIAMONDS in view.legal and top < JACK_OF_DIAMONDS
    if view.rules.jack_of_diamonds and takes_jack and last and stake < 10:
        return JACK_OF_DIAMONDS
    if under:
        return max(under, key=_unwanted)
    if over:
        return over[-1] if last else over[0]
    return spare[0]
