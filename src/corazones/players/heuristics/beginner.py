"""Someone who knows the rules: ducks, dumps high cards and counts nothing."""

from functools import partial

from ...knowledge.card_values import card_values
from ...knowledge.seat import check_turn
from ...rules.cards import HEARTS, QUEEN_OF_SPADES, SPADES, Card, Cards
from ...rules.options import Rules
from ...rules.scoring import by_side
from ...rules.tricks import winning_play
from ...rules.view import View

OBVIOUS_MOON = 20
"""Even a beginner notices a side that has this many points of 26 while no other has one."""


class Beginner:
    def choose(self, view: View) -> Cards:
        check_turn(view)
        rules, unwanted = view.rules, partial(_unwanted, view.rules)
        if view.phase == "pass":
            kept = rules.bonus_cards
            if view.pass_offset == rules.offset_of("across") and rules.partners:
                kept += card_values(rules).high_penalty
            order = sorted(view.legal, key=lambda card: (card not in kept, unwanted(card)))
            return tuple(sorted(order[-rules.pass_size :]))
        spare = [card for card in view.legal if card not in rules.bonus_cards] or list(view.legal)
        if not view.trick:
            return (min(spare, key=unwanted),)
        if winning_play(view.trick)[0] == rules.partner(view.seat):
            return (_on_the_partners_trick(view, spare),)
        if view.legal[0].suit != view.trick[0][1].suit:
            return (max(spare, key=unwanted),)
        return (_follow(view, spare),)


def _unwanted(rules: Rules, card: Card) -> tuple[int, bool, int, bool]:
    fear = rules.penalties[card] if card in card_values(rules).high_penalty else 0
    top_spade = card.suit == SPADES and card >= QUEEN_OF_SPADES
    return fear, top_spade, card.rank, card.suit == HEARTS


def _on_the_partners_trick(view: View, spare: list[Card]) -> Card:
    """A bonus card if the trick is sure, and as few points as can be, unless the moon is near."""
    rules, (_, top) = view.rules, winning_play(view.trick)
    last = len(view.trick) == rules.seats - 1
    if last and (bonuses := [card for card in rules.bonus_cards if card in view.legal]):
        return min(bonuses, key=rules.scores.__getitem__)
    costly = card_values(rules).high_penalty
    if _has_an_obvious_moon(view, view.seat):
        spare = [card for card in spare if card not in costly] or spare
        return max(spare, key=lambda card: (rules.penalties[card], -card.rank))
    fewest = min([rules.penalties[card] for card in spare])
    cheapest = [card for card in spare if rules.penalties[card] == fewest]
    ducks = [card for card in cheapest if last or card.suit != top.suit or card < top]
    return max(ducks, key=partial(_unwanted, rules)) if ducks else cheapest[0]


def _has_an_obvious_moon(view: View, seat: int) -> bool:
    points, scale = view.points, card_values(view.rules).scale
    return points[seat] == sum(by_side(points, view.rules)) >= OBVIOUS_MOON * scale


def _follow(view: View, spare: list[Card]) -> Card:
    rules, values = view.rules, card_values(view.rules)
    taker, top = winning_play(view.trick)
    last = len(view.trick) == len(view.totals) - 1
    stake = sum(rules.scores[card] for _, card in view.trick)
    under = [card for card in spare if card < top]
    over = [card for card in spare if card > top and card not in values.high_penalty]
    cheap = 0 < stake / values.scale < values.costliest
    # With two sides, the trick either stops the rivals' moon or keeps up the seat's own.
    shooters = (taker, view.seat) if rules.partners else (taker,)
    for_a_moon = cheap and any(_has_an_obvious_moon(view, seat) for seat in shooters)
    if over and (stake < 0 or for_a_moon):
        return over[-1]
    for bonus in rules.bonus_cards:
        if last and bonus in view.legal and top < bonus and stake + rules.scores[bonus] < 0:
            return bonus
    if under:
        return max(under, key=partial(_unwanted, rules))
    if over:
        return over[-1] if last else over[0]
    return min(spare, key=lambda card: rules.penalties[card])
