"""The coach's remarks as a player reads them. It knows as much Fluent as the coach's words use."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from fluent.syntax import ast, parse

WORDS = Path(__file__).parents[2] / "web" / "src" / "ui" / "words"
NAMES = ("you", "Lucía", "Mateo", "Sofía")


@cache
def messages(language: str) -> dict[str, ast.Pattern]:
    files = (WORDS / language / name for name in ("reasons.ftl", "guide.ftl"))
    entries = parse("\n".join(file.read_text(encoding="utf-8") for file in files)).body
    return {one.id.name: one.value for one in entries if isinstance(one, ast.Message) and one.value}


def sentence(language: str, message: str, arguments: Mapping[str, object]) -> str:
    """Raises KeyError for a message or an argument that is missing."""
    given = dict(arguments)
    if " " in str(given.get("move", "")):
        given["move"] = sentence(language, "advised-pass", {})
    if " " in str(given.get("other", "")):
        given["other"] = sentence(language, "other-pass", {"cards": given["other"]})
    for name in {"chance", "other_chance"} & set(given):
        given[name] = sentence(language, "how-often", {"tenths": given[name]})
    if "card" in given:
        given["top"] = given["card"]
    if isinstance(seat := given.get("seat"), int):
        given |= {"name": NAMES[seat], "who": "rival" if seat else "you"}
    if isinstance(leader := given.get("leader"), int):
        given |= {"leader": NAMES[leader], "winner": "rival" if leader else "you"}
    return _text(language, messages(language)[message], given)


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
