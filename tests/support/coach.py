"""A coach that searches little, for tests that need a review but do not judge it."""

import pytest

from corazones.app import analyses


@pytest.fixture
def quick_coach(monkeypatch):
    monkeypatch.setattr("corazones.coach.analyse.EFFORT", 0.03)
    # Every device's player has the same id, so one test's analyses would reach the next.
    analyses._evals.cache_clear()
    yield
    analyses._evals.cache_clear()
