"""Positions in which the rivals' replies are forced, or do not matter."""

from harness.positions import set_up

# The player is last to the first trick, with three clubs to follow with.
LAST_TO_PLAY = set_up(
    "3C 9C AC 4D TD JD 5S QS KS 2H 7H QH AH", "2C", totals=(23, 41, 8, 32), plays="2C"
)

# The player has three cards to pass to the left.
PASSING = set_up("3C 9C AC 4D TD JD 5S QS KS 2H 7H QH AH", hand=1)

# The player's only club is the ace.
ONE_CLUB = set_up("AC 2D 4D TD JD 3S 5S QS KS 2H 7H QH AH", "2C", plays="2C")


def unbeatable(totals=(0, 0, 0, 0), rules=None, left=2):
    """The player was dealt every club, so each trick is theirs and the hand is their moon."""
    game = set_up(" ".join(f"{rank}C" for rank in "23456789TJQKA"), totals=totals, rules=rules)
    while game.turn != 0 or len(game.view(0).hand) > left:
        game = game.apply(game.view(game.turn).legal[:1])
    return game
