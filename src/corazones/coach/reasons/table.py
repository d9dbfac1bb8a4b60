"""The table of reasons. A row has a code, a test, its topics and its plan. Higher rows come first.

A test checks all that its sentence claims. A code that is said in two places has a row in each,
with the same topics and plan. The aims of a pass are chosen card by card, in `passing.py`.
"""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple, get_args

from . import comparing, discarding, following, game_end, house, leading, moons, partners, reminders
from . import objections as against
from .causes import Cause
from .claim import Advice, Found, Row, Topic
from .facts import Play
from .plans import Plan

Turn = Literal["lead", "follow", "discard"]
A_DANGER = 0.4
"""A card that beats a smaller share of its suit than this seldom takes points."""


class _Rule(NamedTuple):
    turn: Turn | None
    row: Row


def turn_of(advice: Advice) -> Turn:
    knowledge = advice.knowledge
    return "follow" if knowledge.following else "discard" if knowledge.trick else "lead"


def _rule(
    turn: Turn | None,
    code: str,
    test: Callable[[Play], Found],
    plan: Plan | None,
    topics: Topic = Topic.NONE,
) -> _Rule:
    """A rule of thumb, which is true or false of one card."""

    def apart(advice: Advice) -> bool:
        play, other = advice.play, advice.other_play
        match plan:
            case Plan.SHED_A_DANGER:
                same_suit = play.suit == other.suit
                return play.below > other.below if same_suit else play.height >= A_DANGER
            case None:
                return play.below > other.below or not test(other)
            case Plan.MAKE_A_VOID | Plan.VOID_FOR_THE_QUEEN:
                return play.suit != other.suit
            case Plan.WIN_THE_BONUS if turn_of(advice) == "follow" and other.bonus and other.on_top:
                # To play it above the trick is itself a try at winning it.
                return False
            case Plan.TAKE_OVER:
                return not other.on_top
            case Plan.GET_OFF_LEAD:
                return against.riskier(other, play)
            case Plan.DUCK_THE_POINTS if turn == "follow":
                return against.riskier(other, play)
        return not test(other)

    def of_the_advised(advice: Advice) -> Found:
        # The advised card is the same for every option, so each rule is tested on it once.
        if (found := advice.play.rules_tested.get(code)) is None:
            prize = plan is Plan.SHED_A_DANGER and advice.play.prize
            found = advice.play.rules_tested[code] = [] if prize else test(advice.play)
        return found

    return _Rule(turn, Row(code, of_the_advised, topics, plan, apart))


def _by_turn(*rules: _Rule | Row) -> dict[Turn, tuple[Row, ...]]:
    every = [rule if isinstance(rule, _Rule) else _Rule(None, rule) for rule in rules]
    return {
        now: tuple(rule.row for rule in every if rule.turn in (now, None)) for now in get_args(Turn)
    }


lead, follow = partial(_rule, "lead"), partial(_rule, "follow")
discard, any_turn = partial(_rule, "discard"), partial(_rule, None)

# Whoever is told that a trick is theirs, and what it holds, needs no warning of its cards.
_TAKES = Topic.POINTS_TAKEN | Topic.SURE_WINNER | Topic.QUEEN_IN_TRICK | Topic.HIGH_PENALTY_IN_TRICK
_TAKES_ALL = _TAKES | Topic.EVERY_TRICK_LEFT | Topic.QUEEN_ON_A_LEAD | Topic.OWN_MOON
_GOES_OUT = Topic.TARGET_REACHED | Topic.GAME_END
_WINS, _SPADE_LEAD, _PENALTY = Topic.SURE_WINNER, Topic.QUEEN_ON_A_LEAD, Topic.HIGH_PENALTY_IN_TRICK
_OWN, _RIVALS = Topic.OWN_MOON, Topic.RIVAL_MOON
_SHOOT, _STOP, _SHED = Plan.SHOOT_THE_MOON, Plan.STOP_A_MOON, Plan.SHED_A_DANGER
_DODGE, _UNLOAD, _DUCK = Plan.DODGE_THE_QUEEN, Plan.UNLOAD_THE_QUEEN, Plan.DUCK_THE_POINTS
_VOID, _FOR_HER, _OFF_LEAD = Plan.MAKE_A_VOID, Plan.VOID_FOR_THE_QUEEN, Plan.GET_OFF_LEAD

