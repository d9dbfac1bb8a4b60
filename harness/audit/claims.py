"""What each sentence claims of the cards, checked on the true deal."""

from collections.abc import Callable

from .conditions import (
    barred,
    beaten_by,
    beats,
    bonus,
    can_throw,
    cheap,
    feeds,
    flush,
    free,
    goes_out,
    harmless,
    high,
    honours,
    leaves,
    low_ones,
    low_spades,
    may_shoot,
    nearest_the_end,
    nobody_shown_out,
    not_the_partner,
    of_the_other,
    passes,
    queen_is,
    receiver,
    spade_lead,
    sun_for,
    takes_points,
    takes_the_rest,
    tops,
    void_behind,
    was_passed_the_queen,
    wins_the_rest,
    worth,
)
from .facts import of, rank, side

CLAIMS: dict[str, Callable[..., object]] = {
    "nothing_at_stake": lambda f: not f.at_stake(),
    "takes_the_rest": lambda f, points, kind: takes_the_rest(f, points, kind),
    "touching": lambda f, move, other: move == f.card and f.touch(other),
    "takes_points": takes_points,
    "takes_in_short": takes_points,
    "would_take_points": lambda f, other, **said: takes_points(f.after(other), forced="no", **said),
    "queen_at_risk": lambda f: "QS" in f.table and f.on_top and f.may_come(f.higher, f.rivals),
    "clear_of_the_queen": lambda f: "QS" in f.table and f.under_a_rival,
    "safer_for_the_game": of_the_other(
        lambda o, f: max(f.totals) + f.moon * (1 + f.rules.sun) >= f.rules.target
    ),
    "moon_threat": lambda f, seat: f.has_all(seat),
    "moon_stopped": lambda f, seat: (
        f.has_all(seat)
        and all(
            taker not in side(f.rules, seat) and f.points(cards) for taker, cards in f.endings()
        )
    ),
    "ends_the_game": goes_out,
    "would_end_the_game": lambda f, other, **who: (
        other in f.legal and goes_out(f.after(other), **who)
    ),
    "moon_ends_the_game": may_shoot,
    "own_moon_loses": lambda f, **_: may_shoot(f, f.me),
    "play_this": lambda f, kind: (
        kind == ("lead" if not f.trick else "follow" if f.suit == f.top[1] else "discard")
    ),
    "what_is_left": lambda f, kind, points=0, card="": (
        f.points(f.unscored()) == points
        and card in ([one for one in f.unscored() if f.value[one] < 0] or [""])
        if kind in ("points", "bonus")
        else "QS" in (f.hand if kind == "held" else f.out)
    ),
    "sure_winner": lambda f: not f.trick and f.sure and f.kept,
    "spade_lead": spade_lead,
    "only_card": lambda f: f.legal == f.move,
    "equal_cards": lambda f: f.all_alike(),
    # Passing
    "pass_the_queen": lambda f, cards, count, points: (
        cards == "QS"
        and passes(f, cards)
        and len(low_spades(f.hand)) == count
        and worth(f, "QS", points)
    ),
    "pass_her_on": lambda f, cards: cards == "QS" and passes(f, cards),
    "pass_top_spades": lambda f, cards: passes(f, cards, "S", "KA") and "QS" not in f.kept,
    "pass_to_void": lambda f, cards, suit, kind: (
        passes(f, cards, suit) and not of(suit, f.kept) and (kind == "any" or "QS" in f.kept)
    ),
    "pass_to_shorten": lambda f, cards, suit, count: (
        passes(f, cards, suit) and len(of(suit, f.kept)) == count <= 2
    ),
    "pass_high_hearts": lambda f, cards: (
        passes(f, cards, "H", "9TJQKA") and f.points(cards.split())
    ),
    "pass_high_cards": lambda f, cards: passes(f, cards, ranks="9TJQKA"),
    "pass_middle_cards": lambda f, cards: passes(f, cards, ranks="678"),
    "pass_spare_cards": lambda f, cards: passes(f, cards),
    "pass_the_rest": lambda f, cards: passes(f, cards),
    "pass_these": lambda f, cards: cards.split() == f.move,
    "pass_as_advised": lambda f: f.passing,
    "pass_for_the_moon": lambda f, cards, count, hearts: (
        (cards.split(), honours(f.kept), len(of("H", f.kept))) == (f.move, count, hearts)
    ),
    "keep_the_guarded_queen": lambda f, count: "QS" in f.kept and len(of("S", f.kept)) == count + 1,
    "pass_no_need": lambda f, card, suit, count: (
        of(suit, f.kept)[-1] == card and 2 <= count < len(of(suit, f.kept))
    ),
    "pass_keep_bare": lambda f, card: (
        of(card[1], f.kept) == [card] and not any(f.value[one] for one in of(card[1], [*f.value]))
    ),
    "pass_no_guard": lambda f, card: card in low_spades(f.kept),
    "pass_no_cover": lambda f, card, suit: (
        card in of(suit, f.kept) and rank(card) < rank("9") <= rank(of(suit, f.kept)[-1])
    ),
    # Leading
    "lead_the_queen": lambda f: f.card == "QS" and f.higher and not f.lower and f.goes_to(f.rivals),
    "void_for_the_queen": lambda f, suit: not f.trick and leaves(f, suit, 0) and "QS" in f.kept,
    "shorten_for_the_queen": lambda f, suit: leaves(f, suit, 1) and "QS" in f.kept,
    "flush_the_queen": flush,
    "give_up_the_lead": lambda f, suit: f.suit == suit and f.higher and not f.lower,
    "lead_to_void": lambda f, suit, kind: leaves(f, suit, 0) and can_throw(f, kind),
    "lead_low": lambda f, suit, count, total: (
        beats(f, total - count, total, suit) and 2 * count > total
    ),
    "cash_early": lambda f, **said: not f.trick and high(f) and cheap(f, **said),
    "lead_where_all_may_follow": lambda f, suit, count: (
        f.suit == suit and len(of(suit, f.out)) == count and nobody_shown_out(f)
    ),
    "lead_a_beatable_card": beaten_by,
    # Following
    "drop_the_queen": lambda f, card, points: (
        f.card == "QS" and f.under(card) and worth(f, "QS", points) and f.goes_to(f.rivals)
    ),
    "duck_the_queen": lambda f, card: "QS" in f.table and f.under(card) and f.under_a_rival,
    "duck_the_points": lambda f, card, points: (
        f.stake() == points and f.under(card) and f.under_a_rival
    ),
    "duck_before_a_void": lambda f, card, **said: (
        f.under(card) and f.under_a_rival and void_behind(f, **said)
    ),
    "duck_a_short_suit": lambda f, card, suit, count: (
        f.under(card)
        and f.under_a_rival
        and {*f.behind} & {*f.rivals}
        and f.suit == suit
        and len(of(suit, f.out)) == count
        and f.points(f.out)
    ),
    "duck_before_the_queen": lambda f, card, suit: (
        f.under(card)
        and f.under_a_rival
        and f.suit == suit
        and f.may_come(["QS"], f.rivals)
        and not barred(f)
    ),
    "shed_a_top_spade": lambda f, kind: (
        f.card in ("AS", "KS")
        and "QS" in f.out
        and not any(taker == f.me and "QS" in cards for taker, cards in f.endings())
        and kind == ("under" if f.top == "AS" else "elsewhere" if f.behind else "last")
    ),
    "stay_below_the_queen": lambda f, kind, seat=-1: (
        low_spades(f.move)
        and f.may_come(["QS"])
        and f.top != "AS"
        and (kind == "maybe" or (seat in f.behind and was_passed_the_queen(f, seat)))
    ),
    "gamble_a_top_spade": lambda f, count: (
        f.card in ("AS", "KS") and f.on_top and f.may_come(["QS"]) and len(f.behind) == count
    ),
    "take_a_clean_trick": lambda f: not f.behind and f.on_top and free(f) and f.lower,
    "play_high_on_the_first_trick": lambda f, suit: f.highest(suit) and barred(f) and free(f),
    "middle_on_the_first_trick": lambda f, sure: (
        barred(f)
        and f.card != f.mine[0]
        and (f.may_come(f.higher) if sure == "no" else not f.on_top)
    ),
    "duck_high": lambda f, card: (
        f.under(card)
        and f.value[f.card] >= 0
        and harmless(f)
        and f.card != f.mine[0]
        and not any(rank(f.card) < rank(other) < rank(card) for other in of(f.suit, f.legal))
    ),
    "duck": lambda f, card: f.under(card),
    "cannot_duck_so_play_high": lambda f, card: f.cannot_duck(card) and f.highest(f.suit),
    "cannot_duck_so_play_low": lambda f, **said: (
        all(f.after(card).on_top for card in f.legal) and beaten_by(f, **said)
    ),
    "hope_to_be_overtaken": beaten_by,
    "shed_holding_the_queen": lambda f: "QS" in f.kept and f.scoreless() and nobody_shown_out(f),
    "shed_below_the_queen": lambda f: low_spades(f.move) and f.top[1] == "S" and f.scoreless(),
    "shed_high_while_clean": cheap,
    "pay_now": lambda f, kind, **said: (
        f.on_top
        and f.lower
        and beats(f, **said)
        and (kind == "all") == (not f.higher)
        and not ("QS" in f.table and f.high_penalty("QS"))
    ),
    "shed_a_middle_card": lambda f, suit, count: (
        not f.on_top and f.suit == suit and len(f.lower) == count > 0 and harmless(f)
    ),
    # Discarding
    "discard_the_queen": lambda f, points: (
        f.card == "QS" and f.goes_to(f.rivals) and worth(f, "QS", points)
    ),
    "discard_a_top_spade": lambda f, count: (
        f.card in ("AS", "KS") and "QS" in f.out and len(low_spades(f.hand)) == count
    ),
    "discard_for_the_queen": lambda f, suit: not f.on_top and leaves(f, suit, 0) and "QS" in f.kept,
    "discard_a_winner": lambda f, suit, kind: (
        f.suit == suit
        and not f.higher
        and (kind == "covered" or not low_ones(f))
        and (kind != "queen" or "QS" in f.out)
    ),
    "discard_a_high_heart": lambda f, **said: beats(f, suit="H", **said) and f.points(f.move),
    "discard_a_high_card": lambda f, kind, **said: (
        beats(f, **said) and f.value[f.card] >= 0 and (kind == "covered" or not low_ones(f))
    ),
    "discard_to_void": lambda f, suit, kind: leaves(f, suit, 0) and can_throw(f, kind),
    "discard_a_dead_card": lambda f, suit: (
        f.suit == suit and not any(of(suit, f.hands[seat]) for seat in f.seats if seat != f.me)
    ),
    "discard_to_shorten": leaves,
    "discard_a_heart": lambda f, points: (
        f.suit == "H" and f.goes_to(f.rivals) and worth(f, f.card, points)
    ),
    # Moons, and the game's end
    "go_for_the_moon": lambda f: f.no_rival_scored and f.sure,
    "keep_the_points": lambda f: f.no_rival_scored and f.scoreless(),
    "lose_a_loser": lambda f: f.no_rival_scored and f.scoreless() and f.higher,
    "shoot": tops,
    "keep_the_moon_open": tops,
    "stop_the_moon": lambda f, seat: f.has_all(seat) and f.sure and f.points(f.table + f.move),
    "overtake_the_shooter": lambda f, seat: (
        f.has_all(seat) and f.taker in side(f.rules, seat) and f.on_top
    ),
    "split_the_points": lambda f, seat: (
        f.has_all(seat) and f.goes_to({*f.seats} - side(f.rules, seat)) and f.points(f.move)
    ),
    "starve_the_moon": lambda f, seat, card: (
        f.has_all(seat)
        and f.taker in side(f.rules, seat)
        and card in f.legal
        and card in f.kept
        and f.high_penalty(card)
        and not f.after(card).on_top
        and not f.points(f.move)
    ),
    "spare_a_stopper": lambda f, seat, card: (
        f.has_all(seat)
        and card in f.kept
        and f.after(card).lower
        and not f.after(card).higher
        and not all(f.shown_void(one, card[1]) for one in side(f.rules, seat))
    ),
    "keep_the_game_alive": lambda f, **said: (
        nearest_the_end(f, **said) and f.standing(False)[f.me] > min(f.standing(False))
    ),
    "end_the_game": lambda f, **said: (
        nearest_the_end(f, **said)
        and all(f.standing(False)[f.me] < f.standing(False)[seat] for seat in f.rivals)
    ),
    "feed_the_leader": feeds,
    "unload_on_the_leader": lambda f, **said: f.card == "QS" and feeds(f, "leader", **said),
    # The other card, whose facts are `o`
    "both_duck": of_the_other(lambda o, f, card: o.under(card) and f.under(card)),
    "both_win": of_the_other(
        lambda o, f: not f.behind and all(one.sure and one.scoreless() for one in (o, f))
    ),
    "covered_either_way": of_the_other(
        lambda o, f, suit, count: (
            o.suit == f.suit == suit != f.top[1]
            and len({*low_ones(o)} & {*low_ones(f)}) == count > 0
        )
    ),
    "both_could_win": of_the_other(lambda o, f: o.lower and f.lower and f.suit != f.top[1]),
    "queen_can_wait": of_the_other(
        lambda o, f, kind: o.card == "QS" and not o.lower and (kind == "higher") == bool(o.higher)
    ),
    "could_catch_the_queen": of_the_other(
        lambda o, f, kind: o.card in ("AS", "KS") and o.on_top and o.may_come(["QS"])
    ),
    "lead_not_the_queen": of_the_other(
        lambda o, f, count: o.card == "QS" and len(o.lower) == count > 0
    ),
    "hold_the_queen_back": of_the_other(
        lambda o, f, sure: (
            o.card == "QS" and o.trick and o.on_top and (o.sure if sure == "yes" else o.behind)
        )
    ),
    "keep_a_guard": of_the_other(
        lambda o, f, kind, count: (
            low_spades(o.move)
            and len(low_spades(f.kept)) == count
            and queen_is(f, kind)
            and {"QS", "KS", "AS"} & {*f.kept}
        )
    ),
    "avoid_a_void": of_the_other(lambda o, f, **said: o.on_top and void_behind(o, **said)),
    "avoid_a_short_suit": of_the_other(
        lambda o, f, suit, count: (
            o.on_top
            and {*o.behind} & {*f.rivals}
            and o.suit == suit
            and len(of(suit, o.out)) == count <= len(f.seats) + 1
        )
    ),
    "would_win_hearts": of_the_other(
        lambda o, f, count: o.suit == "H" and o.on_top and len(o.lower) == count > 0
    ),
    "could_take_points": of_the_other(
        lambda o, f, sure: (
            o.on_top
            and f.under_a_rival
            and (o.sure or sure == "no")
            and o.points(o.table + o.out * bool(o.behind))
        )
    ),
    "would_be_on_lead": of_the_other(
        lambda o, f, kind, suit, count: (
            o.sure
            and o.kept
            and o.suit == suit
            and (kind == "now" or len({*low_ones(o)} & {*f.kept}) == count)
        )
    ),
    "easier_to_beat": of_the_other(
        lambda o, f, suit, count, queen: (
            beaten_by(o, suit, count)
            and (not f.on_top or o.height() > f.height())
            and (queen == "no" or "QS" in f.out)
        )
    ),
    "keep_an_exit": of_the_other(
        lambda o, f, suit: (
            o.suit == suit and o.higher and not o.lower and (f.on_top or len(f.kept) > 1)
        )
    ),
    "save_the_lower": of_the_other(
        lambda o, f, suit: o.suit == f.suit == suit and o.higher and o.height() < f.height()
    ),
    "keep_a_cover": of_the_other(
        lambda o, f, suit, card: (
            o.suit == suit and not high(o) and card in of(suit, f.kept) and high(o.after(card))
        )
    ),
    "can_wait": of_the_other(
        lambda o, f, suit, count: o.suit == suit and len({*low_ones(o)} & {*f.kept}) == count > 0
    ),
    "less_of_a_danger": of_the_other(
        lambda o, f, **said: beats(o, **said) and (not said["total"] or o.height() < f.height())
    ),
    "would_lose_the_lead": of_the_other(lambda o, f: f.sure and o.goes_to(f.rivals) and o.kept),
    "keep_a_stopper": of_the_other(lambda o, f, seat: f.has_all(seat) and o.lower),
    # House rules
    "pass_a_dear_card": lambda f, cards, card, points: (
        cards == card and card in f.move and worth(f, card, points)
    ),
    "shed_a_dear_card": lambda f, card, points: (
        card == f.card and f.under_a_rival and worth(f, card, points)
    ),
    "shed_the_dearer": lambda f, move, other, points, count: (
        move == f.card
        and f.under_a_rival
        and other in f.legal
        and worth(f, move, points)
        and worth(f, other, count)
        and points > count
    ),
    "duck_a_dear_card": lambda f, card, points: (
        card in f.table and f.under_a_rival and worth(f, card, points)
    ),
    "clear_of_a_dear_card": lambda f, **said: CLAIMS["duck_a_dear_card"](f, **said),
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
        and f.after(card).plain_taker(or_partner=True) not in f.ours
        and bonus(f, card, points)
    ),
    "bonus_too": lambda f, card, points: (
        bonus(f, card, points)
        and (
            (card in f.table + f.move and f.goes_to(f.ours))
            or (card in f.unscored() and wins_the_rest(f))
        )
    ),
    "stay_trickless": lambda f, points: (
        f.bare_bonus and points == 5 and f.me not in f.winners() and not f.on_top
    ),
    "go_for_the_sun": lambda f: sun_for(f, f.me) and f.sure,
    "stop_the_sun": lambda f, seat: seat in f.rivals and sun_for(f, seat) and f.sure,
    "lands_on_the_target": lambda f, seat: (
        f.rules.exact_target_halves
        and f.goes_to(side(f.rules, seat))
        and not_the_partner(f, seat)
        and f.unhalved(True)[seat] == f.rules.target
    ),
    # Partners
    "spare_the_partner": lambda f, seat: (
        seat == f.partner and f.under_the_partner and not f.points(f.move) and f.points(f.legal)
    ),
    "would_hit_the_partner": of_the_other(
        lambda o, f, points, queen: (
            o.under_the_partner
            and worth(o, o.card, points)
            and points > f.points(f.move)
            and (queen == "no" or o.card == "QS")
        )
    ),
    "take_over": lambda f, seat: (
        seat == f.partner == f.taker
        and f.on_top
        and f.kept
        and not any(rank(c) > rank(f.top) for at in f.behind for c in of(f.suit, f.hands[at]))
    ),
    "feed_the_partners_moon": lambda f, seat: (
        seat == f.partner and f.under_the_partner and f.no_rival_scored and f.points(f.move)
    ),
    "give_the_bonus": lambda f, card, points: (
        card == f.card and f.goes_to(f.ours - {f.me}) and bonus(f, card, points)
    ),
    "unload_before_the_partner": lambda f, seat: (
        f.card == "QS" and f.under_a_rival and seat == f.partner and seat in f.behind
    ),
    "flushes_the_partner": of_the_other(
        lambda o, f: (
            not f.trick
            and low_spades(o.move)
            and f.partner is not None
            and f.holds(f.partner, ["QS"])
        )
    ),
    "queen_on_the_partner": lambda f: "QS" in f.table + f.move and f.under_the_partner,
    "dear_card_on_the_partner": lambda f, card, points: (
        card in f.table and f.under_the_partner and worth(f, card, points)
    ),
    "pass_her_to_the_partner": lambda f, cards: (
        cards == "QS" and passes(f, cards) and receiver(f) == f.partner
    ),
    "pass_low_to_the_partner": lambda f, cards: (
        passes(f, cards, ranks="2345") and receiver(f) == f.partner
    ),
}
