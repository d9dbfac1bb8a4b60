import json
from dataclasses import replace
from pathlib import Path

import pytest

from corazones import Game, Rules
from corazones.coach.verify import verify
from corazones.formats.savefile import make_document
from corazones.players import computer
from corazones.players.earlier import earlier_computer
from corazones.rules.cards import make_cards
from corazones.rules.deals import commitment
from corazones.rules.levels import LEVELS
from corazones.rules.presets import PRESETS
from corazones.rules.release import RELEASE

SEED, COMPUTER_SEED = 0xABC, 0xDEF
COMMITMENT = commitment(SEED, COMPUTER_SEED)


def exported(level="intermediate", cheat_at=None, rules=None):
    """A game to 40. From move `cheat_at` of hand 2, a computer makes one move of another kind."""
    game, cheated = Game.new(rules or Rules(target=40), seed=SEED), None
    person, rival = computer("beginner"), computer(level, seed=COMPUTER_SEED)
    while not game.over:
        view = game.view(game.turn)
        move = (rival if game.turn else person).choose(view)
        due = cheat_at is not None and view.hand_number == 2 and len(view.plays) >= cheat_at
        if due and not cheated and game.turn and len(view.legal) > 1:
            move = (*move[1:], next(card for card in view.legal if card not in move))
            cheated = (2, len(view.plays) + 1 if len(move) == 1 else None, game.turn)
        game = game.apply(move)
    extra = {"level": level, "computer_seed": f"{COMPUTER_SEED:x}", "release": RELEASE}
    return make_document(game) | extra, cheated


def places(verdict):
    return [(found.kind, found.hand, found.move, found.seat) for found in verdict.findings]


@pytest.mark.parametrize("level", ["beginner", "intermediate"])
def test_an_honest_game_is_verified(level):
    document, _ = exported(level, rules=Rules(target=40, first_lead="random", passing=False))
    verdict = verify(document, f" {COMMITMENT.upper()}\n")
    hands = len(document["hands"])
    assert (verdict.outcome, verdict.deals, verdict.moves) == ("verified", hands, hands * 39)


def test_an_honest_game_with_a_rotating_lead_is_verified():
    document, _ = exported(rules=replace(PRESETS["black_maria"], target=60))
    assert len(document["hands"]) > 1
    assert verify(document, COMMITMENT).outcome == "verified"


@pytest.mark.parametrize("later", [{"sun": True}, {"moon": "best"}, {"first_lead": "rotating"}])
def test_the_first_releases_computers_explain_no_game_under_rules_that_it_lacked(later):
    game, rival = (
        Game.new(Rules(target=150, **later), seed=SEED),
        earlier_computer("intermediate", seed=0),
    )
    while not game.over:
        game = game.apply(rival.choose(game.view(game.turn)))
    assert verify(exported()[0] | make_document(game), COMMITMENT).outcome == "altered"


@pytest.mark.parametrize("level", [level for level in LEVELS if level != "expert"])
def test_an_honest_game_of_the_first_release_is_verified(level):
    path = Path(__file__).parents[1] / "fixtures" / "games-of-0.1.0" / f"{level}.corazones.json"
    verdict = verify(json.loads(path.read_text("utf-8")), commitment(0xA11, 0xB22))
    assert verdict.outcome == "verified"
    assert verdict.moves >= 42


@pytest.mark.parametrize(("order", "outcome"), [(1, "verified"), (-1, "altered")])
def test_a_game_may_go_on_after_an_update_and_never_before_one(order, outcome):
    rivals = [earlier_computer("intermediate", seed=0), computer("intermediate")][::order]
    game, differed = Game.new(Rules(target=150), seed=SEED), set()
    while not game.over:
        view, late = game.view(game.turn), len(game.scores) >= 7
        if game.turn and rivals[0].choose(view) != rivals[1].choose(view):
            differed.add(late)
        game = game.apply(rivals[late].choose(view))
    assert differed == {False, True}
    assert verify(exported()[0] | make_document(game), COMMITMENT).outcome == outcome


def test_an_unfinished_game_is_verified_as_far_as_it_goes():
    document, _ = exported()
    document["hands"] = [document["hands"][0] | {"plays": ""}]
    assert str(verify(document, COMMITMENT)).endswith("view alone: 3.")


@pytest.mark.parametrize("cheat_at", [0, 9])
def test_an_altered_move_is_named(cheat_at):
    document, place = exported(cheat_at=cheat_at)
    verdict = verify(document, COMMITMENT)
    assert (verdict.outcome, places(verdict)) == ("altered", [("computer_move", *place)])
    assert str(verdict).startswith("Hand 2, move " if cheat_at else "Hand 2, pass, seat 1")


def test_an_edit_that_spoils_later_moves_is_still_found_where_it_was_made():
    (document, _), (other, place) = exported(), exported(cheat_at=9)
    plays = document["hands"][1]["plays"].split()
    plays[place[1] - 1] = other["hands"][1]["plays"].split()[place[1] - 1]
    document["hands"][1]["plays"] = " ".join(plays)
    assert places(verify(document, COMMITMENT)) == [("computer_move", *place)]


def test_another_releases_move_is_no_accusation():
    document, place = exported(cheat_at=9)
    verdict = verify(document | {"release": "0.0.1"}, COMMITMENT)
    assert (verdict.outcome, places(verdict)) == ("not_reproduced", [("not_reproduced", *place)])
    assert "no sign of cheating" in str(verdict)


@pytest.mark.parametrize("hand", [1, 2])
def test_an_altered_deal_is_named(hand):
    document, _ = exported()
    deal = [cards.split() for cards in document["hands"][hand - 1]["deal"]]
    deal[1][0], deal[3][0] = deal[3][0], deal[1][0]
    document["hands"][hand - 1]["deal"] = deal
    verdict = verify(document, COMMITMENT)
    assert places(verdict) == [("deal", hand, None, 1)]
    assert f"does not give {deal[1][0]} to seat 1" in str(verdict)


def test_an_altered_first_leader_is_named():
    document, _ = exported(rules=Rules(target=40, first_lead="random"))
    document["hands"][1]["leader"] ^= 1
    assert places(verify(document, COMMITMENT)) == [("deal", 2, None, None)]


@pytest.mark.parametrize(("key", "words"), [("seed", "file's seed gives"), ("computer_seed",) * 2])
def test_an_altered_seed_is_named(key, words):
    verdict = verify(exported()[0] | {key: "123"}, COMMITMENT)
    assert (verdict.outcome, places(verdict)) == ("altered", [("seed", None, None, None)])
    assert words in str(verdict)


def test_an_illegal_move_of_the_player_is_named():
    document, _ = exported()
    first = document["hands"][0]
    first["passes"][0] = make_cards(Game.new(seed=SEED).view(1).hand[:3])
    assert places(verify(document, COMMITMENT)) == [("illegal_move", 1, None, 0)]


def test_a_hand_cut_short_is_named():
    document, _ = exported()
    document["hands"][0]["plays"] = document["hands"][0]["plays"][:-3]
    assert places(verify(document, COMMITMENT)) == [("illegal_move", 2, None, None)]


@pytest.mark.parametrize("key", ["seed", "computer_seed", "level"])
def test_a_file_with_too_little_in_it_is_refused(key):
    with pytest.raises(ValueError, match=key):
        verify(exported()[0] | {key: None}, COMMITMENT)


def test_a_commitment_must_be_a_hash():
    with pytest.raises(ValueError, match="64 hexadecimal"):
        verify(exported()[0], COMMITMENT[:-1])
