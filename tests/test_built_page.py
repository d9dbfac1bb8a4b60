"""The built page keeps what the READMEs and the credits promise."""

import re
from pathlib import Path

import pytest

from corazones.cli.site import PAGE

ROOT = Path(__file__).parents[1]

# The first Chrome, Firefox and Safari with each, from MDN's browser-compat-data.
FIRST_WITH = {
    "container-type": (105, 110, 16),
    "color-mix": (111, 113, 16.2),
    ":has": (105, 121, 15.4),
    "1lh": (109, 120, 16.4),
    "animation-composition": (112, 115, 16),
}
PYODIDE_NEEDS = (112, 112, 16.4)

WORDS_OF = {
    "CC0 1.0": "CC0 1.0",
    "SIL Open Font License 1.1": "SIL OPEN FONT LICENSE Version 1.1",
    "ISC": "Permission to use, copy, modify, and/or distribute",
    "MIT": "Permission is hereby granted",
    "Apache 2.0": "TERMS AND CONDITIONS FOR USE",
    "MPL 2.0": "Mozilla Public License Version 2.0",
    "PSF": "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
}


def read(file):
    return (ROOT / file).read_text(encoding="utf-8")


def test_the_check_the_build_and_the_readmes_name_the_same_browsers():
    styles = "".join(map(read, PAGE.glob("assets/*.css")))
    check = re.search(r"@supports([^{]*)\{#too-old", styles)[1].split(" and ")
    needs = [next(FIRST_WITH[name] for name in FIRST_WITH if name in part) for part in check]
    oldest = chrome, firefox, safari = tuple(map(max, *needs))
    assert oldest == tuple(map(max, oldest, PYODIDE_NEEDS))
    targets = f'["chrome{chrome}", "firefox{firefox}", "safari{safari}", "ios{safari}"]'
    assert targets in read("web/vite.config.ts")
    for readme in ("README.md", "README.es.md"):
        assert re.search(rf"Chrome {chrome}, Firefox {firefox} or? Safari {safari}", read(readme))


CREDITS = re.findall(r"^\|.*\| `(.+)`.* \| (.+) \|$", read("CREDITS.md"), re.M)


@pytest.mark.parametrize(("package", "licences"), CREDITS)
def test_each_credit_has_its_licences_text(package, licences):
    sections = re.split(r"^## ", read(PAGE / "licences.txt"), flags=re.M)
    text = "".join(part for part in sections if package in part.partition("\n")[0].lower())
    for licence in licences.split("; "):
        assert WORDS_OF[licence] in text
