"""What the coach's strips say is true of the table as it is shown."""

import pytest
from playwright.sync_api import expect

from corazones import Game, Rules
from harness.positions import set_up

from .driver import DESKTOP, PHONE
from .geometry import SMALLEST_READABLE, faults, resize, smallest_text
from .positions import LAST_TO_PLAY, QUEEN_IN_THE_TRICK
from .progress.careers import play_until

HOUSE = Rules(
    moon="subtract",
    jack_of_diamonds=True,
    points_on_first_trick=True,
    queen_breaks_hearts=True,
    queen_locked=True,
    tie="play_on",
)
SCREENS = [PHONE, (320, 568), (360, 512), (640, 360), (568, 320), DESKTOP]
PASS_OF_FIVE = Game.new(Rules(pass_size=5), seed=3)

FORTY_WORDS = [
    "Descarta la reina de diamantes, y no la jota de corazones: así te quedas sin diamantes "
    "mientras Mateo todavía los tiene.",
    " Cuando vuelvan a salir diamantes podrás soltar la reina de picas, porque solamente la "
    "protegen dos cartas bajas ahora.",
]

_REWORD = """(first, sentences) => first.parentElement.querySelectorAll("[data-sentence]").forEach(
  (old) => old.replaceWith(...(old === first ? sentences : []).map((text) =>
    Object.assign(first.cloneNode(), { textContent: text }))))"""

_COVERED = """([over, under]) => {
  const boxes = (selector) => [...document.querySelectorAll(selector)].map(
    (each) => [each.getBoundingClientRect(), each.cloneNode().outerHTML.slice(0, 120)]);
  const hidden = ({ left, top, right, bottom, width }) =>
    !width || Math.min(left, top) < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  return [
    ...[...boxes(over), ...boxes(under)].filter(([box]) => hidden(box)),
    ...boxes(under).filter(([box]) => boxes(over).some(([other]) => meet(box, other))),
  ].map(([, name]) => name);
}"""
CARDS = "[data-hand] [data-card], [data-played]"


def covered(table, over, under):
    """By screen: whatever of either is out of sight, and whatever of `under` lies under `over`."""
    assert table.shows(over) and table.shows(under)
    found = {}
    for size in SCREENS:
        resize(table, size)
        found[size] = table.page.evaluate(_COVERED, [over, under])
        assert smallest_text(table)[0] >= SMALLEST_READABLE
    return {size: each for size, each in found.items() if each}


@pytest.mark.parametrize("game", [LAST_TO_PLAY, PASS_OF_FIVE], ids=["trick", "pass"])
def test_forty_words_fit_the_hint_and_its_options_cover_no_card(visit, game):
    table = visit(game=game, language="es")
    table.press(table.action("hint"))
    assert len("".join(FORTY_WORDS).split()) == 40
    table.page.locator("[data-hint] [data-sentence]").first.evaluate(_REWORD, FORTY_WORDS)
    # A change of width has the strip fit its words again.
    resize(table, (361, 640))
    resize(table, PHONE)
    expect(table.page.locator("[data-sentence]:not(.unseen)")).to_have_text(FORTY_WORDS)
    assert faults(table) == []

    table.press(table.action("options"))
    expect(table.panel.locator("[data-option]")).to_have_count(2)
    assert covered(table, "[role=dialog]", CARDS) == {}
    table.press(table.action("details"))
    expect(table.panel.locator("[data-option]").nth(2)).to_be_attached()
    numbers = [float(one) for one in table.values("[data-option]", "data-behind")]
    assert numbers == sorted(numbers)


def test_beliefs_cover_nothing_and_the_hint_still_names_its_card(visit):
    def with_much_to_say(route):
        short = [("C", 1), ("D", 0.7), ("S", 0.2)]
        suits = [{"suit": suit, "none": none, "one_at_most": 0.9} for suit, none in short]
        said = {"short": suits, "moon": 0.3}
        rivals = [
            said
            | {
                "seat": seat,
                "queen": queen,
                "queen_tenths": round(10 * queen),
                "may_be_shooting": seat == 2,
            }
            for seat, queen in [(1, 0.02), (2, 0.7), (3, 0.28)]
        ]
        route.fulfill(json={"rivals": rivals})

    table = visit(game=QUEEN_IN_THE_TRICK, language="es")
    table.page.route("**/beliefs", with_much_to_say)
    table.action("hint").wait_for()
    table.page.keyboard.press("b")
    expect(table.page.locator("[data-seat='2'] [data-belief=queen]")).to_contain_text("7 de 10")
    table.press(table.card("KD"))
    hint = table.page.locator("[data-hint]")
    expect(hint.get_by_role("img", name="6 de diamantes")).to_be_visible()
    table.check_access()
    rest = ".plate, [data-hint], [data-your-turn], [data-tools], [data-hearts], [data-action=menu]"
    assert covered(table, "[data-belief]", f"{CARDS}, {rest}") == {}
    table.press(table.card("KD"))
    expect(table.card("KD")).to_have_count(0)
    table.wait()
    assert not table.shows("[data-beliefs]")


def test_the_cards_of_a_held_trick_are_not_counted_as_still_out(visit):
    game = set_up("2C 3C 4C 5C 6C 7C 8C 9C 2D 3D 4D 5D 6D", "TC JC", "QC", "KC AC")
    table = visit(DESKTOP, game=game, settings={"holdTrick": True, "counting": True})
    clubs = table.page.locator("[data-count-table] .ranks").first
    expect(clubs).to_have_text("A K Q J 10")
    table.play("2C")
    held = table.values("[data-played]", "data-played")
    assert len(held) == 4
    left = [rank.replace("T", "10") for rank in "AKQJT" if f"{rank}C" not in held]
    expect(clubs).to_have_text(" ".join(left))


def test_a_challenge_names_its_house_rules_before_the_first_card(visit):
    table = visit(go=False)
    state = table.import_game(Game.new(rules=HOUSE, seed=1))
    play_until(table, state, lambda now: now["scores"])
    code = table.api.get(f"/api/games/{state['id']}/hands/1/challenge").json()["code"]
    table.go(f"/#challenge={code}")
    named = table.page.locator("[data-challenge] [data-house-rules]")
    for rule in ("House rules", "The moon subtracts", "Jack of diamonds", "The queen is locked"):
        expect(named).to_contain_text(rule)
    assert faults(table) == []
