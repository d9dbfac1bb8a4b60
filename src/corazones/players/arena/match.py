"""A whole match, spread over the cores, and its result."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from threadpoolctl import threadpool_limits

from .deal import ArenaMatch, DealResult, play_deal, warm_up
from .entrants import check_entrant

MAX_WORKERS = 61  # what Windows can wait for
_THREAD_SETTINGS = ("OMP", "OPENBLAS", "MKL", "NUMBA")


@dataclass(frozen=True)
class ArenaResult:
    players: tuple[str, str]
    margin: float
    """B's mean points a hand minus A's: positive when A is better."""
    error: float | None
    """The margin's standard error over deals; one deal has none."""
    deals: int
    hands: int
    points_per_hand: tuple[float, float]
    seconds_per_move: tuple[float, float]
    cpu_seconds_per_move: tuple[float, float]
    win_rate: float | None
    """The share of whole games that side A won."""
    win_error: float | None


def play_match(
    match: ArenaMatch, workers: int | None = None, on_deal: Callable[[], object] = lambda: None
) -> ArenaResult:
    """The result does not depend on the number of workers; by default there is one a core."""
    if workers is not None and not 1 <= workers <= MAX_WORKERS:
        raise ValueError(f"A match has 1 to {MAX_WORKERS} workers, not {workers}.")
    for name in (match.a, match.b):
        check_entrant(name, match.rules)  # before any worker starts
    workers = min(workers or _cores(), match.deals, MAX_WORKERS)
    deals = []
    for deal in _play_here(match) if workers == 1 else _play_in_workers(match, workers):
        deals.append(deal)
        on_deal()
    return _sum_up(match, deals)


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _play_here(match: ArenaMatch) -> Iterator[DealResult]:
    warm_up(match)
    with threadpool_limits(1):
        for deal in range(match.deals):
            yield play_deal(match, deal)


def _play_in_workers(match: ArenaMatch, workers: int) -> Iterator[DealResult]:
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(workers, spawn, initializer=_start_worker)
    try:
        # In batches, so that a long match holds few waiting tasks and stops soon after a fault.
        for start in range(0, match.deals, 1000 * workers):
            batch = range(start, min(start + 1000 * workers, match.deals))
            # `pool.map` is avoided: when the pool crashes, its cancelling prints a traceback.
            futures = [pool.submit(_play_in_worker, match, deal) for deal in batch]
            yield from (future.result() for future in futures)
    except BrokenProcessPool as error:
        raise ChildProcessError(f"{match.a} or {match.b} crashed its process.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker with no traceback
    os.environ.update({f"{library}_NUM_THREADS": "1" for library in _THREAD_SETTINGS})
    threadpool_limits(1)


def _play_in_worker(match: ArenaMatch, deal: int) -> DealResult:
    warm_up(match)
    return play_deal(match, deal)


def _sum_up(match: ArenaMatch, deals: Sequence[DealResult]) -> ArenaResult:
    def each_side(figure: Callable[[int], float]) -> tuple[float, float]:
        return figure(0), figure(1)

    moves = each_side(lambda side: sum(deal.clocks[side].moves for deal in deals))
    margins = [deal.points[1] - deal.points[0] for deal in deals]
    wins = [deal.a_wins for deal in deals]
    return ArenaResult(
        players=(match.a, match.b),
        margin=fmean(margins),
        error=_standard_error(margins),
        deals=len(deals),
        hands=sum(deal.hands for deal in deals),
        points_per_hand=each_side(lambda side: fmean(deal.points[side] for deal in deals)),
        seconds_per_move=each_side(
            lambda side: sum(deal.clocks[side].seconds for deal in deals) / moves[side]
        ),
        cpu_seconds_per_move=each_side(
            lambda side: sum(deal.clocks[side].cpu_seconds for deal in deals) / moves[side]
        ),
        win_rate=fmean(wins) if match.whole_games else None,
        win_error=_standard_error(wins) if match.whole_games else None,
    )


def _standard_error(values: Sequence[float]) -> float | None:
    return stdev(values) / sqrt(len(values)) if len(values) > 1 else None
