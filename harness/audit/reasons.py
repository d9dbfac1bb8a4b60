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

from .claims import CLAIMS
from .conditions import wins_the_rest
from .duties import DUTIES
from .facts import Facts, side
from .sentences import NAMES, message_of, rendered, sentence

WORDS = {
    "queen": {"en": "queen|QS", "es": "reina|QS"},
    "moon": {"en": "moon", "es": "luna"},
    "taking": {
        "en": "trick (left )?is yours|side takes (the trick|at least|[0-9])",
        "es": "llevas la baza|(es|son) tuya|equipo (gana la baza|suma)",
    },
    "sure lead": {
        "en": "[Nn]obody can beat|cannot be beaten|sure to take|is yours|side takes",
        "es": "[Nn]adie (puede |la )?supera|seguro|llevas (la|todas)|(es|son) tuya|Llévate"
        "|equipo (gana la baza|suma)",
    },
    "end": {
        "en": "game (would )?end|(lose|finish) the game|end now|game alive|reach(es)? the target",
        "es": "partida (se )?acaba|pierdes la partida|al límite|(acabar ya|siga|cerrar) la partida",
    },
    "winner": {"en": "would win", "es": "ganaría"},
}
WORTH_IT = {
    *("only_card", "equal_cards", "takes_the_rest", "ends_the_game", "would_end_the_game"),
    *("costs_more", "worse_for_the_game", "risks_the_queen"),
    *("lands_on_the_target", "bonus_too", "give_the_bonus"),
    *(
        "keep_the_game_alive",
        "end_the_game",
        "sways_the_end",
        "about_equal",
        "slightly_better",
        "pays_for_chances",
    ),
    *("queen_anyway", "take_the_bonus", "stop_the_sun", "go_for_the_sun", "safer_for_the_game"),
}
NO_CHOICE = {"only_card", "equal_cards", "nothing_at_stake", "takes_the_rest"}
SHEDDING = {
    *("discard_a_winner", "discard_a_high_card", "shed_a_middle_card", "both_could_win"),
    *("take_a_clean_trick", "shed_high_while_clean", "cash_early", "pay_now", "duck_high"),
}
POINTING = {
    "en": r"^(It (?!is close)|That |The (trick is yours|risk:)|Your side takes|You hold the queen,)"
    r"|\b(this|that|the other) (card|one|lead|spade|pass)\b(?! has)",
    "es": r"^(Así|No puede |La baza es tuya|Tu equipo suma|El riesgo:|Tienes tú la reina:)"
    r"|\b(esta (carta|pica|salida)|este pase|el otro)\b",
}
"""Such a sentence must come straight after one that names the advised card."""
CARD = "[2-9TJQKA][CDHS]"
MOST_WORDS, LONGEST_REMINDER = 40, 15
NEVER_PUT_OFF = {"end", "winner", "taking"}
"""Nor a queen whom the card may take. Others may go to the odds, for news of the game's end."""
GUIDE = ("guide-reason", "reason")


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
    "costs_more": lambda t, **said: FIGURES["fewer_points"](t, move=t.best.cards[0], **said),
    "slightly_better": lambda t, other: t.facts.usual(t[other].cost) <= 0.5,
    "not_that": lambda t, other: not t[other].equal,
    "about_equal": lambda t, other: t[other].equal,
    "close_call": lambda t, other: t[other].equal and not t[other].cost,
    "pays_for_chances": lambda t, other: t[other].win > t.best.win and t[other].cost == 0,
    "worse_for_the_game": lambda t, other: t[other].win < t.best.win,
    "queen_anyway": lambda t, other: t[other].queen >= 0.7,
    "risks_the_queen": lambda t, other: t[other].queen > t.best.queen,
    "spoils_the_moon": lambda t, other: t[other].moon_for < t.best.moon_for,
    "helps_a_moon": lambda t, other: t[other].moon_against > t.best.moon_against,
    "moon_as_well": lambda t: t.facts.no_rival_scored and t.best.moon_for >= 0.2,
    "moon_chance": lambda t, chance: t.facts.no_rival_scored and quotes(chance, t.best.moon_for),
    "moon_risk": lambda t, seat, chance: (
        t.facts.has_all(seat) and quotes(chance, t.best.moon_against)
    ),
    "moon_outlook": lambda t, seat, kind: (
        t.facts.has_all(seat)
        and all(
            {
                "likely": one.moon_against >= 0.79,
                "unlikely": one.moon_against <= 0.21,
                "open": t.best.moon_against - one.moon_against <= 0.13,
            }[kind]
            for one in t.options
        )
    ),
    "sways_the_end": lambda t, kind, **_: any(
        (t.best.game_ends - one.game_ends) * (1 if kind == "more" else -1) > 0.39
        for one in t.options
    ),
    "pass_instead": lambda t, cards, kind: any(
        [card for card in one.cards if card not in t.best.cards] == cards.split()
        and one.equal == (kind == "equal")
        and (kind != "sound" or one.win > t.best.win)
        and (kind != "little" or t.facts.usual(one.cost) <= 0.5)
        for one in t.options
    ),
}


