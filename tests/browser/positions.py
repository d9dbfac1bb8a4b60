"""Positions in which the rivals' replies are forced, or do not matter."""

import json
from pathlib import Path

from harness.positions import set_up

HOUSE_RULE_CASES = Path(__file__).parents[1] / "fixtures/house-rules"

# The player is last to the first trick, with three clubs to follow with.
LAST_TO_PLAY = set_up(
    "3C 9C AC 4D TD JD 5S QS KS 2H 7H QH AH", "2C", totals=(23, 41, 8, 32), plays="2C"
)

# The player has three cards to pass to the left.
PASSING = set_up("3C 9C AC 4D TD JD 5S QS KS 2H 7H QH AH", hand=1)

# The player's only club is the ace.
ONE_CLUB = set_up("AC 2D 4D TD JD 3S 5S QS KS 2H 7H QH AH", "2C", plays="2C")

# The rival on the left takes the first trick and can only lead clubs, of which one is left.
FORCED_NEXT = set_up("2C 3C 4H 5H 6H", "4C 5C 6C 7C 8C 9C TC JC QC KC AC 2H 3H")

# The player is last to a trick that holds the queen: the 6 of diamonds ducks, and the king takes.
MINE = "2C 3C 4C 6D KD 2S 3S 4S 5S 2H 3H 4H 5H"
QUEEN_IN_THE_TRICK = set_up(
    MINE, "AC 9D", "5C 6S 7S 8S 9S TS JS QS 6H 7H 8H 9H TH", "6C 4D", plays="2C AC 5C 6C  9D QS 4D"
)


def unbeatable(totals=(0, 0, 0, 0), rules=None, left=2):
    """The player was dealt every club, so each trick is theirs and the hand is their moon."""
    game = set_up(" ".join(f"{rank}C" for rank in "23456789TJQKA"), totals=totals, rules=rules)
    while game.turn != 0 or len(game.view(0).hand) > left:
        game = game.apply(game.view(game.turn).legal[:1])
    return game


def one_card_short(case):
    """A save of the case's game, with the player to play their last card."""
    document = json.loads((HOUSE_RULE_CASES / f"{case}.corazones.json").read_text("utf-8"))
    hand = document["hands"][-1]
    plays = hand["plays"].split()
    passes = hand.get("passes") or [""] * 4
    own = {*hand["deal"][0].split(), *" ".join(passes[1:]).split()} - {*passes[0].split()}
    hand["plays"] = " ".join(plays[: next(n for n in range(48, 52) if plays[n] in own)])
    return json.dumps(document)


# Each of these cases ends on a hand whose score has more to it than its cards.
SCORED_BY_A_RULE = ("sun", "spot-moon", "no-trick-bonus", "best-moon-subtracts", "exact-target")
