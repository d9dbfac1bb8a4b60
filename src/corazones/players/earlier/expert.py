"""The expert of 0.1.0: the same network, with no guard."""

from ...rules.cards import Cards
from ...rules.view import View
from ..expert import Expert


class EarlierExpert(Expert):
    def choose(self, view: View) -> Cards:
        return self.favourite(view, view.legal)
