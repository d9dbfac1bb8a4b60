"""A bad save file for every fault, with the words that the page must have for it."""

import json
from pathlib import Path

from corazones import Game, Rules, dumps
from tests.browser.positions import PASSING

CASES = Path(__file__).parents[1] / "fixtures/cases"
GOOD = json.loads(dumps(PASSING))
DEAL = GOOD["hands"][0]["deal"]
SUITS = [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "CDHS"]


def case(name):
    return (CASES / f"{name}.corazones.json").read_bytes()


def file(**fields):
    return json.dumps(GOOD | fields)


def hand(number=1, rules=None, **fields):
    return file(start={"hand": number}, rules=rules, hands=[{"deal": DEAL} | fields])


def at_five(*deal, **fields):
    return file(start={"hand": 3}, rules={"seats": 5}, hands=[{"deal": deal} | fields])


FIVE = json.loads(dumps(Game.new(Rules(seats=5), seed=1)))["hands"][0]["deal"]
DOWNLOAD = (CASES.parent / "stored/0.1.0/all.corazones-data.json").read_bytes()
WHOLE = json.loads(case("whole-game"))
NO_CLUBS = [SUITS[0].replace("AC", "2D"), SUITS[1].replace("2D", "AC"), *SUITS[2:]]

# A file, then what the page says of it in English and in Spanish.
REFUSED = [
    (b" " * 1_000_001, "over 1,000,000 bytes", "más de 1.000.000 bytes"),
    (b"", "is empty", "está vacío"),
    (dumps(PASSING)[:30], "cut off or is not a game: it stops making sense at line 3", "línea 3"),
    (b"\x89PNG\r\n\x1a\n\xff\xfe", "is not a game", "no es una partida"),
    ("[" * 200_000, "nested too deeply", "demasiados niveles"),
    ('{"version": 1, "version": 1}', "“version” appears twice", "«version» aparece dos veces"),
    ('{"name": "shopping"}', "not a Corazones game", "no es una partida de Corazones"),
    (DOWNLOAD, "open “Settings” and choose “Your data”", "abre «Ajustes» y elige «Tus datos»"),
    (DOWNLOAD + b" " * 1_000_000, "a backup of all your data", "una copia de todos tus datos"),
    ('% PBN 2.1\n[Board "1"]', "a PBN file", "un archivo PBN"),
    (hand(4, plays="2T"), "“2T” is not a card. Spanish suit", "así: 2♣ J♦ A♥ Q♠"),
    (hand(pases=[], plays="2C"), "did you mean “passes”?", "¿querías escribir «passes»?"),
    (file(version=7), "version 7", "versión 7"),
    (file(start={"totals": [1]}), "“totals” must hold four", "«totals» debe tener cuatro"),
    (file(rules=3), "The field “rules”", "El campo «rules»"),
    (hand(2, plays=5), "Hand 2: the field “plays”", "Mano 2: el campo «plays»"),
    (file(rules={"<b>trumps</b>": 1}), "exist: “<b>trumps</b>”", "existe: «<b>trumps</b>»"),
    (file(rules={"target": 0}), "rule “target” has a value", "regla «target» tiene un valor"),
    (file(start={"totals": [0, 0, 0, 100]}), "already be over", "ya habría terminado"),
    (hand(4, plays="2C 1X"), "Hand 4, field “plays”: “1X”", "Mano 4, campo «plays»: «1X»"),
    (hand(deal=[*DEAL[:2], "2C", DEAL[3]]), "across is dealt 1 card,", "enfrente recibe 1 carta "),
    (hand(deal=[SUITS[0]] * 4), "Hand 1: the card 2C is dealt twice", "2C se reparte dos veces"),
    (hand(rules={"first_lead": "random"}), "needs the field “leader”", "el campo «leader»"),
    (hand(4, passes=["3C 9C AC"]), "Hand 4: it has no pass", "Mano 4: en ella no se pasan"),
    (hand(passes=["3C 9C"]), "your seat does not pass three", "tu asiento no pasa tres"),
    (hand(passes=["3C 9C 2S"]), "does not hold (2S)", "que no tiene (2S)"),
    (hand(plays="2C"), "move 1 (2C): not all four", "jugada 1 (2C): aún no han pasado"),
    (
        hand(4, deal=NO_CLUBS, plays="2C 3D"),
        "Hand 4, move 2 (3D): it had to follow suit, clubs.",
        "Mano 4, jugada 2 (3D): había que seguir el palo, tréboles.",
    ),
    (case("refused-points-on-first-trick"), "move 2 (QS): cards with points", "(QS): en la prim"),
    (file(hands=[{"deal": DEAL}] * 2), "Hand 1 is not finished", "La mano 1 no está terminada"),
    (json.dumps(WHOLE | {"hands": WHOLE["hands"] * 2}), "after the end", "después del final"),
    (file(hands=[{}] * 1001), "over 1,000 hands", "más de 1000 manos"),
    (file(rules={"seats": 7}), "from 3 to 6 players", "de 3 a 6 jugadores"),
    (
        file(rules={"seats": 5, "partners": True}),
        "Partners need exactly four",
        "solo se juega con cuatro",
    ),
    (
        file(rules={"seats": 3, "values": {"2D": 1}}),
        "The 2 of diamonds is left out",
        "se juega sin el 2 de diamantes",
    ),
    (
        file(rules={"seats": 3, "pass_cycle": ["across"]}),
        "nobody sits across",
        "nadie se sienta enfrente",
    ),
    (
        file(rules={"partners": True}, start={"totals": [1, 2, 3, 2]}),
        "Seats 0 and 2 are partners",
        "Los asientos 0 y 2 son pareja",
    ),
    (at_five(*DEAL), "a list of the five seats’ cards", "las cartas de los cinco asientos"),
    (
        at_five(*FIVE[:3], FIVE[3][3:], FIVE[4]),
        "seat 3 (yours is 0) is dealt 9 cards, not 10.",
        "el asiento 3 (el tuyo es el 0) recibe 9 cartas en vez de 10.",
    ),
    (
        at_five(f"2D {FIVE[0][3:]}", *FIVE[1:]),
        "2D is dealt, but it is left out at five seats",
        "2D, que con cinco asientos se quita de la baraja",
    ),
    (
        at_five(*FIVE, plays=next(cards[-2:] for cards in FIVE if "3C" in cards)),
        "had to be the lowest club (3C)",
        "con el trébol más bajo (3C)",
    ),
]
