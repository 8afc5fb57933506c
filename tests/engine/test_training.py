"""The trainer needs Numba, which only --all installs, so it is imported inside the tests."""

import pytest

pytestmark = pytest.mark.long


def shipped():
    from tools.training import weights

    return weights.unpacked(weights.SHIPPED.read_bytes())


def workspace(network):
    from tools.training import search

    return search.workspace(*network, search.LIKE_LEVEL_6)


def test_a_run_that_is_stopped_and_resumed_gives_the_same_weights(tmp_path, monkeypatch, capsys):
    from tools.training import __main__ as training

    def run(folder, seed="1"):
        sizes = ["--games", "30", "--generations", "3", "--generation-games", "4", "--depth", "2"]
        training.main([str(tmp_path / folder), *sizes, "--rate", "1e-4", "--seed", seed])
        return (tmp_path / folder / "weights.bin").read_bytes()

    def interrupt_the_third(args, stage, *arrays):
        figures = run_stage(args, stage, *arrays)
        if stage == 2:
            raise KeyboardInterrupt
        return figures

    whole, run_stage = run("whole"), training._run_stage
    with monkeypatch.context() as patch:
        patch.setattr(training, "_run_stage", interrupt_the_third)
        with pytest.raises(KeyboardInterrupt):
            run("stopped")
    assert (tmp_path / "stopped/weights.bin").read_bytes() != whole
    capsys.readouterr()
    assert run("stopped") == whole != run("other", seed="2")
    assert capsys.readouterr().out.startswith("3/4")

    with pytest.raises(SystemExit):
        run("whole", seed="2")
    assert "holds a run with other options" in capsys.readouterr().err


def test_with_a_whole_trace_the_best_labels_of_a_game_are_its_result():
    import numpy as np

    from tools.training.labels import label_games

    agreeing = 0
    for seed in range(12):
        samples = label_games(workspace(shipped()), 1, 2, 1.0, seed)
        bests = np.maximum.reduceat(samples["label"], np.nonzero(samples["first"])[0])
        assert bests[-1] == round(bests[-1])
        agreeing += np.allclose(abs(bests), abs(bests[-1]), atol=0.01)
    assert 0 < agreeing < 12  # A random move cuts the trace, and most games have one.


def test_searched_labels_mend_a_damaged_network():
    import numpy as np

    from game.computer import features as f
    from tools.training.fit import ERROR_WEIGHTS, fit
    from tools.training.labels import TRACE, label_games
    from tools.training.trial import paired_leads

    def lead():
        return paired_leads(workspace(damaged), workspace(shipped()), (2, 2), 100, 7).mean()

    damaged = facts, windows = shipped()
    assert lead() == 0
    windows[:] = 0
    before = lead()
    samples = label_games(workspace(shipped()), 200, 1, TRACE, 1)
    visits = np.ones(f.FACTS + f.WINDOW_ROWS + 1, np.int64)
    errors = [fit(facts, windows, visits, samples, 1e-5, ERROR_WEIGHTS, seed) for seed in range(3)]
    assert all(last < first for first, last in zip(errors[0], errors[-1]))
    assert before < -4
    assert lead() > before / 2
