"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from corazones import Game, loads

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)[1]


@pytest.mark.parametrize("readme", ["README.md", "README.es.md"])
def test_the_python_example_plays_a_game(readme):
    names = {}
    exec(example(readme, "python"), names)
    assert [value.over for value in names.values() if isinstance(value, Game)] == [True]


def test_the_example_save_loads():
    assert loads(example("docs/save-format.md", "json")).turn == 1


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", one).replace(" ", "-") for one in headings]
