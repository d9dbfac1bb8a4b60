"""Spanish and English say the same things, and the page asks for nothing else."""

import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

SOURCE = Path(__file__).parents[1] / "web/src"
LANGUAGES = sorted(folder.name for folder in (SOURCE / "ui/words").iterdir() if folder.is_dir())


class References(Visitor):
    """The variables (as `$name`) and the other messages that a pattern uses."""

    def __init__(self, pattern):
        self.names = set()
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.names.add(f"${node.id.name}")

    def visit_MessageReference(self, node):
        self.names.add(node.id.name + (f".{node.attribute.name}" if node.attribute else ""))


def messages(text):
    """What each message, and each `message.attribute`, refers to."""
    found, ids = {}, set()
    for entry in parse(text).body:
        assert not isinstance(entry, ast.Junk), f"This is not Fluent: {entry.content}"
        if not isinstance(entry, ast.Message):
            continue
        assert entry.id.name not in ids, f"{entry.id.name} is defined twice."
        ids.add(entry.id.name)
        parts = [(f".{attribute.id.name}", attribute.value) for attribute in entry.attributes]
        for suffix, pattern in [("", entry.value), *parts]:
            if pattern:
                found[entry.id.name + suffix] = References(pattern).names
    return found


@cache
def words(language):
    files = sorted((SOURCE / "ui/words" / language).glob("*.ftl"))
    return messages("\n".join(file.read_text(encoding="utf-8") for file in files))


def variables(language, id):
    """All that a message needs, also for the messages that it quotes."""
    quoted = [variables(language, name) for name in language[id] if name in language]
    return {name for name in language[id] if name.startswith("$")}.union(*quoted)


def differences(one, other):
    """The messages that only one language has, or that take other variables in the other."""
    unequal = {id for id in one.keys() & other if variables(one, id) != variables(other, id)}
    return sorted(unequal | (one.keys() ^ other))


@pytest.mark.parametrize("language", [name for name in LANGUAGES if name != "en"])
def test_each_language_has_the_same_messages_with_the_same_variables(language):
    assert differences(words("en"), words(language)) == []


@pytest.mark.parametrize(
    ("spanish", "different"),
    [
        ("won = Gana { $name }\n  .again = Otra", []),
        ("won = Gana { $name }", ["won.again"]),
        ("won = Gana { $name }\n  .again = Otra\nlost = Pierdes", ["lost"]),
        ("won = Gana { $nombre }\n  .again = Otra", ["won"]),
        ("won = { $n ->\n *[other] Gana { $name }\n}\n  .again = Otra", ["won"]),
    ],
)
def test_a_difference_between_languages_is_noticed(spanish, different):
    english = messages("won = { $name } wins\n  .again = Again")
    assert differences(english, messages(spanish)) == different


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_message_refers_only_to_messages_that_exist(language):
    used = {name for names in words(language).values() for name in names if name[0] != "$"}
    assert used <= words(language).keys()


def test_every_message_that_the_page_names_exists():
    code = [file for kind in ("*.ts", "*.svelte") for file in SOURCE.rglob(kind)]
    named = {
        id
        for file in code
        for id in re.findall(r"""\bt\(\s*["']([\w.-]+)["']""", file.read_text(encoding="utf-8"))
    }
    assert "menu" in named
    assert named - words("en").keys() == set()
