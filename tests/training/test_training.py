import os
import shlex

import pytest

if not os.environ.get("CI"):
    pytest.importorskip("torch", reason="Training needs torch.")

import torch
import typer
from typer.testing import CliRunner

from corazones import Game
from corazones.players.expert import Expert
from corazones.players.network.inputs import INPUTS
from corazones.players.network.matrices import dense
from corazones.players.network.model import SHIPPED, Model
from corazones.players.search import search
from training import __main__ as command
from training.export import load_stack
from training.matches import ONE_AGAINST_THREE, duplicate, favourites
from training.models import new_expert
from training.rivals import Imitation, train
from training.run import Run
from training.settings import Settings
from training.tables import Tables

# Its threads spin while they wait for one another, which is slow beside other tests.
torch.set_num_threads(1)

CPU = torch.device("cpu")
SETTINGS = Settings(hands=32, tables=16, batch=256)


def test_a_run_stops_goes_on_and_writes_weights_that_play(tmp_path):
    first = Run(tmp_path, SETTINGS, CPU)
    next(first.rounds())
    first.save()
    halfway = (tmp_path / "weights.zip").read_bytes()
    second = Run(tmp_path, SETTINGS, CPU)
    assert second.hands == 16
    assert torch.equal(*(run.networks.expert.linears[0].weight for run in (first, second)))
    assert len(list(second.rounds())) == 1
    second.save()
    assert (tmp_path / "weights.zip").read_bytes() != halfway
    assert (tmp_path / "curve.csv").read_text(encoding="utf-8").splitlines()[-1].startswith("32,")
    game = Game.new(seed=1)
    assert game.apply(Expert(model=Model(tmp_path / "weights.zip")).choose(game.view(0))).turn == 1


def test_the_command_kept_with_the_weights_repeats_the_run(tmp_path):
    first = Run(tmp_path / "first", Settings(hands=16, seed=5, tables=16, batch=256), CPU)
    list(first.rounds())
    first.save()
    model, app = Model(tmp_path / "first" / "weights.zip"), typer.Typer()
    app.command()(command.train)
    _, _, _, _, *flags = shlex.split(model.settings["command"])
    assert CliRunner().invoke(app, [str(tmp_path / "again"), *flags]).exit_code == 0
    assert Model(tmp_path / "again" / "weights.zip").id == model.id != SHIPPED.id


def test_imitating_the_rivals_writes_a_network_that_the_search_can_use(tmp_path):
    assert train(tmp_path, Imitation(hands=6, epochs=1)).isfinite().all()
    view, model = Game.new(seed=1).view(0), Model(rivals=tmp_path / "rivals.zip")
    assert search(view, effort=0.02, model=model) != search(view, effort=0.02)


def test_a_rival_learns_while_the_shipped_expert_stays_frozen(tmp_path):
    run = Run(tmp_path, Settings(hands=16, tables=16, batch=256, goal="moon"), CPU)
    list(run.rounds())
    shipped = load_stack("expert").linears[0].weight
    assert torch.equal(run.rivals[0].linears[0].weight, shipped)
    assert not torch.equal(run.networks.expert.linears[0].weight, shipped)


def test_a_moon_shooter_sits_alone_and_the_points_taken_explain_the_scores(tmp_path):
    games = Run(tmp_path, Settings(tables=64, goal="moon"), CPU).games
    games.play(load_stack("expert"), stakes=0)
    assert {seats.bit_count() for seats in games.tables.rival_seats.tolist()} == {3}
    tables = Tables(96, CPU)
    tables.deal()
    tables.play(favourites(tables, *[load_stack("expert")] * 2))
    taken, moon = tables.points_taken, tables.moons.any(1, keepdim=True)
    assert 0 < moon.sum() < 96
    assert torch.equal((26 - taken).where(moon, taken).float(), tables.scores)


def test_a_lone_seats_margin_is_the_others_mean_score_minus_its_own():
    torch.manual_seed(1)
    tables = Tables(32, CPU)
    result = duplicate(tables, load_stack("expert"), new_expert(), ONE_AGAINST_THREE)
    own = tables.scores[range(32), [0, 1, 2, 3] * 8]
    assert result.margin == pytest.approx(float(((tables.scores.sum(1) - own) / 3 - own).mean()))
    assert result.margin > 0


def test_torch_and_numpy_compute_the_shipped_network_alike():
    inputs = (torch.rand(8, INPUTS, generator=torch.Generator().manual_seed(1)) < 0.1).float()
    values = inputs.numpy()
    for layer in SHIPPED.network("expert"):
        values = dense(layer, values)
    assert load_stack("expert")(inputs).detach().numpy() == pytest.approx(values, abs=1e-3)
