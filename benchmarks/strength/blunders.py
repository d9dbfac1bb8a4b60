"""Plain blunders with a costly card or a bonus card, in positions from the level's own play.

python -m benchmarks.strength.blunders [--release CHECKOUT] [--levels LEVEL ...] [--quick]

A release is asked for its card in the same positions. The queen under the classic rules is the
yardstick: a good player does take her now and then, to keep a card that gets off the lead.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator

from threadpoolctl import threadpool_limits

from corazones import Card, Game, Player, Rules, View, computer
from corazones.players.arena.deal import ArenaMatch
from corazones.rules.presets import PRESETS
from corazones.rules.tricks import winning_play

from .releases import add_release_option

SEED, DEALS = 1901, {"intermediate": 400, "expert": 400, "master": 40}

Blunder = Callable[[View, Card], bool]


def takes(view: View, card: Card) -> bool:
    return winning_play((*view.trick, (view.seat, card)))[0] == view.seat


def costly(rules: Rules, card: Card) -> bool:
    """Worth 3 points of 26 or more. Under house values the queen is left out."""
    return 26 * rules.scores[card] >= 3 * rules.moon_points and (card.name == "QS") != bool(
        rules.values
    )


def last_with_no_moon(view: View) -> bool:
    return len(view.trick) == view.rules.seats - 1 and sum(map(bool, view.points)) > 1


def overtakes_a_costly_card(view: View, card: Card) -> bool:
    on_table = any(costly(view.rules, played) for _, played in view.trick)
    return on_table and takes(view, card) and last_with_no_moon(view)


def wins_with_a_costly_card(view: View, card: Card) -> bool:
    rules = view.rules
    cheap = (26 * rules.scores[it] < 3 * rules.moon_points for it in view.legal)
    return costly(rules, card) and any(cheap) and takes(view, card) and last_with_no_moon(view)


def gives_a_bonus_away(view: View, card: Card) -> bool:
    """Where another card loses the trick as well, and no card that is out would beat the bonus."""
    if view.rules.scores[card] >= 0:
        return False
    ducks = [it for it in view.legal if not takes(view, it)]
    beaten = any(it.suit == card.suit and it > card for it in view.unseen)
    return card in ducks and len(ducks) > 1 and not beaten


def leaves_a_bonus_uncashed(view: View, card: Card) -> bool:
    scores = view.rules.scores
    clean = len(view.trick) == view.rules.seats - 1 and not any(scores[it] for _, it in view.trick)
    return (
        clean and scores[card] >= 0 and any(scores[it] < 0 for it in view.legal if takes(view, it))
    )


COSTLY, BONUS = ("classic", "black_maria", "hooligan"), ("omnibus", "omnibus_ten")
KINDS: dict[Blunder, tuple[str, ...]] = {
    overtakes_a_costly_card: COSTLY,
    wins_with_a_costly_card: COSTLY,
    gives_a_bonus_away: BONUS,
    leaves_a_bonus_uncashed: BONUS,
}


def is_a_chance(view: View, blunder: Blunder) -> bool:
    """Whether one legal card is that blunder and another is not."""
    return view.phase == "play" and len({blunder(view, card) for card in view.legal}) == 2


def views(game: Game, player: Player) -> Iterator[View]:
    """Each turn of a hand in which the player has every seat."""
    while game.turn is not None and not game.scores:
        yield (view := game.view(game.turn))
        game = game.apply(player.choose(view))


def report(preset: str, level: str, deals: int, players: dict[str, Player]) -> None:
    kinds = [kind for kind, presets in KINDS.items() if preset in presets]
    match, counts = ArenaMatch(level, level, deals, SEED, PRESETS[preset]), Counter[object]()
    for deal in range(deals):
        for view in views(match.opening(deal), players["checkout"]):
            for kind in (kind for kind in kinds if is_a_chance(view, kind)):
                counts[kind] += 1
                for name, player in players.items():
                    counts[kind, name] += kind(view, *player.choose(view))
    for kind in kinds:
        made = ", ".join(f"{name} {counts[kind, name]}" for name in players)
        print(f"{level:13}{preset:12}{kind.__name__:25}{made}, of {counts[kind]}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_release_option(parser)
    parser.add_argument("--levels", nargs="+", choices=DEALS, default=["intermediate", "expert"])
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    computers = {"checkout": computer} | ({"release": options.release} if options.release else {})
    with threadpool_limits(1):
        for level in options.levels:
            players = {name: make(level, seed=SEED) for name, make in computers.items()}
            for preset in (*COSTLY, *BONUS):
                report(preset, level, 2 if options.quick else DEALS[level], players)


if __name__ == "__main__":
    main()
