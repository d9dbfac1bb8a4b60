import random
import re
from functools import partial
from itertools import takewhile

from corazones import Game
from corazones.coach.analyse import analyse
from corazones.coach.guide import lesson, recap
from corazones.coach.reasons import Remark
from corazones.players import computer
from harness.audit.facts import Facts, of, rank
from harness.audit.reasons import worded
from harness.audit.sentences import sentence
from harness.positions import random_positions, set_up
from harness.samples import QUEEN_IN_THE_TRICK, made_up_analysis, played_hands, positions

quickly = partial(analyse, effort=0.02)


def test_the_guide_says_the_rule_and_then_the_hints_reason():
    taught = lesson(analyse(QUEEN_IN_THE_TRICK.view(0)))
    assert (taught.cards, taught.duty) == (["6D"], Remark("follow", {"suit": "D"}))
    assert taught.why[0] == Remark("duck_the_queen", {"move": "6D", "card": "9D"})


def test_a_player_who_must_take_every_trick_is_told_so():
    game = set_up("AC KC QC AD KD AS KS QS AH KH QH JH TH", leader=0)
    taught = lesson(analyse(game.view(0)))
    assert taught.why[-1] == Remark(
        "takes_the_rest", {"move": taught.cards[0], "points": 26, "kind": "moon"}
    )


def test_the_last_card_and_a_lead_from_one_suit_are_offered_as_no_choice():
    duties = set()
    for seed in range(10):
        hand = takewhile(lambda game: not game.scores, random_positions(Game.new(seed=seed), seed))
        for view in [game.view(game.turn) for game in hand][-16:]:
            duty = lesson(made_up_analysis(view, random.Random(seed))).duty.reason
            assert (duty == "last") == (len(view.hand) == 1)
            assert duty != "lead" or len({card.suit for card in view.legal}) > 1
            duties.add(duty)
    assert duties >= {"last", "lead", "lead_one_suit", "discard"}


def test_whoever_is_sent_for_the_moon_is_told_once_what_a_miss_costs():
    rng, sent = random.Random(1), set()
    for game in positions(600, seed=5):
        why = lesson(made_up_analysis(game.view(game.turn), rng)).why
        text = " ".join(worded("en", "guide-", one) for one in why)
        lures = re.findall(r"for the moon|moon is possible", text)
        assert len(lures) == text.count("take every point, or they count against you") <= 1
        sent.update(lures)
    assert len(sent) == 2


def test_a_recap_faults_no_card_that_the_guide_advised():
    causes = set()
    for seed in range(100):
        if seed >= 12 and "sound" in causes:
            break
        game, rival = Game.new(seed=seed), computer("beginner", seed=seed)
        while not game.scores:
            view = game.view(game.turn)
            game = game.apply(rival.choose(view) if game.turn else quickly(view).best.cards)
        causes |= {trick.why.reason for trick in recap(game, 1, 0, quickly).tricks}
    assert "sound" in causes
    assert causes <= {"sound", "led", "only", "all_high"}


def test_a_recap_names_the_advised_card_that_would_have_ducked():
    (trick, *_) = recap(played_hands(QUEEN_IN_THE_TRICK.apply("KD")), 4, 0).tricks
    assert sentence("en", f"guide-cause-{trick.why.reason}", trick.why.arguments) == (
        "You played KD. With 6D you would have stayed under."
    )


def test_a_recap_accounts_for_every_point_and_says_how_it_came():
    said = set()
    for seed in range(40):
        game = next(one for one in random_positions(Game.new(seed=seed), seed) if one.scores)
        summary = recap(game, 1, 0, quickly)
        assert (
            summary.moon is not None or sum(t.points for t in summary.tricks) == game.scores[0][0]
        )
        for trick in summary.tricks:
            place = [play.seat for play in trick.plays].index(0)
            f = Facts(game.position(1, 4 * trick.number + place), [trick.plays[place].card])
            ducks = [card for card in of(f.suit, f.legal) if f.top and rank(card) < rank(f.top)]
            forced = "only" if len(f.legal) == 1 else "all_high"
            how = ("could_duck", "sound", "highest") if ducks else (forced if place else "led",)
            assert trick.why.reason in how
            assert trick.why.arguments["card"] == f.card
            assert trick.why.reason != "could_duck" or trick.why.arguments["other"] in ducks
            said.add(trick.why.reason)
    assert said == {"led", "could_duck", "sound", "highest", "only", "all_high"}