NO_CHOICE = (
    Row("only_card", comparing.only_card),
    Row("nothing_at_stake", comparing.nothing_at_stake),
    Row("takes_the_rest", comparing.takes_the_rest, _TAKES_ALL),
    Row("equal_cards", comparing.equal_cards),
)
TOUCHING = Row("touching", comparing.touching)

# What the advised card is for. The first row that sets it ahead of the other card is said.

OWN_MOON_RULES = _by_turn(
    any_turn("go_for_the_moon", moons.go_for_the_moon, _SHOOT, _OWN | _WINS),
    any_turn("feed_the_partners_moon", partners.feed_the_moon, _SHOOT, _OWN),
    discard("keep_the_points", moons.keep_the_points, _SHOOT, _OWN),
    lead("lose_a_loser", moons.lose_a_loser, _SHOOT, _OWN),
    follow("lose_a_loser", moons.lose_a_loser, _SHOOT, _OWN),
    Row("shoot", moons.shoot, _OWN, _SHOOT),
    Row("keep_the_moon_open", moons.keep_the_moon_open, _OWN, _SHOOT),
)
_ON_THE_LEADER = Row("unload_on_the_leader", game_end.unload_on_the_leader, plan=_UNLOAD)
GAME_RULES = (
    Row(
        "keep_the_game_alive",
        game_end.keep_the_game_alive,
        Topic.END_CHANCE,
        Plan.KEEP_THE_GAME_ALIVE,
    ),
    Row("end_the_game", game_end.end_the_game, Topic.END_CHANCE, Plan.END_THE_GAME),
    _ON_THE_LEADER,
    Row("feed_the_leader", game_end.feed_the_leader, plan=Plan.FEED_THE_LEADER),
)
SPARE_A_STOPPER = Row(
    "spare_a_stopper", moons.spare_a_stopper, _RIVALS, _STOP, moons.is_the_stopper
)
RULES = _by_turn(
    # A rival's moon
    any_turn("stop_the_moon", moons.stop_the_moon, _STOP, _RIVALS | _WINS),
    follow("overtake_the_shooter", moons.overtake_the_shooter, _STOP, _RIVALS),
    discard("split_the_points", moons.split_the_points, _STOP, _RIVALS),
    Row("starve_the_moon", moons.starve_the_moon, _RIVALS, _STOP),
    SPARE_A_STOPPER,
    # Partners
    any_turn("give_the_bonus", partners.give_the_bonus, Plan.WIN_THE_BONUS, Topic.BONUS),
    Row("spare_the_partner", partners.spare_the_partner, plan=Plan.SPARE_THE_PARTNER),
    # House rules
    any_turn("take_the_bonus", house.take_the_bonus, Plan.WIN_THE_BONUS, Topic.BONUS | _WINS),
    any_turn("duck_a_dear_card", house.duck_a_high_penalty, Plan.DODGE_A_PENALTY, _PENALTY),
    any_turn("shed_a_dear_card", house.shed_a_high_penalty, Plan.DODGE_A_PENALTY),
    any_turn("hold_a_dear_card_back", house.hold_a_high_penalty_back, Plan.DODGE_A_PENALTY),
    any_turn("keep_the_bonus", house.keep_the_bonus, Plan.WIN_THE_BONUS),
    any_turn("go_for_the_sun", house.go_for_the_sun, None, _WINS),
    any_turn("stop_the_sun", house.stop_the_sun, None, _WINS),
    # The queen
    _ON_THE_LEADER,
    Row("feed_the_leader", game_end.queen_to_the_leader, plan=Plan.FEED_THE_LEADER),
    lead("lead_the_queen", leading.lead_the_queen, _UNLOAD, _SPADE_LEAD),
    lead("void_for_the_queen", discarding.void_for_the_queen, _FOR_HER),
    lead("flush_the_queen", leading.flush_the_queen, Plan.FLUSH_THE_QUEEN, _SPADE_LEAD),
    lead("shorten_for_the_queen", discarding.shorten_for_the_queen, _FOR_HER),
    follow("drop_the_queen", following.drop_the_queen, _UNLOAD),
    follow("duck_the_queen", following.duck_the_queen, _DODGE, Topic.QUEEN_IN_TRICK),
    follow("shed_a_top_spade", following.shed_a_top_spade, _DODGE),
    follow("stay_below_the_queen", following.stay_below_the_queen, _DODGE),
    follow("gamble_a_top_spade", following.gamble_a_top_spade, _DODGE),
    discard("discard_the_queen", discarding.the_queen, _UNLOAD),
    any_turn("unload_before_the_partner", partners.unload_before_the_partner, _UNLOAD),
    discard("discard_a_top_spade", discarding.a_top_spade, _DODGE),
    discard("discard_for_the_queen", discarding.void_for_the_queen, _FOR_HER),
    # The other points
    any_turn("stay_below_a_dear_card", house.stay_below_a_high_penalty, Plan.DODGE_A_PENALTY),
    any_turn("stay_trickless", house.stay_trickless, _OFF_LEAD),
    Row("shed_the_dearer", comparing.shed_the_higher_penalty),
    lead("give_up_the_lead", leading.give_up_the_lead, _OFF_LEAD),
    lead("lead_to_void", discarding.to_void, _VOID),
    lead("lead_low", leading.lead_low, _OFF_LEAD),
    lead("cash_early", leading.cash_early, _SHED, _SPADE_LEAD),
    lead("lead_a_beatable_card", leading.a_beatable_card, _OFF_LEAD),
    lead("pay_now", following.pay_now, _SHED),
    lead("lead_where_all_may_follow", leading.where_all_may_follow, _DUCK),
    follow("duck_the_points", following.duck_the_points, _DUCK),
    follow("duck_before_a_void", following.duck_before_a_void, _DUCK, Topic.DISCARDS_TO_COME),
    follow("duck_a_short_suit", following.duck_a_short_suit, _DUCK, Topic.DISCARDS_TO_COME),
    follow("duck_before_the_queen", following.duck_before_the_queen, _DODGE),
    follow("play_high_on_the_first_trick", following.high_on_the_first_trick, _SHED),
    follow("middle_on_the_first_trick", following.middle_on_the_first_trick, _OFF_LEAD),
    follow("take_over", partners.take_over, Plan.TAKE_OVER),
    follow("take_a_clean_trick", following.take_a_clean_trick, _SHED),
    follow("duck_high", following.duck_high, _SHED),
    follow("duck", following.duck, _OFF_LEAD),
    follow("shed_holding_the_queen", following.shed_holding_the_queen, _SHED),
    follow("shed_below_the_queen", following.shed_below_the_queen, None),
    follow("shed_high_while_clean", following.shed_high_while_clean, _SHED),
    follow("cannot_duck_so_play_high", following.cannot_duck_so_play_high, _SHED),
    follow("cannot_duck_so_play_low", following.cannot_duck_so_play_low, _OFF_LEAD),
    follow("pay_now", following.pay_now, _SHED),
    follow("hope_to_be_overtaken", following.hope_to_be_overtaken, _OFF_LEAD),
    follow("shed_a_middle_card", discarding.a_middle_card, _SHED),
    discard("discard_a_winner", discarding.a_winner, _SHED),
    discard("discard_a_high_heart", discarding.a_high_heart, _SHED),
    discard("discard_to_void", discarding.to_void, _VOID),
    discard("discard_a_high_card", discarding.a_high_card, _SHED),
    discard("discard_to_shorten", discarding.to_shorten, _VOID),
    discard("shed_a_middle_card", discarding.a_middle_card, _SHED),
    discard("discard_a_heart", discarding.a_heart, None),
    discard("discard_a_dead_card", discarding.a_dead_card, None),
)
BOTH_DUCK = Row("both_duck", comparing.both_duck)
ALIKE = (
    BOTH_DUCK,
    Row("both_win", comparing.both_win),
    Row("covered_either_way", comparing.covered_either_way),
    Row("both_could_win", comparing.both_could_win),
)
"""These replace a rule of thumb that would argue as much, or more, for the other card."""
PLAY_THIS = Row("play_this", comparing.play_this)
WHAT_IS_LEFT = Row("what_is_left", comparing.what_is_left)

