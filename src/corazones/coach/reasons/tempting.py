"""The cards that a club player would think of, from the likeliest. A hint answers one of them."""

from ...players.heuristics.intermediate import Intermediate
from ...rules.cards import HEARTS
from ..analysis import Analysis, MoveEval
from .facts import Play, play_of, queen_is, queen_on_the_trick

MOST = 3
"""Nobody weighs more cards than this against the one that is advised."""


def tempting(analysis: Analysis) -> list[MoveEval]:
    """The intermediate's card, and then the natural ones. Never empty.

    A card that nobody would play is given only when the seat has no other.
    """
    knowledge = analysis.knowledge
    moves = {move.cards[0]: move for move in analysis.evals if not analysis.touches(move)}
    if not moves:
        return [analysis.evals[-1]]
    plays = [play_of(knowledge, card) for card in sorted(moves)]
    sane = [play for play in plays if not _reckless(play)] or plays
    natural = _to_follow if knowledge.following else _to_discard if knowledge.trick else _to_lead
    cards = [*Intermediate().choose(analysis.view), *(play.card for play in natural(sane))]
    return [moves[card] for card in dict.fromkeys(cards) if card in moves][:MOST]


def compared(analysis: Analysis) -> MoveEval:
    """The likeliest card that costs something worth learning, or else the likeliest."""
    moves, knowledge = tempting(analysis), analysis.knowledge
    # Whoever is told to take points wonders first about a card that would not.
    taken = play_of(knowledge, analysis.best.cards[0]).sure_points
    fewer = [one for one in analysis.ranked if play_of(knowledge, one.cards[0]).sure_points < taken]
    moves = [move for move in moves if move in fewer] or fewer[:1] or moves
    dear = (
        move for move in moves if analysis.mistake(move) or analysis.cost(move) >= analysis.scale
    )
    return next(dear, moves[0])


def costliest(analysis: Analysis) -> MoveEval:
    """Of the moves that a club player would think of. Every pass that was searched is one."""
    playing = analysis.view.phase == "play" and analysis.matters
    return max(tempting(analysis) if playing else analysis.evals, key=analysis.cost)


def _reckless(play: Play) -> bool:
    """Whether it offers to take the queen, or gives a bonus card away."""
    knowledge = play.knowledge
    if play.bonus:
        return play.under_a_rival
    if play.queen:
        return play.on_top and bool(play.below or play.sure)
    return play.top_spade and not knowledge.trick and queen_is(knowledge) == "out"


def _to_follow(plays: list[Play]) -> list[Play]:
    """The highest card that ducks, and the highest of all; or, if none ducks, the lowest."""
    knowledge = plays[0].knowledge
    ducks = [play for play in plays if not play.on_top][-1:]
    if knowledge.stake > 0 or queen_on_the_trick(knowledge):
        return [*ducks, next((play for play in plays if play.on_top), plays[-1])]
    free = knowledge.first_trick or not knowledge.behind
    return [plays[-1], *(ducks or plays[:1])] if free else [*(ducks or plays[:1]), plays[-1]]


def _to_discard(plays: list[Play]) -> list[Play]:
    """The queen, a spade above her, the highest heart, and the highest card of another suit."""
    queen = queen_is(plays[0].knowledge)
    if plays[0].knowledge.partner_is_taking:
        # Points on a partner's trick are one's own, so the cards with none are the natural ones.
        plays = [play for play in plays if not play.points] or plays
    dangers = [play for play in plays if play.high_penalty or (play.top_spade and queen == "out")]
    highest = [play for play in plays if play.highest]
    tops = [play for play in highest if not (play.low_spade and queen in ("held", "out"))]
    high = [play for play in tops if play.below >= play.above and play.below]
    high.sort(key=lambda play: (play.card.suit != HEARTS, -play.height))
    dangers.sort(key=lambda play: (-play.points, -play.card))
    return [*dangers, *high] or [max(tops or plays, key=lambda play: (play.height, play.card.rank))]


def _to_lead(plays: list[Play]) -> list[Play]:
    """The lowest card of each suit: a spade to flush the queen, a singleton, and the lowest."""
    knowledge = plays[0].knowledge
    queen, lowest = queen_is(knowledge), {play.suit: play for play in reversed(plays)}.values()

    def order(play: Play) -> tuple[bool, bool, float]:
        flushes = play.low_spade and queen == "out"
        return not flushes, play.low_spade and queen == "held", play.risk - (play.held == 1) / 4

    natural = [play for play in lowest if play.out]
    return sorted(natural or lowest, key=order)
