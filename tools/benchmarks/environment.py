"""The time of a step in our PettingZoo environment, over that in PettingZoo's Connect Four. The target is 2."""

import sys
import time
from statistics import median
from typing import Any

import numpy as np
from pettingzoo.classic import connect_four_v3

from game.env import env

ROUNDS, STEPS, TARGET = 9, 4000, 2


def microseconds_a_step(environment: Any, seed: int) -> float:
    """Of CPU time in PettingZoo's usual loop: resetting, observing, choosing a legal move at random, and making it."""
    chance, steps, started = np.random.default_rng(seed), 0, time.process_time()
    while steps < STEPS:
        environment.reset(seed=seed * STEPS + steps)
        for _ in environment.agent_iter():
            seen, _, ended, cut, _ = environment.last()
            environment.step(None if ended or cut else chance.choice(np.flatnonzero(seen["action_mask"])))
            steps += not (ended or cut)
    return 1e6 * (time.process_time() - started) / steps


def main() -> int:
    pair = env(), connect_four_v3.env()
    rounds = [[microseconds_a_step(environment, seed) for environment in pair] for seed in range(ROUNDS)]
    ours, theirs = (median(column) for column in zip(*rounds))
    print(
        f"A step: Patchwork {ours:.0f} us, connect_four_v3 {theirs:.0f} us, ratio {ours / theirs:.2f} (target {TARGET})"
    )
    return int(ours > TARGET * theirs)


if __name__ == "__main__":
    sys.exit(main())
