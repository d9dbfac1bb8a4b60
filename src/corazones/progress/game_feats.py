"""The achievements that take several hands of a game. A function's name is the achievement's id."""

from ..rules.cards import QUEEN_OF_SPADES
from .feats import FEW_SEATS, of_a_game
from .played import PlayedGame


@of_a_game("bronze")
def tables_open(game: PlayedGame) -> bool:
    return game.over


@of_a_game("bronze")
def first_smile(game: PlayedGame) -> bool:
    return game.won


@of_a_game("bronze")
def round_the_table(game: PlayedGame) -> bool:
    fourth = game.number == 4 and any(hand.pass_offset for hand in game.hands)
    return fourth and [hand.took_queen for hand in game.hands] == [False] * 4


@of_a_game("bronze", at=("three",))
def three_cornered(game: PlayedGame) -> bool:
    return game.won


@of_a_game("bronze", at=("partners",))
def hand_in_hand(game: PlayedGame) -> bool:
    return game.won


@of_a_game("silver", at=("five", "six"))
def big_family(game: PlayedGame) -> bool:
    return game.won


@of_a_game("silver", at=FEW_SEATS)
def three_in_a_row(game: PlayedGame) -> bool:
    return game.hand.clean and sum(hand.clean for hand in game.hands[-3:]) == 3


@of_a_game("gold")
def lightning_rod(game: PlayedGame) -> bool:
    return game.won and sum(hand.stuck_with_queen(game.seat) for hand in game.hands) >= 3


@of_a_game("gold")
def photo_finish(game: PlayedGame) -> bool:
    return game.won and min(game.rivals) - game.total <= 2


@of_a_game("gold")
def wire_to_wire(game: PlayedGame) -> bool:
    return game.won and all(totals[game.seat] == min(totals) for totals in game.running_totals)


@of_a_game("gold")
def cellar_to_attic(game: PlayedGame) -> bool:
    return game.won and any(
        totals[game.seat] == max(totals) >= min(totals) + 30 for totals in game.running_totals
    )


@of_a_game("gold")
def on_the_ledge(game: PlayedGame) -> bool:
    return game.won and any(totals[game.seat] >= 80 for totals in game.running_totals[:-1])


@of_a_game("gold")
def never_met_her(game: PlayedGame) -> bool:
    return game.won and not any(hand.took_queen for hand in game.hands)


@of_a_game("gold")
def one_each(game: PlayedGame) -> bool:
    if QUEEN_OF_SPADES not in game.hand.discards:
        return False
    victims = {hand.queen_taker for hand in game.hands if QUEEN_OF_SPADES in hand.discards}
    return len(victims) == len(game.rivals)


@of_a_game("gold")
def double_knockout(game: PlayedGame) -> bool:
    return game.won and sum(total >= 100 for total in game.rivals) >= 2


@of_a_game("gold")
def golden_finish(game: PlayedGame) -> bool:
    return game.won and game.hand.moon


@of_a_game("legend")
def featherweight(game: PlayedGame) -> bool:
    return game.won and game.total <= 15


@of_a_game("legend")
def blank_record(game: PlayedGame) -> bool:
    return game.won and game.total == 0


@of_a_game("legend")
def spring_tide(game: PlayedGame) -> bool:
    return game.hand.moon and sum(hand.moon for hand in game.hands) >= 3


@of_a_game("legend")
def table_swept(game: PlayedGame) -> bool:
    return game.won and min(game.rivals) >= 100


@of_a_game("legend")
def blink(game: PlayedGame) -> bool:
    return game.won and game.top_level and game.number <= 5
