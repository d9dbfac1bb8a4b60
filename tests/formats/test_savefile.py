import json
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corazones import Card, Game, InvalidSave, dumps, loads
from corazones.formats.savefile import parse_seed
from corazones.rules.cards import format_cards
from harness.positions import random_positions

GAME = next(islice(random_positions(Game.new(seed=2)), 56 + 4 + 9, None))
TEXT = json.dumps(json.loads(dumps(GAME)) | {"names": ["Íñigo"]}, indent=1, ensure_ascii=False)


def edited(**changes):
    return json.dumps(json.loads(TEXT) | changes)


def with_hand(**changes):
    return edited(hands=[json.loads(TEXT)["hands"][0] | changes])


def respelled(spell):
    hands = [
        {"deal": [*map(spell, h["deal"])], "passes": [*map(spell, h["passes"])]}
        | {"plays": spell(h["plays"])}
        for h in json.loads(TEXT)["hands"]
    ]
    return edited(hands=hands)


def suits_as(*symbols):
    return lambda text: text.translate(str.maketrans(dict(zip("CDHS", symbols, strict=True))))


ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_any_usual_encoding_and_line_end_loads_the_same(encoding, line_end):
    assert loads(TEXT.replace("\n", line_end).encode(encoding)) == GAME


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT,
        TEXT + "\x1a",
        TEXT.replace(" ", "\xa0"),
        respelled(str.lower),
        respelled(lambda text: text.replace("T", "10")),
        respelled(suits_as(*"♣♦♥♠")),
        respelled(suits_as(*"♧♢♡♤")),
        respelled(suits_as("♣️", "♦️", "❤️", "♠️")),
        respelled(lambda text: text.replace(" ", ",")),
        respelled(lambda text: f" {text.replace(' ', ' ,  ')} "),
        respelled(lambda text: text.replace(" ", "\t\n")).replace("\\t\\n", "\t\n"),
        respelled(str.split),
    ],
    ids=range(12),
)
def test_cards_are_read_as_people_write_them(text):
    assert loads(text) == GAME


def test_the_least_that_a_file_can_hold():
    deal = [format_cards(cards) for cards in GAME.past[0].deal]
    text = json.dumps({"format": "corazones", "version": 1, "hands": [{"deal": deal}]})
    assert loads(text).view(2) == Game.new(seed=2).view(2)
    assert loads(text).seed != loads(text).seed


def test_the_files_deals_win_over_its_seed_which_deals_the_later_hands():
    game = loads(edited(seed="7", hands=json.loads(TEXT)["hands"][:1]))
    assert game.past == GAME.past
    seeded = next(islice(random_positions(Game.new(seed=7)), 56, None))
    assert game.hand == seeded.hand._replace(totals=game.totals)


def test_seats_may_have_passed_in_any_order():
    passes = json.loads(TEXT)["hands"][0]["passes"]
    game = loads(with_hand(passes=[None, passes[1], None], plays=""))
    assert loads(dumps(game)) == game
    for seat in (0, 2, 3):
        assert game.turn == seat
        game = game.apply(passes[seat])
    assert game == GAME.position(1, 4)


FIRST, SECOND = json.loads(TEXT)["hands"]


@pytest.mark.parametrize(
    ("text", "reason", "words"),
    [
        ("", "save_empty", "empty"),
        (TEXT[:200], "save_not_json", "cut off"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "save_not_json", "line 1"),
        ("[1, 2]", "save_foreign", "not a Corazones save"),
        ('{"name": "other"}', "save_foreign", "not a Corazones save"),
        ("[" * 200_000, "save_too_deep", "nested"),
        (TEXT + " " * 1_000_000, "save_too_large", "1,000,000"),
        ("é" * 500_001, "save_too_large", "1,000,000"),
        (TEXT.replace('"seed"', '"rules"'), "save_repeated_key", "rules"),
        (edited(version=2), "save_later_version", "version 2"),
        (edited(version=True), "save_bad_field", "version"),
        (TEXT.replace('"version": 1', '"version": ' + "9" * 9000), "save_bad_field", "version"),
        (edited(rules={"kitty": True}), "save_unknown_rule", "kitty"),
        (edited(rules={"target": 0}), "save_bad_rule", "target"),
        (edited(rules=[1]), "save_bad_field", "rules"),
        (edited(seed="xyz"), "save_bad_field", "seed"),
        (edited(hands=[]), "save_bad_field", "hands"),
        (edited(start={"hand": 0}), "save_bad_field", "start.hand"),
        (edited(start={"totals": [1, 2, 3]}), "save_bad_field", "start.totals"),
        (edited(start={"totals": [100, 0, 0, 0]}), "save_start_ends_game", "already end"),
        (edited(start={"hand": 4}), "save_no_pass", "Hand 4"),
        (edited(rules={"first_lead": "random"}), "save_needs_leader", "Hand 1"),
        (edited(hands=[FIRST | {"plays": "2C"}, SECOND]), "save_unfinished_hand", "Hand 1"),
        (with_hand(deal=FIRST["deal"][:3]), "save_bad_field", "deal"),
        (with_hand(deal=["2C", *FIRST["deal"][1:]]), "save_bad_deal", "seat 0 is dealt 1"),
        (with_hand(plays="2C 1Z"), "save_unknown_card", "1Z"),
        (with_hand(plays=FIRST["plays"] + " 2C"), "save_illegal_play", "move 53"),
        (with_hand(plays="2C 2C"), "save_illegal_play", "Hand 1, move 2"),
        (with_hand(passes=FIRST["passes"][:3]), "save_illegal_play", "passed"),
        (with_hand(passes=FIRST["passes"][::-1]), "save_illegal_pass", "seat 0"),
    ],
    ids=range(30),
)
def test_a_bad_file_is_refused_with_its_cause(text, reason, words):
    with pytest.raises(InvalidSave, match=words) as refusal:
        loads(text)
    assert refusal.value.reason == reason


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=6), inner),
    max_leaves=6,
)
PLACES = [("rules",), ("rules", "moon"), ("seed",), ("start",), ("start", "totals"), ("hands",)]
PLACES += [("hands", 1, key) for key in ("deal", "passes", "plays", "leader")]
PLACES += [("hands", 0, key, 2) for key in ("deal", "passes")]


