import pytest

pytest.importorskip("pyspiel", reason="OpenSpiel is not installed")

from benchmarks.rules import compare_hand


def test_openspiel_agrees_on_every_legal_move_and_score():
    hands = [compare_hand(seed) for seed in range(1000)]
    assert len({repr(hand.rules) for hand in hands}) == 128
    assert {hand.pass_offset for hand in hands} == {0, 1, 2, 3}
    assert any(hand.hand_score.trickless for hand in hands)
    assert any(sum(hand.scores) > 26 for hand in hands), "no moon was compared"
