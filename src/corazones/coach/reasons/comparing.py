"""Tests that set the advised move against one other, or find that there is nothing to choose."""

from ...knowledge import certainties
from ...rules.cards import QUEEN_OF_SPADES
from .causes import MOON_IN_VIEW, moon_chance
from .claim import Advice, Found, given, tenths
from .facts import no_rival_has_a_point, queen_is, queen_on_the_trick
from .moons import threatens
from .plans import CONTRADICTION

LIKELY = 0.7


def only_card(advice: Advice) -> Found:
    return given(len(advice.view.legal) == 1)


def nothing_at_stake(advice: Advice) -> Found:
    return given(not advice.analysis.matters and not certainties.anything_at_stake(advice.view))


def takes_the_rest(advice: Advice) -> Found:
    """Every trick left is the seat's, with `points`. `kind` is the most that they bring."""
    view, knowledge = advice.view, advice.knowledge
    if not certainties.takes_every_trick(knowledge):
        return []
    feared = certainties.queen_is_high_penalty(view.rules)
    queen = feared and QUEEN_OF_SPADES in certainties.cards_left(view)
    kind = "moon" if no_rival_has_a_point(knowledge) else "queen" if queen else "hearts"
    points = certainties.points_left(knowledge)
    return given(points, points=points, kind=kind)


def equal_cards(advice: Advice) -> Found:
    return given(not advice.analysis.matters)


def touching(advice: Advice) -> Found:
    return given(advice.analysis.touches(advice.other), other=advice.other_name)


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


def worth_the_points(advice: Advice) -> Found:
    best, rival = advice.best, advice.other
    extra = round(best.points - rival.points, 1)
    return given(
        extra >= advice.analysis.smallest_mistake and better_chances(advice),
        other=advice.other_name,
        points=extra,
    )


def safer_for_the_game(advice: Advice) -> Found:
    return given(advice.analysis.ruled_out(advice.other) == "ending", other=advice.other_name)


def fewer_points(advice: Advice) -> Found:
    cost = advice.analysis.cost(advice.other)
    return given(cost, other=advice.other_name, points=cost)


def pays_for_chances(advice: Advice) -> Found:
    pays = advice.analysis.buys_chances(advice.other) and advice.other.gap > 0
    return given(pays, other=advice.other_name)


def shed_the_higher_penalty(advice: Advice) -> Found:
    """Either card would go to a rival. The advised one is worth `points`, and `other` `count`."""
    play, other_play = advice.play, advice.other_play
    shed = play.points > other_play.points > 0 and play.under_a_rival and not other_play.on_top
    return given(shed, other=advice.other_name, points=play.points, count=other_play.points)


def both_duck(advice: Advice) -> Found:
    """It goes under `card`, and so does `other`, which is higher."""
    play, higher, knowledge = advice.play, advice.other_play, advice.knowledge
    both = knowledge.following and play.card < higher.card and not higher.on_top
    return given(both and not higher.high_penalty, other=advice.other_name, card=str(knowledge.top))


def both_win(advice: Advice) -> Found:
    """It takes a trick with no points, as its last card, and so would `other`, which is higher."""
    play, higher = advice.play, advice.other_play
    both = not advice.knowledge.behind and play.on_top and play.card < higher.card
    return given(both and play.scoreless and higher.scoreless, other=advice.other_name)


def covered_either_way(advice: Advice) -> Found:
    """It is a discard from `suit`. Under `other`, which is higher, `count` low cards remain."""
    play, higher = advice.play, advice.other_play
    middle = play.suit == higher.suit and _less_of_a_winner(advice) and play.covers
    return given(middle, other=advice.other_name, suit=play.suit, count=play.covers)


def both_could_win(advice: Advice) -> Found:
    """It is a discard that could win a trick, and so is `other`, which is likelier to."""
    return given(advice.play.below and _less_of_a_winner(advice), other=advice.other_name)


def _less_of_a_winner(advice: Advice) -> bool:
    play, higher, knowledge = advice.play, advice.other_play, advice.knowledge
    plain = not any(one.high_penalty or one.prize for one in (play, higher))
    discard = bool(knowledge.trick) and not knowledge.following
    return discard and plain and play.height < higher.height


def queen_anyway(advice: Advice) -> Found:
    """The seat's side takes the queen, and would probably take her after `other` too."""
    with_her = advice.play.ours and (advice.play.queen or queen_on_the_trick(advice.knowledge))
    likely = advice.other.queen >= LIKELY and moon_chance(advice.analysis) < MOON_IN_VIEW
    return given(with_her and likely and not advice.other_play.ours, other=advice.other_name)


def other(advice: Advice) -> Found:
    return [{"other": advice.other_name}]


def worse(advice: Advice) -> Found:
    return [] if advice.equal or advice.analysis.buys_chances(advice.other) else other(advice)


def about_equal(advice: Advice) -> Found:
    return given(advice.equal, other=advice.other_name)


def own_moon_chance(advice: Advice) -> Found:
    chance = moon_chance(advice.analysis)
    return given(chance >= MOON_IN_VIEW and advice.analysis.matters, chance=tenths(chance))


def play_this(advice: Advice) -> Found:
    knowledge = advice.knowledge
    return [{"kind": "follow" if knowledge.following else "discard" if knowledge.trick else "lead"}]


def what_is_left(advice: Advice) -> Found:
    """What the hand is about: the unplayed queen, or the `points` left and any bonus `card`."""
    queen, left = queen_is(advice.knowledge), certainties.points_left(advice.knowledge)
    if threatens(advice) or advice.play.queen or advice.other_play.queen:
        return []
    if queen in ("held", "out"):
        return given(max(advice.best.queen, advice.other.queen) >= CONTRADICTION, kind=queen)
    to_come = advice.view.rules.points(advice.knowledge.unseen)
    for card in advice.view.rules.bonus_cards:
        if card in certainties.cards_left(advice.view):
            # A reminder about this trick would follow, and seem to speak of the bonus card.
            quiet = advice.play.scoreless and not advice.play.sure
            return given(to_come and quiet, kind="bonus", points=left, card=card.name)
    return given(to_come, kind="points", points=left)


def worse_for_the_game(advice: Advice) -> Found:
    return (
        other(advice)
        if advice.analysis.totals_decide(advice.other) and better_chances(advice)
        else []
    )


def costs_more(advice: Advice) -> Found:
    """A cost of under half a usual point is not worth a figure."""
    return (
        fewer_points(advice)
        if 2 * advice.analysis.cost(advice.other) >= advice.analysis.scale
        else []
    )
