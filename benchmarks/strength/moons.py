"""How often a scripted shooter with a strong hand gets its moon past three of one player.

python -m benchmarks.strength.moons [--play [NAME ...]] [--minutes M] [--quick]

The computers were tuned against the cashing style, on other deals, and never against the sly one.
"""

import random
from functools import partial
from pathlib import Path

from corazones import Card, Game, Player, computer
from corazones.knowledge.seat import SeatKnowledge
from corazones.rules.cards import HEARTS
from corazones.rules.options import STANDARD
from training.shooters import Cashing, strong_game

from .ledger import Figures, Series, finish_hand, run

DEALS, SEED, LOSERS = 200, 1711, 2


class Sly(Cashing):
    """Loses its low cards while tricks are free, wins as cheaply as it can, and runs long suits."""

    def cards_to_pass(self, knowledge: SeatKnowledge) -> list[Card]:
        def worth(card: Card) -> float:
            return card.rank + len(knowledge.mine[card.suit]) * (card.suit != HEARTS)

        return sorted(knowledge.legal, key=worth)[: knowledge.view.rules.pass_size]

    def play(self, knowledge: SeatKnowledge) -> Card:
        early = len(knowledge.view.hand) > 10 and not any(knowledge.points) and not knowledge.stake
        beaten = [
            c
            for c in knowledge.legal
            if knowledge.above(c) >= len(knowledge.mine[c.suit]) > c.points
        ]
        if early and (losers := [card for card in beaten if not card.points]):
            return min(losers, key=lambda card: card.rank)
        winners = [card for card in knowledge.legal if knowledge.overtakes(card)]
        sure = [card for card in winners if not knowledge.above(card) or not knowledge.behind]
        if sure:
            return min(sure, key=lambda c: (c.points > 0, -len(knowledge.mine[c.suit]), c.rank))
        if winners:
            return min(winners, key=lambda card: (card.points, knowledge.above(card), -card.rank))
        return min(knowledge.legal, key=lambda card: (card.points, -knowledge.above(card)))


STYLES: dict[str, Player] = {"cashing": Cashing(), "sly": Sly()}
DEFENDERS = ("intermediate", "expert", "master")


def strong_deal(seed: int, deal: int) -> Game:
    rng = random.Random(f"{seed} {deal}")
    return strong_game(rng, deal % STANDARD.seats + 1, LOSERS)


def play(defender: str, style: str, deal: int) -> Figures:
    rivals = [computer(defender, seed=deal)] * (STANDARD.seats - 1)
    (scores,) = finish_hand(strong_deal(SEED, deal), [STYLES[style], *rivals]).scores
    return {"moon": scores == (0, 26, 26, 26)}


SERIES = {
    (defender, style): Series(f"{defender}-moons-{style}", DEALS, partial(play, defender, style))
    for style in STYLES
    for defender in DEFENDERS
}


def report(folder: Path) -> None:
    for (defender, style), series in SERIES.items():
        shot = [row["moon"] for row in series.read(folder).values()]
        print(f"{style:8} {defender:13} {sum(shot):3.0f} moons in {len(shot)} of {DEALS} deals")


if __name__ == "__main__":
    run(__doc__, [*SERIES.values()], report, [SERIES["expert", style] for style in STYLES])
