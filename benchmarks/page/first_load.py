"""What a first visit downloads, from an empty cache until the network is quiet after the deal.

The sizes are those on the wire, gzipped by our own server, headers included. The exit status is 1
if either language is over the budget.
"""

import argparse
import sys
from collections import Counter
from pathlib import PurePosixPath

from playwright.sync_api import Browser, Request

from harness.browsing import CHOOSABLE, PHONE, browsing

BUDGET = 400_000
KINDS = {".js": "scripts and words", ".css": "styles", ".svg": "cards and art", ".woff2": "font"}


def first_load(browser: Browser, address: str, language: str) -> Counter[str]:
    """Bytes by kind of file."""
    with browser.new_context(viewport=PHONE, locale=language, reduced_motion="reduce") as context:
        finished: list[Request] = []
        context.on("requestfinished", lambda request: finished.append(request))
        page = context.new_page()
        page.goto(address, wait_until="networkidle")
        page.locator(CHOOSABLE).first.wait_for()
        page.wait_for_timeout(500)
        sizes: Counter[str] = Counter()
        for request in finished:
            size = request.sizes()
            kind = KINDS.get(PurePosixPath(request.url).suffix, "document, data and the rest")
            sizes[kind] += size["responseBodySize"] + size["responseHeadersSize"]
        courts = {request.url for request in finished if "/courts-" in request.url}
        if len(courts) != 12:
            sys.exit(f"Only {len(courts)} of the 12 court cards had arrived.")
        return sizes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="Spanish alone, the longer of the two")
    languages = ["es"] if parser.parse_args().quick else ["es", "en"]
    with browsing() as (browser, address):
        loads = {language: first_load(browser, address, language) for language in languages}
    for language, sizes in loads.items():
        print(f"First load, {language}: {sizes.total() / 1000:.0f} KB of {BUDGET // 1000} KB")
        for kind, size in sizes.most_common():
            print(f"  {kind:<28}{size / 1000:6.0f} KB")
    sys.exit(any(sizes.total() > BUDGET for sizes in loads.values()))


if __name__ == "__main__":
    main()
