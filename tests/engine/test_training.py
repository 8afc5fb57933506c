"""The trainer needs Numba, which only --all installs, so it is imported inside the tests."""

import os
import subprocess
import sys

import pytest

from tests.support.games import ROOT, edges_touching, random_game

pytestmark = pytest.mark.long


def shipped():
    from tools.training import weights

    return weights.unpacked(weights.SHIPPED.read_bytes())


def workspace(network):
    from tools.training import search, workspace

    return workspace.workspace(*network, search.LIKE_LEVEL_6)


def test_a_run_that_is_stopped_and_resumed_gives_the_same_weights(tmp_path, monkeypatch, capsys):
    from tools.training import __main__ as training

    def run(folder, seed="1"):
        sizes = ["--games", "4", "--generations", "3", "--generation-games", "4", "--depth", "2"]
        training.main([str(tmp_path / folder), *sizes, "--rate", "0.1", "--seed", seed])
        return (tmp_path / folder / "weights.bin").read_bytes()

    def interrupt_the_third(facts, windows, games, depth, seed):
        if seed == 1_000_003:
            raise KeyboardInterrupt
        return gradients(facts, windows, games, depth, seed)

    monkeypatch.setattr(training, "_SAVE_EVERY", 1)
    monkeypatch.setattr(training, "_MEASURING_BATCHES", 2)
    whole, gradients = run("whole"), training._gradients
    with monkeypatch.context() as patch:
        patch.setattr(training, "_gradients", interrupt_the_third)
        with pytest.raises(KeyboardInterrupt):
            run("stopped")
    assert (tmp_path / "stopped/weights.bin").read_bytes() != whole
    capsys.readouterr()
    assert run("stopped") == whole != run("other", seed="2")
    assert capsys.readouterr().out.startswith("3/4")

    with pytest.raises(SystemExit):
        run("whole", seed="2")
    assert "holds a run with other options" in capsys.readouterr().err


def test_a_step_is_the_same_with_any_number_of_cores():
    script = """
from tools.training.optimizer import Whitener
import numpy
gradients = list(numpy.random.default_rng(1).standard_normal((4, 600, 128), numpy.float32))
print(Whitener(gradients).step(gradients[0]).tobytes().hex())
"""
    steps = {
        subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=os.environ | {"OPENBLAS_NUM_THREADS": n})
        for n in "12"
    }
    assert len(steps) == 1


def test_with_a_whole_trace_the_best_labels_of_a_game_are_its_result_and_what_its_mistakes_threw_away():
    import numpy as np

    from tools.training.labels import label_games

    agreeing = 0
    for seed in range(20):
        samples = label_games(workspace(shipped()), 1, 2, 1.0, seed)
        bests = np.maximum.reduceat(samples.labels, samples.starts[:-1])
        assert bests[-1] == round(bests[-1])
        agreeing += np.allclose(abs(bests), abs(bests[-1]), atol=0.01)
    assert 0 < agreeing < 20  # Some games have a move that was made to explore.


def test_the_compiled_search_finds_the_snuggest_places():
    from game import PATCHES
    from game.computer.contact import placements, snuggest
    from game.rules.quilt import ALL_SQUARES
    from tools.training import rules, tables

    space = workspace(shipped())
    for quilt in [random_game(seed, 8 * seed).position.players[0].quilt for seed in range(4)]:
        for patch, letter in enumerate(PATCHES):
            count = rules.snuggest(space, patch, *tables.halves(ALL_SQUARES ^ quilt), 12)
            every, plain = placements(letter), snuggest(letter, quilt, 999)
            found = [every[(entry & 0xFFFF) - tables.FIRST_PLACEMENT[patch]] for entry in space.found[:count]]
            assert len(set(found)) == min(12, len(plain))
            assert set(found) <= set(plain)
            contacts = [entry >> 16 for entry in space.found[:count]]
            assert contacts == [edges_touching(mask, quilt) for mask in plain[:12]]


def test_training_mends_a_damaged_network(tmp_path, monkeypatch):
    from tools.training import __main__ as training
    from tools.training import weights
    from tools.training.trial import paired_leads

    def lead(network):
        return paired_leads(workspace(network), workspace(shipped()), (2, 2), 100, 7).mean()

    damaged = _, windows = shipped()
    assert lead(damaged) == 0
    windows[:] = 0
    (tmp_path / "damaged.bin").write_bytes(weights.packed(*damaged))
    monkeypatch.setattr(training, "_MEASURING_BATCHES", 40)
    sizes = ["--generations", "300", "--generation-games", "64", "--depth", "1", "--rate", "0.01"]
    training.main([str(tmp_path), "--start", str(tmp_path / "damaged.bin"), *sizes])
    assert lead(damaged) < -4
    assert lead(weights.unpacked((tmp_path / "weights.bin").read_bytes())) > lead(damaged) / 2
