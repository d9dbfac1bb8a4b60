import pytest

from corazones.players.arena.deal import ArenaMatch
from corazones.players.arena.match import play_match
from corazones.players.network import weights
from corazones.players.network.kinds import KINDS
from corazones.players.network.model import SHIPPED, Model
from corazones.players.par import par
from corazones.players.search import search
from harness.positions import set_up


@pytest.fixture
def smaller(tmp_path):
    """The shipped model, with its rollout policy for an expert."""
    names = ("understudy", "guesser", "memory", "chances")
    networks = {name: SHIPPED.network(name) for name in names}
    networks["expert"] = networks["understudy"]
    weights.write_networks(tmp_path / "weights.zip", networks, {"seed": 7})
    return Model(tmp_path / "weights.zip")


def test_a_model_has_its_settings_and_an_id_of_its_own(smaller):
    assert smaller.settings == {"seed": 7}
    assert smaller.id != SHIPPED.id == Model().id


def test_the_search_par_and_the_arena_use_the_model_that_they_are_handed(smaller):
    game = set_up("2C 9C KC 4D 8D AD 3S 9S QS 2H 7H TH KH", hand=1)
    assert search(game.view(0), effort=0.02, model=smaller) != search(game.view(0), effort=0.02)
    assert par(game.hand.deal, game.rules, 1, model=smaller) != par(game.hand.deal, game.rules, 1)
    assert play_match(ArenaMatch(f"expert@{smaller.weights}", "expert", deals=3), 1).margin != 0
    assert play_match(ArenaMatch(f"expert@{SHIPPED.weights}", "expert", deals=1), 1).margin == 0


def test_weights_for_other_inputs_are_refused(tmp_path):
    networks = {"expert": SHIPPED.network("chances")}
    weights.write_networks(tmp_path / "other.zip", networks, {}, "planes-9")
    with pytest.raises(ValueError, match="trained on the inputs planes-9"):
        Model(tmp_path / "other.zip").network("expert")


def test_the_shipped_rivals_are_the_kinds_that_the_search_knows():
    assert tuple(weights.read_settings(SHIPPED.rivals)["kinds"]) == KINDS
