"""Hands as strings, and games played at random."""

import random
from collections.abc import Iterable, Iterator

from corazones import Game, Rules, View
from corazones.rules.cards import DECK, Cards, parse_cards
from corazones.rules.hand import Hand

cards = parse_cards


def set_up(
    *held: str,
    rules: Rules | None = None,
    hand: int = 4,
    totals: tuple[int, ...] = (0, 0, 0, 0),
    leader: int | None = None,
    moves: Iterable[str] = (),
    plays: str = "",
) -> Game:
    """A game from each seat's cards; a seat given fewer than 13 is filled from the rest.

    Hand 4 has no pass. `moves` are made first (passes, say), then each card of `plays`.
    """
    given = [list(cards(text)) for text in (*held, "", "", "", "")[:4]]
    rest = [card for card in DECK if not any(card in seat for seat in given)]
    while rest:
        min(given, key=len).append(rest.pop())
    deal = tuple(tuple(sorted(seat)) for seat in given)
    assert [len(seat) for seat in deal] == [13] * 4
    rules = rules or Rules(first_lead="two_of_clubs" if leader is None else "random")
    game = Game.set_up(Hand.dealt(rules, hand, deal, leader), seed=1, totals=totals)
    for move in (*moves, *plays.split()):
        game = game.apply(move)
    return game


def random_move(view: View, rng: random.Random) -> Cards:
    return tuple(rng.sample(view.legal, view.rules.pass_size if view.phase == "pass" else 1))


def random_positions(game: Game, seed: int = 0) -> Iterator[Game]:
    """Every position of a game played at random, from `game` to its end."""
    rng = random.Random(seed)
    yield game
    while game.turn is not None:
        game = game.apply(random_move(game.view(game.turn), rng))
        yield game


def random_game(rules: Rules | None = None, seed: int = 0) -> Game:
    *_, last = random_positions(Game.new(rules or Rules(), seed=seed), seed)
    return last
