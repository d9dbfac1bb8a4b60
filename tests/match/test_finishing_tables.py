"""What "Finish the hand" promises is true at every table."""

import random
from itertools import islice, takewhile

import pytest

from corazones import Rules
from corazones.match.finishing import Outlook, can_finish, outlook
from corazones.rules.scoring import pooled
from harness.house_rules import OTHER_TABLES, lopsided_game, mixed_rules
from harness.positions import random_positions, set_up

from .test_finishing import ending


def decided_positions(rules, seed):
    first = lopsided_game(rules, random.Random(seed))
    hand = takewhile(lambda game: not game.scores, random_positions(first, seed))
    return (game for game in hand if can_finish(game.view(game.turn)))


@pytest.mark.parametrize("table", OTHER_TABLES.values(), ids=OTHER_TABLES)
def test_no_choice_of_the_player_matters_and_the_figure_is_their_sides(table):
    said = []
    for seed in range(70):
        rules = mixed_rules(random.Random(seed), table=table) if seed % 2 else table
        for game in islice(decided_positions(rules, seed), 0, 8, 4):
            seat, promise = game.turn, outlook(game.view(game.turn))
            so_far = sum(rules.scores[card] for card in pooled(game.hand.taken, rules)[seat])
            for others in range(3):
                ends = [ending(game, seat, own, others) for own in range(2)]
                assert ends[0].scores == ends[1].scores
                assert promise.points in (None, ends[0].scores[0][seat] - so_far)
                shooter = ends[0].replay(game.hand.number).hand_score.shooter
                assert promise.shooter in (None, shooter)
            said.append(promise)
    assert sum(one.points is not None for one in said) > 10
    assert sum(one.shooter is not None for one in said) >= 2


def test_no_figure_is_given_while_a_partner_may_take_cards_that_cancel_out():
    """The jack and the queen add up to nothing here, and either may yet go to either side."""
    hearts = {f"{rank}H": 0 for rank in "23456789TJQKA"}
    values = hearts | {"AC": 1, "KC": 1, "QS": 10, "JD": -10}
    rules = Rules(partners=True, points_on_first_trick=True, values=values)
    held = "2C 3C 4C 5C 6C 2D 3D 4D 5D 2S 3S 4S 5S", "AC 9C", "7C KC 6D", "8C TC 7D"
    game = set_up(*held, rules=rules, plays="2C AC 7C 8C 9C KC TC 3C 6D 7D")
    assert can_finish(game.view(0))
    assert len({ending(game, 0, 0, others).scores for others in range(8)}) > 1
    assert outlook(game.view(0)) == Outlook()
