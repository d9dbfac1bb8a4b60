"""What each sentence claims of the cards, checked on the true deal."""

from collections.abc import Callable

from .facts import Facts, of, rank


def honours(cards: list[str]) -> int:
    return sum(card[0] in "JQKA" for card in cards)


def low_spades(cards: list[str]) -> list[str]:
    return [card for card in of("S", cards) if card[0] not in "QKA"]


def passed(f: Facts, suit: str, ranks: str = "9TJQKA") -> list[str]:
    """The high-penalty cards aside, which are named one by one."""
    return [card for card in of(suit, f.move) if card[0] in ranks and not f.high_penalty(card)]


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
    return f.rules.sun and f.winners() == {seat} and f.taken[seat] == f.moon


def goes_out(f: Facts, seat: int, **_: object) -> bool:
    """What follows from it is checked by playing the hand out, in `outcomes.py`."""
    before, after = f.standing(False), f.standing(True)
    sure = {taker for taker, _ in f.endings()} == {seat}
    return sure and before[seat] < f.rules.target <= after[seat]


def may_shoot(f: Facts, seat: int, **_: object) -> bool:
    return f.taken[seat] == sum(f.taken)


def takes(f: Facts, least: int) -> bool:
    return all(taker == f.me and f.points(cards) >= least for taker, cards in f.endings())


def takes_points(f: Facts, points: int, queen: str, forced: str, more: str) -> bool:
    exact = more == "yes" or not takes(f, points + 1)
    every = forced == "no" or all(takes(f.after(card), points) for card in f.legal)
    her = queen == "no" or all("QS" in cards for _, cards in f.endings())
    return takes(f, points) and exact and every and her


def takes_the_rest(f: Facts, left: int, kind: str) -> bool:
    moon, queen = f.taken[f.me] + left == f.moon, "QS" in f.unscored() and f.high_penalty("QS")
    right = kind == ("moon" if moon else "queen" if queen else "hearts")
    return wins_the_rest(f) and right and left == f.points(f.unscored())


