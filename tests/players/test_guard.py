import json
import random
from itertools import islice
from pathlib import Path

import pytest

from benchmarks.strength.endings import last_to_play, sure_to_lose
from corazones import Game, Rules, computer, loads
from corazones.coach.hints import hint
from corazones.knowledge.seat import SeatKnowledge
from corazones.players.guard import sound_cards
from corazones.players.guard.game_end import by_sure_endings
from corazones.players.search import search
from corazones.rules.cards import format_cards
from harness.positions import set_up
from harness.samples import positions

FIXTURES = Path(__file__).parents[1] / "fixtures"
CASES = {
    name: case["plays"]
    for file in sorted(FIXTURES.glob("**/positions/expected.json"))
    for name, case in json.loads(file.read_bytes()).items()
    if "plays" in case
}
TWO_SEATS_TAKE_A_HEART = "2C AC 6C 7C  5C 9H KC 3C  2D 3D AD TH"


def case(name):
    return loads(next(FIXTURES.glob(f"**/positions/{name}.corazones.json")).read_bytes()).view(0)


def sound(view):
    return format_cards(sound_cards(SeatKnowledge(view)))


@pytest.mark.parametrize("name", CASES)
@pytest.mark.parametrize("level", ["intermediate", "expert", "master"])
def test_a_plain_blunder_is_not_made(level, name):
    for seed in range(4):
        assert format_cards(computer(level, seed=seed).choose(case(name))) in CASES[name]


@pytest.mark.parametrize("name", CASES)
def test_a_search_of_every_card_evaluates_the_blunder_and_never_advises_it(name):
    view = case(name)
    analysis = search(view, effort=0.02, every=True)
    assert format_cards(analysis.best) in CASES[name]
    assert len(analysis.moves) == len(view.legal)


@pytest.mark.parametrize("name", CASES)
def test_the_hint_advises_no_plain_blunder(name):
    assert hint(case(name)).cards[0] in CASES[name]


@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(moon="subtract", tie="play_on"), Rules(target=70, jack_of_diamonds=True)],
)
def test_no_card_that_is_sure_to_lose_is_kept_beside_one_that_is_not(rules):
    decisive = 0
    for view in islice(last_to_play(random.Random(1), rules), 250):
        losing = {card for card in view.legal if sure_to_lose(view, card)}
        if 0 < len(losing) < len(view.legal):
            decisive += 1
            assert losing.isdisjoint(sound_cards(SeatKnowledge(view)))
    assert decisive >= 3


def may_be_saved(game: Game, seat):
    if game.scores:
        return not game.over or seat in game.winners
    return any(may_be_saved(game.apply((card,)), seat) for card in game.hand.legal)


def may_slip(game: Game, seat):
    if game.scores:
        return game.winners != (seat,)
    return any(may_slip(game.apply((card,)), seat) for card in game.hand.legal)


def test_a_card_is_ruled_out_only_if_it_must_lose_or_another_must_win():
    ruled_out = 0
    for game in positions(8000, seed=2, level="beginner"):
        if len(game.hand.plays) >= 40 and len(legal := game.hand.legal) > 1:
            kept = by_sure_endings(SeatKnowledge(game.view(game.turn)), legal)
            for card in {*legal} - {*kept}:
                ruled_out += 1
                lost = not may_be_saved(game.apply((card,)), game.turn)
                assert lost or not may_slip(game.apply(kept[:1]), game.turn)
    assert ruled_out >= 5


@pytest.mark.parametrize(("own", "kept"), [(10, "QS"), (50, "2S QS"), (80, "2S")])
def test_the_queen_that_ends_the_game_is_played_to_win_it_and_kept_from_losing_it(own, kept):
    game = set_up(
        "2C 3C 4C 3D 5D 6D KD QS 2S 2H 3H 4H 5H",
        "5C AC 7D 9D AD KS 3S 4S 5S AS 6H 7H 8H",
        "6C 6S 7S 8S 9S TS JS 9H TH JH QH KH AH",
        totals=(own, 90, 50, 60),
        plays=f"{TWO_SEATS_TAKE_A_HEART}  AS 6S 8C",
    )
    assert sound(game.view(0)) == kept


def test_a_moon_that_would_win_the_seat_the_game_is_left_alone():
    view = case("keep-the-stopper")
    assert sound(view._replace(totals=(10, 80, 60, 50))) == "2H TH"