# What speaks against the other card, by what most separates the two. The first true row is said.

_KEEP_A_STOPPER = Row("keep_a_stopper", moons.keep_a_stopper, _RIVALS, _STOP)
MILD_OBJECTIONS = (
    _KEEP_A_STOPPER,
    Row("queen_can_wait", against.queen_can_wait),
    Row("would_be_on_lead", against.would_be_on_lead, plan=_OFF_LEAD),
    Row("easier_to_beat", against.easier_to_beat, plan=_OFF_LEAD),
    Row("keep_an_exit", against.keep_an_exit, plan=Plan.KEEP_AN_EXIT),
    Row("save_the_lower", against.save_the_lower, plan=Plan.KEEP_A_LOW_CARD),
    Row("keep_a_cover", against.keep_a_cover, plan=Plan.KEEP_A_LOW_CARD),
    Row("can_wait", against.can_wait),
    Row("less_of_a_danger", against.less_of_a_danger),
    Row("would_lose_the_lead", against.would_lose_the_lead),
)
"""These may be said of a card that is about as good, if `CLOSE_CALL` follows."""
CLOSE_CALL = Row("close_call", comparing.about_equal)
_HELPS_A_MOON = Row("helps_a_moon", comparing.other, plan=_STOP)
EXCUSES = (Row("queen_anyway", comparing.queen_anyway), _HELPS_A_MOON)
"""For an advised card that takes many points, even if the other card is about as good."""
NOT_THAT = Row("not_that", comparing.worse)
_AT_THE_TABLE = (
    Row("would_hit_the_partner", partners.would_hit_the_partner, plan=Plan.SPARE_THE_PARTNER),
    Row("flushes_the_partner", partners.flushes_the_partner, plan=Plan.GUARD_THE_QUEEN),
    Row("could_catch_the_queen", against.could_catch_the_queen, plan=_DODGE),
    Row("lead_not_the_queen", against.not_the_queen, plan=_DODGE),
    Row("hold_the_queen_back", against.hold_the_queen_back, plan=_DODGE),
    Row("keep_a_guard", against.keep_a_guard, plan=Plan.GUARD_THE_QUEEN),
    Row("avoid_a_void", against.avoid_a_void, Topic.DISCARDS_TO_COME, _DUCK),
    Row("would_win_hearts", against.would_win_hearts, plan=_DUCK),
    Row("avoid_a_short_suit", against.avoid_a_short_suit, Topic.DISCARDS_TO_COME, _DUCK),
    Row("could_take_points", against.could_take_points, plan=_DUCK),
    *MILD_OBJECTIONS,
)
RISKS_THE_QUEEN = Row("risks_the_queen", comparing.other, plan=_DODGE)
OBJECTIONS: dict[Cause, tuple[Row, ...]] = {
    "own_moon": (Row("spoils_the_moon", comparing.other, plan=_SHOOT),),
    "rival_moon": (_KEEP_A_STOPPER, _HELPS_A_MOON),
    "queen": (*_AT_THE_TABLE, RISKS_THE_QUEEN),
    "points": _AT_THE_TABLE,
}
FOR_THE_GAME = (
    Row("safer_for_the_game", comparing.safer_for_the_game),
    Row("worse_for_the_game", comparing.worse_for_the_game),
)
VERDICTS = (
    Row("about_equal", comparing.about_equal),
    Row("pays_for_chances", comparing.pays_for_chances),
    Row("costs_more", comparing.costs_more),
    *FOR_THE_GAME,
    Row("slightly_better", comparing.other),
)

