"""The master and the whole coach, with no host at all."""

import subprocess

from playwright.sync_api import expect

from harness.servers import COMMAND, static_host

from ..driver import PHONE
from ..test_practice import solve
from .steps import NETWORK_ERRORS, close, in_python

FIXED_DEALS = """
import random, types, corazones.rules.deals
corazones.rules.deals.secrets = types.SimpleNamespace(randbits=random.Random(1).getrandbits)
"null"
"""


def test_a_hand_against_masters_is_played_reviewed_practised_and_verified(visit, site):
    with static_host(site.parents[1]) as url:
        settings = {"level": "master", "coach": True, "rules": {"target": 1, "passing": False}}
        table = visit(PHONE, url=f"{url}/games/hearts", settings=settings, language="es")
        expect(table.menu("offline").locator("[data-offline=ready]")).to_be_visible()
        close(table)
    table.expect_errors(NETWORK_ERRORS)
    # In this deal, always playing the first legal card is sure to include a mistake.
    in_python(table, FIXED_DEALS)
    table.menu("new-game")
    table.press(table.action("deal"))
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    table.wait()
    table.press(table.action("hint"))
    table.press(table.action("beliefs"))
    expect(table.page.locator("[data-seat] [data-beliefs]")).to_have_count(3)
    table.play_game()
    expect(table.page.locator("[data-game-over] [data-par]")).to_be_visible()

    table.press(table.action("review"))
    table.press(table.page.locator("[data-mistakes] button").first)
    table.page.locator("[data-verdict='mistake'] [data-face]").wait_for()
    (better,) = table.values("[data-verdict='mistake'] [data-face]", "data-face")
    table.press(table.action("tricks"))
    table.press(table.panel.locator("[data-action='practise']"))
    solve(table, better)
    expect(table.page.locator("[data-solved='true']")).to_be_visible()
    table.press(table.action("next-puzzle"))
    expect(table.page.locator("[data-solved]")).to_have_count(0)
    expect(table.page.locator("[data-puzzle] [data-hand] [data-card]").first).to_be_visible()
    for _ in range(2):
        table.page.keyboard.press("Escape")

    expect(table.menu("fairPlay").locator("[data-seal='checked']")).to_be_visible()
    table.press(table.panel.locator("summary"))
    with table.page.expect_download() as exported:
        table.press(table.action("export"))
    file, commitment = exported.value.path(), table.panel.get_by_role("textbox").first.input_value()
    assert '"master"' in file.read_text(encoding="utf-8")
    subprocess.run([*COMMAND, "verify", file, "--commitment", commitment], check=True)
