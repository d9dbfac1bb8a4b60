"""Tests that set the advised move against one other, or find that there is nothing to choose."""

from ...knowledge import certainties
from ...rules.cards import QUEEN_OF_SPADES
from .causes import MOON_IN_VIEW, moon_chance
from .claim import Advice, Found, given, tenths
from .facts import Play, no_rival_has_a_point, queen_on_the_trick

LIKELY = 0.7
LOPSIDED = 0.25
"""The shares of a suit that two cards beat must differ by this much to be worth comparing."""


def only_card(advice: Advice) -> Found:
    return given(len(advice.view.legal) == 1)


def nothing_at_stake(advice: Advice) -> Found:
    return given(not certainties.anything_at_stake(advice.view))


def takes_the_rest(advice: Advice) -> Found:
    """Every trick left is the seat's, with `points`. `kind` is the most that they bring."""
    view, knowledge = advice.view, advice.knowledge
    feared = certainties.queen_is_high_penalty(view.rules)
    queen = feared and QUEEN_OF_SPADES in certainties.cards_left(view)
    kind = "moon" if no_rival_has_a_point(knowledge) else "queen" if queen else "hearts"
    points = certainties.points_left(knowledge)
    return given(points and certainties.takes_every_trick(knowledge), points=points, kind=kind)


def equal_cards(advice: Advice) -> Found:
    return given(not advice.analysis.matters)


def touching(advice: Advice) -> Found:
    return given(advice.analysis.touches(advice.other), other=advice.other_name)


def close_call(advice: Advice) -> Found:
    return given(all(map(advice.analysis.equal, advice.analysis.evals)))


def better_chances(advice: Advice) -> Found:
    win, other_win = round(100 * advice.best.win), round(100 * advice.other.win)
    return given(win > other_win, other=advice.other_name, win=win, other_win=other_win)


def more_moons(advice: Advice) -> Found:
    own, other = tenths(advice.best.moon_for), tenths(advice.other.moon_for)
    return given(own > other, other=advice.other_name, chance=own, other_chance=other)


def fewer_moons(advice: Advice) -> Found:
    own, other = tenths(advice.best.moon_against), tenths(advice.other.moon_against)
    return given(own < other, other=advice.other_name, chance=own, other_chance=other)


def fewer_queens(advice: Advice) -> Found:
    own, other = tenths(advice.best.queen), tenths(advice.other.queen)
    return given(own < other, other=advice.other_name, chance=own, other_chance=other)


def queen_anyway(advice: Advice) -> Found:
    """The advised card takes the queen, and after `other` the seat would probably take her too."""
    analysis, chance = advice.analysis, advice.other.queen
    with_her = advice.play.queen or queen_on_the_trick(advice.knowledge)
    likely = chance >= LIKELY and moon_chance(analysis) < MOON_IN_VIEW
    return given(with_her and likely, other=advice.other_name, other_chance=tenths(chance))


def worth_the_points(advice: Advice) -> Found:
    best, rival = advice.best, advice.other
    extra = round(best.points - rival.points, 1)
    return given(extra >= advice.analysis.smallest_mistake, other=advice.other_name, points=extra)


def about_equal(advice: Advice) -> Found:
    return given(advice.analysis.equal(advice.other), other=advice.other_name)


def safer_for_the_game(advice: Advice) -> Found:
    return given(advice.analysis.ruled_out(advice.other) == "ending", other=advice.other_name)


def lets_a_moon_through(advice: Advice) -> Found:
    seat = advice.knowledge.shooter
    return [] if seat is None else given(advice.analysis.ruled_out(advice.other), seat=seat)


def fewer_points(advice: Advice) -> Found:
    cost = advice.analysis.cost(advice.other)
    return given(cost, other=advice.other_name, points=cost)


def pays_for_chances(advice: Advice) -> Found:
    pays = advice.analysis.buys_chances(advice.other) and advice.other.gap > 0
    return given(pays, other=advice.other_name)


def slightly_better(advice: Advice) -> Found:
    return [{"other": advice.other_name}]


def shed_the_higher_penalty(advice: Advice) -> Found:
    """Either card would go to a rival. The advised one is worth `points`, and `other` `count`."""
    play, other_play = advice.play, advice.other_play
    shed = play.points > other_play.points > 0 and not play.on_top and not other_play.on_top
    return given(shed, other=advice.other_name, points=play.points, count=other_play.points)


def save_the_lower(advice: Advice) -> Found:
    """The `other` card is less likely to take a trick later, and this one is safe to play now."""
    play, other = advice.play, advice.other_play
    catches_the_queen = play.top_spade and advice.knowledge.is_out(QUEEN_OF_SPADES)
    risky = play.on_top and (play.suit != other.suit or catches_the_queen or play.high_penalty)
    return given(_is_higher(play, other) and not risky and other.above, other=advice.other_name)


def easier_to_beat(advice: Advice) -> Found:
    """Rivals hold `count` cards above it, and fewer above `other`, which could take this trick."""
    play, other = advice.play, advice.other_play
    easier = _is_higher(other, play) and play.above > other.above
    may_take = other.on_top and advice.knowledge.behind
    return given(easier and may_take, other=advice.other_name, count=play.above)


def _is_higher(one: Play, other: Play) -> bool:
    """Whether it beats a clearly larger share of its suit than the other does."""
    gap = one.below / one.out - other.below / other.out if one.out and other.out else 0
    return gap > 0 if one.suit == other.suit else gap >= LOPSIDED