# The reminders open and close a reason. Each is said if it is true and has a new topic.

OPENING = (
    Row("would_take_points", reminders.would_take, Topic.POINTS_AVOIDED | Topic.QUEEN_IN_TRICK),
    Row("ends_the_game", game_end.ends_the_game, _GOES_OUT),
    Row("would_end_the_game", game_end.would_end_the_game, _GOES_OUT | Topic.TARGET_AVOIDED),
    Row("lands_on_the_target", game_end.lands_on_the_target, Topic.TARGET_REACHED),
    Row("own_moon_loses", game_end.own_moon_loses, Topic.DECIDING_MOON),
    Row("takes_points", reminders.takes_points, _TAKES),
)
TAKES_IN_SHORT = Row("takes_in_short", reminders.takes_points, _TAKES)
"""For `takes_points`, where news of the game's end has named the card and left little room."""
CLOSING = (
    Row("bonus_too", reminders.bonus_too, Topic.BONUS),
    Row("sure_winner", reminders.sure_winner, _WINS),
    Row("spade_lead", reminders.spade_lead, _SPADE_LEAD),
    Row("queen_at_risk", reminders.queen_at_risk, Topic.QUEEN_IN_TRICK),
    Row("clear_of_the_queen", reminders.clear_of_the_queen, Topic.QUEEN_IN_TRICK),
    Row("queen_on_the_partner", partners.queen_on_the_partner, Topic.QUEEN_IN_TRICK),
    Row("dear_card_at_risk", reminders.high_penalty_at_risk, _PENALTY),
    Row("clear_of_a_dear_card", reminders.clear_of_a_high_penalty, _PENALTY),
    Row("dear_card_on_the_partner", partners.high_penalty_on_the_partner, _PENALTY),
    Row("moon_stopped", reminders.moon_stopped, _RIVALS),
    Row("moon_outlook", reminders.moon_outlook, _RIVALS),
    Row("moon_threat", reminders.moon_threat, _RIVALS),
    Row("moon_as_well", reminders.moon_as_well, _OWN),
    Row("sways_the_end", game_end.sways_the_end, Topic.GAME_END),
    Row("moon_ends_the_game", game_end.moon_ends_the_game, Topic.DECIDING_MOON),
)

