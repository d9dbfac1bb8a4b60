"""What a card is sure to do, however the unseen cards lie."""

from ..knowledge.card_values import card_values
from ..knowledge.seat import SeatKnowledge
from ..rules.cards import QUEEN_OF_SPADES, Card, Cards
from ..rules.options import SEATS, Rules
from ..rules.scoring import Reckoning, Scores, add_scores, card_score, reckon, tricks_still_count
from ..rules.tricks import cards_taken, winning_play
from ..rules.view import View


def queen_is_high_penalty(rules: Rules) -> bool:
    """Where she is not, the coach says nothing of her."""
    return QUEEN_OF_SPADES in card_values(rules).high_penalty


def touching(knowledge: SeatKnowledge, one: Card, other: Card) -> bool:
    """Whether two of the seat's cards win and lose the same tricks, for the same points."""
    rules, low, high = knowledge.view.rules, min(one, other), max(one, other)
    if one.suit != other.suit or card_score(one, rules) != card_score(other, rules):
        return False
    in_play = [*knowledge.out[one.suit], *([knowledge.top] if knowledge.top else [])]
    return not any(low < card < high for card in in_play)


def same_move(knowledge: SeatKnowledge, one: Cards, other: Cards) -> bool:
    return one == other or (len(one) == 1 and touching(knowledge, one[0], other[0]))


def real_choice(view: View) -> bool:
    """False when nothing that scores is left, or when the legal cards all touch."""
    if view.phase == "pass":
        return True
    knowledge = SeatKnowledge(view)
    return anything_at_stake(view) and not all(
        touching(knowledge, c, view.legal[0]) for c in view.legal
    )


def anything_at_stake(view: View) -> bool:
    left = (*view.hand, *view.unseen, *(card for _, card in view.trick))
    scoring = any(card_score(card, view.rules) for card in left)
    return scoring or tricks_still_count(cards_taken(view.plays), view.rules)


def sure_taker(knowledge: SeatKnowledge, card: Card) -> int | None:
    """Who takes the trick after this card, if nobody still to play can change that."""
    seat, top = winning_play((*knowledge.trick, (knowledge.view.seat, card)))
    higher = [other for other in knowledge.out[top.suit] if other > top]
    beatable = any(not knowledge.possible[rival].isdisjoint(higher) for rival in knowledge.behind)
    return None if beatable else seat


def sure_to_take(knowledge: SeatKnowledge, card: Card) -> bool:
    return sure_taker(knowledge, card) == knowledge.view.seat


def points_on_the_table(knowledge: SeatKnowledge) -> int:
    return knowledge.view.rules.points(card for _, card in knowledge.trick)


def trick_points(knowledge: SeatKnowledge, card: Card) -> int:
    """The fewest penalty points that the trick can end with after this card."""
    led = (knowledge.top or card).suit
    points = knowledge.penalties[card] + points_on_the_table(knowledge)
    for seat in knowledge.behind:
        following = [one for one in knowledge.out[led] if seat in knowledge.holders(one)]
        must_follow = any(knowledge.holders(one) == (seat,) for one in following)
        choices = following if must_follow else knowledge.possible[seat]
        points += min(knowledge.penalties[one] for one in choices)
    return points


def sure_points(knowledge: SeatKnowledge, card: Card) -> int:
    """The penalty points that the card is sure to take in this trick."""
    return trick_points(knowledge, card) if sure_to_take(knowledge, card) else 0


def takes_every_trick(knowledge: SeatKnowledge) -> bool:
    """Whether all the tricks left are the seat's, however it plays."""
    hand = knowledge.view.hand
    return all(map(knowledge.overtakes, knowledge.legal)) and not any(map(knowledge.above, hand))


def running_totals(knowledge: SeatKnowledge, card: Card | None = None) -> Scores:
    """The totals as things stand: if the hand were scored now."""
    return add_scores(knowledge.view.totals, as_things_stand(knowledge, card).scores)


def as_things_stand(knowledge: SeatKnowledge, card: Card | None = None) -> Reckoning:
    """The score of the tricks so far and, if its taker is sure, of this card's."""
    view, taken = knowledge.view, list(cards_taken(knowledge.view.plays))
    if card is not None and (taker := sure_taker(knowledge, card)) is not None:
        taken[taker] += (card, *(played for _, played in knowledge.trick))
    return reckon(taken, view.rules, view.totals)


def moon_possible(knowledge: SeatKnowledge, card: Card) -> bool:
    """Whether one seat could still take every point after this card."""
    scorers = {seat for seat in range(SEATS) if knowledge.points[seat]}
    if trick_points(knowledge, card) and (taker := sure_taker(knowledge, card)) is not None:
        scorers.add(taker)
    return len(scorers) < 2


def points_left(knowledge: SeatKnowledge) -> int:
    return knowledge.view.rules.moon_points - sum(knowledge.points)
