"""Adds the reminders that an explanation lacks, so that each topic is told once."""

from collections.abc import Iterable

from .claim import Advice, Remark, Row, Topic
from .table import CLOSING, OPENING, REASONS

MOST_SENTENCES = 2
"""The most sentences that explain a card, unless more reminders are required."""

_TOPICS = {row.code: row.topics for row in REASONS}
_REMINDERS = {row.code: row for row in (*OPENING, *CLOSING)}


def topics(*said: Remark) -> Topic:
    told = Topic.NONE
    for one in said:
        told |= _TOPICS.get(one.reason, Topic.NONE)
    return told


def with_required(advice: Advice, said: list[Remark]) -> list[Remark]:
    """The sentences between their opening and closing reminders, cut short if too many."""
    opening = _reminders(OPENING, advice, said)
    kept = [one for one in said if not _superseded(one, opening)]
    whole = [*opening, *kept, *_reminders(CLOSING, advice, [*opening, *kept])]
    if len(whole) > MOST_SENTENCES and len(said) > 1 and advice.view.phase == "play":
        return with_required(advice, said[:-1])
    return whole


def briefly(said: list[Remark]) -> list[Remark]:
    """The main sentence, the reminders, and any sentence that stands in for a reminder."""
    main = [one for one in said if one.reason not in _REMINDERS or Topic.OWN_MOON in topics(one)]
    kept: list[Remark] = []
    for one in said:
        new = topics(one) & ~topics(*kept)
        stands_in = any(row.topics in new for row in _REMINDERS.values())
        if one in main[:1] or one.reason in _REMINDERS or stands_in:
            kept.append(one)
    return kept


def _reminders(rows: Iterable[Row], advice: Advice, said: list[Remark]) -> list[Remark]:
    added: list[Remark] = []
    advice = Advice(advice.analysis, advice.other, topics(*said))
    for row in rows:
        if row.topics not in advice.told and (remarks := row.remarks(advice)):
            added += remarks
            advice.told |= row.topics
    return added


def _superseded(one: Remark, opening: list[Remark]) -> bool:
    """Whether the opening says more: the moon's chance, or who is certain to win the game."""
    if one.reason == "go_for_the_moon":
        return Topic.OWN_MOON_CHANCE in topics(*opening)
    winner = any(Topic.GAME_END in topics(it) and "leader" in it.arguments for it in opening)
    return winner and Topic.WIN_CHANCE in topics(one)
