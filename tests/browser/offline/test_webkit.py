"""Chromium under Apple's names. It shows which code runs there, not that iOS survives it."""

import pytest

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT} Mobile/15E148 Safari/604"
IPAD = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Safari/605.1.15"

# What each module leaves behind: the trampoline's address, and a marker that is no symbol.
MODULES_IN_USE = """() => {
  const { HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: at, error } = python._module;
  return [HEAP32[(__PyRuntime + HEAP32[at / 4]) / 4] > 0, typeof error !== "symbol"];
}"""


@pytest.mark.parametrize("agent", [IPHONE, IPAD, None], ids=["iPhone", "iPad", "Chromium"])
def test_webkit_plays_offline_with_javascript_in_place_of_wasm_gc(installed, agent):
    table = installed(user_agent=agent)
    table.pass_cards()
    assert not table.shows("[data-pass]")
    assert table.page.workers[0].evaluate(MODULES_IN_USE) == [agent is None] * 2
