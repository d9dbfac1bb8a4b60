"""What a card is sure to do, however the unseen cards lie.

A trick is taken by a seat. Points, scores, totals and moons are its side's, and a side is named by
its first seat. Without partners, each seat is a side.
"""

from ..rules.cards import QUEEN_OF_SPADES, Card, Cards
from ..rules.options import Rules
from ..rules.scoring import HandScore, Scores, add_scores, score_hand, tricks_still_count
from ..rules.tricks import cards_taken
from ..rules.view import View
from .card_values import card_values
from .seat import SeatKnowledge


def queen_is_high_penalty(rules: Rules) -> bool:
    """The coach mentions the queen of spades only under rules that make her costly."""
    return QUEEN_OF_SPADES in card_values(rules).high_penalty


def same_move(knowledge: SeatKnowledge, one: Cards, other: Cards) -> bool:
    return one == other or (len(one) == 1 and knowledge.equivalent(one[0], other[0]))


def real_choice(view: View) -> bool:
    """False when nothing that scores is left, or when the legal cards are all equivalent."""
    if view.phase == "pass":
        return True
    knowledge = SeatKnowledge(view)
    all_equivalent = all(knowledge.equivalent(card, view.legal[0]) for card in view.legal)
    return anything_at_stake(view) and not all_equivalent


def cards_left(view: View) -> Cards:
    """The cards that no seat has taken yet: those in hands, and those on the table."""
    return (*view.hand, *view.unseen, *[card for _, card in view.trick])


def anything_at_stake(view: View) -> bool:
    scoring = any(view.rules.scores[card] for card in cards_left(view))
    return scoring or tricks_still_count(cards_taken(view.plays, view.rules.seats), view.rules)


def sure_taker(knowledge: SeatKnowledge, card: Card) -> int | None:
    """The seat that takes the trick after this card, if nobody still to play can change that."""
    taker, *others = knowledge.takers(card)
    return None if others else taker


def sure_side(knowledge: SeatKnowledge, card: Card) -> int | None:
    """The side that takes the trick after this card, even if either partner may yet take it."""
    side, *others = {knowledge.view.rules.side(seat)[0] for seat in knowledge.takers(card)}
    return None if others else side


def sure_to_take(knowledge: SeatKnowledge, card: Card) -> bool:
    """Whether the seat itself takes the trick. It is false if its partner may."""
    return sure_taker(knowledge, card) == knowledge.view.seat


def points_on_the_table(knowledge: SeatKnowledge) -> int:
    return knowledge.view.rules.points(knowledge.trick_cards)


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
    """The penalty points that the card itself is sure to take in this trick."""
    return trick_points(knowledge, card) if sure_to_take(knowledge, card) else 0


def takes_every_trick(knowledge: SeatKnowledge) -> bool:
    """Whether all the tricks left are the seat's own, however it and any partner play."""
    hand = knowledge.view.hand
    return all(map(knowledge.overtakes, knowledge.legal)) and not any(map(knowledge.above, hand))


def if_the_rest_goes_to(taker: int, knowledge: SeatKnowledge) -> HandScore:
    """The hand's score if one seat, or its side, takes this trick and every later one."""
    view, taken = knowledge.view, list(knowledge.taken)
    taken[taker] += cards_left(view)
    return score_hand(taken, view.rules, view.totals)


def running_totals(knowledge: SeatKnowledge, card: Card | None = None) -> Scores:
    """The total that each seat's side would have if the hand were scored now."""
    return add_scores(knowledge.view.totals, as_things_stand(knowledge, card).scores)


def as_things_stand(knowledge: SeatKnowledge, card: Card | None = None) -> HandScore:
    """The score of the tricks so far, and of this card's trick too if its side is certain."""
    view, taken = knowledge.view, list(knowledge.taken)
    if card is not None and (side := sure_side(knowledge, card)) is not None:
        taken[side] += (card, *knowledge.trick_cards)
    return score_hand(taken, view.rules, view.totals)


def moon_possible(knowledge: SeatKnowledge, card: Card) -> bool:
    """Whether one side could still take every point after this card."""
    scorers = {side for side in knowledge.sides if knowledge.points[side]}
    if trick_points(knowledge, card) and (side := sure_side(knowledge, card)) is not None:
        scorers.add(side)
    return len(scorers) < 2


def points_left(knowledge: SeatKnowledge) -> int:
    """The penalty points that nobody has taken yet, with those on the table."""
    return knowledge.view.rules.moon_points - knowledge.points_taken