# The odds, which are one tap further.

FIGURES: dict[Cause, Row] = {
    "ending": Row("better_chances", comparing.better_chances),
    "own_moon": Row("more_moons", comparing.more_moons),
    "rival_moon": Row("fewer_moons", comparing.fewer_moons),
    "queen": Row("fewer_queens", comparing.fewer_queens),
}
IN_POINTS = (
    Row("fewer_points", comparing.fewer_points),
    Row("worth_the_points", comparing.worth_the_points),
)
OWN_MOON_CHANCE = Row("moon_chance", comparing.own_moon_chance)
RIVAL_MOON_CHANCE = Row("moon_risk", reminders.moon_risk)
ENDING_CHANCES = Row("ending_chances", game_end.ending_chances)

REASONS = (
    *(
        *NO_CHOICE,
        TOUCHING,
        *GAME_RULES,
        *ALIKE,
        PLAY_THIS,
        WHAT_IS_LEFT,
        CLOSE_CALL,
        *VERDICTS,
        *OPENING,
        *CLOSING,
    ),
    *(row for rules in (OWN_MOON_RULES, RULES) for rows in rules.values() for row in rows),
    *(row for rows in OBJECTIONS.values() for row in rows),
    *(*EXCUSES, NOT_THAT, TAKES_IN_SHORT),
    *(*FIGURES.values(), *IN_POINTS, OWN_MOON_CHANCE, RIVAL_MOON_CHANCE, ENDING_CHANCES),
)
PLANS = {row.code: row.plan for row in REASONS}
