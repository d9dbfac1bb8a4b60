"""At three, five and six seats and with partners, an achievement's sentence is still true."""

from collections import defaultdict
from functools import cache

import pytest

from corazones.progress.catalogue import CATALOGUE
from corazones.progress.feats import Feat
from corazones.progress.played import PlayedGame
from corazones.progress.table_kinds import CLASSIC_AT, OTHER_TABLES

from .built import rank, worth
from .tables import FEATS_OF_OTHER_TABLES, counted, lost, random_game, won

FEATS = [entry for entry in CATALOGUE.values() if isinstance(entry, Feat)]


class Facts:
    """What happened to a seat in a game's last finished hand, read from the cards alone."""

    def __init__(self, game, seat):
        hand, seats = game.replay(len(game.past)), game.rules.seats
        plays = [(player, card.name) for player, card in hand.plays]
        self.side = {seat, (seat + 2) % 4} if game.rules.partners else {seat}
        self.points, self.discards, self.spoiled = [0] * seats, [], None
        for at in range(0, len(plays), seats):
            trick = dict(plays[at : at + seats])
            suit = plays[at][1][1]
            winner = max(trick, key=lambda one: (trick[one][1] == suit, rank(trick[one])))
            if winner == seat and worth(trick.values()) and self.spoiled is None:
                self.spoiled = [*self.points]
            self.points[winner] += worth(trick.values())
            self.discards += [trick[seat]] * (trick[seat][1] != suit)
            if "QS" in trick.values():
                self.queen_taker = winner
        order = [card for _, card in plays]
        self.before_queen, self.queen_holder = (
            order[: order.index("QS")],
            plays[order.index("QS")][0],
        )
        passer = next((s for s, cards in enumerate(hand.passes) if "QS" in map(str, cards)), None)
        self.passed_queen = passer == seat
        self.sender = passer if self.queen_holder == seat else None
        ours = sum(self.points[one] for one in self.side)
        self.any_moon = ours in (0, 26) if game.rules.partners else 26 in self.points
        self.moon, self.clean = ours == 26, not ours and not self.any_moon
        self.rival_took_queen = self.queen_taker not in self.side
        self.stuck = self.queen_taker if self.rival_took_queen and not self.any_moon else -1
        rivals = [total for one, total in enumerate(game.totals) if one not in self.side]
        self.won = game.over and game.totals[seat] < min(rivals)


def spoilsport(it):
    holders = [seat for seat, points in enumerate(it.spoiled or ()) if points]
    return len(holders) == 1 and holders[0] not in it.side and sum(it.spoiled) >= 18


# By achievement: the tables that award it, and its sentence.
ALL = "three five six partners"
SENTENCES = {
    "first_smile": (ALL, lambda it: it.won),
    "three_cornered": ("three", lambda it: it.won),
    "big_family": ("five six", lambda it: it.won),
    "hand_in_hand": ("partners", lambda it: it.won),
    "honeymoon": ("partners", lambda it: it.moon and all(it.points[s] for s in it.side)),
    "maiden_moon": ("three five six", lambda it: it.moon),
    "clean_hands": ("three five six", lambda it: it.clean),
    "message_delivered": (ALL, lambda it: "QS" in it.discards and it.rival_took_queen),
    "poisoned_gift": (ALL, lambda it: it.passed_queen and it.stuck == it.queen_holder),
    "return_to_sender": (ALL, lambda it: it.stuck == it.sender),
    "spoilsport": (ALL, spoilsport),
    "drop_ballast": (
        ALL,
        lambda it: (
            it.queen_holder not in it.side and {"KS", "AS"} & {*it.discards} & {*it.before_queen}
        ),
    ),
}


@cache
def hands_at(table):
    """For each seat in each hand of some games: what happened, and the feats that it earned."""
    moments = [
        game
        for seed in range(43 if table == "partners" else 6)
        for game in random_game(table, seed)
    ]
    played = [
        (Facts(game, seat), PlayedGame(game, seat, "expert", helped=False))
        for game in moments
        for seat in range(game.rules.seats)
    ]
    return [(facts, {feat.id for feat in FEATS if feat.earned(one, {})}) for facts, one in played]


@pytest.mark.parametrize("name", SENTENCES)
def test_it_is_earned_at_its_tables_exactly_when_its_sentence_is_true(name):
    tables, true_of = SENTENCES[name]
    outcomes = {
        (name in earned, table in tables.split() and bool(true_of(facts)))
        for table in OTHER_TABLES
        for facts, earned in hands_at(table)
    }
    assert outcomes == {(True, True), (False, False)}


def test_the_tables_at_which_the_other_feats_were_earned():
    tables = defaultdict(set)
    for table in OTHER_TABLES:
        for name in set().union(*[earned for _, earned in hands_at(table)]):
            tables[name].add(table)
    assert {CATALOGUE[name].tier for name in tables} == {"bronze", "silver"}
    assert tables["three_in_a_row"] | tables["toll_free_ace"] | tables["red_rain"] <= {"three"}
    assert tables["on_tiptoe"] >= {"five", "six"}
    for name in ("on_tiptoe", "as_you_are", "aim_high", "just_thirteen"):
        assert tables[name] and "partners" not in tables[name]
    for name in ("smoked_out", "round_the_table"):
        assert all(it.rival_took_queen for it, earned in hands_at("partners") if name in earned)


def test_four_seats_earn_none_of_the_other_tables_achievements():
    career, _ = counted(won("four"))
    assert "first_smile" in career.unlocked
    assert not career.unlocked.keys() & FEATS_OF_OTHER_TABLES
    assert career.counts.keys() <= {"games", "wins", "clean", "moons", "beat_expert"}


@pytest.mark.parametrize("table", OTHER_TABLES)
def test_what_a_win_counts_for(table):
    game, alone = won(table), table != "partners"
    career, _ = counted(game)
    clean = career.tallies(table).overall.clean_hands
    assert career.play_xp == len(game) + 5 + (10 if alone else 5)
    assert ("wins" in career.counts, "beat_expert" in career.unlocked) == (alone, alone)
    assert career.counts.get("clean", 0) == (clean if table == "three" else 0)
    assert clean or table in ("three", "partners")
    assert ("shared_wins" in counted(game, people=2)[0].counts) == alone


def test_a_moon_with_a_partner_is_no_step_towards_the_moons_of_one_player():
    career, _ = counted(*[random_game("partners", seed) for seed in range(10)])
    assert career.tallies("partners").overall.moons_shot
    assert "moons" not in career.counts


@pytest.mark.parametrize("table", OTHER_TABLES)
def test_a_table_is_full_with_a_person_in_every_seat(table):
    seats = CLASSIC_AT[table].seats
    assert "full_table" in counted(lost(table), people=seats)[0].unlocked
    assert "full_table" not in counted(lost(table), people=seats - 1)[0].unlocked


def test_old_partners_have_won_ten_games():
    career, _ = counted(*[won("partners")] * 9, lost("partners"), won("three"))
    assert "old_partners" not in career.unlocked
    assert "old_partners" in counted(won("partners"), career=career, people=2)[0].unlocked


def test_musical_chairs_takes_a_win_at_each_of_the_other_tables():
    career, _ = counted(*map(won, ("three", "three", "four", "five", "partners")), lost("six"))
    assert CATALOGUE["musical_chairs"].progress(career.counts) == 3
    assert "musical_chairs" in counted(won("six"), career=career)[0].unlocked
