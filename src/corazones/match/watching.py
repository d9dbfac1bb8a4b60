"""What someone who has no seat is shown of a shared match. It is made from the public hand."""

from dataclasses import replace

from ..coach.position import position
from ..rules.hand import from_seat
from ..rules.view import view_of
from .events import events, public
from .model import Match, Pov
from .state import State, public_fields, shared, with_persons_turn


def watchers_state(match: Match, seat: int, cursor: int | None) -> State:
    """Turned so that `seat` is seat 0. Its events run from `cursor`, and with none it has none."""
    pov = Pov(match, seat)
    hand = pov.hand
    view = with_persons_turn(view_of(public(hand), 0, from_seat(match.game.totals, seat)), pov)
    if not match.open:
        view = view._replace(phase="over", turn=None)
    shown = replace(position(view, with_bonuses=True), held=[len(cards) for cards in hand.held])
    return State(
        **vars(shown),
        **public_fields(pov),
        version=0,
        helped=False,
        given_up=False,
        why_not={},
        can_undo=False,
        can_finish=False,
        finish_points=None,
        finish_shooter=None,
        count=None,
        ranked_result=None,
        events=events(pov, cursor, watching=True),
        shared=shared(pov, watching=True),
    )
