"""What each sentence claims of the cards, checked on the true deal."""

from collections.abc import Callable

from .facts import Facts, of, points, rank


def honours(cards: list[str]) -> int:
    return sum(card[0] in "JQKA" for card in cards)


def low_spades(cards: list[str]) -> list[str]:
    return [card for card in of("S", cards) if card[0] not in "QKA"]


def high(cards: list[str]) -> list[str]:
    return [card for card in cards if card[0] in "9TJQKA" and card != "QS"]


def leads(totals: list[int], leader: int | None) -> bool:
    first = [seat for seat in range(4) if totals[seat] == min(totals)]
    return len(first) > 1 if leader is None else first == [leader]


def goes_out(f: Facts, seat: int, leader: int | None = None) -> bool:
    before, after = f.standing(False), f.standing(True)
    sure = {taker for taker, _ in f.endings()} == {seat}
    over = leader is not None or f.rules.tie == "share"
    return sure and over and before[seat] < f.rules.target <= after[seat] and leads(after, leader)


def takes(f: Facts, least: int) -> bool:
    return all(taker == f.me and points(cards) >= least for taker, cards in f.endings())


def takes_points(f: Facts, points: int, queen: str, forced: str, more: str) -> bool:
    exact = more == "yes" or not takes(f, points + 1)
    every = forced == "no" or all(takes(f.after(card), points) for card in f.legal)
    her = queen == "no" or all("QS" in cards for _, cards in f.endings())
    return takes(f, points) and exact and every and her


def takes_the_rest(f: Facts, left: int, kind: str) -> bool:
    unbeaten = not any(f.after(card).higher for card in f.hand)
    moon, queen = f.taken[f.me] + left == 26, "QS" in f.unscored()
    right = kind == ("moon" if moon else "queen" if queen else "hearts")
    on_top = all(f.after(card).on_top for card in f.legal)
    return unbeaten and on_top and right and left == points(f.unscored())


CLAIMS: dict[str, Callable[..., object]] = {
    "nothing_at_stake": lambda f: not points(f.unscored()) and not f.matters(),
    "takes_the_rest": lambda f, points, kind: takes_the_rest(f, points, kind),
    "touching": lambda f, move, other: move == f.card and f.touch(other),
    "takes_points": takes_points,
    "queen_at_risk": lambda f: "QS" in f.table and f.on_top and f.may_come(f.higher),
    "clear_of_the_queen": lambda f: "QS" in f.table and not f.on_top,
    "safer_for_the_game": lambda f, move, other: (
        move == f.card and other in f.legal and max(f.totals) + 26 >= f.rules.target
    ),
    "moon_threat": lambda f, seat: f.has_all(seat),
    "moon_stopped": lambda f, seat: (
        f.has_all(seat) and all(taker != seat and points(cards) for taker, cards in f.endings())
    ),
    "ends_the_game": goes_out,
    "would_end_the_game": lambda f, other, **who: (
        other in f.legal and goes_out(f.after(other), **who)
    ),
    "save_the_lower": lambda f, move, other: (
        move == f.card and other in f.kept and f.after(other).height() < f.height()
    ),
    "easier_to_beat": lambda f, move, other, count: (
        move == f.card and len(f.higher) == count > len(f.after(other).higher)
    ),
    "only_card": lambda f: f.legal == f.move,
    "equal_cards": lambda f: f.all_alike(),
    # Passing
    "pass_the_queen": lambda f, count: "QS" in f.move and len(low_spades(f.hand)) == count,
    "pass_to_void": lambda f, suit: of(suit, f.move) and not of(suit, f.kept),
    "keep_the_guarded_queen": lambda f, count: "QS" in f.kept and len(of("S", f.kept)) == count + 1,
    "pass_to_shorten": lambda f, suit, count: of(suit, f.move) and len(of(suit, f.kept)) == count,
    "pass_her_on": lambda f: "QS" in f.move,
    "pass_top_spades": lambda f: (
        {"AS", "KS"} & set(f.move) and not {"AS", "KS", "QS"} & set(f.kept)
    ),
    "pass_high_hearts": lambda f, count: len(high(of("H", f.move))) == count > 0,
    "pass_high_cards": lambda f, suit, count: len(high(of(suit, f.move))) == count > 0,
    "pass_spare_cards": lambda f, suit, count: (
        sum(card[0] in "2345678" for card in of(suit, f.move)) == count > 0
    ),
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
    "take_the_jack": lambda f: f.rules.jack_of_diamonds and "JD" in f.table + f.move and f.sure,
    "stop_the_moon": lambda f, seat: f.has_all(seat) and f.sure and points(f.table + f.move),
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
        card in f.kept and of(card[1], f.out) and rank(card) < rank(of(card[1], f.out)[0])
    ),
    "lead_no_top_spade": lambda f: "QS" in f.out and f.card not in ("AS", "KS"),
    "lead_not_the_queen": lambda f, count: "QS" in f.kept and len(low_spades(f.out)) == count,
    # Following
    "drop_the_queen": lambda f, card: f.card == "QS" and f.under(card),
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
    "take_a_clean_trick": lambda f: not f.behind and f.on_top and not points(f.table + f.move),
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
    "shed_high_while_clean": lambda f, suit: f.highest(suit) and not points(f.table + f.move),
    "keep_a_stopper": lambda f, seat, card: f.has_all(seat) and card == f.mine[-1] != f.card,
    # Discarding
    "split_the_points": lambda f, seat: (
        f.has_all(seat) and seat not in [f.taker, *f.behind] and points(f.move)
    ),
    "discard_the_queen": lambda f: f.card == "QS" and not f.on_top,
    "discard_a_top_spade": lambda f: f.card in ("AS", "KS") and "QS" in f.out,
    "keep_the_points": lambda f: f.no_rival_scored and not points(f.table + f.move),
    "keep_a_heart_stopper": lambda f, seat, card: (
        f.has_all(seat) and card == of("H", f.hand)[-1] != f.card
    ),
    "discard_a_high_heart": lambda f, count: f.highest("H") and len(f.lower) == count,
    "discard_to_void": lambda f, suit: of(suit, f.hand) == f.move,
    "discard_a_winner": lambda f, suit: f.suit == suit and not f.higher,
    "discard_a_high_card": lambda f, suit, count, total: (
        (f.suit, len(f.lower), len(f.higher + f.lower)) == (suit, count, total)
    ),
    "discard_a_heart": lambda f: f.suit == "H" and not f.on_top,
    "discard_to_shorten": lambda f, suit, count: f.suit == suit and len(f.mine) == count + 1,
}


DUTIES: dict[str, Callable[..., object]] = {
    "pass": lambda f, seat: f.passing and seat == (f.me + f.game.hand.pass_offset) % 4,
    "open": lambda f: not f.plays and f.legal == ["2C"],
    "lead": lambda f: not f.passing and not f.trick,
    "lead_unbroken": lambda f: (
        not f.trick and not of("H", f.legal) and not of("H", [card for _, card in f.plays])
    ),
    "follow": lambda f, suit: f.table[0][1] == suit and f.legal == of(suit, f.legal),
    "discard": lambda f, suit: f.table[0][1] == suit and not of(suit, f.hand) and f.legal == f.hand,
    "discard_first": lambda f, suit: (
        f.table[0][1] == suit and not of(suit, f.hand) and not f.done and not points(f.legal)
    ),
}