CLAIMS: dict[str, Callable[..., object]] = {
    "nothing_at_stake": lambda f: not f.at_stake(),
    "takes_the_rest": lambda f, points, kind: takes_the_rest(f, points, kind),
    "touching": lambda f, move, other: move == f.card and f.touch(other),
    "takes_points": takes_points,
    "would_take_points": lambda f, other, **said: takes_points(f.after(other), forced="no", **said),
    "queen_at_risk": lambda f: "QS" in f.table and f.on_top and f.may_come(f.higher),
    "clear_of_the_queen": lambda f: "QS" in f.table and not f.on_top,
    "safer_for_the_game": lambda f, move, other: (
        move == f.card
        and other in f.legal
        and max(f.totals) + f.moon * (1 + f.rules.sun) >= f.rules.target
    ),
    "moon_threat": lambda f, seat: f.has_all(seat),
    "moon_stopped": lambda f, seat: (
        f.has_all(seat) and all(taker != seat and f.points(cards) for taker, cards in f.endings())
    ),
    "ends_the_game": goes_out,
    "would_end_the_game": lambda f, other, **who: (
        other in f.legal and goes_out(f.after(other), **who)
    ),
    "moon_ends_the_game": may_shoot,
    "own_moon_loses": lambda f, **_: may_shoot(f, f.me),
    "save_the_lower": lambda f, move, other: (
        move == f.card and other in f.kept and f.after(other).height() < f.height()
    ),
    "easier_to_beat": lambda f, move, other, count: (
        move == f.card and len(f.higher) == count > len(f.after(other).higher)
    ),
    "sure_winner": lambda f: not f.trick and f.sure and f.kept,
    "spade_lead": spade_lead,
    "only_card": lambda f: f.legal == f.move,
    "equal_cards": lambda f: f.all_alike(),
    # Passing
    "pass_the_queen": lambda f, count, points: (
        "QS" in f.move and len(low_spades(f.hand)) == count and worth(f, "QS", points)
    ),
    "pass_to_void": lambda f, suit: of(suit, f.move) and not of(suit, f.kept),
    "keep_the_guarded_queen": lambda f, count: "QS" in f.kept and len(of("S", f.kept)) == count + 1,
    "pass_to_shorten": lambda f, suit, count: of(suit, f.move) and len(of(suit, f.kept)) == count,
    "pass_her_on": lambda f: "QS" in f.move,
    "pass_top_spades": lambda f: (
        {"AS", "KS"} & set(f.move) and not {"AS", "KS", "QS"} & set(f.kept)
    ),
    "pass_high_hearts": lambda f, count: (
        len(passed(f, "H")) == count > 0 and all(f.value[card] > 0 for card in passed(f, "H"))
    ),
    "pass_high_cards": lambda f, suit, count: len(passed(f, suit)) == count > 0,
    "pass_spare_cards": lambda f, suit, count: len(passed(f, suit, "2345678")) == count > 0,
    "keep_moon_cards": lambda f, count, hearts: (
        (honours(f.kept), len(of("H", f.kept))) == (count, hearts)
    ),
    # Leading
    "lead_while_holding_the_queen": lambda f: (
        "QS" in f.kept and len(of("S", f.kept)) > 1 and f.suit != "S"
    ),
    "avoid_a_void": lambda f, suit, seat: (
        f.suit != suit
        and not of(suit, f.hands[seat])
        and not any(f.shown_void(rival, f.suit) for rival in f.behind)
    ),
    "stop_the_moon": lambda f, seat: f.has_all(seat) and f.sure and f.points(f.table + f.move),
    "go_for_the_moon": lambda f: f.no_rival_scored and f.sure,
    "lead_the_queen": lambda f: f.card == "QS" and f.higher and not f.lower,
    "flush_the_queen": lambda f: not f.trick and low_spades(f.move) and "QS" in f.out,
    "give_up_the_lead": lambda f, suit: f.suit == suit and f.higher and not f.lower,
    "lead_to_void": lambda f, suit: of(suit, f.hand) == f.move,
    "lead_low": lambda f, suit, count, total: (
        (f.suit, len(f.higher), len(f.higher + f.lower)) == (suit, count, total)
    ),
    "lead_a_fresh_suit": lambda f, suit, count: (
        f.suit == suit
        and all(trick[0][1][1] != suit for trick in f.done)
        and len(of(suit, f.out)) == count
    ),
    "lead_where_all_may_follow": lambda f, suit: (
        f.suit == suit and not any(f.shown_void(seat, suit) for seat in f.behind)
    ),
    "lead_a_beatable_card": lambda f, count: len(f.higher) == count,
    "keep_an_exit": lambda f, card: (
        card in f.kept
        and [one for one in f.hand if f.after(one).higher and not f.after(one).lower] == [card]
    ),
    "lead_no_top_spade": lambda f: "QS" in f.out and f.card not in ("AS", "KS"),
    "lead_not_the_queen": lambda f, count: "QS" in f.kept and len(low_spades(f.out)) == count,
    # Following
    "drop_the_queen": lambda f, card, points: (
        f.card == "QS" and f.under(card) and worth(f, "QS", points)
    ),
    "duck_the_queen": lambda f, card: "QS" in f.table and f.under(card),
    "duck_the_points": lambda f, card, points: f.stake() == points and f.under(card),
    "duck_before_a_void": lambda f, card, seat, suit: (
        f.under(card) and seat in f.behind and suit == f.suit and not of(suit, f.hands[seat])
    ),
    "shed_a_top_spade": lambda f: (
        f.card in ("AS", "KS") and "QS" in f.out and not any(f.holds(s, ["QS"]) for s in f.behind)
    ),
    "stay_below_the_queen": lambda f: low_spades(f.move) and f.may_come(["QS"]),
    "hold_the_queen_back": lambda f: "QS" in f.kept and f.top[1] == "S" and f.top[0] not in "AK",
    "take_a_clean_trick": lambda f: not f.behind and f.on_top and f.scoreless(),
    "play_high_on_the_first_trick": lambda f, suit: (
        f.highest(suit) and not f.done and not f.rules.points_on_first_trick
    ),
    "duck_high": lambda f, card: (
        f.under(card)
        and f.card != f.mine[0]
        and not any(rank(f.card) < rank(other) < rank(card) for other in of(f.suit, f.legal))
    ),
    "duck": lambda f, card: f.under(card),
    "overtake_the_shooter": lambda f, seat: f.has_all(seat) and f.taker == seat and f.on_top,
    "cannot_duck_so_play_high": lambda f, card: f.cannot_duck(card) and f.highest(f.suit),
    "cannot_duck_so_play_low": lambda f, card: (
        f.cannot_duck(card) and f.card == f.legal[0] and f.may_come(f.higher)
    ),
    "shed_high_while_clean": lambda f, suit: f.highest(suit) and f.scoreless(),
    "keep_a_stopper": lambda f, seat, card: f.has_all(seat) and card == f.mine[-1] != f.card,
    # Discarding
    "split_the_points": lambda f, seat: (
        f.has_all(seat) and seat not in [f.taker, *f.behind] and f.points(f.move)
    ),
    "discard_the_queen": lambda f, points: (
        f.card == "QS" and not f.on_top and worth(f, "QS", points)
    ),
    "discard_a_top_spade": lambda f: f.card in ("AS", "KS") and "QS" in f.out,
    "keep_the_points": lambda f: f.no_rival_scored and f.scoreless(),
    "keep_a_heart_stopper": lambda f, seat, card: (
        f.has_all(seat) and card == of("H", f.hand)[-1] != f.card
    ),
    "discard_a_high_heart": lambda f, count: (
        f.highest("H") and len(f.lower) == count and f.points(f.move)
    ),
    "discard_to_void": lambda f, suit: of(suit, f.hand) == f.move,
    "discard_a_winner": lambda f, suit: f.suit == suit and not f.higher,
    "discard_a_high_card": lambda f, suit, count, total: (
        (f.suit, len(f.lower), len(f.higher + f.lower)) == (suit, count, total)
    ),
    "discard_a_heart": lambda f, points: (
        f.suit == "H" and not f.on_top and worth(f, f.card, points)
    ),
    "discard_to_shorten": lambda f, suit, count: f.suit == suit and len(f.mine) == count + 1,
    # House rules
    "pass_a_dear_card": lambda f, card, points: card in f.move and worth(f, card, points),
    "shed_a_dear_card": lambda f, card, points: (
        card == f.card and not f.on_top and worth(f, card, points)
    ),
    "shed_the_dearer": lambda f, move, other, points, count: (
        move == f.card
        and not f.on_top
        and other in f.legal
        and worth(f, move, points)
        and worth(f, other, count)
        and points > count
    ),
    "duck_a_dear_card": lambda f, card, points: (
        card in f.table and not f.on_top and worth(f, card, points)
    ),
    "dear_card_at_risk": lambda f, card, points: (
        card in f.table and f.on_top and worth(f, card, points)
    ),
    "hold_a_dear_card_back": lambda f, card, points: (
        card in f.legal and card in f.kept and f.after(card).on_top and worth(f, card, points)
    ),
    "stay_below_a_dear_card": lambda f, card, points: (
        card in f.higher and f.may_come([card]) and worth(f, card, points)
    ),
    "take_the_bonus": lambda f, card, points: (
        card in f.table + f.move and f.sure and bonus(f, card, points)
    ),
    "keep_the_bonus": lambda f, card, points: (
        card in f.legal
        and card in f.kept
        and f.after(card).plain_taker() != f.me
        and bonus(f, card, points)
    ),
    "bonus_too": lambda f, card, points: (
        bonus(f, card, points)
        and ((card in f.table + f.move and f.sure) or (card in f.unscored() and wins_the_rest(f)))
    ),
    "stay_trickless": lambda f, points: (
        f.rules.no_trick_bonus and points == 5 and f.me not in f.winners() and not f.on_top
    ),
    "go_for_the_sun": lambda f: sun_for(f, f.me) and f.sure,
    "stop_the_sun": lambda f, seat: seat != f.me and sun_for(f, seat) and f.sure,
    "lands_on_the_target": lambda f, seat: (
        f.rules.exact_target_halves
        and {taker for taker, _ in f.endings()} == {seat}
        and f.unhalved(True)[seat] == f.rules.target
    ),
}


