"""Is the review's chance of winning true to how often that side wins? With --fit, find its constants instead."""

import argparse
import math
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from statistics import fmean

from game import Position, computer_move, shuffled_circle
from game.computer import analyse
from game.computer.endgame import spaces_left
from game.computer.odds import chance_of_winning

Sample = tuple[float, int, bool, float, bool]  # player 0's lead, spaces left, exact, chance, whether player 0 won
_FIT_SEEDS, _TEST_SEEDS = 300_000, 400_000


def _samples(seed: int, work: int) -> list[Sample]:
    """Every position of one game between equals, at level 4 or 5."""
    position, seen = Position.start(shuffled_circle(seed), 26 if seed % 3 == 0 else 20), []
    while not position.over:
        analysis = analyse(position)
        list(analysis.search(work))
        lead = max(analysis.leads().values()) * (-1 if position.turn else 1)
        seen.append((lead, spaces_left(position), analysis.exact, analysis.chance(lead)))
        position = position.after(computer_move(position, 4 + seed % 2, seed))
    return [(*sample, position.winner == 0) for sample in seen]


def _fit(samples: list[Sample]) -> None:
    def log_loss(spread: tuple[float, float, float]) -> float:
        chances = [(chance_of_winning(lead, left, spread), won) for lead, left, exact, _, won in samples if not exact]
        return -fmean(math.log(max(1e-6, chance if won else 1 - chance)) for chance, won in chances)

    best = (0.5, 0.5, 0.0)
    for step in (1, 1, 0.5, 0.5, 0.25, 0.25, 0.1, 0.1):
        a, b, c = best
        near = [(a + step * i, b + step * j / 4, c + step * k / 50) for i, j, k in product((-1, 0, 1), repeat=3)]
        best = min(near, key=log_loss)
    print("SPREAD =", tuple(round(value, 3) for value in best))


def _report(samples: list[Sample]) -> None:
    print("| Chance shown | Positions | Mean shown | Really won |\n| --- | --- | --- | --- |")
    for tenth in range(10):
        inside = [(chance, won) for *_, chance, won in samples if min(9, int(10 * chance)) == tenth]
        shown, won = map(fmean, zip(*inside))
        print(f"| {10 * tenth}-{10 * tenth + 10}% | {len(inside)} | {shown:.1%} | {won:.1%} |")
    print(f"Brier score {fmean((chance - won) ** 2 for *_, chance, won in samples):.3f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--work", type=int, default=150, help="positions searched for each one judged")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--fit", action="store_true")
    args = parser.parse_args()
    first = _FIT_SEEDS if args.fit else _TEST_SEEDS
    with ProcessPoolExecutor(args.jobs) as pool:
        games = pool.map(_samples, range(first, first + args.games), [args.work] * args.games)
        (_fit if args.fit else _report)([sample for game in games for sample in game])
