"""The longer conditions of the claims, on the true deal."""

from collections.abc import Callable

from .facts import ORDER, Facts, of, rank, side


def honours(cards: list[str]) -> int:
    return sum(card[0] in "JQKA" for card in cards)


def low_spades(cards: list[str]) -> list[str]:
    return [card for card in of("S", cards) if card[0] not in "QKA"]


def passes(f: Facts, cards: str, suits: str = "CDHS", ranks: str = ORDER) -> bool:
    """Whether these are cards of the advised pass, and of these suits and ranks."""
    return all(card in f.move and card[0] in ranks and card[1] in suits for card in cards.split())


def receiver(f: Facts) -> int:
    return (f.me + f.game.hand.pass_offset) % len(f.seats)


def harmless(f: Facts) -> bool:
    """It puts no points on the partner's trick, and the partner cannot end up with many by it."""
    many = f.high_penalty(f.card) and not f.goes_to(f.rivals)
    return not many and not (f.points(f.move) and f.under_the_partner)


def high(f: Facts) -> bool:
    return len(f.lower) >= len(f.higher) and bool(f.lower)


def low_ones(f: Facts) -> list[str]:
    """The seat's lower cards of the suit that lose to most of those still out."""
    lower = [f.after(card) for card in f.mine if rank(card) < rank(f.card)]
    return [one.card for one in lower if len(one.higher) > len(one.lower)]


def leaves(f: Facts, suit: str, count: int) -> bool:
    """Others must hold the suit, or a void in it is of no use."""
    return f.suit == suit and len(of(suit, f.kept)) == count and bool(of(suit, f.out))


def can_throw(f: Facts, kind: str) -> bool:
    kept = [card for card in f.kept if high(f.after(card))]
    if any(f.has_all(seat) for seat in f.rivals):
        kept = [card for card in kept if [card] != of("H", f.hand)[-1:]]
    tall = [card for card in kept if card[0] in "TJQKA"]
    spades = {"AS", "KS"} & {*f.kept}
    return bool({"spades": spades, "hearts": of("H", tall), "high": tall, "winner": kept}[kind])


def queen_is(f: Facts, kind: str) -> bool:
    return {"held": "QS" in f.kept, "out": "QS" in f.out, "gone": "QS" not in f.unscored()}[kind]


def was_passed_the_queen(f: Facts, seat: int) -> bool:
    gave = "QS" in map(str, f.game.hand.passes[f.me])
    return gave and f.holds(seat, ["QS"])


def nobody_shown_out(f: Facts) -> bool:
    return not any(f.shown_void(seat, f.suit) for seat in f.behind)


def flush(f: Facts, kind: str, count: int = 0, seat: int = -1) -> bool:
    lead = not f.trick and bool(low_spades(f.move)) and "QS" in f.out
    lead = lead and not (f.partner is not None and was_passed_the_queen(f, f.partner))
    if {"AS", "KS"} & {*f.hand}:
        return lead and kind == "guarded" and len(low_spades(f.hand)) == count
    return lead and (kind == "safe" or was_passed_the_queen(f, seat))


def cheap(f: Facts, kind: str, suit: str, count: int = 0) -> bool:
    two_each = len(of(suit, f.out)) == count >= 2 * (len(f.seats) - 1)
    why = two_each if kind == "early" else queen_is(f, kind)
    return why and f.suit == suit and f.scoreless() and nobody_shown_out(f)


def beaten_by(f: Facts, suit: str, count: int) -> bool:
    return f.suit == suit and len(f.higher) == count > 0 and f.on_top and f.may_come(f.higher)


def beats(f: Facts, count: int, total: int, suit: str) -> bool:
    return (f.suit, len(f.lower), len(f.higher + f.lower)) == (suit, count, total)


