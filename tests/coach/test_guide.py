from corazones import Game
from corazones.coach.analysis import analyse
from corazones.coach.guide import lesson, recap
from corazones.coach.reasons import Remark
from tests.coach.facts import Facts, of, rank
from tests.coach.samples import QUEEN_IN_THE_TRICK
from tests.support.positions import random_positions, set_up


def test_the_guide_says_the_rule_and_then_the_hints_reason():
    taught = lesson(analyse(QUEEN_IN_THE_TRICK.view(0)))
    assert (taught.cards, taught.duty) == (["6D"], Remark("follow", {"suit": "D"}))
    assert taught.why == [Remark("duck_the_queen", {"card": "9D"})]


def test_a_player_who_must_take_every_trick_is_told_so():
    game = set_up("AC KC QC AD KD AS KS QS AH KH QH JH TH", leader=0)
    assert lesson(analyse(game.view(0))).why[-1] == Remark(
        "takes_the_rest", {"points": 26, "kind": "moon"}
    )


def test_a_recap_accounts_for_every_point_and_says_how_it_came():
    said = set()
    for seed in range(40):
        game = next(one for one in random_positions(Game.new(seed=seed), seed) if one.scores)
        summary = recap(game, 1, 0)
        assert (
            summary.moon is not None or sum(t.points for t in summary.tricks) == game.scores[0][0]
        )
        for trick in summary.tricks:
            place = [play.seat for play in trick.plays].index(0)
            f = Facts(game.position(1, 4 * trick.number + place), [trick.plays[place].card])
            ducks = [card for card in of(f.suit, f.legal) if f.top and rank(card) < rank(f.top)]
            how = "could_duck" if ducks else "only" if len(f.legal) == 1 else "all_high"
            assert trick.why.reason == (how if place else "led")
            assert trick.why.arguments == {
                "card": f.card,
                **({"other": ducks[-1]} if ducks else {}),
            }
            said.add(trick.why.reason)
    assert said == {"led", "could_duck", "only", "all_high"}
