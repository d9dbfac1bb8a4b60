"""The page's unit tests, in `web/tests`, which need Node but no browser."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

WEB = Path(__file__).parents[1] / "web"


def test_the_pages_unit_tests_pass():
    npm = shutil.which("npm")
    if npm is None or not (WEB / "node_modules/vitest").is_dir():
        why = "The page's unit tests need Node, and `npm ci` in web."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(why)
    run = subprocess.run(
        [npm, "--silent", "test"],
        cwd=WEB,
        env=os.environ | {"NO_COLOR": "1", "CORAZONES_PYTHON": sys.executable},
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stdout + run.stderr
