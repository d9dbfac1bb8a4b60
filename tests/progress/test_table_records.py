"""Each kind of table has its own records."""

import json
from datetime import date

import pytest

from corazones.progress.career import (
    Career,
    after_giving_up,
    career_to_json,
    parse_career,
    reset_records,
    suggested_level,
)
from corazones.progress.joining import join, with_records_of, within_import_limit, without
from corazones.progress.points_lost import points_lost
from corazones.progress.practice import JudgedHand, Practice
from corazones.progress.records import records
from corazones.progress.table_kinds import OTHER_TABLES

from .built import NOON, WIN, career_of
from .tables import counted, game_where, lost, random_game, won

PLACES = {"three": 3, "five": 5, "six": 6, "partners": 2}
every_other_table = pytest.mark.parametrize("table", OTHER_TABLES)


@every_other_table
def test_a_table_has_its_own_figures_and_leaves_those_of_four_seats_alone(table):
    before, games = career_of(WIN), [won(table), lost(table)]
    after, _ = counted(*games, career=before)
    assert after.tallies("four") == before.tallies("four")
    assert [*records(after).tables] == [table]

    there, scores = records(after).tables[table], [s[0] for g in games for s in g[-1].scores]
    assert there.places == [1, *[0] * (PLACES[table] - 2), 1]
    assert [game.place for game in there.recent] == [1, PLACES[table]]
    assert (there.hands, there.best_hand, there.worst_hand) == (
        len(scores),
        min(scores),
        max(scores),
    )
    assert there.points_per_hand == sum(scores) / len(scores)
    totals = sorted(game[-1].totals[0] for game in games)
    assert [(row.target, row.house_rules, row.best, row.worst) for row in there.targets] == [
        (50, False, *totals)
    ]
    assert there.house == []
    assert there.levels["expert"].places == there.places
    assert there.levels["master"].places == there.friends.places == [0] * PLACES[table]
    assert (after.hands, after.games) == (len(WIN) + len(scores), 3)


def test_partners_have_the_same_record_and_a_moon_is_the_sides():
    game = next(
        game
        for seed in range(100)
        if {(0, 26, 0, 26), (26, 0, 26, 0)} <= {*(game := random_game("partners", seed))[-1].scores}
    )
    tallies = [counted(game, seat=seat)[0].tallies("partners").overall for seat in range(4)]
    assert tallies[:2] == tallies[2:]
    for seat, tally in enumerate(tallies):
        own = [scores[seat] for scores in game[-1].scores]
        assert (tally.moons_shot, tally.moons_suffered) == (own.count(0), own.count(26))
        assert tally.clean_hands == 0
    assert tallies[0].queens + tallies[1].queens == len(game)


def test_a_record_is_beaten_only_at_its_own_table():
    def best_games(earned):
        return [(it.table, it.previous) for it in earned.records if it.kind == "best_game"]

    at_four, _ = counted(lost("four"))
    assert best_games(counted(won("five"), career=at_four)[1]) == []
    _, earned = counted(lost("five"), won("five"), career=at_four)
    assert best_games(earned) == [("five", lost("five")[-1].totals[0])]


@pytest.mark.parametrize(
    ("table", "wins", "last_places"),
    [("four", 2, 3), ("three", 3, 4), ("five", 2, 3), ("six", 2, 3), ("partners", 4, 6)],
)
def test_another_level_is_offered_after_a_longer_run_among_fewer_sides(table, wins, last_places):
    for game, run, level in [
        (won(table), wins, "master"),
        (lost(table), last_places, "intermediate"),
    ]:
        career, earned = counted(*[game] * (run - 1))
        assert earned.suggested_level is None
        career, earned = counted(game, career=career)
        assert earned.suggested_level == suggested_level(career, table) == level


def test_wins_at_different_tables_make_no_run_and_giving_up_ends_only_its_own():
    career, earned = counted(won("four"), won("six"))
    assert earned.suggested_level is None
    career = after_giving_up(career, "expert", table="six")
    assert [one.overall.win_streak.current for one in career.by_table.values()] == [1, 0]
    assert (career.overall.given_up, career.given_up) == (0, 1)


def test_a_career_of_every_table_is_stored_whole_and_is_reset_whole():
    career, _ = counted(*map(lost, OTHER_TABLES), career=career_of(WIN))
    career, _ = counted(won("six"), career=career, people=5)
    assert parse_career(json.loads(json.dumps(career_to_json(career)))) == career
    assert with_records_of(Career(), career).by_table == career.by_table
    assert career.with_friends == {"six": (len(won("six")), won("six")[-1].totals[0])}
    assert reset_records(career).hands == 0


def test_a_career_of_four_seats_is_written_with_no_key_that_an_older_page_would_refuse():
    hands = {"a": JudgedHand(NOON.date(), 0, "expert", {})}
    document = career_to_json(career_of(WIN)._replace(practice=Practice(hands)))
    assert "tables" not in document
    assert "table" not in document["practice"]["hands"]["a"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda career: career["tables"]["six"]["overall"].update(places=[0] * 4),
        lambda career: career["tables"].update(three=career["tables"]["six"]),
        lambda career: career["tables"].update(four=career["tables"]["six"]),
        lambda career: career["overall"].update(places=[0] * 6),
        lambda career: career["overall"].update(
            recent=career["tables"]["six"]["overall"]["recent"]
        ),
    ],
)
def test_places_that_a_table_does_not_have_are_refused(damage):
    document = career_to_json(counted(lost("six"))[0])
    damage(document)
    with pytest.raises(ValueError, match=r"places|tables"):
        parse_career(document)


def test_an_edited_number_is_seen_at_any_table():
    career, _ = counted(won("three"))
    tallies = career.tallies("three")
    edited = tallies._replace(overall=tallies.overall._replace(queens=10**8))
    assert within_import_limit(career)
    assert not within_import_limit(career.with_tallies("three", edited))


def test_two_careers_join_table_by_table():
    def sums(career):
        return {
            table: [(it.hands, it.points, it.places) for it in (one.overall, one.at("expert"))]
            for table, one in career.by_table.items()
            if one.overall.hands
        }

    first, second = [won("six"), won("four"), won("three")], [won("six"), lost("partners")]
    (mine, _), (theirs, _), (whole, _) = counted(*first), counted(*second), counted(*first, *second)
    joined = join(mine, theirs, date(2030, 6, 1))
    assert sums(joined) == sums(whole)
    assert joined.counts == whole.counts
    assert sums(without(joined, theirs)) == sums(mine)


def test_a_tie_between_the_sides_is_a_shared_first_place_and_earns_no_win():
    career, _ = counted(game_where("partners", lambda totals: totals[0] == totals[1]))
    assert career.tallies("partners").overall.places == (1, 0)
    assert "hand_in_hand" not in career.unlocked


def test_points_lost_are_kept_apart_by_table():
    def judged(tenths, table):
        return JudgedHand(NOON.date(), 0, "expert", {"passing": tenths}, table=table)

    hands = {"a": judged(10, "four"), "b": judged(50, "three"), "c": judged(30, "three")}
    career = parse_career(career_to_json(Career(practice=Practice(hands))))
    shown = points_lost(career.practice)
    assert (shown.mean, shown.tables["three"].mean, shown.tables["six"].hands) == (1, 4, [])