def leads(f: Facts) -> bool:
    by_choice = bool(f.plays) or f.rules.first_lead in ("random", "rotating")
    return not f.passing and not f.trick and by_choice


DUTIES: dict[str, Callable[..., object]] = {
    "pass": lambda f, seat: f.passing and seat == (f.me + f.game.hand.pass_offset) % 4,
    "open": lambda f: not f.plays and f.legal == ["2C"] and f.rules.first_lead == "two_of_clubs",
    "open_clubs": lambda f: not f.plays and "2C" in f.hand and f.rules.first_lead == "any_club",
    "last": lambda f: f.hand == f.move,
    "lead": lambda f: leads(f) and len({card[1] for card in f.legal}) > 1,
    "lead_one_suit": lambda f, suit: leads(f) and f.legal == of(suit, f.legal),
    "lead_unbroken": lambda f: (
        not f.trick and not of("H", f.legal) and not of("H", [card for _, card in f.plays])
    ),
    "follow": lambda f, suit: f.table[0][1] == suit and f.legal == of(suit, f.legal),
    "discard": lambda f, suit: (
        f.table[0][1] == suit and not of(suit, f.hand) and f.legal == f.hand != f.move
    ),
    "discard_first": lambda f, suit: (
        f.table[0][1] == suit and not of(suit, f.hand) and not f.done and not f.points(f.legal)
    ),
}
