"""Finds false claims and omissions in what the coach says, with none of its reasoning.

A claim about the cards is checked on the true deal, and a figure against the table of options.
"""

import re
from collections.abc import Callable, Iterator
from inspect import signature

from corazones import Game
from corazones.coach.guide import Lesson
from corazones.coach.hints import Hint, Option
from corazones.coach.reasons import Remark

from .claims import CLAIMS, DUTIES, wins_the_rest
from .facts import Facts
from .sentences import messages, sentence

WORDS = {
    "queen": {"en": "queen|QS", "es": "reina|QS"},
    "moon": {"en": "moon", "es": "luna"},
    "taking": {
        "en": "trick (left )?is yours",
        "es": "llevas la baza|(es|son) tuya",
    },
    "sure lead": {
        "en": "[Nn]obody can beat|cannot be beaten|sure to take|is yours",
        "es": "[Nn]adie (puede |la )?supera|seguro|llevas (la|todas)|(es|son) tuya|Llévate",
    },
    "end": {
        "en": "game (would )?end|(ends|lose) the game|reach(es)? the target",
        "es": "partida (se )?acaba|pierdes la partida|al límite",
    },
    "winner": {"en": "would win", "es": "ganaría"},
}
WORTH_IT = {
    *("only_card", "equal_cards", "takes_the_rest", "ends_the_game", "would_end_the_game"),
    *("fewer_points", "about_equal", "slightly_better", "pays_for_chances", "better_chances"),
    *("queen_anyway", "take_the_bonus", "stop_the_sun", "go_for_the_sun", "safer_for_the_game"),
}
OF_NO_ONE_MOVE = {
    *("equal_cards", "nothing_at_stake", "takes_the_rest", "moon_threat"),
    *("moon_ends_the_game", "own_moon_loses"),
}
"""These hold whichever card is played."""
OF_THE_OTHER = {"would_take_points", "would_end_the_game", "queen_anyway", "pays_for_chances"}
POINTING = {
    "en": r"\b(this|that|the other) (card|one|lead|spade|pass)\b|from here|^It is (the|too)",
    "es": r"\b(esta (carta|pica|salida)|este pase|el otro|desde aquí|así sale)\b|^Así|\besta[.:,]",
}


class Table:
    """The options, with the advised one as `best`."""

    def __init__(self, facts: Facts, options: list[Option]) -> None:
        self.facts, self.options, self.best = facts, options, options[0]

    def __getitem__(self, move: str) -> Option:
        (found,) = [option for option in self.options if option.cards == move.split()]
        return found


def quotes(tenths: int, chance: float | None) -> bool:
    return chance is not None and abs(tenths - 10 * chance) <= 0.51


def compares(field: str, sign: int) -> Callable[..., bool]:
    def claim(t: Table, move: str, other: str, chance: int, other_chance: int) -> bool:
        quoted = quotes(chance, getattr(t.best, field)) and quotes(
            other_chance, getattr(t[other], field)
        )
        return (
            t[move] is t.best
            and quoted
            and sign * (chance - other_chance) >= 0 != chance - other_chance
        )

    return claim


FIGURES: dict[str, Callable[..., object]] = {
    "fewer_queens": compares("queen", -1),
    "more_moons": compares("moon_for", 1),
    "fewer_moons": compares("moon_against", -1),
    "ending_chances": lambda t, move, other, chance, other_chance, **_: compares("game_ends", 0)(
        t, move, other, chance, other_chance
    ),
    "better_chances": lambda t, move, other, win, other_win: (
        win > other_win
        and abs(win - 100 * t[move].win) + abs(other_win - 100 * t[other].win) <= 1.1
    ),
    "worth_the_points": lambda t, other, points: (
        t.best.win > t[other].win and abs(t.best.points - t[other].points - points) <= 0.15
    ),
    "fewer_points": lambda t, move, other, points: (
        t[move] is t.best and t[other].cost == points > 0
    ),
    "slightly_better": lambda t, move, other: t[move] is t.best and t[other].cost == 0,
    "about_equal": lambda t, move, other: t[move] is t.best and t[other].equal,
    "close_call": lambda t: all(option.equal and not option.cost for option in t.options),
    "pays_for_chances": lambda t, other: t[other].win > t.best.win and t[other].cost == 0,
    "queen_anyway": lambda t, other, other_chance: quotes(other_chance, t[other].queen),
    "shoot": lambda t, chance: t.facts.no_rival_scored and quotes(chance, t.best.moon_for),
    "keep_the_moon_open": lambda t, chance: FIGURES["shoot"](t, chance),
    "moon_as_well": lambda t, chance: t.facts.passing and FIGURES["shoot"](t, chance),
    "moon_risk": lambda t, seat, chance: (
        t.facts.has_all(seat) and quotes(chance, t.best.moon_against)
    ),
}


