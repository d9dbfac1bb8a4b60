import base64
import hashlib
import random
from dataclasses import replace
from datetime import date

import pytest

from corazones import Game, Rules, dumps, loads
from corazones.coach.challenges import daily_deal, from_hand, hand_of_the_day, retry
from corazones.coach.finished import HandNotFinished
from corazones.coach.par import par
from corazones.coach.redealt import REDEALT
from corazones.formats.challenge import InvalidChallenge, format_code, parse_code
from corazones.rules.cards import DECK, format_cards
from corazones.rules.levels import LEVELS
from corazones.rules.presets import PRESETS
from harness.house_rules import mixed_rules
from harness.samples import played_hands, random_rules

GAME = played_hands(Game.new(seed=3), hands=2)
CODE = format_code(from_hand(GAME, 2, 0, "expert"))
VERSION_1 = "aeaaazbeatdb4ay2pnlsydvmulwxkr7oaa2jnuh3"
SPOT = (
    "aiaaaaaaah2caaqaqhdb4ay2pnlsydvmulwxkrycaqbqcaaaaaabuaq3amoa"
    "ihifdydb6bzabaqqsiqkemfsidbfbuta4mizo6wnfh7h2e"
)


def signed(body):
    return base64.b32encode(body + hashlib.sha256(body).digest()[:6]).decode()


def test_a_link_gives_the_same_cards_under_any_rules():
    rng = random.Random(1)
    for seed in range(40):
        game = played_hands(Game.new(random_rules(rng), seed=seed), rng.randint(1, 6), "beginner")
        number, level = game.finished_hands[-1], rng.choice(LEVELS)
        opened = parse_code(format_code(from_hand(game, number, 0, level)))
        ours, theirs = game.position(number, 0).hand, opened.game(seed=99).hand
        assert theirs._replace(number=number, totals=ours.totals) == ours
        assert theirs.pass_offset == ours.pass_offset
        assert (opened.level, opened.score) == (level, game.scores[-1][0])


def test_a_link_from_the_first_release_still_opens():
    opened = parse_code(VERSION_1)
    assert format_cards(opened.deal[0]) == "4C 2D 5D JD QD KD 3H 2S 4S 5S 6S TS KS"
    assert (opened.rules, opened.hand_number, opened.level) == (Rules(), 2, "expert")
    assert opened.score == 4


def test_a_link_under_house_rules_gives_the_same_hand_from_any_seat_and_the_same_score():
    for seed in range(60):
        rng = random.Random(seed)
        game = Game.new(mixed_rules(rng, target=200), seed=seed)
        game, seat = played_hands(game, rng.randint(1, 9), "beginner"), rng.randrange(4)
        number = game.finished_hands[-1]
        opened = parse_code(format_code(from_hand(game, number, seat, "master")))
        again = loads(dumps(opened.game(seed=99)))
        for move in game.replay(number).turned(seat).record.moves:
            again = again.apply(move)
        assert (again.rules, again.scores[0][0]) == (game.rules, opened.score)


def test_a_link_of_the_second_version_still_opens():
    opened = parse_code(SPOT)
    assert format_cards(opened.deal[0]) == "4C 2D 5D JD QD KD 3H 2S 4S 5S 6S TS KS"
    assert (opened.rules, opened.hand_number, opened.level) == (PRESETS["spot"], 2, "expert")
    assert opened.score == 129


def test_a_link_that_gives_every_card_a_value_opens():
    rules = Rules(values={card.name: 30 for card in DECK}, sun=True)
    challenge = replace(parse_code(CODE), rules=rules, score=2 * 52 * 30)
    assert parse_code(format_code(challenge)) == challenge


def test_a_link_holds_nothing_of_the_seed():
    assert format_code(from_hand(GAME._replace(seed=12345), 2, 0, "expert")) == CODE


@pytest.mark.parametrize("code", [CODE.upper(), f" {CODE}).", f"{CODE[:20]}\n{CODE[20:]}"])
def test_a_link_survives_being_pasted(code):
    assert parse_code(code) == parse_code(CODE)


@pytest.mark.parametrize(
    "after", [" a ver si me ganas", "%20a%20ver", "\n¿Te atreves? 😀", "&utm=1", " ya" * 1000]
)
def test_a_link_opens_with_a_message_after_it(after):
    assert parse_code(CODE + after) == parse_code(CODE)
    with pytest.raises(InvalidChallenge, match="challenge_mangled"):
        parse_code(CODE[:-1] + after)


def test_any_changed_or_missing_letter_is_noticed():
    changed = [CODE[:at] + "ab"[CODE[at] == "a"] + CODE[at + 1 :] for at in range(len(CODE))]
    cut = [CODE[:at] for at in range(len(CODE))]
    for code in [*changed, *cut, CODE + "a", "ñ" * 40, "a" * 1_000_000]:
        with pytest.raises(InvalidChallenge, match="challenge_mangled"):
            parse_code(code)


@pytest.mark.parametrize(
    ("code", "at", "value"),
    [(VERSION_1, *edit) for edit in [(0, 0), (2, 200), (4, 255), (5, 100), (6, 0), (19, 0)]]
    + [(CODE, *edit) for edit in [(0, 0), (5, 200), (7, 255), (8, 0), (10, 100), (11, 0), (32, 0)]],
)
def test_a_well_formed_link_to_an_impossible_hand_is_refused(code, at, value):
    body = base64.b32decode(code.upper() + "=" * (-len(code) % 8))[:-6]
    with pytest.raises(InvalidChallenge, match="challenge_mangled"):
        parse_code(signed(body[:at] + bytes([value]) + body[at + 1 :]))


def test_a_later_link_says_so():
    with pytest.raises(InvalidChallenge, match="challenge_later_version"):
        parse_code(signed(b"\x04 some later layout"))


def test_the_hand_of_the_day_is_fixed_by_the_date():
    today, tomorrow = hand_of_the_day(date(2027, 1, 1)), hand_of_the_day(date(2027, 1, 2))
    assert format_cards(today.deal[0]) == "2C 9C JC 3D 8D 9D TD 7H 9H TH AH 6S 9S"
    assert today.deal != tomorrow.deal
    assert parse_code(format_code(today)) == today


def test_a_day_already_past_keeps_its_deal():
    assert min(REDEALT) == "2026-12-26"
    assert hand_of_the_day(date(2026, 12, 25)) == daily_deal(date(2026, 12, 25), 0)


@pytest.mark.parametrize("day", ["2026-12-26", "2026-12-27", *sorted(REDEALT)[1::12]])
def test_the_hand_of_the_day_has_a_par_that_can_be_beaten(day):
    game = played_hands(hand_of_the_day(date.fromisoformat(day)).game(seed=1))
    assert par(game, game.start.hand, 0).par > 0


def test_a_retry_keeps_the_position_and_the_totals_but_not_the_seed():
    move = next(m for m in range(20, 56) if GAME.position(2, m).turn == 0)
    again = retry(GAME, 2, move, 0, seed=77)
    assert again.view(0) == GAME.position(2, move).view(0)
    assert (again.seed, again.past) == (77, ())


@pytest.mark.parametrize("move", [-1, 1, 56, 1000])
def test_a_retry_starts_at_the_players_own_move(move):
    with pytest.raises(InvalidChallenge, match="not_your_move"):
        retry(GAME, 2, move, 0, seed=77)


def test_an_open_hand_gives_neither_link_nor_retry():
    with pytest.raises(HandNotFinished):
        from_hand(GAME, 3, 0, "expert")
    with pytest.raises(HandNotFinished):
        retry(GAME, 3, 0, 0, seed=77)
