"""What the state machine draws its steps from."""

from dataclasses import replace

from hypothesis import strategies as st

from corazones import Rules
from corazones.rules.cards import DECK
from corazones.rules.presets import PRESETS

DEVICES = st.integers(0, 2)
PICKS = st.integers(0, 11)
ROUNDS = st.sampled_from([1, 18])
WAYS_IN = st.sampled_from(["join", "watch"])
# Nothing goes wrong; or the database fails at that statement; or that request's reply is lost.
CUTS = (
    st.none()
    | st.tuples(st.just("statement"), st.integers(0, 45))
    | st.tuples(st.just("reply"), st.integers(0, 3))
)
RULES = {
    "six": replace(PRESETS["black_maria"], seats=6, target=40, no_trick_bonus=True),
    "short": Rules(target=30),
    "partners": Rules(partners=True, target=30, tie="play_on", jack_of_diamonds=True),
    "one hand": Rules(target=1),
    "five": Rules(seats=5, target=1, sun=True),
    "spot": PRESETS["spot"],
    "three": Rules(seats=3, target=30, pass_size=5, first_lead="random"),
    "halving": Rules(
        target=250, values={card.name: 30 for card in DECK[:25]}, exact_target_halves=True
    ),
    "highest": Rules(
        target=1000, values={card.name: 30 for card in DECK}, sun=True, moon="subtract"
    ),
    "lowest": Rules(target=20, values={card.name: -30 for card in DECK[:26]}, no_trick_bonus=True),
}
SOME_RULES = st.sampled_from([*RULES])
FAR_STARTS = [(1, -20_000), (1_000_000, 0), (9_999_999, -9_999_990)]