def problems(game: Game, hint: Hint, lesson: Lesson) -> Iterator[str]:
    """Of the hint, of each "why not this one?", and of the guide."""
    table = Table(Facts(game, hint.cards), hint.options)
    said = [Remark(hint.reason, hint.arguments), *hint.also]
    in_hints = [*said, *(one for option in hint.options for one in (*option.why, *option.odds))]
    shown = [*(("", one) for one in in_hints), *(("guide-", one) for one in lesson.why)]
    for prefix, remark in shown:
        if not is_true(table, remark):
            yield f"false: {remark}"
        if not table.facts.high_penalty("QS") and "queen" in worded("en", prefix, remark):
            yield f"talks of a queen who is worth little: {remark}"
        if table.facts.partner is not None and gives_a_side_one_name(remark):
            yield f"says of one seat what is true of its side: {remark}"
        if remark.reason in SHEDDING and any(
            table.facts.value[card] < 0 for card in table.facts.lower
        ):
            yield f"calls a card that could catch a bonus a danger: {remark}"
    yield from unnamed(said, "", None)
    yield from unnamed(lesson.why, "guide-", None)
    for option in hint.options[1:]:
        yield from unnamed(option.why, "", " ".join(option.cards))
    for language in ("en", "es"):
        duty = rendered(language, [lesson.duty], ["guide-duty"])
        guide = f"{duty} {rendered(language, lesson.why, GUIDE)}"
        for text in (guide, *(rendered(language, option.why) for option in hint.options)):
            if len(text.split()) > MOST_WORDS:
                yield f"has {len(text.split())} words: {text}"
    if not DUTIES[lesson.duty.reason](table.facts, **lesson.duty.arguments):
        yield f"false: {lesson.duty}"
    if not lesson.cards == hint.cards == table.best.cards:
        yield "the guide, the hint and the options advise different cards"
    owed = list(_owed(table))
    # The guide is refused unless four play alone.
    reasons = [(said, ""), (lesson.why, "guide-")][: 1 + game.rules.four_alone]
    for language in ("en", "es"):
        sentence(language, f"guide-duty-{lesson.duty.reason}", lesson.duty.arguments)
        for remarks, prefix in reasons:
            text = " ".join(worded(language, prefix, remark) for remark in remarks)
            odds = " ".join(worded(language, "", remark) for remark in table.best.odds)
            for topic in owed:
                words = WORDS[topic][language] if topic in WORDS else topic
                ours = table.facts.on_top or table.facts.under_the_partner
                at_risk = topic == "queen" and "QS" in table.facts.table and ours
                put_off = (
                    topic not in NEVER_PUT_OFF
                    and not at_risk
                    and _is_full(remarks, lesson if prefix else None)
                )
                if not re.search(words, text) and not (
                    put_off and (prefix or re.search(words, odds))
                ):
                    yield f"says nothing of the {topic}: {text}"
            if not _says_why(table, remarks, re.search(WORDS["moon"][language], text)):
                yield f"does not say why the points are worth taking: {text}"


def is_true(table: Table, remark: Remark) -> bool:
    figure, said = remark.reason in FIGURES, dict(remark.arguments)
    claim = (FIGURES if figure else CLAIMS)[remark.reason]
    if (said.pop("partners", None) == "yes") != table.facts.rules.partners:
        return False
    if said.get("leader", -1) == table.facts.partner:
        return False
    move = said["move"] if "move" in signature(claim).parameters else said.pop("move")
    return move == " ".join(table.best.cards) and bool(
        claim(table if figure else table.facts, **said)
    )


