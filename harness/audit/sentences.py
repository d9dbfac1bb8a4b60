"""The coach's remarks as a player reads them. It knows as much Fluent as the coach's words use."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path

from fluent.syntax import ast, parse

from corazones.coach.reasons.claim import Remark

WORDS = Path(__file__).parents[2] / "web" / "src" / "ui" / "words"
NAMES = ("you", "Lucía", "Mateo", "Sofía", "Diego", "Elena")


@cache
def messages(language: str) -> dict[str, ast.Pattern]:
    files = (WORDS / language / name for name in ("reasons.ftl", "guide.ftl", "shell.ftl"))
    entries = parse("\n".join(file.read_text(encoding="utf-8") for file in files)).body
    return {one.id.name: one.value for one in entries if isinstance(one, ast.Message) and one.value}


def sentence(
    language: str, message: str, arguments: Mapping[str, object], spelt: bool = False
) -> str:
    """Cards are written as "8D", unless `spelt`. Raises KeyError for anything that is missing."""
    return _sentence(language, message, tuple(arguments.items()), spelt)


@lru_cache(maxsize=4096)
def _sentence(
    language: str, message: str, arguments: tuple[tuple[str, object], ...], spelt: bool
) -> str:
    given = dict(arguments)

    def say(name: str, **own: object) -> str:
        return _text(language, messages(language)[name], own)

    def card(name: str, form: str = "the-card") -> str:
        rank, suit = say("rank", rank=name[0].replace("T", "10")), say("suit", suit=name[1])
        return say(form, rank=rank, suit=suit) if spelt else name

    def listed(names: object, first: str = "the-card") -> str:
        one, *more = str(names).split()
        return _listed(language, [card(one, first), *map(card, more)]) if spelt else str(names)

    if "move" in given:
        move = str(given["move"])
        given["move"] = say("advised-pass") if " " in move else card(move)
    if " " in (other := str(given.get("other", ""))):
        given["other"] = say("other-pass", cards=listed(other, "top-card"))
    elif other:
        given["other"] = card(other)
    if "cards" in given:
        given["cards"] = listed(given["cards"])
    for name in {"chance", "other_chance"} & set(given):
        given[name] = say("how-often", tenths=given[name])
    if "card" in given:
        given |= {"top": card(str(given["card"]), "top-card"), "card": card(str(given["card"]))}
    if "suit" in given and spelt:
        given["suit"] = say("suit", suit=given["suit"])
    if isinstance(points := given.get("points"), float) and spelt:
        given["points"] = f"{points:g}".replace(".", "," if language == "es" else ".")
    if isinstance(seat := given.get("seat"), int):
        given |= {"name": NAMES[seat], "who": "rival" if seat else "you"}
    if isinstance(leader := given.get("leader"), int):
        given |= {"leader": NAMES[leader], "winner": "rival" if leader else "you"}
    text = _text(language, messages(language)[message], given)
    return text[0].upper() + text[1:]


def message_of(language: str, remark: Remark, kinds: Sequence[str]) -> str:
    """As the page chooses it."""
    kinds = ("partners-reason", "reason") if "partners" in remark.arguments else kinds
    ids = (f"{kind}-{remark.reason}" for kind in kinds)
    return next(one for one in ids if one in messages(language))


def rendered(
    language: str, remarks: Iterable[Remark], kinds: Sequence[str] = ("reason",), seat: int = 0
) -> str:
    """A reason as the page shows it to a seat, from the first of `kinds` that words each sentence.

    >>> rendered("es", [Remark("only_card", {"move": "TD"})])
    'Solo puedes jugar el 10 de diamantes.'
    """
    said = []
    for remark in remarks:
        seats = {name: remark.arguments.get(name) for name in ("seat", "leader")}
        turned = {
            name: (at - seat) % len(NAMES) for name, at in seats.items() if isinstance(at, int)
        }
        message = message_of(language, remark, kinds)
        said.append(sentence(language, message, {**remark.arguments, **turned}, spelt=True))
    return " ".join(said)


def _listed(language: str, items: list[str]) -> str:
    """As `Intl.ListFormat` joins them."""
    *first, last = items
    joint = " y " if language == "es" else ", and " if len(first) > 1 else " and "
    return ", ".join(first) + joint + last if first else last


def _text(language: str, node: object, given: dict[str, object]) -> str:
    match node:
        case ast.Pattern():
            return "".join(_text(language, part, given) for part in node.elements)
        case ast.TextElement() | ast.StringLiteral():
            return node.value
        case ast.Placeable():
            return _text(language, node.expression, given)
        case ast.VariableReference():
            return str(given[node.id.name])
        case ast.MessageReference():
            return _text(language, messages(language)[node.id.name], given)
    assert isinstance(node, ast.SelectExpression)
    value = _text(language, node.selector, given)
    keys = {value, "one"} if value in ("1", "1.0") else {value}
    named = [
        v for v in node.variants if getattr(v.key, "name", getattr(v.key, "value", "")) in keys
    ]
    return _text(language, (named or [v for v in node.variants if v.default])[0].value, given)
