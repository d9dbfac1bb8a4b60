import pytest

from corazones.coach.skills import SKILLS
from corazones.progress.achievements import achievements
from corazones.progress.career import Career, after_giving_up, after_hand, with_practice
from corazones.progress.ladders import RUNGS
from corazones.progress.practice import Practice, Try, merge

from .built import LEFT, LOSS, MOON, NOON, WIN, after_each_hand, career_of
from .tables import RUNGS_OF_OTHER_TABLES

# The counter, its goal, and hands that raise it by one.
COUNTED = {
    "a_regular": ("games", 25, LOSS),
    **{f"games_{goal}": ("games", goal, LOSS) for goal in (100, 500)},
    **{f"wins_{goal}": ("wins", goal, WIN) for goal in (10, 50, 250)},
    **{f"moons_{goal}": ("moons", goal, [MOON]) for goal in (5, 25, 100)},
    **{f"clean_{goal}": ("clean", goal, [LEFT]) for goal in (100, 500, 2000)},
}
BEATEN = {f"beat_{level}": level for level in ("intermediate", "expert", "master")}
SHARED = {
    "good_company": ("shared_games", 1, LOSS),
    "full_table": ("full_tables", 1, LOSS),
    "bragging_rights": ("shared_wins", 3, WIN),
    "card_club": ("shared_games", 25, LOSS),
}


def with_friends(script, career, people=4, missed_hands=()):
    how = {"seat": 0, "level": "master", "helped": False, "now": NOON}
    for game in after_each_hand(script):
        career, _ = after_hand(career, game, **how, people=people, missed_hands=missed_hands)
    return career


def listed(career, name):
    return next(entry for entry in achievements(career).achievements if entry.id == name)


@pytest.mark.parametrize("name", COUNTED)
def test_a_rung_is_earned_at_its_goal_in_any_kind_of_game(name):
    counter, goal, script = COUNTED[name]
    easy = {"level": "beginner", "helped": True}
    career = career_of(script, career=Career(counts={counter: goal - 2}), **easy)
    short = listed(career, name)
    assert (short.unlocked, short.progress, short.goal, short.day) == (False, goal - 1, goal, None)
    reached = listed(career_of(script, career=career, **easy), name)
    assert (reached.unlocked, reached.progress, reached.day) == (True, goal, "2030-05-17")


@pytest.mark.parametrize(("name", "level"), BEATEN.items())
def test_a_win_against_a_level_earns_that_level_alone(name, level):
    assert career_of(WIN, level=level).unlocked.keys() & BEATEN == {name}
    assert name not in career_of([LEFT] * 4, level=level).unlocked  # a shared first place


def test_the_hot_seat_takes_three_wins_in_a_row_at_the_top():
    two = career_of(WIN, career=career_of(WIN), level="master")
    assert "hot_seat" not in two.unlocked
    assert "hot_seat" in career_of(WIN, career=two).unlocked
    assert "hot_seat" not in career_of(WIN, career=two, level="intermediate").unlocked
    assert "hot_seat" not in career_of(WIN, career=two, helped=True).unlocked
    assert "hot_seat" not in career_of(LOSS, WIN, career=two).unlocked
    quit_one = after_giving_up(two, "expert")
    assert "hot_seat" not in career_of(WIN, career=quit_one).unlocked


def test_the_four_phases_take_a_moon_in_each_direction():
    three = career_of([MOON] * 3, [MOON])
    assert (listed(three, "four_phases").progress, "four_phases" in three.unlocked) == (3, False)
    assert "four_phases" in career_of([MOON], career=three, first=4).unlocked
    assert "four_phases" not in career_of([MOON], career=three, first=4, helped=True).unlocked


@pytest.mark.parametrize("name", SHARED)
def test_a_shared_rung_is_earned_only_with_friends_and_by_playing(name):
    counter, goal, script = SHARED[name]
    nearly = Career(counts={counter: goal - 1})
    assert name in with_friends(script, nearly).unlocked
    assert name not in career_of(script, career=nearly).unlocked
    assert name not in with_friends(script, nearly, missed_hands=range(len(script))).unlocked


def test_a_win_with_friends_beats_no_level_and_counts_without_its_last_hand():
    career = with_friends(WIN, Career(), people=3, missed_hands=[len(WIN)])
    assert (career.friends.hands, career.friends.places[0]) == (len(WIN) - 1, 1)
    assert not career.unlocked.keys() & {*BEATEN, "full_table"}


PRACTISED = {
    "puzzles_1": 1,
    "puzzles_25": 25,
    "puzzles_150": 150,
    "all_rounder": 7,
    "lesson_learned": 1,
}


@pytest.mark.parametrize(("name", "goal"), PRACTISED.items())
def test_solved_puzzles_climb_their_rungs(name, goal):
    def solved(count):
        tries = {str(n): Try(NOON.date(), True, SKILLS[n % 7], own=True) for n in range(count)}
        return with_practice(Career(), merge(Practice(), Practice(tries=tries)))[0]

    assert name not in solved(goal - 1).unlocked
    assert listed(solved(goal - 1), name).progress == (goal - 1 or None)
    assert listed(solved(goal), name).day == "2030-05-17"


def test_no_rung_lacks_its_cases():
    assert {rung.id for rung in RUNGS} == {
        *COUNTED,
        *BEATEN,
        *SHARED,
        *PRACTISED,
        *RUNGS_OF_OTHER_TABLES,
        "hot_seat",
        "four_phases",
    }
