"""The table under house rules."""

from dataclasses import replace

from playwright.sync_api import expect

from corazones import Game, Rules
from corazones.rules.options import rules_to_json
from corazones.rules.presets import PRESETS
from harness.positions import random_game, set_up

from ..driver import DESKTOP
from ..friends.steps import end_game, make_table, sit_down, step
from ..geometry import faults, resize
from ..positions import SCORED_BY_A_RULE, one_card_short, unbeatable
from ..saves.files import drag, drop_game
from ..shortcuts import end_hand
from ..test_new_game import deal

SMALLEST = (320, 568)
HAND = "3C 9C AC 4D TD JD 5S QS KS 2H 7H QH AH"
NAMES = {
    "classic": "Classic",
    "omnibus": "Omnibus",
    "omnibus_ten": "Omnibus with the 10",
    "black_maria": "Black Maria",
    "spot": "Spot",
    "hooligan": "Hooligan",
}

_CUT_OFF = """(all) => all.filter((each) => {
  const text = document.createRange();
  text.selectNodeContents(each);
  const inner = text.getBoundingClientRect();
  const outer = each.closest(".plate, td, .step, li").getBoundingClientRect();
  return inner.left < outer.left - 0.5 || inner.right > outer.right + 0.5;
}).map((each) => each.textContent)"""


def values_shown(table, within):
    faces = table.page.locator(f"{within} [data-face]:has([data-value])")
    read = "(all) => all.map((each) => [each.dataset.face, each.lastElementChild.dataset.value])"
    return dict(faces.evaluate_all(read))


def cut_off(table, selector):
    assert table.page.locator(selector).count() >= 4
    return table.page.eval_on_selector_all(selector, _CUT_OFF)


def test_each_preset_is_dealt_and_named_and_its_result_fits(visit):
    table = visit(SMALLEST, settings={"level": "beginner"})
    for preset, rules in PRESETS.items():
        table.menu("new-game").locator("summary").tap()
        table.panel.get_by_role("radio", name=NAMES[preset], exact=True).tap()
        deal(table)
        named = table.page.locator("[data-rules-name]").all_text_contents()
        assert named == ([] if preset == "classic" else [NAMES[preset]])
        assert table.state()["rules"] == rules_to_json(rules)

        game = random_game(rules)
        drag(table, "drop", game)
        steps = table.page.locator("[data-game-over] .step span")
        expect(steps).to_have_count(4)
        totals = [str(total).replace("-", "−") for total in sorted(game.totals)]
        assert [step.split()[0] for step in steps.all_text_contents()] == totals
        assert faults(table) == [], preset


def test_five_cards_are_passed_by_touch_and_stay_picked_over_a_reload(visit):
    game = set_up(HAND, rules=Rules(pass_size=5, first_lead="rotating"), hand=2, leader=1)
    table = visit(SMALLEST, game=game, language="es", motion=True)
    expect(table.page.locator("[data-leader]")).to_have_text("Saldrá Lola")
    picked = ["AC", "QS", "KS", "QH", "AH"]
    for name in picked:
        expect(table.action("continue")).to_be_disabled()
        table.card(name).tap()
    table.card("3C").tap(force=True)
    expect(table.page.locator("[data-note]")).to_contain_text("Ya tienes cinco")
    table.reload()
    for size in ((568, 320), (360, 512), (640, 360), (360, 640), DESKTOP, SMALLEST):
        resize(table, size)
        table.page.evaluate("Promise.allSettled(document.getAnimations().map((it) => it.finished))")
        assert faults(table) == [], size
    table.proceed()
    assert set(table.state()["passed"]) == set(picked)
    assert len(table.values("[data-received]", "data-card")) == 5
    table.action("last-trick").tap()
    expect(table.panel.locator("[data-exchange] [data-face]")).to_have_count(10)
    assert faults(table) == []


def test_two_cards_are_passed_by_keyboard(visit):
    table = visit(DESKTOP, game=set_up(HAND, rules=Rules(pass_size=2), hand=1))
    expect(table.page.locator("[data-pass]")).to_contain_text("Pick two cards")
    for key in ("ArrowRight", "Enter", "p", "ArrowRight", "Enter", "p"):
        table.page.keyboard.press(key)
    expect(table.page.locator("[data-received]")).to_have_count(2)
    assert table.state()["passed"] == ["3C", "9C"]


