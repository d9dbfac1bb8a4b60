"""Load a running server's page, play a game there, and take a hint.

python -m scripts.try_server https://hearts.example.org/

It needs only the standard library. SSL_CERT_FILE can name the root of a local certificate.
"""

import argparse
import json
import re
from http.cookiejar import CookieJar
from typing import Any
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

_PATIENCE_SECONDS = 300


class Visitor:
    def __init__(self, address: str) -> None:
        self._origin = address.rstrip("/")
        self._browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))

    def play_game(self) -> list[int]:
        """Gives the final totals."""
        (script, *_) = re.findall(r'src="\./(assets/[^"]+\.js)"', self._fetch("").decode())
        self._fetch(script)
        state = self._post("api/games", {"level": "expert"})
        while state["phase"] != "over":
            cards = state["legal"][: 3 if state["phase"] == "pass" else 1]
            move = {"version": state["version"], "cards": cards}
            state = self._post(f"api/games/{state['id']}/moves", move)
        return list(state["totals"])

    def take_hint(self) -> None:
        """A new server first has to compile its search."""
        state = self._post("api/games", {"level": "expert"})
        self._post(f"api/games/{state['id']}/hint", {"version": state["version"]})

    def _post(self, path: str, body: object) -> Any:
        return json.loads(self._fetch(path, json.dumps(body).encode()))

    def _fetch(self, path: str, body: bytes | None = None) -> bytes:
        headers = {"Content-Type": "application/json", "Origin": self._origin}
        request = Request(f"{self._origin}/{path}", body, headers)
        with self._browser.open(request, timeout=_PATIENCE_SECONDS) as reply:
            return bytes(reply.read())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address")
    visitor = Visitor(parser.parse_args().address)
    totals = visitor.play_game()
    visitor.take_hint()
    print(f"Played a game to {totals}, and took a hint.")


if __name__ == "__main__":
    main()
