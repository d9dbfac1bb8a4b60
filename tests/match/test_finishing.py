import random
from itertools import islice, takewhile

import pytest

from corazones import Rules
from corazones.match import play
from corazones.match.finishing import can_finish, outlook, points_to_take
from corazones.match.model import Pov
from corazones.match.state import state
from harness.house_rules import lopsided_game, mixed_rules
from harness.positions import random_positions
from tests.support.cases import named_position

from .test_play import new_runtime, played, start


def ending(game, seat, own, rivals):
    """The hand played out at random: `seat` by the seed `own`, and the others by `rivals`."""
    mine, theirs, hands = random.Random(own), random.Random(rivals), len(game.scores)
    while len(game.scores) == hands:
        game = game.apply([(mine if game.turn == seat else theirs).choice(game.hand.legal)])
    return game


def check_nothing_to_choose(game):
    seat, rules = game.turn, game.rules
    points, said = points_to_take(game.view(seat)), outlook(game.view(seat))
    so_far = sum(rules.scores[card] for card in game.hand.taken[seat])
    for rivals in range(3):
        ends = [ending(game, seat, own, rivals) for own in range(4)]
        assert len({end.scores for end in ends}) == 1
        piles = ends[0].replay(game.hand.number).taken
        taken = {*piles[seat]} - {*game.hand.taken[seat]}
        assert points in (None, sum(rules.scores[card] for card in taken))
        assert said.points in (None, ends[0].scores[-1][seat] - so_far)
        if said.shooter is not None:
            assert rules.points(piles[said.shooter]) == rules.moon_points
    return said


def test_a_hand_can_be_finished_only_when_no_choice_of_the_player_changes_its_score():
    offered = set()
    for seed in range(150):
        runtime = new_runtime(seed)
        rules = Rules(target=1, jack_of_diamonds=seed % 2 == 0)
        for pov, _ in played(runtime, start(runtime, rules, "beginner")):
            view = pov.view
            if can_finish(view):
                check_nothing_to_choose(pov.match.game)
                points = state(pov).finish_points
                left = sum(rules.scores[card] for card in pov.match.game.hand.taken[0])
                taken = play.finish(pov, runtime, pov.person.version).match.game.replay(1).taken[0]
                assert points in (None, sum(rules.scores[c] for c in taken) - left)
                offered.add((sum(view.points) == 26, points if points is None else points > 0))
                break
    assert offered >= {(True, False), (False, True), (False, False), (False, None)}


def test_no_house_rule_lets_a_play_change_the_score_or_makes_the_button_wrong():
    said = []
    for seed in range(300):
        rng = random.Random(seed)
        first = lopsided_game(mixed_rules(rng), rng)
        hand = takewhile(lambda game: not game.scores, random_positions(first, seed))
        for game in islice((it for it in hand if can_finish(it.view(it.turn))), 3):
            said.append(check_nothing_to_choose(game))
    assert len(said) > 100
    assert sum(one.points is not None for one in said) > 30
    assert sum(one.shooter is not None for one in said) > 30


@pytest.mark.parametrize(
    ("name", "shooter", "score"),
    [
        ("finish-own-moon", 0, 0),
        ("finish-moon-subtracts", 0, -26),
        ("finish-rivals-moon", None, 26),
    ],
)
def test_the_button_gives_no_figure_that_a_moon_changes(name, shooter, score):
    runtime = new_runtime()
    pov = Pov(play.new_match(runtime, named_position(name), "expert", "study"), 0)
    shown = state(pov)
    assert (shown.can_finish, shown.finish_points, shown.finish_shooter) == (True, None, shooter)
    assert play.finish(pov, runtime, 0).match.game.scores[-1][0] == score