def test_cards_show_unusual_values_at_the_table_in_the_summary_and_in_the_review(visit):
    rules = Rules(passing=False, hearts_any_time=True, values={"2C": 1, "KS": 10, "TD": -10})
    table = visit(game=set_up(HAND, "2C", rules=rules, plays="2C"))
    assert values_shown(table, "[data-hand]") == {"KS": "+10", "TD": "−10"}
    assert values_shown(table, "[data-trick]") == {"2C": "+1"}
    expect(table.card("KS")).to_have_accessible_name("king of spades (10 points)")
    expect(table.card("QS")).to_have_accessible_name("queen of spades")
    expect(table.page.get_by_role("img", name="Lola: 2 of clubs (1 point)")).to_be_visible()
    assert not table.shows("[data-hearts]")

    end_hand(table)
    assert values_shown(table, "[data-summary] li").keys() == rules.values.keys()
    table.action("review").first.tap()
    table.page.locator("[data-trick-number='1']").tap()
    expect(table.page.locator("[data-board] [data-face=TD] [data-value]")).to_be_visible()


def test_the_summary_has_room_for_what_else_went_into_the_score(visit):
    table = visit(SMALLEST)
    for case in SCORED_BY_A_RULE:
        drop_game(table, one_card_short(case))
        table.play()
        words = table.page.locator("[data-score-notes]").text_content()
        assert words and any(words in said for said in table.announced())
        assert faults(table) == [], case
        table.proceed()


def test_spots_longest_totals_fit_the_smallest_screen(visit):
    rules = replace(PRESETS["spot"], target=1000, sun=True)
    game = unbeatable(totals=(-258, 999, 888, -129), rules=rules)
    table = visit(SMALLEST, game=game, language="es")
    assert faults(table) == []
    assert cut_off(table, "[data-total]") == []
    table.finish_hand()
    expect(table.page.locator("[data-summary] .total b")).to_have_text(
        ["−258", "1257", "1146", "129"]
    )
    assert faults(table) == cut_off(table, "[data-summary] li > :is(.total, .score)") == []
    table.proceed()
    assert faults(table) == cut_off(table, "[data-game-over] .step span") == []
    table.action("score-sheet").tap()
    expect(table.panel.locator("[data-row=total]")).to_contain_text("1257")
    assert faults(table) == cut_off(table, "[role=dialog] td") == []


def test_help_follows_the_house_rules(visit):
    rules = replace(PRESETS["black_maria"], pass_size=4, moon="best", exact_target_halves=True)
    table = visit(SMALLEST, game=Game.new(rules, seed=1))
    table.menu("help")
    for topic, words in {
        "goal": "King of spades: 10. Ace of spades: 7. Each heart: 1.",
        "pass": "you get four others. They always go to the right.",
        "first": "take it in turn to lead",
        "any-time": "need not be broken",
        "moon": "each rival scores 43. If that would end the game with you losing",
        "end": "more than 100",
    }.items():
        expect(table.page.locator(f"[data-topic=help-{topic}]")).to_contain_text(words)
    expect(table.page.locator("[data-topic=help-moon] [data-face]")).to_have_count(16)
    assert not table.shows("[data-topic=help-break]")
    assert faults(table) == []


def test_a_challenge_link_carries_its_house_rules(visit):
    rules = replace(PRESETS["black_maria"], pass_size=5)
    sender = visit(settings={"level": "beginner", "rules": rules_to_json(rules)})
    end_hand(sender)
    sender.menu("share")
    expect(sender.panel.locator("[data-house-rules]")).to_contain_text("King of spades: 10")
    link = sender.panel.locator("textarea").input_value()

    friend = visit(SMALLEST, language="es", go=False)
    friend.go(link.removeprefix(sender.url))
    expect(friend.page.locator("[data-challenge]")).to_contain_text("Rey de picas: 10")
    assert friend.state()["rules"] == rules_to_json(rules)
    assert faults(friend) == []
    end_hand(friend)
    assert len(friend.state()["scores"]) == 1


def test_friends_see_the_rules_in_the_lobby_and_play_a_hand_by_them(visit):
    host = visit(DESKTOP, settings={"level": "beginner"})
    guest = visit(SMALLEST, language="es", go=False)
    sit_down(guest, make_table(host, target=1, preset="Black Maria"), "Beto")
    expect(guest.page.locator("[data-table-rules]")).to_contain_text("Reglas: Black Maria")
    expect(guest.page.locator("[data-table-rules]")).to_contain_text("Rey de picas: 10")
    host.press(host.action("start"))
    expect(host.page.locator("[data-leader]")).to_have_text("You will lead")
    expect(guest.page.locator("[data-leader]")).to_have_text("Saldrá Ana")

    for person in (host, guest):
        person.wait()
        step(person)
    end_game([host, guest])
    for person in (host, guest):
        expect(person.page.locator("[data-rules-name]")).to_have_text("Black Maria")
        assert sum(person.state()["scores"][0]) in (43, 3 * 43)
