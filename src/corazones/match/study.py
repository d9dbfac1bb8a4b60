"""Games of one hand: a retry, a friend's challenge and the hand of the day."""

from ..coach import challenges
from ..formats.challenge import format_code, parse_code
from ..formats.savefile import LARGEST_START
from .model import Match, Pov, Runtime, SingleHand
from .play import new_match
from .refusals import Conflict


def retry(pov: Pov, runtime: Runtime, hand_number: int, move: int) -> Match:
    """A finished hand again, from just before one of the player's moves."""
    game = pov.finished_hand(hand_number)
    again = challenges.retry(game, hand_number, move, 0, runtime.new_seed())
    if max(again.start.hand, *map(abs, again.start.totals)) > LARGEST_START:
        # A save file could not hold such a start, so the game could not be downloaded.
        raise Conflict("too_far_to_retry")
    score = game.scores[0][0]
    return new_match(runtime, again, pov.match.level, "study", SingleHand("retry", score, None))


def challenge_code(pov: Pov, hand_number: int) -> str:
    return format_code(challenges.from_hand(pov.match.game, hand_number, pov.seat, pov.match.level))


def accept_challenge(runtime: Runtime, code: str) -> Match:
    challenge = parse_code(code)
    game, about = challenge.game(runtime.new_seed()), SingleHand("link", challenge.score, None)
    return new_match(runtime, game, challenge.level, "study", about)


def hand_of_the_day(runtime: Runtime) -> Match:
    day = runtime.now.date()
    challenge = challenges.hand_of_the_day(day)
    game, about = challenge.game(runtime.new_seed()), SingleHand("daily", None, day.isoformat())
    return new_match(runtime, game, challenge.level, "study", about)


def stands_for(present: Match, wanted: Match) -> bool:
    """Whether an open game is the one wanted: the same challenge, or a retry at the same move."""

    def deal(match: Match) -> object:
        game = match.game
        return match.single_hand, match.level, game.rules, game.start, game.hand.record.first(0)

    if wanted.single_hand is None or deal(present) != deal(wanted):
        return False
    return wanted.single_hand.kind != "retry" or present.game.hand == wanted.game.hand
