import os
import random
import shlex

import pytest

if not os.environ.get("CI"):
    pytest.importorskip("torch", reason="Training needs torch.")

import torch
import typer
from typer.testing import CliRunner

from corazones import Game, Rules, computer
from corazones.players.engine.hand import MAX_SEATS, SEATS, decided
from corazones.players.engine.rows import dealt_row
from corazones.players.kernel.draws import rng_for
from corazones.players.network.any_table import ENCODING
from corazones.players.network.forward import card_scores
from corazones.players.network.model import Model
from corazones.players.network.policy import new_policy
from corazones.players.network.weights import read_settings
from corazones.players.search import search
from harness.house_rules import OTHER_TABLES
from training.any_table import __main__ as command
from training.any_table.games import Games
from training.any_table.mixes import blank_row
from training.any_table.models import Player
from training.any_table.run import Run
from training.any_table.settings import Settings
from training.any_table.sparse import add_rows

torch.set_num_threads(1)


def test_the_layer_of_bits_gives_the_sums_and_slopes_of_a_dense_one():
    torch.manual_seed(1)
    planes, weights = torch.randint(1 << 52, (7, 2)), torch.randn(104, 24, requires_grad=True)
    bits, start = (planes[..., None] >> torch.arange(52) & 1).flatten(1).float(), torch.randn(7, 24)
    sparse, dense = add_rows(start.clone(), weights, planes), start + bits @ weights
    assert torch.allclose(sparse, dense, atol=1e-4)
    slopes = [torch.autograd.grad(it.square().sum(), weights)[0] for it in (sparse, dense)]
    assert torch.allclose(*slopes, atol=1e-3)


def test_every_table_is_played_out_and_the_player_that_ships_scores_as_the_one_that_trains():
    torch.manual_seed(1)
    rng, player, games, firsts = random.Random(1), Player(), Games(4), []
    player.head.linears[1].weight.data *= 30

    @torch.no_grad()
    def choose(decisions):
        logits, _ = player(games, decisions)
        firsts.append((games.rows[games.who[decisions[0]] // MAX_SEATS].tolist(), logits[0]))
        return logits.argmax(1)

    blanks = [blank_row(rules, rng, late=0) for rules in OTHER_TABLES.values()]
    games.play(torch.tensor(blanks), rng_for(1), choose)
    for row, rewards in zip(games.rows.tolist(), games.rewards, strict=True):
        assert decided(row)
        assert rewards[: row[SEATS]].sum().abs() < 1e-4 < rewards.abs().max()
    for row, logits in firsts[::5]:
        shipped = torch.tensor([*card_scores(player.rounded(), row).values()]).log_softmax(0)
        assert torch.allclose(shipped, logits[: len(shipped)], atol=0.03)
    assert firsts[0][1][:8].std() > 0.1


def test_a_run_that_stops_and_goes_on_ends_as_its_recorded_command_does(tmp_path, monkeypatch):
    monkeypatch.setattr("training.any_table.run.ROUNDS_A_POINT", 1)
    settings = Settings(hands=24, imitated=8, tables=8, seed=3, sixes=12, league=2)
    next(Run(tmp_path, settings).points())
    run = Run(tmp_path, settings)
    assert [point["hands"] for point in run.points()] == [16, 24]
    assert (tmp_path / "rival.pt").exists()
    assert run.learner.games.rival_seats.any()
    run.export()
    written, app = tmp_path / "any_table.zip", typer.Typer()
    app.command()(command.train)
    _, _, _, _, *flags = shlex.split(read_settings(written, ENCODING)["command"])
    assert CliRunner().invoke(app, [str(tmp_path / "again"), *flags]).exit_code == 0
    assert (tmp_path / "again" / written.name).read_bytes() == written.read_bytes()
    view = Game.new(Rules(seats=6), seed=1).view(0)
    assert search(view, effort=0.02, model=Model(any_table=written)) != search(view, effort=0.02)


def test_a_run_starts_after_a_finished_one_and_records_both_commands(tmp_path):
    first, app = Run(tmp_path / "first", Settings(hands=8, imitated=0, tables=8)), typer.Typer()
    app.command()(command.train)
    flags = [str(tmp_path / "second"), "--hands", "8", "--tables", "8", "--learning-rate", "0"]
    flags += ["--after", str(first.folder)]
    assert CliRunner().invoke(app, flags).exit_code == 2
    list(first.points())
    first.export()
    assert CliRunner().invoke(app, flags).exit_code == 0
    second = Run(tmp_path / "second", first.settings).learner.player
    assert torch.equal(second.state_rows, first.learner.player.state_rows)
    recorded = read_settings(tmp_path / "second" / "any_table.zip", ENCODING)["command"]
    assert recorded.startswith(first.settings.command)
    assert recorded.count("--imitated 0") == 2
    assert recorded.endswith("--after BEFORE")


def test_a_hand_played_elsewhere_teaches_the_cards_that_were_played():
    rules, games, cards = Rules(seats=6), Games(1), []
    game = Game.new(rules, seed=4)
    row = dealt_row(game.hand.deal, rules, game.hand.pass_offset, None, rules.no_scores)
    while not game.scores:
        cards += (move := computer("intermediate").choose(game.view(game.turn)))
        game = game.apply(move)
    games.add(row, cards)

    def taught(decision):
        _, choices = games.choices(torch.tensor([decision]))
        return games.cards[choices][games.taught[choices] == 1].tolist()

    picks = range(3 * rules.seats)
    assert [taught(pick) for pick in picks] == [cards[pick : pick // 3 * 3 + 3] for pick in picks]
    for play in range(len(picks), games.decisions):
        assert 0 < len(taught(play)) < games.first[play + 1] - games.first[play]
    assert any(len(taught(play)) > 1 for play in range(len(picks), games.decisions))
    with pytest.raises(ValueError, match="room for only 1"):
        games.add(row, cards)


def test_the_seats_of_the_league_are_played_and_not_learnt_from():
    games, blank = Games(1), blank_row(Rules(seats=6), random.Random(1))
    games.rival, games.rival_seats[0] = new_policy(Player().rounded()), 0b010110
    games.play(torch.tensor([blank]), rng_for(1), torch.zeros_like)
    assert decided(games.rows[0].tolist())
    assert {*games.who[: games.decisions].tolist()} == {0, 3, 5}
