"""Train the network on the values of its own search. Each generation plays some games, and takes one step.

The folder gets weights.bin and a checkpoint every hundred generations. Stop at any time: the same command carries on.
"""

import argparse
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import reduce
from pathlib import Path

import numpy as np

from tools.training.gradient import ERROR_WEIGHTS, gradient
from tools.training.labels import TRACE, label_games
from tools.training.optimizer import Whitener
from tools.training.search import LIKE_LEVEL_6
from tools.training.tables import WINDOW_ROWS, Floats
from tools.training.weights import packed, unpacked
from tools.training.workspace import workspace

FIRST = Path(__file__).with_name("first.bin")
DEPTHS = [4, 4, 4, 4, 4, 4, 4, 6, 6, 8]
_SAVE_EVERY = 100
_THREADS = 4
"""A generation's games are always split so many ways, so that the weights do not depend on the number of cores."""
_MEASURING_BATCHES, _MEASURING_GAMES, _MEASURING_DEPTH = 200, 32, 3
_WARMING, _COOLING = 20, 0.8
"""The rate rises over so many generations, and falls to nothing over this last share of them."""
_WINDOW_RATE = 0.1
"""Against the facts' rate. A position has more windows than facts, and many of them are alike."""
_USED_WINDOWS = np.unique(WINDOW_ROWS)


def _options() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--start", type=Path, default=FIRST, help="the weights to begin with (first.bin)")
    parser.add_argument("--games", type=int, default=0, help="to play first, one decision deep (0)")
    parser.add_argument("--generations", type=int, default=9000, help="(9,000)")
    parser.add_argument("--generation-games", type=int, default=128, metavar="GAMES", help="(128)")
    parser.add_argument(
        "--depth", type=int, nargs="+", default=DEPTHS, help="how far labels look, in equal shares of the generations"
    )
    parser.add_argument("--rate", type=float, default=0.002, help="of learning (0.002)")
    parser.add_argument("--seed", type=int, default=1)
    return parser


def _gradients(facts: Floats, windows: Floats, games: int, depth: int, seed: int) -> tuple[Floats, Floats, Floats]:
    """From so many new games: for the facts, for the windows in use, and the mean squares of the errors."""

    def share(thread: int) -> tuple[Floats, Floats, Floats]:
        space = workspace(facts, windows, LIKE_LEVEL_6)
        samples = label_games(space, (games + thread) // _THREADS, depth, TRACE, (_THREADS * seed + thread) % 2**32)
        return gradient(space, samples, ERROR_WEIGHTS)

    with ThreadPoolExecutor(_THREADS) as pool:
        shares = list(pool.map(share, range(_THREADS)))
    of_facts, of_windows, squares = [reduce(np.add, parts) for parts in zip(*shares, strict=True)]
    return of_facts / games, of_windows[_USED_WINDOWS] / games, squares / _THREADS


def _whiteners(facts: Floats, windows: Floats, seed: int) -> list[Whitener]:
    seeds = range(seed - _MEASURING_BATCHES, seed)
    batches = [_gradients(facts, windows, _MEASURING_GAMES, _MEASURING_DEPTH, each) for each in seeds]
    return [Whitener([batch[table] for batch in batches]) for table in range(2)]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _options()
    args = parser.parse_args(arguments)
    options = " ".join(f"{name}={value}" for name, value in vars(args).items() if name != "folder")
    checkpoint, unfinished = args.folder / "checkpoint.npz", args.folder / "unfinished.npz"
    saved = dict(np.load(checkpoint)) if checkpoint.exists() else {}
    if saved and saved["options"] != options:
        parser.error(f"{args.folder} holds a run with other options: {saved['options']}")
    args.folder.mkdir(parents=True, exist_ok=True)
    seed, (facts, windows) = 1_000_000 * args.seed, unpacked(args.start.read_bytes())
    for_facts, for_windows = _whiteners(facts, windows, seed)
    if saved:
        facts, windows, for_facts.units, for_windows.units = [saved[f"arr_{index}"] for index in range(4)]
    depths = [1] * (args.games // args.generation_games)
    depths += [args.depth[index * len(args.depth) // args.generations] for index in range(args.generations)]
    squares = []
    for done, depth in list(enumerate(depths, 1))[int(saved.get("done", 0)) :]:
        of_facts, of_windows, errors = _gradients(facts, windows, args.generation_games, depth, seed + done)
        rate = args.rate * min(1, done / _WARMING, (len(depths) + 1 - done) / (_COOLING * len(depths)))
        facts += rate * for_facts.step(of_facts)
        windows[_USED_WINDOWS] += rate * _WINDOW_RATE * for_windows.step(of_windows)
        squares.append(errors)
        if done % _SAVE_EVERY == 0 or done == len(depths):
            (args.folder / "weights.bin").write_bytes(packed(facts, windows))
            np.savez(unfinished, facts, windows, for_facts.units, for_windows.units, options=options, done=done)
            unfinished.replace(checkpoint)
            place, choice, position = np.sqrt(np.mean(squares, axis=0))
            figures = f"errors of place {place:.3f}, choice {choice:.3f}, position {position:.3f}"
            print(f"{done}/{len(depths)} {time.process_time():.0f} s, depth {depth}: {figures}", flush=True)
            squares.clear()


if __name__ == "__main__":
    main()
