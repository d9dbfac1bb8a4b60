"""Points lost and puzzles over HTTP, with any client."""

from corazones.coach.puzzles import answers, shipped
from corazones.rules.cards import card_names

from .client import ok


def judged_hand(day="2026-01-01", level="expert", **lost):
    """As a career has it: the points are in tenths."""
    return {"day": day, "moment": 1, "level": level, "lost": lost, "estimate": False}


def next_puzzle(client, skill=None):
    return ok(client.get("/api/puzzles/next", params={"skill": skill} if skill else {}))


def answer(client, puzzle, cards):
    return client.post(f"/api/puzzles/{puzzle['id']}/answer", json={"cards": cards})


def shipped_move(key, right=True):
    """The cards of a right or a wrong answer to a puzzle that ships."""
    analysis = shipped()[key].analysis()
    moves = (one.cards for one in analysis.evals)
    return card_names(next(move for move in moves if (move in answers(analysis)) == right))


def answer_shipped(client, right=True, skill=None):
    """Answers the next puzzle, which must be one that ships. Gives it, and its solution."""
    puzzle = next_puzzle(client, skill)["puzzle"]
    return puzzle, ok(answer(client, puzzle, shipped_move(puzzle["id"], right)))
