import random
from itertools import islice, pairwise, permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import corazones
from corazones import Card, Game, IllegalMove, Rules, dumps, loads
from corazones.rules.cards import DECK
from corazones.rules.hand import Hand
from corazones.rules.view import view_of
from harness.positions import cards, random_game, random_positions, set_up
from harness.programs import libraries_loaded_by

OPTIONS = {
    "passing": (True, False),
    "first_lead": ("two_of_clubs", "random"),
    "points_on_first_trick": (False, True),
    "moon": ("add", "subtract"),
    "queen_breaks_hearts": (False, True),
    "queen_locked": (False, True),
    "jack_of_diamonds": (False, True),
    "tie": ("share", "play_on"),
}
EVERY_COMBINATION = [dict(zip(OPTIONS, row, strict=True)) for row in product(*OPTIONS.values())]


def check_a_game(rules, seed, save_every):
    for moves, game in enumerate(random_positions(Game.new(rules, seed=seed), seed)):
        assert game.over or game.view(game.turn).legal
        if moves % save_every == seed % save_every or game.over:
            assert loads(dumps(game)) == game
    jack = -10 * rules.jack_of_diamonds
    for scores in game.scores:
        assert sum(scores) - jack in (26, 78 if rules.moon == "add" else -26)
    assert game.totals == tuple(map(sum, zip(*game.scores, strict=True)))
    assert max(game.totals) >= rules.target
    assert {game.totals[seat] for seat in game.winners} == {min(game.totals)}
    assert rules.tie == "share" or len(game.winners) == 1


def test_every_combination_of_options_plays_scores_and_saves():
    for seed, options in enumerate(EVERY_COMBINATION):
        check_a_game(Rules(target=20, **options), seed, save_every=40)


@settings(max_examples=40)
@given(st.sampled_from(EVERY_COMBINATION), st.integers(1, 60), st.integers(0, 2**130))
def test_any_game_plays_scores_and_saves(options, target, seed):
    check_a_game(Rules(target=target, **options), seed, save_every=70)


def test_a_game_saved_at_every_point_of_two_hands_loads_equal_and_plays_on():
    positions = list(islice(random_positions(Game.new(seed=3)), 2 * 56 + 2))
    for game, following in pairwise(positions):
        loaded = loads(dumps(game))
        move = following.record(game.hand.number).moves[len(game.hand.record.moves)]
        assert loaded == game
        assert loaded.apply(move) == following


def test_a_card_can_be_played_bare_and_is_no_pass():
    game = set_up("2C 3C")
    assert game.apply(Card.parse("2C")) == game.apply("2C")
    with pytest.raises(IllegalMove, match="A pass is three"):
        set_up("2C 3C", hand=1).apply(Card.parse("2C"))


def test_any_earlier_position_can_be_had_again():
    positions = list(random_positions(Game.new(Rules(target=40), seed=5)))
    for game in positions[:-1]:
        assert positions[-1].position(game.hand.number, len(game.hand.record.moves)) == game


def test_the_pass_goes_left_right_across_and_nowhere():
    game = random_game(Rules(target=200))
    offsets = [game.position(hand, 0).view(0).pass_offset for hand in range(1, 6)]
    assert offsets == [1, 3, 2, 0, 1]


def test_what_is_passed_arrives_only_when_all_have_passed():
    game = Game.new(seed=1)
    gift = game.view(0).hand[:3]
    assert game.apply(gift) == game.apply(gift[::-1]) == game.apply(" ".join(map(str, gift)))
    for seat in range(4):
        assert (game.turn, game.view(1).received, game.view(1).leader) == (seat, (), None)
        game = game.apply(game.view(seat).hand[:3])
    assert game.view(0).passed == game.view(1).received == gift
    assert set(gift) <= set(game.view(1).hand)
    assert game.view(1).leader == game.turn
    assert game.view(game.turn).legal == cards("2C")


def test_a_drawn_leader_is_shown_before_the_pass():
    leaders = {Game.new(Rules(first_lead="random"), seed=s).view(0).leader for s in range(40)}
    assert leaders == {0, 1, 2, 3}


def test_a_view_does_not_change_with_cards_that_its_seat_cannot_see():
    mine = "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC"
    one, other = set_up(mine, "QS AH", "2D"), set_up(mine, "2D", "QS AH")
    assert one != other
    assert one.view(0) == other.view(0)
    assert one.view(1).legal == ()


