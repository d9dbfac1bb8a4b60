"""Counts the words of each of the coach's sentences, so that Python can fit a reason to its limit.

python -m scripts.reason_lengths

It writes `coach/reasons/word_counts.py` from the page's words. A test fails while that is stale.
"""

from collections.abc import Iterator, Mapping
from pathlib import Path

from fluent.syntax import ast

from corazones.coach.reasons.length import CARD_WORDS
from corazones.coach.reasons.word_counts import Count
from harness.audit.sentences import messages

TARGET = Path(__file__).parents[1] / "src" / "corazones" / "coach" / "reasons" / "word_counts.py"
LANGUAGES = "en", "es"
CHOICES = "kind", "sure", "forced", "queen", "more", "winner", "moon"
"""The arguments whose values are counted one by one. Any other counts at its longest."""
SPELT = {"move", "other", "card", "cards", "top"}
HEADING = '''\
"""The most words that each sentence takes. `python -m scripts.reason_lengths` writes this file."""

from typing import TypeAlias

Count: TypeAlias = "int | tuple[str, dict[str, Count]]"
"""A number of words, or an argument with a count for each of its values."""

# fmt: off
'''


def texts(language: str, node: object, chosen: Mapping[str, str]) -> set[str]:
    """Every wording that these choices allow, with a variable as `$name`."""
    match node:
        case ast.Pattern():
            found = {""}
            for part in node.elements:
                found = {text + more for more in texts(language, part, chosen) for text in found}
            return found
        case ast.TextElement() | ast.StringLiteral():
            return {node.value}
        case ast.Placeable():
            return texts(language, node.expression, chosen)
        case ast.MessageReference():
            return texts(language, messages(language)[node.id.name], chosen)
        case ast.VariableReference():
            # "De la reina de picas" is a word longer than any card that follows no preposition.
            extra = node.id.name == "top" and language == "es"
            return {
                f"${node.id.name}" + " x" * ((CARD_WORDS - 1) * (node.id.name in SPELT) + extra)
            }
    assert isinstance(node, ast.SelectExpression)
    variants = node.variants
    if (value := chosen.get(_selector(node))) is not None:
        variants = [one for one in variants if _key(one) == value]
        variants = variants or [one for one in node.variants if one.default]
    return {text for variant in variants for text in texts(language, variant.value, chosen)}


def count(message: str, chosen: Mapping[str, str]) -> Count:
    selects = [one for it in LANGUAGES for one in _selects(it, messages(it)[message])]
    for name in CHOICES:
        keys = {_key(one) for it in selects if _selector(it) == name for one in it.variants}
        if keys and name not in chosen:
            keys |= {"open", "you", "rival", "tie", "lost"} if name == "winner" else set()
            counts = {
                key: count(message, {**chosen, name: key}) for key in sorted(keys - {"other"})
            }
            first, *others = counts.values()
            return first if all(one == first for one in others) else (name, counts)
    return max(len(text.split()) for text in _wordings(message, chosen))


def source() -> str:
    prefixes = "reason-", "partners-reason-", "guide-reason-", "guide-duty-"
    ids = [name for name in messages("en") if name.startswith(prefixes)]
    counts = [f'    "{name}": {count(name, {})!r},\n'.replace("'", '"') for name in ids]
    # The guide's words for a sentence, and the partners', must name the card too.
    unnamed = {
        name.split("reason-")[-1]
        for name in ids
        if not all("$move" in text for text in _wordings(name, {}))
    }
    named = [name.removeprefix("reason-") for name in ids if name.startswith("reason-")]
    names = [f'    "{code}",\n' for code in named if code not in unnamed]
    lines = [
        line if len(line) <= 101 else line.replace("\n", "  # noqa: E501\n") for line in counts
    ]
    words = "WORDS: dict[str, Count] = {\n" + "".join(lines) + "}\n"
    return HEADING + words + "NAME_THE_MOVE = {\n" + "".join(names) + "}\n"


def _wordings(message: str, chosen: Mapping[str, str]) -> set[str]:
    return {text for it in LANGUAGES for text in texts(it, messages(it)[message], chosen)}


def _selects(language: str, node: object) -> Iterator[ast.SelectExpression]:
    match node:
        case ast.Pattern():
            for part in node.elements:
                yield from _selects(language, part)
        case ast.Placeable():
            yield from _selects(language, node.expression)
        case ast.MessageReference():
            yield from _selects(language, messages(language)[node.id.name])
        case ast.SelectExpression():
            yield node
            for variant in node.variants:
                yield from _selects(language, variant.value)


def _selector(node: ast.SelectExpression) -> str:
    assert isinstance(node.selector, ast.VariableReference)
    return node.selector.id.name


def _key(variant: ast.Variant) -> str:
    key = variant.key
    return key.name if isinstance(key, ast.Identifier) else key.value


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8")
