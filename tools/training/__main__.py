"""Train the network: first by self-play one decision deep, and then on the values of its own search.

The folder gets weights.bin and a checkpoint after each stage. Stop at any time: the same command carries on.
"""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from game.computer import features as f
from tools.training.fit import ERROR_WEIGHTS, fit
from tools.training.labels import TRACE, label_games
from tools.training.search import LIKE_LEVEL_6, workspace
from tools.training.selfplay import train
from tools.training.tables import Floats, Ints
from tools.training.weights import aligned, packed, unpacked, widened

FIRST = Path(__file__).with_name("first.bin")
STAGE = 20_000
RATE = 2e-6
COOLING = 0.5
"""In each kind of training, the rate falls to nothing over this last share of the stages."""


def _options() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--start", type=Path, default=FIRST, help="the weights to begin with (first.bin)")
    parser.add_argument("--games", type=int, default=2_200_000, help="one decision deep (2,200,000)")
    parser.add_argument(
        "--generations", type=int, default=0, help="of searched labels, each from the last one's network"
    )
    parser.add_argument("--generation-games", type=int, default=500, metavar="GAMES")
    parser.add_argument("--depth", type=int, default=7, help="how many decisions a label looks ahead (7)")
    parser.add_argument("--rate", type=float, default=RATE, help="of learning from searched labels")
    parser.add_argument("--seed", type=int, default=1)
    return parser


def _cooled(rate: float, stage: int, stages: int) -> float:
    return rate * min(1, (stages - stage - 0.5) / (COOLING * stages))


def _run_stage(args: argparse.Namespace, stage: int, facts: Floats, windows: Floats, visits: Ints) -> str:
    """Changes the arrays, and says how it went. A stage depends on nothing else but the options."""
    shallow_stages, seed = -(-args.games // STAGE), 1000 * args.seed + stage
    if stage < shallow_stages:
        games = min(STAGE, args.games - stage * STAGE)
        error, score, empty = train(facts, windows, visits, games, _cooled(RATE, stage, shallow_stages), seed)
        return f"error {error:.2f}, score {score:.1f}, empty {empty:.1f}"
    samples = label_games(workspace(facts, windows, LIKE_LEVEL_6), args.generation_games, args.depth, TRACE, seed)
    rate = _cooled(args.rate, stage - shallow_stages, args.generations)
    place, choice, position = fit(facts, windows, visits, samples, rate, ERROR_WEIGHTS, seed)
    return f"{len(samples)} labels, errors of place {place:.3f}, choice {choice:.3f}, position {position:.3f}"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _options()
    args = parser.parse_args(arguments)
    options = " ".join(f"{name}={value}" for name, value in vars(args).items() if name != "folder")
    checkpoint, unfinished = args.folder / "checkpoint.npz", args.folder / "unfinished.npz"
    if checkpoint.exists():
        with np.load(checkpoint) as saved:
            if saved["options"] != options:
                parser.error(f"{args.folder} holds a run with other options: {saved['options']}")
            facts, windows = aligned(saved["facts"]), aligned(saved["windows"])
            visits, done = saved["visits"], int(saved["done"])
    else:
        args.folder.mkdir(parents=True, exist_ok=True)
        facts, windows = widened(*unpacked(args.start.read_bytes()), args.seed)
        visits, done = np.ones(f.FACTS + f.WINDOW_ROWS + 1, np.int64), 0
    stages = -(-args.games // STAGE) + args.generations
    for stage in range(done, stages):
        figures = _run_stage(args, stage, facts, windows, visits)
        (args.folder / "weights.bin").write_bytes(packed(facts, windows))
        np.savez(unfinished, options=options, facts=facts, windows=windows, visits=visits, done=stage + 1)
        unfinished.replace(checkpoint)
        print(f"{stage + 1}/{stages} {time.process_time():.0f} s: {figures}", flush=True)


if __name__ == "__main__":
    main()
