"""Release 0.2.0 kept a record for each way of writing the same rules. They are read as one."""

from .tally import Extremes, Tally, classic_at_its_table, joined_extremes, scored_as_usual
from .under_rules import highest, lowest, with_more


def with_equal_rules_joined(tally: Tally) -> Tally:
    house = []
    for row in tally.house:
        # Any card value at all made a hand unusual, even the jack's usual -10.
        if row.rules.values and scored_as_usual(row.rules):
            tally = tally._replace(
                unusual_hands=max(tally.unusual_hands - row.hands, 0),
                points=tally.points + row.points,
                best_hand=lowest(tally.best_hand, row.best_hand),
                worst_hand=highest(tally.worst_hand, row.worst_hand),
            )
        if not classic_at_its_table(row.rules):
            house.append(row)
        elif row.worst_game is not None:
            games = Extremes(row.rules.target, False, row.best_game, row.worst_game)
            tally = tally._replace(extremes=joined_extremes(*tally.extremes, games))
    return tally._replace(house=with_more((), house))
