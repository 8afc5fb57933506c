"""A quick match between two files of weights in the compiled search, to see if one is worth a real match."""

import argparse
from pathlib import Path

import numpy as np

from tools.training import network as n
from tools.training import search as s
from tools.training.rules import deal
from tools.training.tables import Ints, compiled_allocating
from tools.training.weights import SHIPPED, unpacked
from tools.training.workspace import Workspace, workspace


@compiled_allocating
def paired_leads(ours: Workspace, theirs: Workspace, depths: tuple[int, int], circles: int, seed: int) -> Ints:
    """Our final lead on each circle, moving first and moving second."""
    leads, start, (our_depth, their_depth) = np.zeros((circles, 2), np.int64), np.zeros(s.NODE, np.int64), depths
    for circle in range(circles):
        np.random.seed(seed + circle)
        deal(start)
        for seat in range(2):
            s.forget_places(ours)
            s.forget_places(theirs)
            node, sign = start, 1 - 2 * seat
            while not s.is_over(node):
                space, depth = (ours, our_depth) if sign > 0 else (theirs, their_depth)
                s.set_root(space, node)
                chosen, _ = s.best_child(space, depth, 0.0)
                node, sign = space.nodes[0], sign * s.play(space, chosen)
            leads[circle, seat] = sign * n.plain_lead(node)
    return leads


def summary(leads: Ints) -> str:
    """The mean lead, with the half-width of its 95% interval."""
    error = 1.96 * leads.mean(axis=1).std() / len(leads) ** 0.5
    return f"{leads.size} games: lead {leads.mean():+.2f} ± {error:.2f}, wins {(1 + np.sign(leads).mean()) / 2:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training.trial", description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("rival", type=Path, nargs="?", default=SHIPPED, help="(the shipped weights)")
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--depth", type=int, default=8)
    parser.add_argument("--seed", type=int, default=5_000_000)
    args = parser.parse_args()
    ours, theirs = [workspace(*unpacked(file.read_bytes()), s.LIKE_LEVEL_6) for file in (args.weights, args.rival)]
    print(summary(paired_leads(ours, theirs, (args.depth, args.depth), args.games // 2, args.seed)))


if __name__ == "__main__":
    main()