def problems(game: Game, hint: Hint, lesson: Lesson) -> Iterator[str]:
    """Of the hint, of each "why not this one?", and of the guide."""
    table = Table(Facts(game, hint.cards), hint.options)
    said = [Remark(hint.reason, hint.arguments), *hint.also]
    in_hints = [*said, *(one for option in hint.options for one in option.why)]
    shown = [*(("", one) for one in in_hints), *(("guide-", one) for one in lesson.why)]
    for prefix, remark in shown:
        if not is_true(table, remark):
            yield f"false: {remark}"
        if not table.facts.high_penalty("QS") and "queen" in worded("en", prefix, remark):
            yield f"talks of a queen who is worth little: {remark}"
    yield from unnamed(said, "", None)
    yield from unnamed(lesson.why, "guide-", None)
    for option in hint.options[1:]:
        yield from unnamed(option.why, "", " ".join(option.cards))
    if not DUTIES[lesson.duty.reason](table.facts, **lesson.duty.arguments):
        yield f"false: {lesson.duty}"
    if not lesson.cards == hint.cards == table.best.cards:
        yield "the guide, the hint and the options advise different cards"
    owed = list(_owed(table))
    for language in ("en", "es"):
        sentence(language, f"guide-duty-{lesson.duty.reason}", lesson.duty.arguments)
        for remarks, prefix in ((said, ""), (lesson.why, "guide-")):
            text = " ".join(worded(language, prefix, remark) for remark in remarks)
            for topic in owed:
                if not re.search(WORDS[topic][language] if topic in WORDS else topic, text):
                    yield f"says nothing of the {topic}: {text}"
            if not _says_why(table, remarks, re.search(WORDS["moon"][language], text)):
                yield f"does not say why the points are worth taking: {text}"


def is_true(table: Table, remark: Remark) -> bool:
    if remark.reason == "moon_or_miss":
        return table.facts.no_rival_scored
    figure, said = remark.reason in FIGURES, dict(remark.arguments)
    claim = (FIGURES if figure else CLAIMS)[remark.reason]
    move = said["move"] if "move" in signature(claim).parameters else said.pop("move")
    return move == " ".join(table.best.cards) and bool(
        claim(table if figure else table.facts, **said)
    )


def unnamed(remarks: list[Remark], prefix: str, asked: str | None) -> Iterator[str]:
    """Sentences that point at a card, or that leave the reader to guess which they are about."""
    for remark in remarks:
        code, said = remark.reason, remark.arguments
        if asked and said.get("other", asked) != asked:
            yield f"answers for {asked} with another move: {remark}"
        plan = code.startswith("pass_") or code == "keep_the_guarded_queen"
        general = code in OF_NO_ONE_MOVE | {"moon_or_miss"} or said.get("forced") == "yes"
        for language in ("en", "es"):
            text = worded(language, prefix, remark)
            about = str(said.get("other" if code in OF_THE_OTHER else "move"))
            advised_pass = " " in about and code not in OF_THE_OTHER
            name = sentence(language, "advised-pass", {}) if advised_pass else about
            # The guide words these as facts about the table, and so of no one card.
            fact = prefix and (code == "moon_risk" or said.get("kind") == "held")
            owed = not (plan or general or fact)
            if re.search(POINTING[language], text, re.I) or (owed and name not in text):
                yield f"does not name its move: {text}"


def worded(language: str, prefix: str, remark: Remark) -> str:
    message = f"{prefix}reason-{remark.reason}"
    known = message in messages(language)
    return sentence(language, message if known else f"reason-{remark.reason}", remark.arguments)


def _takes_many(f: Facts) -> bool:
    return not f.passing and f.plain_taker() == f.me and f.usual(f.points(f.table + f.move)) >= 4


def _says_why(table: Table, remarks: list[Remark], moon: object) -> bool:
    forced = any(remark.arguments.get("forced") == "yes" for remark in remarks)
    given = forced or moon or WORTH_IT & {remark.reason for remark in remarks}
    return bool(given) or not _takes_many(table.facts)


def _owed(table: Table) -> Iterator[str]:
    f, best = table.facts, table.best
    cards = [] if f.passing else [f.after(card) for card in f.legal]
    costly = [card for card in f.table if f.high_penalty(card)]
    if f.matters() and any(one.on_top for one in cards):
        if "QS" in costly:
            yield "queen"
        elif costly:
            yield "|".join([*costly, *WORDS["taking"].values()])
    if f.matters() and not f.passing and not f.trick:
        if f.plain_taker() == f.me:
            yield "sure lead"
        if f.suit == "S" and f.high_penalty("QS") and "QS" in f.unscored() and not wins_the_rest(f):
            yield "queen"
    if _takes_many(f):
        yield "taking"
    threat = any(f.has_all(seat) and f.usual(f.taken[seat]) >= 16 for seat in range(4))
    open_to_me = f.no_rival_scored and f.taken[f.me] < f.moon
    if f.matters() and (threat or (open_to_me and (best.moon_for or 0) >= 0.25)):
        yield "moon"
    ends = [option.game_ends or 0 for option in table.options]
    swayed = any(abs(chance - ends[0]) >= 0.5 for chance in ends)
    if (swayed and f.matters()) or any(map(_surely_ends, cards)):
        yield "end"
    if _surely_ends(f) and _out_of_reach(f):
        yield "winner"


def _out_of_reach(f: Facts) -> bool:
    """The lowest total stays lowest, whoever takes the cards that are left."""
    first, second, *_ = sorted(f.standing(True))
    left = sum(abs(f.value[card]) for card in f.kept + f.out) + 5 * f.rules.no_trick_bonus
    return second - first > left and not f.rules.exact_target_halves


def _surely_ends(f: Facts) -> bool:
    """The trick takes a seat to the target, and no moon or tie can undo that."""
    taker, before, after = f.plain_taker(), f.standing(False), f.standing(True)
    split = any(f.taken[seat] for seat in range(4) if seat != taker)
    crosses = taker is not None and max(before) < f.rules.target <= after[taker]
    return split and crosses and after.count(min(after)) == 1
