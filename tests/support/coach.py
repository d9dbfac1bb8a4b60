"""A coach that searches little, for tests that need a review but do not judge it."""

import pytest

from corazones.app import analyses
from corazones.coach.analysis import Analysis, MoveEval
from harness.positions import cards


def analysed(game, *moves):
    """An analysis from each move's cards and how its evaluation differs from an even one."""
    even = MoveEval((), 5, 0, 0.1, 0, 0.1, 0.25, 0, 0, 0, 0, 400)
    evals = [
        even._replace(cards=cards(move), loss=own.get("gap", 0))._replace(**own)
        for move, own in moves
    ]
    return Analysis(game.view(0), tuple(evals))


@pytest.fixture
def quick_coach(monkeypatch):
    monkeypatch.setattr("corazones.coach.analyse.EFFORT", 0.03)
    # Every device's player has the same id, so one test's analyses would reach the next.
    analyses._evals.cache_clear()
    yield
    analyses._evals.cache_clear()
