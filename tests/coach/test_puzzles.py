from collections import Counter
from datetime import date

from corazones.coach.hints import hint_from
from corazones.coach.puzzles import answers, shipped
from corazones.coach.skills import SKILLS
from corazones.progress.practice import MOST_PUZZLES, OwnPuzzle, Practice, merge
from harness.audit.reasons import unnamed


def test_at_least_200_ship_with_every_skill_among_them():
    skills = Counter(puzzle.skill for puzzle in shipped().values())
    assert skills.total() >= 200
    assert min(skills[name] for name in SKILLS) >= 10


def test_each_has_a_clear_answer_and_marks_every_other_move():
    for puzzle in shipped().values():
        analysis = puzzle.analysis()
        wrong = [
            move_eval for move_eval in analysis.evals if move_eval.cards not in answers(analysis)
        ]
        assert min(move_eval.loss for move_eval in wrong) >= 2, puzzle.id
        assert all(map(analysis.mistake, wrong)), puzzle.id
        assert all(option.why for option in hint_from(analysis).options)


def test_why_not_names_the_move_that_each_sentence_is_about():
    for puzzle in shipped().values():
        for option in hint_from(puzzle.analysis()).options[1:]:
            assert list(unnamed(option.why, "", " ".join(option.cards))) == [], puzzle.id


def test_only_the_latest_mistakes_are_kept_and_merging_again_changes_nothing():
    own = {key: OwnPuzzle(puzzle, at) for at, (key, puzzle) in enumerate(shipped().items())}
    kept = merge(Practice(), Practice(puzzles=own))
    assert list(kept.unsolved())[:MOST_PUZZLES] == list(own)[: -MOST_PUZZLES - 1 : -1]
    solved = kept.answered(list(own)[-1], True, date(2027, 1, 1))
    assert merge(solved, kept) == merge(kept, solved) == solved
    assert (len(solved.puzzles), solved.solved) == (MOST_PUZZLES - 1, 1)
