"""Every row of the table of reasons has its sentences and its check."""

import pytest

from corazones.coach.reasons import Plan, Remark, Topic, topics
from corazones.coach.reasons.table import CLOSING, OPENING, REASONS
from harness.audit.claims import CLAIMS
from harness.audit.plans import EVENTS
from harness.audit.reasons import FIGURES, worded
from harness.audit.sentences import messages
from scripts import reason_lengths

CODES = {row.code for row in REASONS}
CHECKED = {*CLAIMS, *FIGURES}


@pytest.mark.parametrize("language", ["en", "es"])
def test_each_reason_has_its_sentence(language):
    missing = {f"reason-{code}" for code in CODES | CHECKED} - messages(language).keys()
    assert not missing, f"web/src/ui/words/{language}/reasons.ftl lacks {sorted(missing)}."


def test_each_reason_has_its_check():
    missing = CODES - CHECKED
    assert not missing, f"CLAIMS in harness/audit/claims.py lacks {sorted(missing)}."


def test_each_check_has_its_row_or_is_an_aim_of_a_pass():
    missing = {code for code in CHECKED - CODES if not code.startswith("pass_")}
    missing -= {"keep_the_guarded_queen"}
    assert not missing, f"REASONS in coach/reasons/table.py lacks {sorted(missing)}."


def test_the_rows_of_one_code_have_the_same_topics():
    assert [row.code for row in REASONS if row.topics != topics(Remark(row.code, {}))] == []


def test_each_plan_is_named_by_a_row_and_has_its_event():
    assert {row.plan for row in REASONS} - {None} == {*Plan} == {*EVENTS}


def test_the_word_counts_are_those_of_the_words():
    stale = "Run `python -m scripts.reason_lengths`."
    assert reason_lengths.TARGET.read_text("utf-8") == reason_lengths.source(), stale


def test_each_reminder_has_a_topic_since_it_is_said_only_for_one():
    assert [row.code for row in (*OPENING, *CLOSING) if not row.topics] == []


@pytest.mark.parametrize(
    "code", sorted({row.code for row in REASONS if Topic.RIVAL_MOON in row.topics})
)
@pytest.mark.parametrize(("language", "moon"), [("en", "moon"), ("es", "luna")])
def test_a_reason_that_stands_for_the_moons_alarm_names_the_moon(code, language, moon):
    given = {"seat": 2, "card": "KH", "move": "KH", "other": "2H", "chance": 1, "other_chance": 5}
    given["kind"] = "likely"
    for prefix in ("", "guide-"):
        assert moon in worded(language, prefix, Remark(code, given))
