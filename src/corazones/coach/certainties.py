"""What a card is sure to do, however the unseen cards lie."""

from ..players.heuristics.reading import Reading
from ..players.heuristics.worths import worths
from ..rules.cards import QUEEN_OF_SPADES, Card, Cards
from ..rules.options import SEATS, Rules
from ..rules.scoring import Reckoning, Scores, add_scores, card_score, reckon, tricks_still_count
from ..rules.tricks import cards_taken, winning_play
from ..rules.view import View


def queen_is_dear(rules: Rules) -> bool:
    """Where she is not, the coach says nothing of her."""
    return QUEEN_OF_SPADES in worths(rules).dear


def touching(table: Reading, one: Card, other: Card) -> bool:
    """Whether two of the seat's cards win and lose the same tricks, for the same points."""
    rules, low, high = table.view.rules, min(one, other), max(one, other)
    if one.suit != other.suit or card_score(one, rules) != card_score(other, rules):
        return False
    in_play = [*table.out[one.suit], *([table.top] if table.top else [])]
    return not any(low < card < high for card in in_play)


def same_move(table: Reading, one: Cards, other: Cards) -> bool:
    return one == other or (len(one) == 1 and touching(table, one[0], other[0]))


def real_choice(view: View) -> bool:
    """False when nothing that scores is left, or when the legal cards all touch."""
    if view.phase == "pass":
        return True
    table = Reading(view)
    return anything_at_stake(view) and not all(
        touching(table, c, view.legal[0]) for c in view.legal
    )


def anything_at_stake(view: View) -> bool:
    left = (*view.hand, *view.unseen, *(card for _, card in view.trick))
    scoring = any(card_score(card, view.rules) for card in left)
    return scoring or tricks_still_count(cards_taken(view.plays), view.rules)


def sure_taker(table: Reading, card: Card) -> int | None:
    """Who takes the trick after this card, if nobody still to play can change that."""
    seat, top = winning_play((*table.trick, (table.view.seat, card)))
    higher = [other for other in table.out[top.suit] if other > top]
    beatable = any(not table.possible[rival].isdisjoint(higher) for rival in table.behind)
    return None if beatable else seat


def sure_to_take(table: Reading, card: Card) -> bool:
    return sure_taker(table, card) == table.view.seat


def points_on_the_table(table: Reading) -> int:
    return table.view.rules.points(card for _, card in table.trick)


def trick_points(table: Reading, card: Card) -> int:
    """The fewest penalty points that the trick can end with after this card."""
    led = (table.top or card).suit
    points = table.penalties[card] + points_on_the_table(table)
    for seat in table.behind:
        following = [one for one in table.out[led] if seat in table.holders(one)]
        must_follow = any(table.holders(one) == (seat,) for one in following)
        choices = following if must_follow else table.possible[seat]
        points += min(table.penalties[one] for one in choices)
    return points


def sure_points(table: Reading, card: Card) -> int:
    """The penalty points that the card is sure to take in this trick."""
    return trick_points(table, card) if sure_to_take(table, card) else 0


def takes_every_trick(table: Reading) -> bool:
    """Whether all the tricks left are the seat's, however it plays."""
    hand = table.view.hand
    return all(map(table.overtakes, table.legal)) and not any(map(table.above, hand))


def running_totals(table: Reading, card: Card | None = None) -> Scores:
    """The totals as things stand: if the hand were scored now."""
    return add_scores(table.view.totals, as_things_stand(table, card).scores)


def as_things_stand(table: Reading, card: Card | None = None) -> Reckoning:
    """The score of the tricks so far and, if its taker is sure, of this card's."""
    view, taken = table.view, list(cards_taken(table.view.plays))
    if card is not None and (taker := sure_taker(table, card)) is not None:
        taken[taker] += (card, *(played for _, played in table.trick))
    return reckon(taken, view.rules, view.totals)


def moon_possible(table: Reading, card: Card) -> bool:
    """Whether one seat could still take every point after this card."""
    scorers = {seat for seat in range(SEATS) if table.points[seat]}
    if trick_points(table, card) and (taker := sure_taker(table, card)) is not None:
        scorers.add(taker)
    return len(scorers) < 2


def points_left(table: Reading) -> int:
    return table.view.rules.moon_points - sum(table.points)
