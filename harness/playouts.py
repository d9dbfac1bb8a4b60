"""The search's guessed deals played to the end, trick by trick, after each of some moves."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from corazones import Rules, View
from corazones.players.engine import hand as engine
from corazones.players.engine.bits import lowest
from corazones.players.engine.hand import END, HELD, PASSED, TURN, legal, move, over
from corazones.players.engine.rows import seen_row
from corazones.players.kernel import entry
from corazones.players.kernel.draws import rng_for
from corazones.players.kernel.memory import Ints, ints
from corazones.players.network.kinds import EXPERT, SHOOTER
from corazones.players.network.model import SHIPPED
from corazones.players.search.deal_filter import DealFilter
from corazones.players.search.rollouts import Players, favourite_card, new_players
from corazones.rules.cards import DECK, Cards
from corazones.rules.tricks import Trick, cards_taken, finished_tricks

from .guessed_deals import kinds_of, rows_of


class Playout(NamedTuple):
    tricks: tuple[Trick, ...]
    """The trick on the table, and every later one."""
    taken: tuple[Cards, ...]
    """Each seat's cards, from the whole hand."""


def playouts(view: View, moves: Sequence[Cards], deals: int, seed: int = 1) -> list[list[Playout]]:
    """For each move, a playout of each deal, by experts and by any rival guessed to be shooting."""
    guessed, _ = DealFilter(view, rng_for(seed, seen_row(view))).deals(deals)
    rows, kinds = rows_of(guessed).tolist(), kinds_of(guessed).tolist()
    return [
        [_playout(view, cards, ints(rows[at]), ints(kinds[at])) for at in range(deals)]
        for cards in moves
    ]


def _playout(view: View, cards: Cards, row: Ints, kinds: Ints) -> Playout:
    plays = list(view.plays)
    if view.phase == "pass":
        row[PASSED + view.seat] = sum(1 << card for card in cards)
        row[HELD + view.seat] &= ~row[PASSED + view.seat]
        engine.open_play(row)
    else:
        move(row, cards[0])
        plays.append((view.seat, cards[0]))
    record = ints(times=END)
    made = _record_the_rest(_players(view.rules), row, kinds, record)
    plays += [(one // 52, DECK[one % 52]) for one in record[:made]]
    seats = view.rules.seats
    tricks = finished_tricks(tuple(plays), seats)
    return Playout(tricks[len(view.plays) // seats :], cards_taken(tuple(plays), seats))


@lru_cache(maxsize=1)
def _players(rules: Rules) -> Players:
    """They remember their choices, which take most of a megabyte and hold for one set of rules."""
    return new_players(SHIPPED.expert(rules), SHIPPED.network("rivals"))


@entry
def _record_the_rest(players: Players, row: Ints, kinds: Ints, record: Ints) -> int:
    """Writes `52 * seat + card` for each play, and gives their number."""
    made = 0
    while not over(row):
        cards, seat = legal(row), row[TURN]
        card = lowest(cards)
        if cards & (cards - 1):
            card = favourite_card(players, row, SHOOTER if kinds[seat] == SHOOTER else EXPERT)
        record[made] = 52 * seat + card
        made += 1
        move(row, card)
    return made
