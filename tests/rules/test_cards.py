import pytest
from hypothesis import given
from hypothesis import strategies as st

from corazones.rules.cards import DECK, Card, UnknownCard, parse_cards, parse_holding

HAND = sorted(parse_cards("KS TS 3S 5D 3D 9C 8C"))


@pytest.mark.parametrize(
    "text",
    [
        "♠KT3 ♦53 ♣98",
        "♠K103 ♥- ♦53 ♣98",
        "♠KT3 ♥ ♦53 ♣98",
        "♠️ K 10 3  ❤️ —  ♦️ 5 3  ♣️ 9 8",
        "♠KT3♥♦53♣98",
        "♣89, ♦35, ♠3TK",
        "S:KT3 H:- D:53 C:98",
        "s: k,10,3 | h: | d: 5,3 | c: 9,8",
        "S : KT3 / D : 53 / C : 98",
        "SK ST S3 D5 D3 C9 C8",
        "KT3♠ 53♦ 98♣",
        "KT3..53.98",
        "K103.-.53.98",
        "KS ♠T3 5D 3♦ C98",
    ],
)
def test_a_hand_is_read_as_players_write_it(text):
    assert sorted(parse_holding(text)) == HAND


@given(st.sets(st.sampled_from(DECK), max_size=13))
def test_any_hand_is_read_back_from_its_suits(cards):
    runs = ["".join(c.name[0] for c in cards if c.name[1] == suit) for suit in "SHDC"]
    assert set(parse_holding(".".join(runs))) == cards
    assert set(parse_holding(" ".join(map("".join, zip("♠♥♦♣", runs, strict=True))))) == cards


@pytest.mark.parametrize(
    "text", ["963 742", "K ♠", "♠K QD 5", "♠K1", "♠K-3", "963.742.K53", "S:963.742.K53.9", "♠Kxx"]
)
def test_a_rank_with_no_certain_suit_is_refused(text):
    with pytest.raises(UnknownCard) as refusal:
        parse_holding(text)
    assert not refusal.value.spanish


@pytest.mark.parametrize("text", ["QP", "2t", "10T", "PQ", "P:963", "T:9832", "T9832", "P 963"])
def test_spanish_suit_letters_are_refused_with_an_example(text):
    with pytest.raises(UnknownCard, match="2C JD AH QS"):
        parse_holding(text)


def test_a_card_may_have_its_suit_first():
    assert [Card.parse(text).name for text in ("SQ", "♠q", "h10", "C2")] == ["QS", "QS", "TH", "2C"]


@pytest.mark.parametrize("text", ["2C S", "C2 K", "♠963"])
def test_cards_in_order_are_never_read_by_suit(text):
    with pytest.raises(UnknownCard):
        parse_cards(text)