def gives_a_side_one_name(remark: Remark) -> bool:
    """Whether it says that one named player has every point, wins, or is on some total."""
    name = f"({'|'.join(NAMES[1:])})"
    english = rf"{name}('s moon| (has (every|all)|would win|reaches|is on|(may )?shoot))|by {name}"
    spanish = rf"{name} (lleva|llega|alcanza|puede alc|se queda sin)|(ganaría|luna de) {name}"
    return any(
        re.search(words, worded(language, "", remark))
        for language, words in (("en", english), ("es", spanish))
    )


def unnamed(remarks: list[Remark], prefix: str, asked: str | None) -> Iterator[str]:
    """A reason must name the advised move and the one asked about, and leave no "it" in doubt."""
    if not remarks:
        return
    move = str(remarks[0].arguments["move"]).split()
    for remark in remarks:
        if asked and remark.arguments.get("other", asked) != asked:
            yield f"answers for {asked} with another move: {remark}"
    no_choice = remarks[0].reason in NO_CHOICE
    instead = [card for card in (asked or "").split() if card not in move and not no_choice]
    for language in ("en", "es"):
        texts = [worded(language, prefix, remark) for remark in remarks]
        whole, the_pass = " ".join(texts), sentence(language, "advised-pass", {}).lower()
        named = all(card in whole for card in move) or (len(move) > 1 and the_pass in whole)
        if not named or not all(card in whole for card in instead):
            yield f"does not name its move: {whole}"
        for at, text in enumerate(texts):
            earlier = [one for one in texts[:at] if re.search(CARD, one)]
            if re.search(POINTING[language], text) and move[0] not in "".join(
                [*earlier[-1:], text]
            ):
                yield f"does not name its move: {whole}"


def worded(language: str, prefix: str, remark: Remark) -> str:
    message = message_of(language, remark, (f"{prefix}reason", "reason"))
    return sentence(language, message, remark.arguments)


def _is_full(remarks: list[Remark], lesson: Lesson | None) -> bool:
    """Whether news of the game's end has left no room for another reminder, in some language."""
    ending = re.search(WORDS["end"]["en"], " ".join(worded("en", "", one) for one in remarks))
    said = [lesson.duty, *remarks] if lesson else remarks
    kinds = ("guide-duty", *GUIDE) if lesson else ("reason",)
    longest = max(len(rendered(language, said, kinds).split()) for language in ("en", "es"))
    return bool(ending) and longest > MOST_WORDS - LONGEST_REMINDER


def _takes_many(f: Facts) -> bool:
    ours = not f.passing and f.plain_taker(or_partner=True) in f.ours
    return ours and f.usual(f.points(f.table + f.move)) >= 4


def _says_why(table: Table, remarks: list[Remark], moon: object) -> bool:
    forced = any(remark.arguments.get("forced") == "yes" for remark in remarks)
    given = forced or moon or WORTH_IT & {remark.reason for remark in remarks}
    return bool(given) or not _takes_many(table.facts)


def _owed(table: Table) -> Iterator[str]:
    f, best = table.facts, table.best
    cards = [] if f.passing else [f.after(card) for card in f.legal]
    costly = [card for card in f.table if f.high_penalty(card)]
    if f.matters() and f.under_the_partner and f.card == "QS" and f.high_penalty("QS"):
        yield "queen"
    if f.matters() and (f.taker == f.partner or any(one.on_top for one in cards)):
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
    threat = any(f.has_all(seat) and f.usual(f.taken[seat]) >= 16 for seat in f.rivals)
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
    first, second, *_ = sorted(f.standing(True)[seat] for seat in f.sides)
    left = sum(abs(f.value[card]) for card in f.kept + f.out) + 5 * f.bare_bonus
    return second - first > left and not f.rules.exact_target_halves


def _surely_ends(f: Facts) -> bool:
    """The trick takes a seat to the target, and no moon or tie can undo that."""
    if (taker := f.plain_taker(or_partner=True)) is None:
        return False
    before, after, takers = f.standing(False), f.standing(True), side(f.rules, taker)
    split = any(f.taken[seat] for seat in f.seats if seat not in takers)
    crosses = max(before) < f.rules.target <= after[taker]
    return split and crosses and after.count(min(after)) == len(takers)
