"""Games thrown away: last to play, where one card is sure to lose the game and another is not.

python -m benchmarks.strength.endings [--play] [--minutes M] [--quick]

What is sure is worked out apart from the guard, by scoring every way of sharing the points left.
"""

import random
from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from pathlib import Path

from corazones import Card, Game, Rules, View, computer
from corazones.rules.cards import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Cards
from corazones.rules.game import seeded_hand
from corazones.rules.levels import LEVELS
from corazones.rules.options import STANDARD
from corazones.rules.scoring import add_scores, ends_game, score_hand
from corazones.rules.tricks import cards_taken

from .ledger import Figures, Series, run

POSITIONS, SEED = 1000, 1721


def sure_to_lose(view: View, card: Card) -> bool:
    """For the last card of a trick."""
    taken = cards_taken((*view.plays, (view.seat, card)), view.rules.seats)
    left = [other for other in (*view.hand, *view.unseen) if other != card]
    hearts = [other for other in left if other.suit == HEARTS]
    jack = JACK_OF_DIAMONDS if view.rules.jack_of_diamonds else None
    singles = [other for other in left if other in (QUEEN_OF_SPADES, jack)]
    shares = combinations_with_replacement(range(STANDARD.seats), len(hearts))
    for first, second in product(shares, product(range(STANDARD.seats), repeat=len(singles))):
        final = list(taken)
        for seat, other in zip(first + second, hearts + singles, strict=True):
            final[seat] += (other,)
        totals = add_scores(view.totals, score_hand(final, view.rules, view.totals).scores)
        if not ends_game(totals, view.rules) or totals[view.seat] == min(totals):
            return False
    return True


def last_to_play(rng: random.Random, rules: Rules = STANDARD) -> Iterator[View]:
    """Endless choices for the last card of a trick with points, near the end of a game."""
    players = computer("beginner"), computer("intermediate")
    while True:
        totals = [rules.target - rng.randint(1, reach) for reach in (16, 40, 60, 60)]
        rng.shuffle(totals)
        hand = seeded_hand(rules, rng.getrandbits(64), rng.randint(1, STANDARD.seats))
        game = Game.set_up(hand, seed=0, totals=tuple(totals))
        while game.turn is not None and not game.scores:
            view = game.view(game.turn)
            cards = [*view.legal, *(card for _, card in view.trick)]
            if len(view.trick) == STANDARD.seats - 1 and len(view.legal) > 1:
                yield from [view] * any(card.points for card in cards)
            game = game.apply(rng.choice(players).choose(view))


def position(number: int) -> tuple[View, Cards]:
    """A view, and those of its cards that are sure to lose."""
    for view in last_to_play(random.Random(f"{SEED} {number}")):
        losing = tuple(card for card in view.legal if sure_to_lose(view, card))
        if 0 < len(losing) < len(view.legal):
            break
    return view, losing


def play(number: int) -> Figures:
    view, losing = position(number)
    return {level: computer(level, seed=number).choose(view)[0] in losing for level in LEVELS}


SERIES = Series("endings", POSITIONS, play)


def report(folder: Path) -> None:
    rows = list(SERIES.read(folder).values())
    for name in rows[0] if rows else ():
        print(f"{name:13} {sum(row[name] for row in rows):3.0f} thrown away of {len(rows)}")


if __name__ == "__main__":
    run(__doc__, [SERIES], report, [SERIES])
