"""Play one hand in Firefox and in WebKit, as the system installs them.

apt-get install firefox-esr webkit2gtk-driver xvfb    # and geckodriver, from Mozilla
pip install selenium
xvfb-run python -m benchmarks.page.other_browsers [FOLDER_FOR_SCREENSHOTS]
"""

import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.common import StaleElementReferenceException

from harness.browsing import CHOOSABLE, CONTINUE, serving

LISTEN = """window.thrown = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(kind, (event) => thrown.push(`${kind} ${event.message ?? event.reason}`));"""


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"{name} is not on PATH.")


def firefox() -> Any:
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit() -> Any:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


def play_hand(browser: Any, address: str, picture: Callable[[], object]) -> None:
    def find(selector: str) -> list[Any]:
        return list(browser.find_elements("css selector", selector))

    browser.set_window_size(1280, 800)
    browser.get(address)
    browser.execute_script(LISTEN)
    deadline = time.monotonic() + 600
    while not find("[data-summary]"):
        if time.monotonic() > deadline:
            sys.exit("The hand did not finish.")
        try:
            for target in (find(CONTINUE) or find(f"{CHOOSABLE}:not([aria-pressed='true'])"))[:1]:
                if len(find("[data-hand] [data-card]")) == 9:
                    picture()
                if not find("[data-summary]"):
                    target.click()
        except StaleElementReferenceException:
            pass
        time.sleep(0.5)
    if thrown := browser.execute_script("return thrown"):
        sys.exit(f"Errors on the page: {thrown}")


def main() -> None:
    with serving() as address:
        for launch in (firefox, webkit):
            with launch() as browser:
                files = [Path(folder, f"{launch.__name__}.png") for folder in sys.argv[1:]]
                play_hand(browser, address, lambda: [browser.save_screenshot(f) for f in files])  # noqa: B023
                print(f"{launch.__name__} {browser.capabilities['browserVersion']}: a hand played.")


if __name__ == "__main__":
    main()
