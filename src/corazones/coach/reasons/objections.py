"""What is wrong with the other card, or why it is worth keeping. Each sentence names it."""

from ...knowledge.certainties import points_left
from ...rules.cards import QUEEN_OF_SPADES, SPADES
from .claim import Advice, Found, given, yes
from .facts import Play, guards, may_follow, play_of, queen_is, rivals_behind
from .plans import CONTRADICTION

CLEARLY = 0.15
"""The shares of their suits that two cards beat must differ by this much to be worth comparing."""
ENOUGH_GUARDS = 4


def riskier(one: Play, other: Play) -> bool:
    """Whether a card is clearly likelier than the other to take this trick."""
    if not one.on_top or not other.on_top:
        return one.on_top and (one.sure or one.below > 0)
    return one.risk > other.risk + (0 if one.suit == other.suit else CLEARLY)


def could_catch_the_queen(advice: Advice) -> Found:
    """It is a spade above the queen, whom someone still to play may hold."""
    other, knowledge = advice.other_play, advice.knowledge
    coming = queen_is(knowledge) == "out" and may_follow(knowledge, QUEEN_OF_SPADES)
    return _given(
        advice,
        other.top_spade and other.on_top and coming and not advice.play.top_spade,
        kind="follow" if knowledge.trick else "lead",
    )


def not_the_queen(advice: Advice) -> Found:
    """It is the queen, as a lead, and `count` spades under her are out."""
    other = advice.other_play
    return _given(advice, other.queen and other.below and not advice.view.trick, count=other.below)


def hold_the_queen_back(advice: Advice) -> Found:
    """It is the queen, who would be the highest card of the trick, and may be `sure` to take it."""
    other = advice.other_play
    return _given(advice, advice.view.trick and other.queen and other.on_top, sure=yes(other.sure))


def queen_can_wait(advice: Advice) -> Found:
    """It is the queen. The others hold `none` or only `higher` spades, and she is seldom taken."""
    other = advice.other_play
    safe = other.queen and not other.below and advice.best.queen < CONTRADICTION
    return _given(advice, safe and advice.view.trick, kind="higher" if other.above else "none")


def keep_a_guard(advice: Advice) -> Found:
    """It is one of `count` low spades that guard the seat's queen, or its spades above her."""
    knowledge, play, queen = advice.knowledge, advice.play, queen_is(advice.knowledge)
    if not advice.other_play.low_spade or play.low_spade or queen not in ("held", "out"):
        return []
    high = [
        card for card in knowledge.mine[SPADES] if card >= QUEEN_OF_SPADES and card != play.card
    ]
    needed = high and not play.queen and guards(knowledge) <= ENOUGH_GUARDS
    return _given(advice, needed, kind=queen, count=guards(knowledge))


def avoid_a_void(advice: Advice) -> Found:
    """It could take the trick, and `seat`, still to play, has none of its `suit`."""
    other, knowledge = advice.other_play, advice.knowledge
    if not _invites_discards(advice) or not other.rival_voids or not other.out:
        return []
    seat = other.rival_voids[0]
    queen = queen_is(knowledge) == "out" and QUEEN_OF_SPADES in knowledge.possible[seat]
    # A trick of hearts is dear already. Only the queen makes a discard on it worse.
    return _given(
        advice, queen or not would_win_hearts(advice), seat=seat, suit=other.suit, queen=yes(queen)
    )


def avoid_a_short_suit(advice: Advice) -> Found:
    """It could take the trick, and only `count` of its `suit` are out."""
    other = advice.other_play
    short = other.out <= len(advice.knowledge.behind) + 2 and _invites_discards(advice)
    return _given(advice, short, suit=other.suit, count=other.out)


def would_win_hearts(advice: Advice) -> Found:
    """It is a heart that could take a trick of hearts, since it beats `count` of those out."""
    other_play = advice.other_play
    hearts = (
        other_play.suit == "H"
        and other_play.points
        and other_play.below
        and advice.knowledge.behind
        and not advice.knowledge.partner_is_taking
    )
    return _given(advice, hearts and riskier(other_play, advice.play), count=other_play.below)


def could_take_points(advice: Advice) -> Found:
    """It could take a trick that has points, or may get some, and the advised card cannot."""
    other, at_stake = advice.other_play, advice.knowledge.stake > 0
    likely = at_stake or (other.rival_voids and _invites_discards(advice))
    ducks = advice.play.under_a_rival
    return _given(advice, likely and other.on_top and ducks, sure=yes(other.sure))


