"""How long a review takes on the device alone: in Chromium's worker, with the network off.

python -m benchmarks.coach.device [--quick]

The time is the clock's, from the request to its reply, and the first includes reading the weights.
"""

import json
import sys
from statistics import median

from corazones import Game, dumps
from harness.browsing import PHONE, browsing, wait_for_player
from harness.samples import played_hands

from ..page.offline import install

TIMED = """
import json, time
from datetime import UTC, datetime
from corazones.device.dispatch import Device, runtime_at

def seconds(save):
    device, runtime = Device(), runtime_at(datetime.now(UTC))
    game = json.loads(device.answer(runtime, "POST", "/api/games/import", save.encode())[0].text)
    start = time.perf_counter()
    reply, _ = device.answer(runtime, "GET", f"/api/games/{game['id']}/hands/1/estimate", b"")
    assert reply.status == 200, reply.text
    return time.perf_counter() - start

json.dumps([seconds(save) for save in SAVES])
"""


def main() -> None:
    hands = 1 if "--quick" in sys.argv else 20
    saves = [dumps(played_hands(Game.new(seed=seed), level="beginner")) for seed in range(hands)]
    with (
        browsing() as (browser, address),
        browser.new_context(viewport=PHONE, has_touch=True) as context,
    ):
        page = context.new_page()
        page.goto(address)
        wait_for_player(page)
        install(page)
        context.set_offline(True)
        source = f"SAVES = {saves!r}{TIMED}"
        times = json.loads(page.workers[-1].evaluate("(text) => python.runPython(text)", source))
    print(f"A review on the device: {median(times):.2f} s, {max(times):.2f} s at worst, of {hands}")


if __name__ == "__main__":
    main()
