"""Reaching a position by the API, where tapping the way there would show nothing new."""

from .progress.careers import play_until


def end_hand(table):
    """Plays the hand on the table to its summary. Only the last card is tapped."""
    play_until(table, table.state(), lambda state: len(state["hand"]) == 1)
    table.reload()
    table.play()
