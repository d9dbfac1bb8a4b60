"""Every reason for which a host can refuse something has a sentence on the page."""

import re
from pathlib import Path
from typing import get_args

from corazones.coach.entry import EntryProblem
from corazones.coach.finished import HandNotFinished
from corazones.formats.challenge import ChallengeProblem
from corazones.formats.savetext import Fault
from corazones.rules.legal import Reason

ROOT = Path(__file__).parents[1]
RAISED = re.compile(
    r"\b(?:Refused|NotFound|Conflict|Forbidden|TooLarge|Unavailable|Unreadable|RateLimit|known)\(([^)]*)"
)


def read(folder, pattern):
    return "\n".join(file.read_text("utf-8") for file in (ROOT / folder).rglob(pattern))


def test_every_refusal_is_put_into_words():
    reasons = {
        *Reason,
        *Fault,
        *get_args(ChallengeProblem),
        *get_args(EntryProblem),
        HandNotFinished.reason,
    }
    for arguments in RAISED.findall(read("src/corazones", "*.py")):
        reasons.update(re.findall(r'"(\w+)"', re.split(r"\w+=", arguments)[0]))
    assert {"stale_version", "nickname_taken", "too_many_players", "unknown_rule"} <= reasons
    worded = set(re.findall(r"^refusal-(\w+) *=", read("web/src/ui/words/es", "*.ftl"), re.M))
    assert reasons - worded == set()
