"""The table of reasons. A row has a code, a test and its topics, and higher rows have priority.

A test checks all that its sentence claims. A code that is said in two places has a row in each,
with the same topics. The aims of a pass are chosen card by card, so `passing.py` lists those.
"""

from collections.abc import Callable
from functools import partial

from . import comparing, discarding, following, game_end, house, leading, passing, reminders
from .causes import Cause
from .claim import Advice, Found, Row, Topic
from .facts import Play


def _rule(turn: str, code: str, test: Callable[[Play], Found], topics: Topic = Topic.NONE) -> Row:
    """A rule of thumb is a reason if it is true of the advised card, and false of the other."""

    def tells_apart(advice: Advice) -> Found:
        knowledge = advice.knowledge
        now = "follow" if knowledge.following else "discard" if knowledge.trick else "lead"
        found = test(advice.play) if turn in (now, "any") else []
        return found if found and not test(advice.other_play) else []

    return Row(code, tells_apart, topics)


lead, follow = partial(_rule, "lead"), partial(_rule, "follow")
discard, any_turn = partial(_rule, "discard"), partial(_rule, "any")

# Whoever is told that a trick is theirs, and what it holds, needs no warning of its cards.
_TAKES = Topic.POINTS_TAKEN | Topic.SURE_WINNER | Topic.QUEEN_IN_TRICK | Topic.HIGH_PENALTY_IN_TRICK
_TAKES_ALL = _TAKES | Topic.EVERY_TRICK_LEFT | Topic.QUEEN_ON_A_LEAD
_MOON_CHANCE = Topic.OWN_MOON | Topic.OWN_MOON_CHANCE
_GOES_OUT = Topic.TARGET_REACHED | Topic.GAME_END

# Of each group from here to the reminders, the first row that is true is said.

NO_CHOICE = (
    Row("only_card", comparing.only_card),
    Row("nothing_at_stake", comparing.nothing_at_stake),
    Row("takes_the_rest", comparing.takes_the_rest, _TAKES_ALL),
    Row("equal_cards", comparing.equal_cards),
)
OWN_MOON_RULES = (
    any_turn("go_for_the_moon", leading.go_for_the_moon, Topic.OWN_MOON | Topic.SURE_WINNER),
    discard("keep_the_points", discarding.keep_the_points, Topic.OWN_MOON),
)
RIVAL_MOON_RULES = (
    any_turn("stop_the_moon", leading.stop_the_moon, Topic.RIVAL_MOON | Topic.SURE_WINNER),
    follow("overtake_the_shooter", following.overtake_the_shooter, Topic.RIVAL_MOON),
    follow("keep_a_stopper", following.keep_a_stopper, Topic.RIVAL_MOON),
    discard("split_the_points", discarding.split_the_points, Topic.RIVAL_MOON),
    discard("keep_a_heart_stopper", discarding.keep_a_heart_stopper, Topic.RIVAL_MOON),
)
HOUSE_RULES = (
    any_turn("take_the_bonus", house.take_the_bonus, Topic.BONUS | Topic.SURE_WINNER),
    any_turn("duck_a_dear_card", house.duck_a_high_penalty, Topic.HIGH_PENALTY_IN_TRICK),
    any_turn("shed_a_dear_card", house.shed_a_high_penalty),
    any_turn("hold_a_dear_card_back", house.hold_a_high_penalty_back),
    any_turn("keep_the_bonus", house.keep_the_bonus),
    any_turn("go_for_the_sun", house.go_for_the_sun, Topic.SURE_WINNER),
    any_turn("stop_the_sun", house.stop_the_sun, Topic.SURE_WINNER),
)
QUEEN_RULES = (
    lead("lead_the_queen", leading.lead_the_queen, Topic.QUEEN_ON_A_LEAD),
    lead("lead_no_top_spade", leading.no_top_spade, Topic.QUEEN_ON_A_LEAD),
    lead("lead_not_the_queen", leading.not_the_queen, Topic.QUEEN_ON_A_LEAD | Topic.CARD_TO_SAVE),
    lead("flush_the_queen", leading.flush_the_queen, Topic.QUEEN_ON_A_LEAD),
    follow("drop_the_queen", following.drop_the_queen),
    follow("duck_the_queen", following.duck_the_queen, Topic.QUEEN_IN_TRICK),
    follow("shed_a_top_spade", following.shed_a_top_spade),
    follow("stay_below_the_queen", following.stay_below_the_queen),
    follow("hold_the_queen_back", following.hold_the_queen_back),
    discard("discard_the_queen", discarding.the_queen),
    discard("discard_a_top_spade", discarding.a_top_spade),
)
POINTS_RULES = (
    any_turn("stay_below_a_dear_card", house.stay_below_a_high_penalty),
    any_turn("stay_trickless", house.stay_trickless),
    Row("shed_the_dearer", comparing.shed_the_higher_penalty),
    lead("give_up_the_lead", leading.give_up_the_lead),
    lead("avoid_a_void", leading.avoid_a_void),
    lead("lead_low", leading.lead_low),
    lead("lead_to_void", leading.lead_to_void),
    lead("lead_while_holding_the_queen", leading.while_holding_the_queen),
    lead("lead_a_fresh_suit", leading.a_fresh_suit),
    lead("lead_a_beatable_card", leading.a_beatable_card),
    lead("keep_an_exit", leading.keep_an_exit, Topic.CARD_TO_SAVE),
    lead("lead_where_all_may_follow", leading.where_all_may_follow),
    follow("duck_the_points", following.duck_the_points),
    follow("duck_before_a_void", following.duck_before_a_void),
    follow("play_high_on_the_first_trick", following.high_on_the_first_trick),
    follow("take_a_clean_trick", following.take_a_clean_trick),
    follow("duck", following.duck),
    follow("duck_high", following.duck_high),
    follow("cannot_duck_so_play_high", following.cannot_duck_so_play_high),
    follow("cannot_duck_so_play_low", following.cannot_duck_so_play_low),
    follow("shed_high_while_clean", following.shed_high_while_clean),
    discard("discard_a_winner", discarding.a_winner),
    discard("discard_a_high_heart", discarding.a_high_heart),
    discard("discard_to_void", discarding.to_void),
    discard("discard_a_high_card", discarding.a_high_card),
    discard("keep_an_exit", leading.keep_an_exit, Topic.CARD_TO_SAVE),
    discard("discard_to_shorten", discarding.to_shorten),
    discard("discard_a_heart", discarding.a_heart),
    Row("save_the_lower", comparing.save_the_lower, Topic.CARD_TO_SAVE),
    Row("easier_to_beat", comparing.easier_to_beat, Topic.CARD_TO_SAVE),
)
IN_POINTS = (
    Row("about_equal", comparing.about_equal),
    Row("safer_for_the_game", comparing.safer_for_the_game, Topic.WIN_CHANCE),
    Row("moon_threat", comparing.lets_a_moon_through, Topic.RIVAL_MOON),
    Row("fewer_points", comparing.fewer_points),
    Row("pays_for_chances", comparing.pays_for_chances),
    Row("slightly_better", comparing.slightly_better),
)

