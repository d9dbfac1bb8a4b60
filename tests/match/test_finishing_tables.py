"""What "Finish the hand" promises is true at every table."""

import random
from itertools import islice, takewhile

import pytest

from corazones import Rules
from corazones.match.finishing import Outlook, can_finish, outlook
from corazones.rules.scoring import pooled
from harness.house_rules import OTHER_TABLES, lopsided_game, mixed_rules
from harness.positions import random_positions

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
    assert sum(one.shooter is not None for one in said) > 3


def test_no_figure_is_given_while_a_partner_may_take_cards_that_cancel_out():
    """The jack and the queen add up to nothing here, and either may yet go to either side."""
    hearts = {f"{rank}H": 0 for rank in "23456789TJQKA"}
    rules = Rules(partners=True, values=hearts | {"AC": 1, "KC": 1, "QS": 10, "JD": -10})
    met = 0
    for seed in range(300):
        for game in decided_positions(rules, seed):
            view = game.view(game.turn)
            if sorted(filter(None, [rules.scores[card] for card in view.unseen])) == [-10, 10]:
                ends = {ending(game, game.turn, 0, others).scores for others in range(8)}
                if len(ends) > 1 and min(view.points) > 0:
                    assert outlook(view) == Outlook()
                    met += 1
        if met:
            break
    assert met
