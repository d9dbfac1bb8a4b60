"""Starting a game, moving in it, taking a move back, and giving up."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..rules.cards import Card, Cards, UnknownCard, make_cards
from ..rules.game import Game
from ..rules.legal import IllegalMove, Reason
from ..rules.levels import Level, Standing
from ..rules.options import Rules
from .finishing import can_finish
from .refusals import Conflict, Refused
from .sitting import BEFORE_THE_DEAL, SEAT, Host, SingleHand, Sitting


def start(host: Host, rules: Rules, level: Level, *, ranked: bool = False) -> Sitting:
    if ranked and not rules.standard:
        raise Conflict("ranked_needs_standard_rules")
    game = Game.new(rules, seed=host.new_seed())
    return sit_down(host, game, level, "ranked" if ranked else "casual")


def sit_down(
    host: Host, game: Game, level: Level, standing: Standing, single_hand: SingleHand | None = None
) -> Sitting:
    """A new sitting for a game at any point, played up to the player's turn."""
    moves = len(game.hand.record.moves)
    sitting = Sitting(
        id=host.new_id(),
        game=game,
        level=level,
        standing=standing,
        computer_seed=host.new_seed(),
        started=host.time,
        played=host.time,
        single_hand=single_hand,
        told_from=None if game.over else (game.hand.number, moves or BEFORE_THE_DEAL),
    )
    return replace(sitting, game=with_replies(sitting, host, game))


def move(sitting: Sitting, host: Host, version: int, names: Sequence[str]) -> Sitting:
    """The player's move and the computers' replies."""
    try:
        cards = tuple(sorted(Card.parse(name) for name in names))
    except UnknownCard as error:
        check_turn(sitting, version)
        raise IllegalMove(Reason.UNKNOWN_CARD, card=error.text) from None

    def change() -> Sitting:
        return _played(sitting, with_replies(sitting, host, _apply(sitting, sitting.game, cards)))

    return _once(sitting, host, version, f"move {make_cards(cards)}", change)


def finish(sitting: Sitting, host: Host, version: int) -> Sitting:
    """Play out, with ordinary moves, a hand whose score can no longer change."""

    def change() -> Sitting:
        game = sitting.game
        if not can_finish(game.view(SEAT)):
            raise Refused("hand_not_decided")
        while len(game.past) == len(sitting.game.past):
            game = with_replies(sitting, host, _apply(sitting, game, game.view(SEAT).legal[:1]))
        return _played(sitting, game)

    return _once(sitting, host, version, "finish", change)


def undo(sitting: Sitting, host: Host, version: int) -> Sitting:
    """Take back the player's last move of the open hand, and its replies. This is help."""

    def change() -> Sitting:
        moves = moves_before_own(sitting.game)
        if moves is None:
            raise Refused("nothing_to_undo")
        return rewound(sitting, sitting.game.position(sitting.game.hand.number, moves))

    return _once(sitting, host, version, "undo", change)


def give_up(sitting: Sitting, host: Host) -> Sitting:
    if sitting.given_up:
        return sitting
    if sitting.game.over:
        raise Conflict("game_over")
    return replace(
        sitting, given_up=True, played=host.time, last_request="", told_from=None, earned=None
    )


def take_help(sitting: Sitting) -> Sitting:
    """Set the one-way flag. The host commits it before it sends the help."""
    if sitting.helped or not sitting.open:
        return sitting
    standing: Standing = "casual" if sitting.standing == "ranked" else sitting.standing
    return replace(sitting, helped_from=len(sitting.game.past), standing=standing)


def rewound(sitting: Sitting, game: Game) -> Sitting:
    """The sitting at another point of its open hand."""
    return replace(take_help(sitting), game=game, told_from=None, earned=None)


def check_turn(sitting: Sitting, version: int) -> None:
    if version != sitting.version:
        raise Conflict("stale_version", version=sitting.version)
    if not sitting.open:
        raise IllegalMove(Reason.GAME_OVER)


def moves_before_own(game: Game) -> int | None:
    """How many moves of the open hand came before the player's latest; None if they made none."""
    hand = game.hand
    own = [at for at, (seat, _) in enumerate(hand.plays) if seat == SEAT]
    if own:
        return sum(map(bool, hand.passes)) + own[-1]
    return sum(map(bool, hand.passes[:SEAT])) if hand.passes[SEAT] else None


def with_replies(sitting: Sitting, host: Host, game: Game) -> Game:
    """The game after the computers have moved, up to the player's turn."""
    rival = host.computer(sitting.level, sitting.computer_seed)
    while game.turn is not None and game.turn != SEAT:
        game = _apply(sitting, game, rival.choose(game.view(game.turn)))
    return game


def _apply(sitting: Sitting, game: Game, cards: Cards) -> Game:
    hand = game.hand.apply(cards)
    after = game.with_hand(hand)
    # A game is over when its last hand is, so leaving that hand in place ends this one.
    return after._replace(hand=hand) if sitting.single_hand else after


def _played(sitting: Sitting, game: Game) -> Sitting:
    before = sitting.game.hand
    told_from = (before.number, len(before.record.moves))
    return replace(sitting, game=game, told_from=told_from, earned=None)


def _once(
    sitting: Sitting, host: Host, version: int, request: str, change: Callable[[], Sitting]
) -> Sitting:
    """Make a change at its version. The same request again returns the same sitting."""
    request = f"{version} {request}"
    if request == sitting.last_request:
        return sitting
    check_turn(sitting, version)
    return replace(change(), version=version + 1, last_request=request, played=host.time)
