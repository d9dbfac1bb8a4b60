"""Games of one hand: a retry, a friend's challenge and the hand of the day."""

from ..coach import challenges
from ..rules.levels import LEVELS, Level
from .play import sit_down
from .sitting import SEAT, Host, SingleHand, Sitting


def retry(sitting: Sitting, host: Host, hand_number: int, move: int) -> Sitting:
    """A finished hand again, from just before one of the player's moves."""
    game = sitting.game
    again = challenges.retry(game, hand_number, move, SEAT, host.new_seed())
    score = game.scores[hand_number - game.start.hand][SEAT]
    return sit_down(host, again, sitting.level, "study", SingleHand("retry", score, None))


def challenge_code(sitting: Sitting, hand_number: int) -> str:
    challenge = challenges.from_hand(sitting.game, hand_number, SEAT, sitting.level)
    return challenges.make_code(challenge)


def accept_challenge(host: Host, code: str, levels: tuple[Level, ...] = LEVELS) -> Sitting:
    """A level that this host lacks gives way to its strongest."""
    challenge = challenges.parse_code(code)
    level = challenge.level if challenge.level in levels else levels[-1]
    game = challenge.game(host.new_seed())
    return sit_down(host, game, level, "study", SingleHand("link", challenge.score, None))


def hand_of_the_day(host: Host) -> Sitting:
    day = host.now.date()
    challenge = challenges.hand_of_the_day(day)
    game = challenge.game(host.new_seed())
    return sit_down(
        host, game, challenge.level, "study", SingleHand("daily", None, day.isoformat())
    )