def would_be_on_lead(advice: Advice) -> Found:
    """It is sure to take the trick, and the advised card is not. The seat has `count` covers."""
    other = advice.other_play
    kept = other.covers - (advice.play.suit == other.suit and advice.play.height < 0.5)
    wins = other.sure and not advice.play.sure and len(advice.view.hand) > 1
    kind = "wait" if kept >= 2 and advice.view.trick else "now"
    return _given(advice, wins, kind=kind, suit=other.suit, count=max(kept, 0))


def easier_to_beat(advice: Advice) -> Found:
    """It is likelier to take the trick: `count` cards of its `suit` beat it, and one may come."""
    other = advice.other_play
    queen = queen_is(advice.knowledge) == "out" and advice.other.queen > advice.best.queen + 0.05
    likelier = riskier(other, advice.play) and not other.sure
    return _given(advice, likelier, suit=other.suit, count=other.above, queen=yes(queen))


def keep_an_exit(advice: Advice) -> Found:
    """Every card of its `suit` that is out beats it, and the seat has one other such at most."""
    knowledge, other = advice.knowledge, advice.other_play
    if not other.above or other.below or (advice.play.suit == other.suit and not advice.play.below):
        return []
    held = [play_of(knowledge, card) for card in advice.view.hand]
    exits = sum(bool(one.above and not one.below) for one in held if one.card != advice.play.card)
    spare = advice.play.below or advice.play.sure or advice.play.held > other.held
    suit_goes_round = knowledge.following and other.out <= len(knowledge.behind)
    may_lead = advice.play.on_top or len(held) > 2
    needed = spare and may_lead and exits <= 2 and not suit_goes_round
    return _given(advice, needed and not advice.play.queen, suit=other.suit)


def save_the_lower(advice: Advice) -> Found:
    """It is lower than the advised card, in the same suit, and a card that is out beats it."""
    play, other = advice.play, advice.other_play
    lower = play.suit == other.suit and other.below < play.below
    return _given(advice, lower and not play.queen, suit=other.suit)


def keep_a_cover(advice: Advice) -> Found:
    """It is a low card of `suit`, in which the seat also holds `card`, a likely winner."""
    other = advice.other_play
    top = play_of(advice.knowledge, advice.knowledge.mine[other.card.suit][-1])
    needed = other.above > other.below and top.below >= top.above and top.covers <= 2
    apart = other.suit != advice.play.suit and not advice.play.queen
    return _given(advice, needed and apart, suit=other.suit, card=top.card.name)


def can_wait(advice: Advice) -> Found:
    """It is a high card, and the seat keeps `count` low cards of its `suit` to play before it."""
    play, other = advice.play, advice.other_play
    covered = other.below >= other.above and other.suit != play.suit and other.covers > play.covers
    return _given(advice, covered and not other.high_penalty, suit=other.suit, count=other.covers)


def less_of_a_danger(advice: Advice) -> Found:
    """It beats only `count` of the `total` cards of `suit` that are out: a smaller share."""
    play, other = advice.play, advice.other_play
    lower = other.height + CLEARLY <= play.height and not other.on_top and not other.high_penalty
    shares = {"count": other.below, "total": other.out}
    return _given(
        advice, lower and not (play.prize or play.high_penalty), suit=other.suit, **shares
    )


def would_lose_the_lead(advice: Advice) -> Found:
    """It leaves a trick that has no points to a rival, and the advised card is sure to take it."""
    play, other = advice.play, advice.other_play
    return _given(advice, play.sure and play.scoreless and other.lost and play.held > 1)


def _invites_discards(advice: Advice) -> bool:
    knowledge, play, other = advice.knowledge, advice.play, advice.other_play
    barred = knowledge.first_trick and not advice.view.rules.points_on_first_trick
    if barred or not rivals_behind(knowledge) or not other.risk or not points_left(knowledge):
        return False
    if knowledge.partner_is_taking:
        return False
    safer_suit = play.suit != other.suit and not play.rival_voids and play.out > other.out
    to_come = advice.view.rules.points(knowledge.unseen)
    return bool(to_come) and (riskier(other, play) or (safer_suit and not play.points))


def _given(advice: Advice, true: object, **arguments: str | int) -> Found:
    return given(true, other=advice.other_name, **arguments)
