import pytest

from harness.positions import set_up

from ..positions import LAST_TO_PLAY, unbeatable
from ..saves.files import drop_game
from ..settings.changing import TAB_OF, change, close_panels, open_tab
from .tape import heard, record

# The rival on the left holds every club and leads them all, so the player discards at will.
DISCARDING = set_up(
    "QS 2H 3H 2D 3D",
    " ".join(f"{rank}C" for rank in "23456789TJQKA"),
    "4D 5D 6D 7D 8D 2S 3S 4S 5S 6S 7S 8S 9S",
    "9D TD JD QD KD AD TS JS KS AS",
    plays="2C 4D 9D 2D 3C 5D TD",
)

_COUNT = """
window.audio = { contexts: [], sounds: 0 };
window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    audio.contexts.push(this);
  }
  get destination() {
    audio.sounds += 1;
    return super.destination;
  }
};"""

_TURN_TO = """(visibility) => {
  const shown = { visibilityState: visibility, hidden: visibility === "hidden" };
  for (const [name, value] of Object.entries(shown)) {
    Object.defineProperty(document, name, { value, configurable: true });
  }
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  dispatchEvent(new Event(document.hidden ? "blur" : "focus"));
}"""


def sounds_of(table, game, card=None):
    drop_game(table, game)
    table.play(card)
    return heard(table)


def test_each_event_has_a_soft_sound_of_its_own(visit):
    table = record(visit(go=False, settings={"volume": 1}))
    table.menu("new-game")
    with table.page.expect_response("**/api/games"):
        table.press(table.action("deal"))
    table.page.get_by_role("dialog").first.wait_for(state="detached")
    table.wait()
    [deal] = heard(table)
    card, queen, trick, *_ = sounds_of(table, DISCARDING, "QS")
    _, hearts, *_ = sounds_of(table, DISCARDING, "2H")
    *_, moon, win = sounds_of(table, unbeatable((0, 90, 0, 0), left=1)) + ending(table)
    *_, loss = sounds_of(table, unbeatable((90, 90, 0, 0), left=1)) + ending(table)

    rustles, tunes = [card, trick, deal], [hearts, queen, moon, win, loss]
    assert [sound.pitch for sound in rustles] == [None] * 3
    assert card.seconds < 0.15 < trick.seconds < 0.5 < deal.seconds
    assert len({sound.pitch for sound in tunes} - {None}) == len(tunes)
    for sound in rustles + tunes:
        assert 0.03 < sound.peak < 0.5
        assert sound.seconds < 2.5
        assert sound.shrill < 0.05
        assert sound.onset < 0.05


def ending(table):
    table.proceed()
    return heard(table)


def test_the_volume_applies_at_once_and_after_a_reload(visit):
    table = record(visit(go=False, game=DISCARDING, settings={"volume": 1}))
    loud = sounds_of(table, DISCARDING, "QS")[1].peak
    open_tab(table, TAB_OF["volume"])
    table.panel.get_by_role("slider").fill("0.5")
    close_panels(table)
    assert len(heard(table)) == 1, "a sample lets the player judge it"
    for _ in range(2):
        assert sounds_of(table, DISCARDING, "QS")[1].peak == pytest.approx(loud / 4, rel=0.1)
        table.reload()


def test_mute_applies_at_once_and_survives_a_reload(visit):
    table = record(visit(go=False, game=DISCARDING))
    assert sounds_of(table, DISCARDING, "QS")
    change(table, "sound")
    assert not sounds_of(table, DISCARDING, "QS")
    table.reload()
    assert not sounds_of(table, DISCARDING, "QS")
    assert table.page.evaluate("tapes.length") == 0


def test_coming_back_to_the_tab_doubles_nothing(visit):
    table = visit(go=False, game=DISCARDING, audio=True)
    table.context.add_init_script(_COUNT)
    table.go()
    assert table.page.evaluate("audio.contexts.length") == 0, "audio waits for a gesture"

    def sounds_of_a_trick():
        drop_game(table, DISCARDING)
        table.press(table.page.locator("[data-hearts]"))
        table.page.evaluate("audio.contexts[0].resume().then(() => (audio.sounds = 0))")
        table.play("3D")
        return table.page.evaluate("audio.sounds")

    assert sounds_of_a_trick() == 5  # the player's card, the trick, and three cards of the next
    table.page.evaluate(_TURN_TO, "hidden")
    assert sounds_of_a_trick() == 0
    for visibility in ("visible", "hidden", "visible", "hidden", "visible"):
        table.page.evaluate(_TURN_TO, visibility)
    assert sounds_of_a_trick() == 5
    assert table.page.evaluate("audio.contexts.length") == 1


@pytest.mark.parametrize(
    "failure",
    [
        "delete window.AudioContext",
        "window.GainNode = function () { throw new Error('no memory') }",
        """Object.defineProperty(AudioContext.prototype, "state", { value: "suspended" });
        AudioContext.prototype.resume = () => Promise.reject(new Error("no device"))""",
        """Object.defineProperty(AudioContext.prototype, "state", { value: "interrupted" });
        AudioContext.prototype.resume = () => new Promise(() => {})""",
    ],
    ids=["absent", "throws", "refuses", "hangs"],
)
def test_the_game_goes_on_when_audio_fails(visit, failure):
    table = visit(go=False, game=LAST_TO_PLAY, audio=True)
    table.context.add_init_script(failure)
    table.go()
    table.play()
    table.play()
    assert len(table.hand()) == 11
