"""Games with friends in a career. They have records of their own, in place of a level's."""

from collections.abc import Collection
from datetime import datetime

from ..rules.game import Game
from ..rules.levels import Level
from ..rules.options import SEATS
from . import ladders
from .career import Career, Unlock
from .catalogue import CATALOGUE
from .earned import Earned, Unlocked, beaten
from .experience import GAME_XP, HAND_XP, TIER_XP, WIN_XP, bar
from .feats import Rung
from .played import PlayedGame
from .tally import Tally


def after_shared_hand(
    career: Career,
    game: Game,
    *,
    seat: int,
    level: Level,
    helped: bool,
    now: datetime,
    people: int,
    played_hands: Collection[int],
) -> tuple[Career, Earned | None]:
    """Counts the last of `game.past` if it is among `played_hands`, which the person mostly played.

    The game's result counts if at least half of its hands are. With `people` at 1, it counts at
    the level of the computers, and not as a game with friends.
    """
    played, day = PlayedGame(game, seat, level, helped, with_friends=people > 1), now.date()
    own = [number for number in played_hands if number <= played.number]
    own_hand = played.number in own
    if 2 * len(own) < len(game.past):
        played.over = played.won = False
    if len(own) < len(game.past):
        played.hands = [played.hand]
    if not (own_hand or played.over):
        return career, None

    def counted(tally: Tally) -> Tally:
        return tally.after_hand(played, day) if own_hand else tally.after_game(played, day)

    steps = {"games": played.over, "wins": played.won}
    if people > 1:
        steps |= {"shared_games": played.over, "shared_wins": played.won}
        tallied = career._replace(friends=counted(career.friends))
    else:
        tallied = career._replace(levels={**career.levels, level: counted(career.at(level))})
    steps |= {"moons": own_hand and played.hand.moon, "clean": own_hand and played.hand.clean}
    steps["full_tables"] = played.over and people == SEATS
    counts = ladders.stepped(career.counts, steps)
    unlocks = [
        Unlocked(entry.id, entry.tier, TIER_XP[entry.tier])
        for entry in CATALOGUE.values()
        if entry.id not in career.unlocked
        and (own_hand or isinstance(entry, Rung))
        and entry.earned(played, counts)
    ]
    after = tallied._replace(
        overall=counted(career.overall),
        days=career.days.with_day(day),
        counts=counts,
        unlocked={**career.unlocked, **{one.id: Unlock(day, one.xp) for one in unlocks}},
        play_xp=career.play_xp + HAND_XP * own_hand + GAME_XP * played.over + WIN_XP * played.won,
    )
    records = beaten(career.overall, after.overall, game.rules, None)
    earned = Earned(after.xp - career.xp, unlocks, records, bar(career.xp), bar(after.xp), None)
    return after, earned


def after_leaving(career: Career) -> Career:
    overall, friends = career.overall.after_giving_up(), career.friends.after_giving_up()
    return career._replace(overall=overall, friends=friends)
