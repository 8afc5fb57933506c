"""Train the evaluation from nothing, and write its weights."""

import argparse
import time
from pathlib import Path

import numpy as np

from game.computer import features as f
from tools.training.selfplay import train
from tools.training.tables import WINDOWS, Floats

SHIPPED = Path(__file__).parents[2] / "game/computer/weights.bin"
STAGES = 60
FIRST_RATE, LAST_RATE = 1.2e-5, 4e-7


def first_facts(seed: int) -> Floats:
    """Random weights that vary smoothly with each quantity, so that neighbouring values start alike."""
    chance = np.random.default_rng(seed)
    facts = chance.normal(0, 0.03, (f.FACTS, 2 * f.LANES))
    starts = [f.TIME, f.BUTTONS, f.INCOME, f.EMPTY, f.RACE, f.GAP]
    for start, end in zip(starts, starts[1:], strict=False):
        size = (end - start) // 2
        for role in range(2):
            slopes = chance.normal(0, 1, 2 * f.LANES) * np.repeat([0.5, 1.5] if role else [1.5, 0.5], f.LANES)
            facts[start + role * size : start + (role + 1) * size] += np.outer(np.linspace(-0.5, 0.5, size), slopes)
    return facts.astype(np.float32)


def packed(facts: Floats, windows: Floats) -> bytes:
    """The weights as 16-bit numbers offset by 0x8080: all the high bytes, then all the low ones, which gzips best."""
    numbers = np.rint(np.concatenate([facts.ravel(), windows.ravel()]) * f.POINT).astype(np.int64) + 0x8080
    return (numbers >> 8).astype(np.uint8).tobytes() + (numbers & 255).astype(np.uint8).tobytes()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("--games", type=int, default=2_400_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=SHIPPED)
    args = parser.parse_args()
    facts, windows = first_facts(args.seed), np.zeros((WINDOWS, f.LANES), np.float32)
    visits = np.ones(f.FACTS + WINDOWS + 1, np.int64)
    started = time.monotonic()
    for stage, rate in enumerate(np.geomspace(FIRST_RATE, LAST_RATE, STAGES)):
        error, score, empty = train(facts, windows, visits, args.games // STAGES, rate, args.seed * STAGES + stage)
        args.output.write_bytes(packed(facts, windows))
        seconds = time.monotonic() - started
        print(
            f"{stage + 1}/{STAGES} {seconds:.0f} s: error {error:.2f}, score {score:.1f}, empty {empty:.1f}", flush=True
        )


main()
