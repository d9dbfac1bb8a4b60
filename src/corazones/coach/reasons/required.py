"""Fits a reason into its words: the reminders first, so that each topic is told once."""

from collections.abc import Iterable
from typing import NamedTuple

from .claim import Advice, Remark, Row, Topic
from .length import MOST_WORDS, length, names_the_move
from .passing import PASS_TOPICS
from .table import CLOSING, OPENING, REASONS, TAKES_IN_SHORT

_TOPICS = {row.code: row.topics for row in REASONS} | PASS_TOPICS
_ASKED_BY_TESTS = Topic.POINTS_TAKEN | Topic.EVERY_TRICK_LEFT | Topic.END_CHANCE
"""The topics on which a reminder's own test may depend."""
_LAST_TO_GO = (
    *("ends_the_game", "own_moon_loses", "would_take_points", "takes_points", "takes_in_short"),
    *("would_end_the_game", "sways_the_end", "queen_at_risk", "queen_on_the_partner"),
    *("moon_outlook", "moon_threat", "moon_ends_the_game"),
)
"""When the reminders alone are too long, these are kept first, and the rest go to the odds."""


class Draft(NamedTuple):
    """One way to word a reason, before its reminders are added."""

    purpose: list[Remark]
    objection: list[Remark]


class Room(NamedTuple):
    """The words that a reason may take, and the messages that word it."""

    words: int = MOST_WORDS
    kinds: tuple[str, ...] = ("reason",)


def topics(*said: Remark) -> Topic:
    told = Topic.NONE
    for one in said:
        told |= _TOPICS.get(one.reason, Topic.NONE)
    return told


def fitted(
    advice: Advice, drafts: Iterable[Draft], naming: Remark, room: Room
) -> tuple[list[Remark], list[Remark]]:
    """The first draft that fits with all its reminders, and any reminders that fit with none.

    `naming` says no more than which card is advised. It is added where no sentence does that.
    """
    reminders = _Reminders(advice)

    def whole(opening: list[Remark], draft: Draft, closing: list[Remark]) -> list[Remark]:
        # A closing reminder says "it", which must be the card that was named last.
        before = [*(opening[-1:] if closing else opening), *draft.purpose]
        if closing and not draft.purpose and not names_the_move(before):
            closing = sorted(closing, key=lambda one: not names_the_move([one]))
            before = closing[:1]
        unnamed = advice.view.phase == "play" and not names_the_move(before)
        return [*opening, *[naming] * unnamed, *draft.purpose, *closing, *draft.objection]

    def fits(why: list[Remark]) -> bool:
        return length(why, room.kinds) <= room.words

    for draft in drafts:
        opening = reminders.due(OPENING, topics(*draft.purpose))
        # A reminder that names the other card is the objection to it.
        answered = {one.arguments["other"] for one in opening if "other" in one.arguments}
        objection = [one for one in draft.objection if one.arguments.get("other") not in answered]
        last = Draft(draft.purpose, objection)
        closing = reminders.due(CLOSING, topics(*opening, *draft.purpose, *objection))
        for told in (closing, _each_moon_once(closing, advice.view.seat)):
            if fits(why := whole(opening, last, told)):
                return why, []
        if Topic.EVERY_TRICK_LEFT in topics(*draft.purpose) and not opening:
            # That every trick is the seat's is the whole reason, so its bonus cards make room.
            bonuses = [one for one in closing if one.reason == "bonus_too"]
            for named in reversed(range(len(bonuses))):
                fewer = [one for one in told if one not in bonuses[named:]]
                if fits(why := whole(opening, last, fewer)):
                    return why, bonuses[named:]
    kept, left_out, why = list[Remark](), list[Remark](), whole([], last, [])
    if {"ends_the_game", "takes_points"} <= {one.reason for one in opening}:
        (short,) = TAKES_IN_SHORT.remarks(advice)
        opening = [one for one in opening if one.reason != "takes_points"]
        opening.insert(1 + [one.reason for one in opening].index("ends_the_game"), short)
    for one in sorted([*opening, *told], key=_weight):
        before, after = ([it for it in part if it in (*kept, one)] for part in (opening, told))
        if fits(longer := whole(before, last, after)):
            kept, why = [*kept, one], longer
        else:
            left_out.append(one)
    return why, left_out


class _Reminders:
    """Keeps each row's sentences from one draft to the next, since some are slow to test."""

    def __init__(self, advice: Advice) -> None:
        self._advice = advice
        self._found: dict[tuple[str, Topic], list[Remark]] = {}

    def due(self, rows: Iterable[Row], told: Topic) -> list[Remark]:
        added: list[Remark] = []
        self._advice.told = told & _ASKED_BY_TESTS
        for row in rows:
            if row.topics in told:
                continue
            if (key := (row.code, self._advice.told)) not in self._found:
                self._found[key] = row.remarks(self._advice)
            if found := self._found[key]:
                added += found
                told |= row.topics
        return added


def _each_moon_once(closing: list[Remark], own_seat: int) -> list[Remark]:
    """Who would win by a moon says that there is one in view."""
    deciding = [one.arguments["seat"] for one in closing if one.reason == "moon_ends_the_game"]
    alarms = [
        one for one in closing if one.reason in ("moon_outlook", "moon_threat", "moon_as_well")
    ]
    repeats = [one for one in alarms if one.arguments.get("seat", own_seat) in deciding]
    return [one for one in closing if one not in repeats]


def _weight(reminder: Remark) -> int:
    return (*_LAST_TO_GO, reminder.reason).index(reminder.reason)
