"""The guided hand. What it says is checked against the engine."""

import re

import pytest
from playwright.sync_api import expect

from corazones import loads
from harness.positions import set_up

from ..driver import CHOOSABLE, CONTINUE
from ..geometry import faults, resize
from ..positions import ONE_CLUB, unbeatable
from ..progress.careers import play_until

NAMES = ["Te", "Lola", "Mateo", "Inés"]
SUITS = ["tréboles", "diamantes", "corazones", "picas"]
RANKS = [*map(str, range(2, 11)), "jota", "reina", "rey", "as"]


def strip(table):
    return table.page.locator("[data-guide]")


def glowing(table):
    return sorted(table.values("[data-highlighted]", "data-card"))


def guide_through(table, state):
    """Makes a game the guided one, as after a reload in the middle of it."""
    table.page.evaluate("(id) => (localStorage['corazones.guide'] = `\"${id}\"`)", state["id"])
    table.reload()


def test_the_offer_blocks_nothing_and_once_dismissed_stays_away(visit):
    table = visit(language="es")
    offer = table.page.locator("[data-guide-offer]")
    expect(offer).to_contain_text("Gana quien suma menos puntos. ¿Te enseño?")
    assert len(table.choosable()) == 13
    table.press(offer.get_by_role("button").last)
    expect(offer).to_have_count(0)
    table.reload()
    table.page.wait_for_load_state("networkidle")
    expect(offer).to_have_count(0)

    table.menu("help")
    table.press(table.action("guide"))
    expect(strip(table)).to_have_attribute("data-guide", "goal")
    table.wait()
    table.pass_cards()
    table.play()
    expect(strip(table)).to_have_attribute("data-guide", "taken")
    table.press(strip(table).get_by_role("button").last)
    expect(table.page.locator(CHOOSABLE).first).to_be_visible()
    table.play()
    assert not table.shows(f"[data-guide], [data-highlighted], {CONTINUE}")


def test_a_newcomer_is_told_who_took_each_trick_and_where_their_points_came_from(visit):
    table = visit((320, 568), language="es", settings={"summary": False, "autoPlay": True})
    table.press(table.action("guide"))
    for _ in ("goal", "tricks"):
        table.press(table.action("guide-next"))
    expect(strip(table)).to_have_attribute("data-guide", "pass")
    table.pass_cards(*glowing(table))
    table.reload()
    table.press(table.action("guide-next"))

    told, heights = [], set()
    while not table.shows("[data-summary]"):
        expect(strip(table)).not_to_have_attribute("data-guide", "thinking")
        heights.add(round(strip(table).bounding_box()["height"]))
        if table.shows(CONTINUE):
            told.append(strip(table).inner_text())
            table.proceed()
        elif table.shows("[data-action=finish]"):
            table.press(table.action("finish"))
            table.page.locator("[data-summary]").wait_for()
        else:
            assert set(glowing(table)) <= set(table.choosable()) and len(glowing(table)) == 1
            table.play(table.choosable()[-1])
    assert len(heights) == 1, "the table keeps still"

    state = table.state()
    assert (state["level"], state["standing"], state["helped"]) == ("beginner", "casual", False)
    hand = loads(table.api.post(f"/api/games/{state['id']}/export").body()).replay(1)
    costs = []
    for number, trick in enumerate(hand.tricks):
        card, points = dict(trick.plays)[trick.winner], sum(c.points for _, c in trick.plays)
        costs += [str(points)] if points and trick.winner == 0 else []
        if number < len(told):
            who, what = NAMES[trick.winner], f"{RANKS[card.rank]} de {SUITS[card.suit]}"
            worth = f"Trae {points} punto" if points else "No trae puntos"
            assert re.match(f"{who} .* {what},.* {worth}", told[number])

    recap, score = table.page.locator("[data-recap]"), hand.scores[0]
    expect(recap).to_contain_text(f"Has sumado {score} punto" if score else "Ningún punto")
    if sum(hand.scores) == 26:
        assert table.values("[data-cost]", "data-cost") == costs
    table.press(table.action("recap-done"))
    table.proceed()
    assert not table.shows("[data-guide], [data-guide-offer]")