PASSING = set_up("2C 3C 4C", "AS", hand=1)
FOLLOWING = set_up("2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC 2D", "AC QS 2H 3D", plays="2C")
VOID = set_up("2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC", "QS 2H 3D", plays="2C")
LEADING = ("AC QS 2H 3D 4D 5D 6D 7D 8D 9D TD JD QD", "2C", "3C", "4C")


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [
        (PASSING, "2C", "pass_three_cards"),
        (PASSING, "2C 2C 3C", "pass_three_cards"),
        (PASSING, "2C 3C AS", "card_not_held"),
        (PASSING, "2C 3C 1X", "unknown_card"),
        (PASSING, (1, 2, 3), "unknown_card"),
        (set_up("2C 3C"), "3C", "must_lead_two_of_clubs"),
        (set_up("2C 3C"), "2C 3C", "play_one_card"),
        (set_up("2C 3C"), "", "play_one_card"),
        (set_up("2C 3C"), None, "play_one_card"),
        (FOLLOWING, "3D", "must_follow_suit"),
        (FOLLOWING, "QS", "must_follow_suit"),
        (FOLLOWING, "3C", "card_not_held"),
        (VOID, "QS", "no_points_on_first_trick"),
        (VOID, "2H", "no_points_on_first_trick"),
        (set_up(*LEADING, plays="2C 3C 4C AC"), "2H", "hearts_not_broken"),
        (
            set_up(*LEADING, rules=Rules(queen_locked=True), plays="2C 3C 4C AC"),
            "QS",
            "queen_locked",
        ),
        (random_game(), "2C", "game_over"),
    ],
)
def test_an_illegal_move_names_its_cause(game, move, reason):
    with pytest.raises(IllegalMove) as refusal:
        game.apply(move)
    assert refusal.value.reason == reason
    assert str(refusal.value).endswith(".")


@pytest.mark.parametrize(
    "options",
    [{"target": t} for t in (0, 1001, "50", 50.0, True)]
    + [{"passing": 0}, {"passing": "false"}, {"moon": "both"}, {"tie": None}, {"first_lead": []}],
)
def test_a_bad_rule_is_refused_by_name(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        Rules(**options)


def test_nothing_printed_shows_a_seed_or_a_hidden_card():
    game = Game.new(seed=0xABCDEF0123456789)
    shown = f"{game} {game!r} {game.hand} {game.hand.record} {game.view(0)}"
    assert str(game.seed) not in shown
    assert f"{game.seed:x}" not in shown
    assert not [card for card in game.view(0).unseen if str(card) in shown]


def test_games_and_cards_cannot_be_changed():
    with pytest.raises(AttributeError):
        Game.new().totals = (0, 0, 0, 1)
    with pytest.raises(AttributeError):
        Card.parse("QS").points = 0


def test_every_card_reads_back_from_its_name():
    deck = random.Random(0).sample(DECK, 52)
    assert cards(" ".join(f"{card}" for card in deck)) == tuple(deck)
    assert all(deck)


def test_the_public_names():
    names = "Card Game IllegalMove InvalidSave Player Rules View analyse computer dumps loads"
    assert sorted(corazones.__all__) == names.split()


def test_the_package_loads_only_the_standard_library():
    assert libraries_loaded_by("import corazones") == {"corazones"}


def test_seats_pass_in_any_order_and_the_order_changes_nothing():
    start = Game.new(seed=3)
    ends = set()
    for order in permutations(range(4)):
        game = start
        for done, seat in enumerate(order):
            assert game.turn == min(order[done:])
            assert bool(game.view(seat).legal) == (seat == game.turn)
            game = game.apply(start.view(seat).hand[:3], seat=seat)
        ends.add(game)
    (game,) = ends
    assert game.view(0).phase == "play"


def test_a_second_pass_and_a_card_out_of_turn_are_refused():
    game = Game.new(seed=3)
    game = game.apply(game.view(2).hand[:3], seat=2)
    assert loads(dumps(game)) == game
    with pytest.raises(IllegalMove, match="already passed"):
        game.apply(game.view(2).hand[:3], seat=2)
    with pytest.raises(ValueError, match="A seat is 0 to 3"):
        game.apply("2C", seat=4)
    game = set_up("2C", "3C")
    with pytest.raises(IllegalMove, match="another seat's turn"):
        game.apply("3C", seat=1)
    assert game.apply("2C", seat=0) == game.apply("2C")


@pytest.mark.parametrize("seat", range(4))
def test_a_turned_hand_is_the_same_hand_seen_from_another_seat(seat):
    rules = Rules(target=30, first_lead="random")
    for game in islice(random_positions(Game.new(rules, seed=2)), 0, None, 7):
        hand = game.hand.turned(seat)
        assert hand == Hand.replay(rules, hand.number, hand.record, hand.totals)
        view, turned = game.view(seat), view_of(hand, 0, hand.totals)
        assert (turned.hand, turned.passed, turned.received) == (
            view.hand,
            view.passed,
            view.received,
        )
        assert turned.plays == tuple(((who - seat) % 4, card) for who, card in view.plays)
        assert turned.totals == game.hand.totals[seat:] + game.hand.totals[:seat]