@settings(max_examples=300)
@given(st.sampled_from(PLACES), ANY_JSON)
def test_any_value_anywhere_loads_whole_or_is_refused_in_words(place, value):
    document = holder = json.loads(TEXT)
    for step in place[:-1]:
        holder = holder[step]
    holder[place[-1]] = value
    try:
        game = loads(json.dumps(document))
    except InvalidSave as refusal:
        assert str(refusal).endswith(".")
    else:
        assert loads(dumps(game)) == game


def test_a_deal_written_by_suit_loads():
    game = loads(Path(__file__).with_name("written-by-suit.corazones.json").read_bytes())
    assert format_cards(game.hand.record.deal[0]) == "2C 3C 8C 9C 3D 5D KD 2H 4H 7H 3S 6S 9S"


def test_plays_may_have_their_suits_first_and_bars_between_tricks():
    cards = [name[::-1] for name in FIRST["plays"].split()]
    plays = "|".join(" ".join(cards[first : first + 4]) for first in range(0, 52, 4))
    assert loads(with_hand(plays=plays)) == loads(with_hand())


DOWNLOAD = Path(__file__).parents[1] / "fixtures/stored/0.1.0/all.corazones-data.json"
PBN = '[Event "Club night"]\r\n[Deal "N:963.742.K53.9832 KJT5.A.A976.AQ54"]\r\n'


@pytest.mark.parametrize(
    ("data", "reason", "words"),
    [
        (DOWNLOAD.read_bytes(), "save_is_download", "from Records"),
        (DOWNLOAD.read_bytes() + b" " * 1_000_000, "save_is_download", "from Records"),
        ('{"version": 1, "format": "corazones-data"}', "save_is_download", "from Records"),
        (PBN, "save_is_pbn", "bridge"),
        ((PBN * 20_000).encode("utf-16"), "save_is_pbn", "bridge"),
        (with_hand(plays="2T"), "save_spanish_suit", "'2T' is not a card. Spanish .* QS"),
        (edited(seed=2**1024), "save_bad_field", "seed"),
    ],
    ids=range(7),
)
def test_a_file_in_another_form_is_told_what_it_is(data, reason, words):
    test_a_bad_file_is_refused_with_its_cause(data, reason, words)


def test_a_seed_as_a_number_has_the_same_limit_as_in_hex():
    assert loads(edited(seed=2**1024 - 1)) == loads(edited(seed="f" * 256))
    for seed in (2**1024, -(2**1024), 10**5000):
        with pytest.raises(InvalidSave, match="computer_seed"):
            parse_seed({"computer_seed": seed}, "computer_seed")


@pytest.mark.parametrize("key", ["play", "Plays", "palys", "played", "plays "])
def test_a_misspelt_key_is_still_ignored_but_pointed_out(key):
    hand = {"deal": FIRST["deal"], "passes": FIRST["passes"], key: FIRST["plays"]}
    pointer = f"'{key}' is ignored: did you mean 'plays'"
    with pytest.warns(UserWarning, match=pointer):
        assert loads(edited(hands=[hand])) == GAME.position(1, 4)
    with pytest.raises(InvalidSave, match=f"not finished.*{pointer}"):
        loads(edited(hands=[hand, SECOND]))


@pytest.mark.filterwarnings("error")
def test_other_keys_are_ignored_in_silence():
    assert loads(with_hand(note="close", dealer=2, play="again")) == loads(with_hand())


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        (lambda: loads(Path("game.corazones.json")), "text or bytes"),
        (lambda: loads(None), "text or bytes"),
        (lambda: loads(json.loads(TEXT)), "text or bytes, not dict"),
        (lambda: dumps(None), "a Game"),
        (lambda: dumps(GAME.view(0)), "a Game, not View"),
        (lambda: Card("QS"), "Card.parse"),
        (lambda: Card.parse(None), "text"),
    ],
)
def test_the_wrong_kind_of_argument_is_told_what_was_expected(call, expected):
    with pytest.raises(TypeError, match=expected):
        call()
