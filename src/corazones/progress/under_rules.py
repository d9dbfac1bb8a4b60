"""The records of each set of house rules, which compare with no other's."""

from collections.abc import Iterable
from typing import NamedTuple

from ..rules.options import Rules
from .counts import Count, Points
from .played import PlayedGame

MOST_SETS = 50
"""Past so many, the set with the fewest hands makes room for a new one."""


class UnderRules(NamedTuple):
    rules: Rules
    hands: Count = 0
    points: Points = 0
    games: Count = 0
    won: Count = 0
    best_hand: Points | None = None
    worst_hand: Points | None = None
    best_game: Points | None = None
    worst_game: Points | None = None


Sets = tuple[UnderRules, ...]


def of_hand(game: PlayedGame) -> UnderRules:
    score = game.hand.score
    best = None if game.helped else score
    return UnderRules(game.rules, hands=1, points=score, best_hand=best, worst_hand=score)


def of_game(game: PlayedGame) -> UnderRules:
    best = None if game.helped else game.total
    won = int(game.first)
    return UnderRules(game.rules, games=1, won=won, best_game=best, worst_game=game.total)


def with_more(sets: Sets, more: Iterable[UnderRules]) -> Sets:
    by_rules: dict[Rules, UnderRules] = {}
    for new in (*sets, *more):
        if new.rules not in by_rules and len(by_rules) >= MOST_SETS:
            del by_rules[min(by_rules.values(), key=lambda one: one.hands).rules]
        old = by_rules.get(new.rules, UnderRules(new.rules))
        by_rules[new.rules] = UnderRules(
            rules=new.rules.simplest,
            hands=old.hands + new.hands,
            points=old.points + new.points,
            games=old.games + new.games,
            won=old.won + new.won,
            best_hand=lowest(old.best_hand, new.best_hand),
            worst_hand=highest(old.worst_hand, new.worst_hand),
            best_game=lowest(old.best_game, new.best_game),
            worst_game=highest(old.worst_game, new.worst_game),
        )
    return tuple(by_rules.values())


def with_less(sets: Sets, part: Sets) -> Sets:
    """The sums less those of some of their games. The bests and worsts stay."""
    parts = {one.rules: one for one in part}

    def less(whole: UnderRules, some: UnderRules) -> UnderRules:
        hands = max(0, whole.hands - some.hands)
        return whole._replace(
            hands=hands,
            points=whole.points - some.points if hands else 0,
            games=max(0, whole.games - some.games),
            won=max(0, whole.won - some.won),
        )

    return tuple([less(one, parts.get(one.rules, UnderRules(one.rules))) for one in sets])


def lowest(*scores: int | None) -> int | None:
    return min([score for score in scores if score is not None], default=None)


def highest(*scores: int | None) -> int | None:
    return max([score for score in scores if score is not None], default=None)