# Each of these has one place in an explanation, where it is asked for by name or by cause.

FIGURES: dict[Cause, Row] = {
    "ending": Row("better_chances", comparing.better_chances, Topic.WIN_CHANCE),
    "own_moon": Row("more_moons", comparing.more_moons, _MOON_CHANCE),
    "rival_moon": Row("fewer_moons", comparing.fewer_moons, Topic.RIVAL_MOON),
    "queen": Row("fewer_queens", comparing.fewer_queens, Topic.QUEEN_ON_A_LEAD),
}
TOUCHING = Row("touching", comparing.touching)
CLOSE_CALL = Row("close_call", comparing.close_call)
QUEEN_ANYWAY = Row("queen_anyway", comparing.queen_anyway, Topic.QUEEN_ON_A_LEAD)
WORTH_THE_POINTS = Row("worth_the_points", comparing.worth_the_points)
MOON_PASS = Row("keep_moon_cards", passing.keep_moon_cards)
GUARDED_QUEEN = Row("keep_the_guarded_queen", passing.keep_the_guarded_queen)

# The reminders open and close an explanation. Each is said if it is true and has a new topic.

OPENING = (
    Row("would_take_points", reminders.would_take, Topic.POINTS_AVOIDED | Topic.QUEEN_IN_TRICK),
    Row("ends_the_game", game_end.ends_the_game, _GOES_OUT),
    Row("would_end_the_game", game_end.would_end_the_game, _GOES_OUT | Topic.TARGET_AVOIDED),
    Row("lands_on_the_target", game_end.lands_on_the_target, Topic.TARGET_REACHED),
    Row("own_moon_loses", game_end.own_moon_loses, Topic.DECIDING_MOON),
    Row("shoot", reminders.shoot, _MOON_CHANCE),
    Row("keep_the_moon_open", reminders.keep_the_moon_open, _MOON_CHANCE),
    Row("takes_points", reminders.takes_points, _TAKES),
)
CLOSING = (
    Row("bonus_too", reminders.bonus_too, Topic.BONUS),
    Row("sure_winner", reminders.sure_winner, Topic.SURE_WINNER),
    Row("spade_lead", reminders.spade_lead, Topic.QUEEN_ON_A_LEAD),
    Row("queen_at_risk", reminders.queen_at_risk, Topic.QUEEN_IN_TRICK),
    Row("clear_of_the_queen", reminders.clear_of_the_queen, Topic.QUEEN_IN_TRICK),
    Row("dear_card_at_risk", reminders.high_penalty_at_risk, Topic.HIGH_PENALTY_IN_TRICK),
    Row("duck_a_dear_card", reminders.high_penalty_in_the_trick, Topic.HIGH_PENALTY_IN_TRICK),
    Row("moon_stopped", reminders.moon_stopped, Topic.RIVAL_MOON),
    Row("moon_risk", reminders.moon_risk, Topic.RIVAL_MOON),
    Row("moon_as_well", reminders.moon_as_well, _MOON_CHANCE),
    Row("ending_chances", game_end.ending_chances, Topic.GAME_END),
    Row("moon_ends_the_game", game_end.moon_ends_the_game, Topic.DECIDING_MOON),
)

REASONS = (
    *(*NO_CHOICE, *OWN_MOON_RULES, *RIVAL_MOON_RULES, *HOUSE_RULES, *QUEEN_RULES, *POINTS_RULES),
    *(*IN_POINTS, *FIGURES.values(), *OPENING, *CLOSING),
    *(TOUCHING, CLOSE_CALL, QUEEN_ANYWAY, WORTH_THE_POINTS, MOON_PASS, GUARDED_QUEEN),
)
