"""Finds positions that make puzzles, in games between the levels under the standard rules.

python -m scripts.find_puzzles runs/found.jsonl --games 190
python -m scripts.find_puzzles runs/found.jsonl --games 310 --hard

A second run adds to the file, from which `scripts.ship_puzzles` then chooses. The expert's network
and the simple habits pick the positions that are worth a search. One becomes a puzzle if three
searches, each larger than the last and on other deals, put every wrong move far behind the answer.
Easy puzzles are common, so `--hard` spends its time on the hard ones, the passes and rivals' moons.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from corazones import Game
from corazones.coach.analyse import COACH_SEED, analyse, searched
from corazones.coach.analysis import Analysis, MoveEval
from corazones.coach.entry import entry_of, read_entry
from corazones.coach.puzzles import PASSES_OFFERED, Puzzle, answers, make_puzzle
from corazones.coach.reasons.causes import cause
from corazones.coach.skills import Skill, skill
from corazones.formats.codec import from_json, to_json
from corazones.knowledge.certainties import real_choice
from corazones.players import computer
from corazones.players.expert import Expert
from corazones.players.network.policy import compiled_scores
from corazones.rules.cards import Cards
from corazones.rules.options import STANDARD
from corazones.rules.view import View
from harness.puzzle_solvers import expert_odds, habits, share_right, successes
from training.searched import SEATED

FIRST_SEED = 100_000
"""The puzzles of earlier releases came from the games below this seed."""
ROUGH_SEARCHES = ((COACH_SEED + 11, 0.03, 1.8), (COACH_SEED + 12, 0.15, 2.4))
"""Each is a seed, an effort, and the lead that a position needs to go on."""
LEAD, ERRORS = 2.3, 2
"""The answer must lead by so many points, after so many standard errors are taken off."""
PASS_LEAD = 3.5
MOST_RIGHT = 0.6
"""The largest share of the moves that may be right."""
PLAUSIBLE = 0.2
"""With lower odds from the expert, an answer needs a cause that the coach can name."""
MOST_OF_A_KIND = 30
"""Once so many of one skill and grade are found, no more of them are confirmed."""
FEW_HABITS, SHARE_OF_THE_REST, SHARE_OF_MOONS, SHARE_OF_PASSES = 0.2, 0.04, 0.24, 0.06
"""A card that few habits find is always searched. Of the other choices, only a share is."""

Kind = tuple[Skill, int]


def wrong_moves(analysis: Analysis) -> list[MoveEval]:
    """From the nearest."""
    right = answers(analysis)
    return [move_eval for move_eval in analysis.ranked if move_eval.cards not in right]


def lead(analysis: Analysis, errors: float = 0) -> float:
    """Over the nearest wrong move: by the hand's points too, unless the totals decide."""
    leads = [
        min(
            move_eval.loss - errors * move_eval.loss_error,
            float("inf")
            if analysis.totals_decide(move_eval)
            else move_eval.gap - errors * move_eval.error,
        )
        for move_eval in wrong_moves(analysis)
    ]
    return min(leads, default=0.0)


def careless_moves(view: View) -> list[Cards]:
    """What the two lower levels would do, the stronger first."""
    return [tuple(sorted(computer(level).choose(view))) for level in ("intermediate", "beginner")]


def trap(analysis: Analysis) -> MoveEval:
    """The wrong move that a player is likeliest to make."""
    wrong = {move_eval.cards: move_eval for move_eval in wrong_moves(analysis)}
    tempting = [wrong[move] for move in careless_moves(analysis.view) if move in wrong]
    return (tempting or [*wrong.values()])[0]


def kind(analysis: Analysis) -> Kind:
    """The skill, and a grade from 0 to 3: how many of the weaker solvers get it wrong."""
    moves = sorted(move_eval.cards for move_eval in analysis.evals)
    solved = successes(analysis.view, moves, answers(analysis))
    by_habit = fmean(solved.habits.values())
    missed = (by_habit < FEW_HABITS) + (solved.beginner < 0.5) + (solved.intermediate < 0.5)
    return skill(analysis, trap(analysis)), missed


def findable(analysis: Analysis) -> bool:
    """Whether thought can find the answer, and a guess seldom does.

    Either the expert, which does not search, finds it plausible, or it turns on the queen, a moon
    or the end of the game. That leaves out the answers that only the rollouts' sum can explain.
    """
    moves, right = [move_eval.cards for move_eval in analysis.evals], answers(analysis)
    if share_right(moves, right) > MOST_RIGHT:
        return False
    odds = expert_odds(analysis.view, moves)
    plausible = sum(odds[move] for move in right) >= PLAUSIBLE
    return plausible or cause(analysis, trap(analysis)) != "points"


def hands(seed: int) -> Iterator[list[View]]:
    """The real choices of each hand of one game."""
    rng, game = random.Random(seed), Game.new(STANDARD, seed=seed)
    levels = [rng.choice(SEATED) for _ in range(4)]
    players = [Expert(scorer=compiled_scores) if it == "expert" else computer(it) for it in levels]
    while game.turn is not None:
        views, finished = [], len(game.scores)
        while game.turn is not None and len(game.scores) == finished:
            views.append(view := game.view(game.turn))
            game = game.apply(players[game.turn].choose(view))
        yield [view for view in views if len(view.legal) > 1 and real_choice(view)]


