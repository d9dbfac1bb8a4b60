from corazones.players.engine import hand as engine
from corazones.players.engine.bits import card_set, members
from corazones.players.engine.rows import seen_row
from corazones.players.network.inputs import OUTPUTS, PLANES, card_facts, write_inputs

from ..positions import ANY_TABLE, MIXED, twin_positions


def test_the_engine_follows_the_referee_move_for_move_under_every_combination_of_options():
    moons = endings = 0
    for number in [*range(MIXED + 500), *range(ANY_TABLE, ANY_TABLE + 600)]:
        for game, row in twin_positions(number):
            if not game.scores:
                free = game.hand.hearts_broken or game.rules.hearts_any_time
                assert row[engine.TURN] == game.turn
                assert members(engine.legal(row)) == list(game.hand.legal)
                assert engine.hearts_broken(row) == free
        scores = tuple(engine.score(row, seat) for seat in range(game.rules.seats))
        assert engine.over(row)
        assert row[engine.STEP] == engine.FIRST_PLAY + len(game.rules.deck)
        assert scores == game.scores[0]
        row[engine.TOTAL : engine.TOTAL + len(scores)] = game.totals
        assert tuple(members(engine.winners(row))) == game.winners
        moons += max(map(abs, scores)) >= 26
        endings += game.over
    assert moons > 20
    assert 100 < endings < 1400


def test_a_decided_hand_already_has_its_final_scores():
    early = 0
    for number in [*range(128), *range(MIXED, MIXED + 200), *range(ANY_TABLE, ANY_TABLE + 200)]:
        seen = set()
        for game, row in twin_positions(number):
            if engine.decided(row):
                seen.add(tuple(engine.score(row, seat) for seat in range(game.rules.seats)))
                early += not game.scores
        assert seen == {game.scores[0]}
    assert early


def test_no_inference_rules_out_a_card_that_a_rival_holds():
    for number in [*range(256), *range(MIXED, MIXED + 200), *range(ANY_TABLE, ANY_TABLE + 200)]:
        for game, row in twin_positions(number):
            for rival in {*range(game.rules.seats)} - {game.turn} if not game.scores else ():
                assert card_set(game.hand.held[rival]) & ~engine.may_hold(row, rival) == 0


def described(row):
    planes, cards = [0] * PLANES, engine.legal(row)
    write_inputs(row, planes)
    return planes, [card_facts(row, cards, card) for card in members(cards)]


def test_a_view_alone_gives_the_inputs_that_training_takes_from_the_whole_deal():
    for number in [*range(0, 256, 3), *range(MIXED, MIXED + 40)]:
        for game, row in twin_positions(number):
            if not game.scores:
                planes, facts = described(row)
                assert (planes, facts) == described(seen_row(game.view(game.turn)))
                assert all(0 <= plane < 1 << 52 for plane in planes)
                assert all(0 < i < OUTPUTS for it in facts for i in it.to_bytes(6, "little"))
