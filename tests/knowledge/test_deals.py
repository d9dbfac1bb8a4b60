from itertools import islice, permutations

from corazones.knowledge.deals import possible_deals
from corazones.knowledge.seat import SeatKnowledge
from harness.positions import set_up
from harness.samples import positions


def fits(knowledge, hands):
    return all(
        len(hands[rival]) == knowledge.held[rival] and {*hands[rival]} <= knowledge.possible[rival]
        for rival in knowledge.rivals
    )


def every_split(knowledge):
    for cards in map(iter, permutations(knowledge.unseen)):
        yield {rival: tuple(islice(cards, knowledge.held[rival])) for rival in knowledge.rivals}


def as_sets(knowledge, hands):
    return tuple(frozenset(hands[rival]) for rival in knowledge.rivals)


def test_a_deal_is_found_for_every_view_and_fits_it():
    for game in positions(500, seed=3, level="beginner"):
        knowledge = SeatKnowledge(game.view(game.turn))
        hands = next(possible_deals(knowledge))
        assert fits(knowledge, hands)
        assert sorted(card for cards in hands for card in cards) == list(knowledge.unseen)


def test_late_in_a_hand_each_deal_that_fits_comes_once_and_the_true_one_is_among_them():
    narrowed = 0
    for game in positions(1000, seed=4, level="beginner"):
        knowledge = SeatKnowledge(game.view(game.turn))
        if len(knowledge.unseen) <= 6:
            found = [as_sets(knowledge, hands) for hands in possible_deals(knowledge)]
            splits = {as_sets(knowledge, it): fits(knowledge, it) for it in every_split(knowledge)}
            assert {*found} == {deal for deal, fitting in splits.items() if fitting}
            assert len(found) == len({*found})
            assert as_sets(knowledge, game.hand.held) in found
            narrowed += len(found) < len(splits)
    assert narrowed > 20


def test_no_deal_fits_when_all_three_rivals_have_shown_out_of_a_suit_that_is_still_out():
    view = set_up("2S", "3C", "4C", "5C", leader=0, plays="2S").view(0)
    clubs = [card for card in view.unseen if card.name in ("3C", "4C", "5C")]
    knowledge = SeatKnowledge(view._replace(plays=(*view.plays, *enumerate(clubs, 1))))
    assert not any(possible_deals(knowledge))
