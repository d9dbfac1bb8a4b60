"""Hands under every rule option, followed by the referee and by the batch engine at once."""

import random

from corazones import Game, Rules
from corazones.players.engine.hand import move
from corazones.players.engine.rows import dealt_row
from corazones.rules.cards import DECK
from corazones.rules.hand import Hand
from tests.support.positions import random_move

OPTIONS = {
    "passing": False,
    "first_lead": "random",
    "points_on_first_trick": True,
    "moon": "subtract",
    "queen_breaks_hearts": True,
    "queen_locked": True,
    "jack_of_diamonds": True,
    "tie": "play_on",
}


def rules_numbered(number):
    """0 to 255 give every combination of the options."""
    return Rules(**{k: v for bit, (k, v) in enumerate(OPTIONS.items()) if number >> bit & 1})


def lopsided_game(rules, rng):
    """Often with nearly whole suits in one hand, which is where moons and odd cases are."""
    blur = rng.choice([0.5, 6, 15, 1000])
    suits = rng.sample(range(4), 4)
    deck = sorted(DECK, key=lambda card: 13 * suits[card.suit] + card.rank + rng.gauss(0, blur))
    deal = tuple(tuple(sorted(deck[at : at + 13])) for at in range(0, 52, 13))
    leader = rng.randrange(4) if rules.first_lead == "random" else None
    totals = tuple(rng.choice([0, 60, 74, 87, 99]) for _ in range(4))
    return Game.set_up(Hand.dealt(rules, rng.randint(1, 4), deal, leader), seed=1, totals=totals)


def twin_positions(number, step=move):
    """Each position of one random hand as a game and as a row; the last is the finished hand."""
    rng = random.Random(number)
    game = lopsided_game(rules_numbered(number % 256), rng)
    hand = game.hand
    row = dealt_row(hand.deal, game.rules, hand.pass_offset, hand.drawn_leader, game.totals)
    while not game.scores:
        yield game, row
        cards = random_move(game.view(game.turn), rng)
        game = game.apply(cards)
        for card in cards:
            step(row, card)
    yield game, row
