"""The kinds of rival that the search knows. The `rivals` network has a set of outputs for each."""

KINDS = ("expert", "casual", "club", "novice", "shooter")
"""A casual player has the expert's ideas, loosely, and sometimes a rule of thumb. A club player is
the intermediate, a novice is the beginner, and a shooter cashes its top cards for the moon."""
EXPERT, CASUAL, CLUB, NOVICE, SHOOTER = range(len(KINDS))