def share_searched(view: View, liked: list[Cards], hard: bool) -> float:
    """Of the choices that a habit would get right. It is larger where the rarer skills are."""
    moon = max(view.points) == sum(view.points) >= 4
    if hard:
        rivals_moon = moon and not view.points[view.seat]
        return float(rivals_moon and careless_moves(view)[-1] not in liked) * SHARE_OF_MOONS
    return SHARE_OF_MOONS if moon else SHARE_OF_THE_REST * (3 if max(view.totals) >= 80 else 1)


def promising(views: list[View], rng: random.Random, hard: bool) -> list[View]:
    """Those worth a search, from the one whose likely answer the fewest habits find."""
    found: list[tuple[float, View]] = []
    for view in views:
        if view.phase == "pass":
            found += [(FEW_HABITS, view)] * (rng.random() < SHARE_OF_PASSES)
            continue
        moves: list[Cards] = [(card,) for card in view.legal]
        odds = expert_odds(view, moves)
        liked = [move for move in moves if odds[move] >= 0.02]
        if share_right(moves, liked) > MOST_RIGHT:
            continue
        picks = habits(view, moves).values()
        by_habit = fmean(share_right(picked, liked) for picked in picks)
        if by_habit < FEW_HABITS or rng.random() < share_searched(view, liked, hard):
            found.append((by_habit, view))
    return [view for _, view in sorted(found, key=lambda pair: pair[0])]


def card_puzzle(view: View, kinds: Counter[Kind]) -> Analysis | None:
    cards = [(card,) for card in view.legal]
    for seed, effort, least in ROUGH_SEARCHES:
        rough = Analysis(view, tuple(searched(view, seed, effort, exact=cards)))
        if lead(rough) < least or kinds[kind(rough)] >= MOST_OF_A_KIND:
            return None
    if not findable(rough):
        return None
    analysis = analyse(read_entry(entry_of(view))[1])
    return analysis if {*answers(analysis)} == {*answers(rough)} else None


def pass_puzzle(view: View, kinds: Counter[Kind]) -> Analysis | None:
    """The advised pass, and the two nearest to it that are clearly worse and that people try."""
    view, size = read_entry(entry_of(view))[1], STANDARD.pass_size
    highest = sorted(view.hand, key=lambda card: -card.rank)
    suits = [[card for card in highest if card.suit == suit] for suit in range(4)]
    by_suit = [[*suit, *(card for card in highest if card not in suit)] for suit in suits]
    tried = {*careless_moves(view), *(tuple(sorted(it[:size])) for it in (highest, *by_suit))}
    seed, effort, _ = ROUGH_SEARCHES[-1]
    best, *others = searched(view, seed, 2 * effort, exact=sorted(tried))
    wrong = [it for it in others if it.cards in tried and min(it.gap, it.loss) >= PASS_LEAD]
    rough = Analysis(view, (best, *wrong[: PASSES_OFFERED - 1]))
    if len(rough.evals) < PASSES_OFFERED or lead(rough) < LEAD:
        return None
    if kinds[kind(rough)] >= MOST_OF_A_KIND:
        return None
    offered = [move_eval.cards for move_eval in rough.evals]
    evals = searched(view, COACH_SEED, 1.0, best.cards, offered)
    analysis = Analysis(view, tuple(it for it in evals if it.cards in offered))
    return analysis if answers(analysis) == [best.cards] else None


def first_puzzle(views: list[View], kinds: Counter[Kind]) -> Analysis | None:
    """A hand gives one puzzle at most, since its positions are much alike."""
    for view in views:
        analysis = (pass_puzzle if view.phase == "pass" else card_puzzle)(view, kinds)
        if analysis and lead(analysis, ERRORS) >= LEAD and findable(analysis):
            return analysis
    return None


def read(path: Path) -> list[tuple[int, Puzzle]]:
    """Each puzzle with its game's seed."""
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [(seed, from_json(Puzzle, document)) for seed, document in rows]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, default=190)
    parser.add_argument("--hard", action="store_true")
    options = parser.parse_args()
    options.file.parent.mkdir(parents=True, exist_ok=True)
    with options.file.open("a", encoding="utf-8") as file:
        found = read(options.file)
        kinds = Counter(kind(puzzle.analysis()) for _, puzzle in found)
        first = max((seed + 1 for seed, _ in found), default=FIRST_SEED)
        for seed in range(first, FIRST_SEED + options.games):
            rng = random.Random(-seed)
            for views in hands(seed):
                if analysis := first_puzzle(promising(views, rng, options.hard), kinds):
                    kinds[kind(analysis)] += 1
                    puzzle = make_puzzle(analysis, trap(analysis))
                    print(json.dumps([seed, to_json(puzzle)]), file=file, flush=True)
            if seed % 50 == 0:
                print(f"Game {seed - FIRST_SEED}: {sorted(kinds.items())}", flush=True)


if __name__ == "__main__":
    main()
