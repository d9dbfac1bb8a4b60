"""A scripted moon shooter, which cashes its top cards as people do, and hands to give it."""

import random

from corazones.knowledge.losers import losers
from corazones.knowledge.seat import SeatKnowledge
from corazones.players.heuristics.intermediate import Intermediate
from corazones.rules.cards import DECK, HEARTS, Card, Cards
from corazones.rules.game import Game
from corazones.rules.hand import Hand
from corazones.rules.options import STANDARD
from corazones.rules.view import View


def strong_game(rng: random.Random, number: int, most_losers: int) -> Game:
    """Seat 0 has three hearts or more, and few cards that would lose if led from the top."""
    size = STANDARD.hand_size
    while True:
        held = sorted(DECK, key=lambda card: rng.gauss(card.rank, 4))[-size:]
        deck = held + rng.sample([card for card in DECK if card not in held], len(DECK) - size)
        deal = [tuple(sorted(deck[at : at + size])) for at in range(0, len(DECK), size)]
        game = Game.set_up(Hand.dealt(STANDARD, number, tuple(deal), None), seed=0)
        knowledge = SeatKnowledge(game.view(0))
        if len(knowledge.mine[HEARTS]) >= 3 and len(losers(knowledge)) <= most_losers:
            return game


class Cashing:
    """Goes for the moon whatever it holds, until someone else takes a point."""

    def choose(self, view: View) -> Cards:
        knowledge = SeatKnowledge(view)
        if view.phase == "pass":
            return tuple(sorted(self.cards_to_pass(knowledge)))
        if knowledge.points[view.seat] != sum(knowledge.points):
            return Intermediate().choose(view)
        return (self.play(knowledge),)

    def cards_to_pass(self, knowledge: SeatKnowledge) -> list[Card]:
        weak = losers(knowledge)
        order = sorted(knowledge.legal, key=lambda card: (card not in weak, card.rank))
        return order[: STANDARD.pass_size]

    def play(self, knowledge: SeatKnowledge) -> Card:
        legal = knowledge.legal
        if not knowledge.trick:
            return min(legal, key=lambda c: (knowledge.above(c), c.suit == HEARTS, -c.rank))
        if knowledge.overtakes(legal[-1]) and knowledge.following:
            return legal[-1]
        weak = losers(knowledge)
        return min(legal, key=lambda card: (card.points, card not in weak, card.rank))
