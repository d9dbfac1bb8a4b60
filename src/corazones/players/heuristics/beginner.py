"""Someone who knows the rules: ducks, dumps high cards and counts nothing."""

from functools import partial

from ...knowledge.card_values import card_values
from ...knowledge.seat import check_turn
from ...rules.cards import HEARTS, QUEEN_OF_SPADES, SPADES, Card, Cards
from ...rules.options import Rules
from ...rules.tricks import winning_play
from ...rules.view import View

OBVIOUS_MOON = 20
"""Even a beginner notices a rival who has this many points of 26 while nobody else has one."""


class Beginner:
    def choose(self, view: View) -> Cards:
        check_turn(view)
        rules, unwanted = view.rules, partial(_unwanted, view.rules)
        if view.phase == "pass":
            order = sorted(view.legal, key=lambda c: (c not in rules.bonus_cards, unwanted(c)))
            return tuple(sorted(order[-rules.pass_size :]))
        spare = [card for card in view.legal if card not in rules.bonus_cards] or list(view.legal)
        if not view.trick:
            return (min(spare, key=unwanted),)
        if view.legal[0].suit != view.trick[0][1].suit:
            return (max(spare, key=unwanted),)
        return (_follow(view, spare),)


def _unwanted(rules: Rules, card: Card) -> tuple[int, bool, int, bool]:
    fear = rules.penalties[card] if card in card_values(rules).high_penalty else 0
    top_spade = card.suit == SPADES and card >= QUEEN_OF_SPADES
    return fear, top_spade, card.rank, card.suit == HEARTS


def _follow(view: View, spare: list[Card]) -> Card:
    rules, values = view.rules, card_values(view.rules)
    taker, top = winning_play(view.trick)
    last = len(view.trick) == len(view.totals) - 1
    stake = sum(rules.scores[card] for _, card in view.trick)
    under = [card for card in spare if card < top]
    over = [card for card in spare if card > top and card not in values.high_penalty]
    cheap = 0 < stake / values.scale < values.costliest
    stops_moon = cheap and view.points[taker] == sum(view.points) >= OBVIOUS_MOON * values.scale
    if over and (stake < 0 or stops_moon):
        return over[-1]
    for bonus in rules.bonus_cards:
        if last and bonus in view.legal and top < bonus and stake + rules.scores[bonus] < 0:
            return bonus
    if under:
        return max(under, key=partial(_unwanted, rules))
    if over:
        return over[-1] if last else over[0]
    return min(spare, key=lambda card: rules.penalties[card])
