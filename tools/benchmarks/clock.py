"""Does the engine keep to its time, how many positions does it judge a second, and does its memory stay bounded?"""

import argparse
import resource
import time

from game import Position, shuffled_circle
from game.computer import think
from game.computer.expert import warm_up


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ms", type=int, default=20)
    parser.add_argument("--games", type=int, default=100)
    args = parser.parse_args()
    warm_up()
    times, nodes, peaks = [], 0, []
    for seed in range(args.games):
        position = Position.start(shuffled_circle(600_000 + seed))
        while not position.over:
            started = time.perf_counter()
            *_, thought = think(position, ms=args.ms)
            times.append(time.perf_counter() - started)
            nodes += thought.nodes
            position = position.after(thought.move)
        peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
    punctual = sum(1000 * seconds <= 1.2 * args.ms + 50 for seconds in times) / len(times)
    print(
        f"{punctual:.2%} of {len(times)} moves within 1.2 x {args.ms} + 50 ms; the slowest {1000 * max(times):.0f} ms"
    )
    print(f"{nodes / sum(times):,.0f} nodes a second")
    print(f"peak memory: {peaks[len(peaks) // 5]:.0f} MB after a fifth of the games, {peaks[-1]:.0f} MB after all")


main()
