"""A real server and a real Chromium, for whatever measures or pictures the page."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, BrowserType, Page, ViewportSize, sync_playwright

PHONE: ViewportSize = {"width": 360, "height": 640}
DESKTOP: ViewportSize = {"width": 1280, "height": 720}

CHOOSABLE = "[data-hand] [data-card]:not([aria-disabled='true'])"
CONTINUE = "[data-action='continue']:enabled"

# The headless shell opens a page in half the time.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
LESS_WORK = (
    # Hardly any script or WebAssembly runs for long enough in a test to repay optimising it.
    "--js-flags=--liftoff-only --no-maglev --invocation-count-for-turbofan=30000",
    # With no memory for tiles, the page is laid out, animated and hit-tested as ever, but its
    # pixels are not filled in.
    "--force-gpu-mem-available-mb=0",
)
"""Chromium's flags for a run that neither times the page nor reads its pixels."""


def find_chromium() -> str | None:
    return os.environ.get("CORAZONES_CHROMIUM") or next(
        filter(None, map(shutil.which, _NAMES)), None
    )


@contextmanager
def launch(path: str, *flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright, launch_with(playwright.chromium, path, *flags) as browser:
        yield browser


def launch_with(chromium: BrowserType, path: str, *flags: str) -> Browser:
    """A thread can run only one Playwright, so a second browser takes the first one's type."""
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    return chromium.launch(executable_path=path, args=flags, chromium_sandbox=not root)


@contextmanager
def serving() -> Iterator[str]:
    """The address of `corazones serve` on an empty data folder."""
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "corazones", "serve", "--port", "0", "--data-dir", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                lines = (re.search(r"http://[^/]+:\d+/", line) for line in server.stdout or ())
                address = next(filter(None, lines), None)
                if address is None:
                    sys.exit("The server did not start.")
                yield address[0]
            finally:
                server.terminate()


@contextmanager
def browsing() -> Iterator[tuple[Browser, str]]:
    path = find_chromium() or sys.exit("Put Chromium on PATH, or name it in CORAZONES_CHROMIUM.")
    with serving() as address, launch(path) as browser:
        yield browser, address


def wait_for_player(page: Page) -> None:
    page.locator(f"{CHOOSABLE}, {CONTINUE}").first.wait_for(timeout=120_000)
