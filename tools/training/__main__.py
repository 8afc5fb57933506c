"""Train the evaluation, starting from the narrower network in first.bin, and write its weights."""

import argparse
import time
from pathlib import Path

import numpy as np

from game.computer import features as f
from tools.training.selfplay import train
from tools.training.weights import packed, unpacked, widened

FIRST = Path(__file__).with_name("first.bin")
SHIPPED = Path(__file__).parents[2] / "game/computer/weights.bin"
STAGE = 20_000
RATE = 2e-6
COOLING = 0.5
"""The rate falls to nothing over this last share of the games."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("--games", type=int, default=2_200_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=SHIPPED)
    args = parser.parse_args()
    facts, windows = widened(*unpacked(FIRST.read_bytes()), args.seed)
    visits = np.ones(f.FACTS + f.WINDOW_ROWS + 1, np.int64)
    stages = -(-args.games // STAGE)
    for stage in range(stages):
        rate = RATE * min(1, (stages - stage - 0.5) / (COOLING * stages))
        games = min(STAGE, args.games - stage * STAGE)
        error, score, empty = train(facts, windows, visits, games, rate, 1000 * args.seed + stage)
        args.output.write_bytes(packed(facts, windows))
        figures = f"error {error:.2f}, score {score:.1f}, empty {empty:.1f}"
        print(f"{stage + 1}/{stages} {time.process_time():.0f} s: {figures}", flush=True)


main()
