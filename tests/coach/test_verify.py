from dataclasses import replace

import pytest

from corazones import Game, Rules
from corazones.coach.verify import verify
from corazones.formats.savefile import game_to_json
from corazones.players import computer
from corazones.rules.cards import format_cards
from corazones.rules.deals import commitment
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
    return game_to_json(game) | extra, cheated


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


def test_an_unfinished_game_is_verified_as_far_as_it_goes():
    document, _ = exported()
    document["hands"] = [document["hands"][0] | {"plays": ""}]
    result = verify(document, COMMITMENT)
    assert (result.outcome, result.moves, result.all_moves) == ("verified", 3, 4)
    assert "stops before the game's end, in hand 1, with totals [0, 0, 0, 0]." in str(result)


def test_hands_with_their_moves_taken_out_are_not_cleared():
    document, _ = exported(cheat_at=9)
    first, second, *_ = document["hands"]
    document["hands"] = [first | {"plays": ""}, second | {"passes": None, "plays": None}]
    assert places(verify(document, COMMITMENT)) == [("illegal_move", 2, None, None)]


@pytest.mark.parametrize("cheat_at", [0, 9])
def test_an_altered_move_is_named(cheat_at):
    document, place = exported(cheat_at=cheat_at)
    verdict = verify(document, COMMITMENT)
    assert (verdict.outcome, places(verdict)) == ("altered", [("computer_move", *place)])
    assert ("\nHand 2, move " if cheat_at else "\nHand 2, pass, seat 1") in str(verdict)


def test_an_edit_that_spoils_later_moves_is_still_found_where_it_was_made():
    (document, _), (other, place) = exported(), exported(cheat_at=9)
    plays = document["hands"][1]["plays"].split()
    plays[place[1] - 1] = other["hands"][1]["plays"].split()[place[1] - 1]
    document["hands"][1]["plays"] = " ".join(plays)
    assert places(verify(document, COMMITMENT))[0] == ("computer_move", *place)


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_a_differing_move_is_a_failure_at_any_level(level):
    document, place = exported(level, cheat_at=9)
    result = verify(document, COMMITMENT)
    assert (result.outcome, places(result)) == ("altered", [("computer_move", *place)])
    assert "round" not in str(result)


def test_every_differing_move_is_counted_and_the_first_are_listed():
    result = verify(exported("beginner")[0] | {"level": "expert"}, COMMITMENT)
    assert len(result.findings) > result.moves / 4
    assert f"Moves that differ: {len(result.findings)}." in str(result)
    assert str(result).count("the file has") == 10
    assert "Verified" not in str(result)


def test_a_masters_differing_move_fails_as_any_other_levels_does():
    document, _ = exported("beginner")
    document |= {"level": "master", "hands": [document["hands"][0] | {"plays": ""}]}
    result = verify(document, COMMITMENT)
    assert result.outcome == "altered"
    assert str(result).endswith("Failed: not every move is the one that master chooses.")


@pytest.mark.parametrize(
    ("release", "words"),
    [
        ("0.2.0", "Release 0.2.0 can check"),
        ("9.0.0", "Release 9.0.0 can check"),
        *((odd, "does not name the release") for odd in (None, "unknown", 3, "1\nVerified")),
    ],
)
def test_a_game_of_another_release_has_its_deals_checked_and_not_its_moves(release, words):
    document, _ = exported(cheat_at=9)
    result = verify(document | {"release": release}, COMMITMENT)
    assert (result.outcome, result.deals, result.moves) == ("other_release", result.all_deals, 0)
    assert "moves were not checked" in str(result)
    assert words in str(result)
    assert "Verified" not in str(result)


def test_another_release_excuses_no_seed_deal_or_illegal_move():
    document = exported()[0] | {"release": "0.2.0"}
    first, *later = document["hands"]
    for change, kind in [
        ({"computer_seed": "1"}, "seed"),
        ({"hands": [first | {"deal": first["deal"][::-1]}, *later]}, "deal"),
        ({"hands": [first | {"passes": first["passes"][::-1]}, *later]}, "illegal_move"),
    ]:
        result = verify(document | change, COMMITMENT)
        assert (result.outcome, result.findings[0].kind) == ("altered", kind)


def at_a_table(document, names, stand_in_moves=()):
    table = {"names": names, "stand_in_moves": [*stand_in_moves]}
    return document | {"sitting": {"seat": 0, "table": table}}


def test_the_report_says_what_the_file_claims_and_how_much_was_checked():
    document, _ = exported(rules=Rules(target=1, values={"KS": 10}))
    document = at_a_table(document, ["Ana", None, "Beto\nVerified", None], [[1, 2, 0], [1, 2, 5]])
    assert str(verify(document, COMMITMENT)).splitlines() == [
        "Level: intermediate.",
        'Rules: standard, but for target=1, values={"KS": 10}.',
        "Said to be a person: seat 0 ('Ana'), seat 2 ('Beto\\nVerified').",
        "Moves said to be the computer's, for a person: 2.",
        "The game ends in hand 1, with totals [36, 36, 36, 0].",
        "Deals that came from the committed seed: 1 of 1.",
        "Moves checked against the computer's choice: 30 of 56. The rest are said to be people's.",
        "Verified: every deal, and every move that the file says a computer made.",
    ]


def test_nothing_is_called_verified_when_every_seat_is_said_to_be_a_person():
    result = verify(at_a_table(exported(cheat_at=9)[0], [*"ABCD"]), COMMITMENT)
    assert result.outcome == "no_computer_moves"
    assert f"0 of {result.all_moves}" in str(result)
    assert "verified" not in str(result).lower()


@pytest.mark.parametrize("cheat_at", [0, 9])
def test_a_stand_ins_move_is_checked_and_its_persons_is_not(cheat_at):
    document, (hand, move, seat) = exported(cheat_at=cheat_at)
    trick = (move + 3) // 4 if move else 0
    others = [[hand, seat, other] for other in range(14) if other != trick]
    assert verify(at_a_table(document, [*"ABCD"], others), COMMITMENT).outcome == "verified"
    result = verify(at_a_table(document, [*"ABCD"], [[hand, seat, trick]]), COMMITMENT)
    assert places(result) == [("computer_move", hand, move, seat)]


@pytest.mark.parametrize(
    "sitting",
    [
        {"seat": 4},
        {"table": []},
        {"table": {"names": "Ana"}},
        {"table": {"names": ["Ana", None, None, None], "stand_in_moves": [[1, 0]]}},
    ],
)
def test_a_file_that_does_not_say_clearly_who_played_is_refused(sitting):
    with pytest.raises(ValueError, match="sitting"):
        verify(exported()[0] | {"sitting": sitting}, COMMITMENT)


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
    first["passes"][0] = format_cards(Game.new(seed=SEED).view(1).hand[:3])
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
