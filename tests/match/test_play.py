import json
from dataclasses import asdict
from datetime import UTC, datetime
from itertools import count

import pytest

from corazones import Rules
from corazones.match import play, study
from corazones.match.careers import counted, update_career
from corazones.match.exported import exported_to_json, parse_exported
from corazones.match.model import Pov, Runtime
from corazones.match.refusals import Refused
from corazones.match.state import state
from corazones.match.stored import match_to_json, parse_match
from corazones.progress.career import Career
from corazones.rules.cards import card_names
from harness.positions import set_up


def new_runtime(seed=0):
    return Runtime(datetime(2026, 3, 1, 20, tzinfo=UTC), count(seed * 1000).__next__)


def start(runtime, rules, level):
    return Pov(play.start(runtime, rules, level), 0)


def credit(before, after, career):
    career, earned = update_career(career, after, counted(before))
    return after.with_person(earned=earned), career


def step(pov, runtime):
    view = pov.view
    cards = view.legal[-3:] if view.phase == "pass" else view.legal[-1:]
    return play.move(pov, runtime, pov.person.version, card_names(cards))


def played(runtime, pov):
    """Each point of a game played to its end, with the career so far."""
    career = Career()
    yield pov, career
    while pov.open:
        pov, career = credit(pov, step(pov, runtime), career)
        yield pov, career


RULES = [Rules(), Rules(target=40, passing=False, first_lead="random", jack_of_diamonds=True)]


@pytest.mark.parametrize("rules", RULES)
def test_a_match_is_stored_whole_at_every_point(rules):
    runtime = new_runtime()
    for pov, _ in played(runtime, start(runtime, rules, "beginner")):
        assert parse_match(json.loads(json.dumps(match_to_json(pov.match)))) == pov.match


@pytest.mark.parametrize("rules", RULES)
def test_the_events_tell_the_whole_game_once_and_lead_to_each_state(rules):
    runtime, told = new_runtime(), []
    hand, trick, points = set(), [], [0] * 4
    for pov, _ in played(runtime, start(runtime, rules, "beginner")):
        shown = asdict(state(pov))
        for event in shown["events"]:
            told.append(event)
            if event["type"] == "deal":
                hand, points = set(event["cards"]), [0] * 4
            elif event["type"] == "pass":
                hand = hand - set(event["passed"]) | set(event["received"])
            elif event["type"] == "play":
                hand.discard(event["card"])
                trick.append({"seat": event["seat"], "card": event["card"]})
            elif event["type"] == "trick":
                points[event["winner"]] += event["points"]
                trick = []
        assert (hand, trick, points) == (set(shown["hand"]), shown["trick"], shown["points"])
    game = pov.match.game
    plays = [name for record in game.past for name in card_names(record.plays)]
    assert [event["card"] for event in told if event["type"] == "play"] == plays
    assert [tuple(e["scores"]) for e in told if e["type"] == "hand_over"] == list(game.scores)
    assert sum(event.get("breaks_hearts", 0) for event in told) == len(game.past)
    assert told[-1]["type"] == "game_over"


def test_a_game_counts_the_same_wherever_it_was_played():
    runtime = new_runtime()
    *_, (pov, career) = played(runtime, start(runtime, Rules(), "intermediate"))
    arrived = parse_exported(json.loads(json.dumps(exported_to_json(pov))))
    assert update_career(Career(), arrived)[0] == career != Career()


def test_the_deals_do_not_depend_on_the_level():
    one, other = (start(new_runtime(), Rules(), level) for level in ("beginner", "intermediate"))
    assert one.match.game == other.match.game
    assert one.match.computer_seed != one.match.game.seed


def test_finishing_early_records_the_hand_like_any_other():
    runtime, clubs = new_runtime(), "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC"
    before = Pov(play.new_match(runtime, set_up(clubs), "beginner", "casual"), 0)
    after, career = credit(before, play.finish(before, runtime, 0), Career())
    game = after.match.game
    assert (game.scores, len(game.past[0].plays)) == (((0, 26, 26, 26),), 52)
    assert (career.overall.hands, career.overall.moons_shot) == (1, 1)
    with pytest.raises(Refused, match="hand_not_decided"):
        play.finish(after, runtime, 1)


def test_a_retry_and_a_challenge_hold_one_hand_and_no_seed():
    runtime = new_runtime()
    *_, (original, _) = played(runtime, start(runtime, Rules(), "beginner"))
    link = study.accept_challenge(runtime, study.challenge_code(original, 2))
    for again in (link, study.retry(original, runtime, 2, 0)):
        assert again.game.hand.deal == original.match.game.past[1].deal
        assert again.game.seed != original.match.game.seed
        *_, (ended, career) = played(runtime, Pov(again, 0))
        assert len(ended.match.game.scores) == 1
        assert (ended.match.standing, career) == ("study", Career())
        assert ended.match.single_hand.score_to_beat == original.match.game.scores[1][0]
        assert parse_match(match_to_json(ended.match)) == ended.match
        assert parse_exported(exported_to_json(ended)).match.game == ended.match.game
