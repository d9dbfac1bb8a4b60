"""Hands under every rule option, followed by the referee and by the batch engine at once."""

import random

from corazones import Rules
from corazones.players.engine.hand import move
from corazones.players.engine.rows import dealt_row
from harness.house_rules import any_rules, lopsided_game, mixed_rules
from harness.positions import random_move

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
MIXED = 512
"""From this number on, a hand has any of the options, those above or others."""
ANY_TABLE = 10_000
"""And from this one on, it may also be at any table."""


def rules_numbered(number):
    """0 to 255 give every combination of the options."""
    return Rules(**{k: v for bit, (k, v) in enumerate(OPTIONS.items()) if number >> bit & 1})


def twin_positions(number, step=move):
    """Each position of one random hand as a game and as a row; the last is the finished hand."""
    rng = random.Random(number)
    draw = mixed_rules if number < ANY_TABLE else any_rules
    game = lopsided_game(rules_numbered(number % 256) if number < MIXED else draw(rng), rng)
    hand = game.hand
    row = dealt_row(hand.deal, game.rules, hand.pass_offset, hand.drawn_leader, game.totals)
    while not game.scores:
        yield game, row
        cards = random_move(game.view(game.turn), rng)
        game = game.apply(cards)
        for card in cards:
            step(row, card)
    yield game, row