def void_behind(f: Facts, seat: int, suit: str, queen: str) -> bool:
    her = queen == "no" or ("QS" in f.out and not f.shown_void(seat, "S"))
    void = seat in {*f.behind} & {*f.rivals} and suit == f.suit and not of(suit, f.hands[seat])
    return void and her and f.points(f.out) > 0


def barred(f: Facts) -> bool:
    return not f.done and not f.rules.points_on_first_trick


def free(f: Facts) -> bool:
    forfeits = f.bare_bonus and f.on_top and f.me not in f.winners()
    return f.scoreless() and not forfeits


def tops(f: Facts, count: int) -> bool:
    return f.no_rival_scored and sum(not f.after(card).higher for card in f.kept) == count


def not_the_partner(f: Facts, seat: int) -> bool:
    """A sentence about a side reads any seat but the player's as "your rivals"."""
    return seat != f.partner


def nearest_the_end(f: Facts, seat: int, count: int) -> bool:
    totals = f.standing(False)
    return totals[seat] == count == max(totals) < f.rules.target and not_the_partner(f, seat)


def feeds(f: Facts, kind: str, seat: int, count: int) -> bool:
    totals = f.standing(False)
    fed = side(f.rules, seat)
    nearest = seat in f.rivals and all(count < totals[one] for one in {*f.rivals} - fed)
    first = totals[seat] == count and nearest and (count < totals[f.me]) == (kind == "leader")
    return first and f.points(f.move) > 0 and f.goes_to(fed)


def of_the_other(claim: Callable[..., object]) -> Callable[..., object]:
    """A claim about another legal card, which is given the facts of that card first."""
    return lambda f, other, **said: (
        other in f.legal and other != f.card and claim(f.after(other), f, **said)
    )


def worth(f: Facts, card: str, points: int) -> bool:
    return f.value[card] == points > 0


def bonus(f: Facts, card: str, points: int) -> bool:
    return f.value[card] == -points < 0


def wins_the_rest(f: Facts) -> bool:
    unbeaten = not any(f.after(card).higher for card in f.hand)
    return unbeaten and all(f.after(card).on_top for card in f.legal)


def spade_lead(f: Facts, kind: str) -> bool:
    out = "below" if low_spades(f.move) else "above"
    mine = "herself" if f.card == "QS" else "held"
    unplayed = "QS" in f.out + f.hand
    return not f.trick and f.suit == "S" and unplayed and kind == (out if "QS" in f.out else mine)


def sun_for(f: Facts, seat: int) -> bool:
    return f.rules.sun and f.winners() == side(f.rules, seat) and f.taken[seat] == f.moon


def goes_out(f: Facts, seat: int, **_: object) -> bool:
    """What follows from it is checked by playing the hand out, in `outcomes.py`."""
    before, after = f.standing(False), f.standing(True)
    sure = f.goes_to(side(f.rules, seat)) and not_the_partner(f, seat)
    return sure and before[seat] < f.rules.target <= after[seat]


def may_shoot(f: Facts, seat: int, **_: object) -> bool:
    return f.taken[seat] == f.scored and not_the_partner(f, seat)


def takes(f: Facts, least: int) -> bool:
    return all(taker in f.ours and f.points(cards) >= least for taker, cards in f.endings())


def takes_points(f: Facts, points: int, queen: str, forced: str, more: str) -> bool:
    spoken_for = map(f.after, f.legal) if forced == "yes" and f.taker == f.partner else [f]
    exact = more == "yes" or not any(takes(one, points + 1) for one in spoken_for)
    every = forced == "no" or all(takes(f.after(card), points) for card in f.legal)
    her = queen == "no" or all("QS" in cards for _, cards in f.endings())
    return takes(f, points) and exact and every and her


def takes_the_rest(f: Facts, left: int, kind: str) -> bool:
    moon, queen = f.taken[f.me] + left == f.moon, "QS" in f.unscored() and f.high_penalty("QS")
    right = kind == ("moon" if moon else "queen" if queen else "hearts")
    return wins_the_rest(f) and right and left == f.points(f.unscored())
