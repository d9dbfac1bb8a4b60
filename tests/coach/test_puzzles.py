from collections import Counter
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

from corazones.coach.hints import hint_from
from corazones.coach.puzzles import answers, listed_moves, listings, puzzles_of_the_day, shipped
from corazones.coach.skills import SKILLS
from corazones.progress.rating import ANCHORS
from harness.audit.reasons import unnamed
from harness.puzzle_solvers import habit_rates

RELEASED = (
    (Path(__file__).parents[1] / "fixtures/progress/puzzle-ids-0.2.0.txt").read_text().split()
)


def test_at_least_500_ship_from_different_hands_with_every_skill_among_them():
    puzzles = shipped()
    assert len({tuple(puzzle.entry.hand) for puzzle in puzzles.values()}) == len(puzzles) >= 500
    skills = Counter(puzzle.skill for puzzle in puzzles.values())
    assert min(skills[name] for name in SKILLS) >= 30
    assert [puzzle.id for puzzle in puzzles.values()] == list(puzzles)


def test_the_released_puzzles_keep_the_ids_that_tries_name():
    assert len(RELEASED) > 200
    assert [key for key in RELEASED if key not in shipped()] == []


def test_the_ratings_run_smoothly_from_below_the_beginner_to_above_the_expert():
    ratings = [listing.rating for listing in listings().values()]
    assert all(0 <= harder - easier <= 5 for easier, harder in pairwise(ratings))
    assert ratings[0] < ANCHORS["beginner"] - 200
    assert ratings[-1] > ANCHORS["expert"]


def test_no_simple_habit_solves_the_hardest_third_more_often_than_chance():
    def rates(difficulty):
        ids = [key for key, listing in listings().items() if listing.difficulty == difficulty]
        return habit_rates(shipped()[key] for key in ids)

    hard, easy = rates("hard"), rates("easy")
    assert {name: rate for name, rate in hard.items() if rate > hard["chance"]} == {}
    assert easy["beginner"] > easy["chance"]


def test_the_right_pass_has_no_place_of_its_own():
    analyses = [puzzle.analysis() for puzzle in shipped().values() if puzzle.skill == "passing"]
    places = Counter(listed_moves(one).index(one.best.cards) for one in analyses)
    assert all(0.2 < places[place] / len(analyses) < 0.45 for place in range(3)), places


def test_a_day_has_an_easy_a_middling_and_a_hard_puzzle_and_none_repeats_for_half_a_year():
    days = [puzzles_of_the_day(date(2027, 11, 1) + timedelta(days=n)) for n in range(180)]
    kinds = {tuple(listings()[key].difficulty for key in ids) for ids in days}
    assert kinds == {("easy", "middling", "hard")}
    assert len({key for ids in days for key in ids}) == 3 * 180


def test_each_has_a_clear_answer_and_marks_every_other_move():
    for puzzle in shipped().values():
        analysis = puzzle.analysis()
        wrong = [
            move_eval for move_eval in analysis.evals if move_eval.cards not in answers(analysis)
        ]
        assert min(move_eval.loss for move_eval in wrong) >= 2, puzzle.id
        assert all(map(analysis.mistake, wrong)), puzzle.id


def test_why_not_names_the_move_that_each_sentence_is_about():
    for puzzle in shipped().values():
        options = hint_from(puzzle.analysis()).options
        assert all(option.why for option in options)
        for option in options[1:]:
            assert list(unnamed(option.why, "", " ".join(option.cards))) == [], puzzle.id