def second_trick(own, left, across, right, plays):
    """Each seat also has a club for the first trick, which the rival on the left takes."""
    held = (f"2C {own}", f"AC {left}", f"3C {across}", f"4C {right}")
    return set_up(*held, plays=f"2C AC 3C 4C {plays}")


RED = "2D 3D 4D 5D 6D 7D 2H 3H 4H"
LESSONS = [
    ("follow", "Solo puedes jugar el as de tréboles", ONE_CLUB),
    (
        "follow",
        "13 puntos para un rival",
        second_trick(f"3S QS KS {RED}", "9S", "AS", "4S", "9S AS 4S"),
    ),
    (
        "discard",
        "¡Suelta la reina de picas!",
        second_trick(f"3S QS AH {RED}", "9C", "5C", "6C", "9C 5C 6C"),
    ),
    (
        "lead_unbroken",
        "de corazones no",
        set_up(f"AC 3S QS KS {RED}", "2C", "3C", "4C", plays="2C 3C 4C AC"),
    ),
]


def test_the_advice_is_the_hints_and_fits_the_smallest_screens(visit):
    table = visit((320, 568), language="es", settings={"cardSize": "huge"})
    for topic, words, game in LESSONS:
        guide_through(table, table.import_game(game))
        if game is ONE_CLUB:
            table.press(table.action("guide-next"))
        expect(strip(table)).to_have_attribute("data-guide", topic)
        expect(strip(table)).to_contain_text(words)
        state = table.state()
        hint = table.api.post(f"/api/games/{state['id']}/hint", data={"version": state["version"]})
        (card,) = hint.json()["cards"]
        assert glowing(table) == [card]
        assert any("Te propongo" in said for said in table.announced())
    table.play(card)
    for size in [(320, 568), (568, 320)]:
        resize(table, size)
        assert faults(table) == []


@pytest.mark.parametrize("reloaded", [False, True])
def test_a_moon_is_explained_even_if_the_page_closes_before_the_summary(visit, reloaded):
    table = visit()
    state = table.import_game(unbeatable(left=1))
    guide_through(table, state)
    expect(strip(table)).to_have_attribute("data-guide", "last")
    if reloaded:
        play_until(table, state, lambda now: now["scores"])
        table.reload()
        table.press(strip(table).get_by_role("button", name="See"))
    else:
        table.play()
        table.proceed()
    expect(table.page.locator("[data-recap]")).to_contain_text("That is shooting the moon")
    expect(strip(table)).to_have_count(0)


def test_each_cost_is_given_its_true_cause(visit):
    # The player takes a heart with a lower spade in hand, by leading, and with no choice.
    game = set_up(
        "2C AD 3S KS AS 9C TC 2D 3D 4D 5D 6D 7D",
        "AC 8D 9S 4S 5S 6S 7S 8S TS JS QS KD QD",
        "3C 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH",
        "4C 5C 6C 7C 8C JC QC KC 9D TD JD 2S AH",
        plays="2C AC 3C 4C  9S 2H 2S KS  AD 8D 3H 9D  2D KD 4H TD  QD 5H JD 3D  4S 6H 5C 3S"
        "  5S 7H 6C AS",
    )
    table = visit()
    state = table.import_game(game)
    play_until(table, state, lambda now: now["scores"])
    guide_through(table, state)
    table.press(strip(table).get_by_role("button", name="See"))
    expect(table.page.locator("[data-cost] .why").nth(2)).to_be_visible()
    assert table.page.locator("[data-cost] .why").all_inner_texts()[:3] == [
        "You played the king of spades and took the trick. "
        "It was a sound choice: ducking is not always better.",
        "You led the ace of diamonds, and nobody played higher in that suit.",
        "You had to follow suit and could only play the ace of spades, which was the highest.",
    ]
