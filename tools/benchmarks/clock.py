"""Does `go ms N` answer within 1.2 x N + 50 ms, game after game in one process, and in how much memory?"""

import argparse
import resource
import time

from game import Game, shuffled_circle
from game.site.assembly import CHECKOUT
from tools.benchmarks.versus import Engine


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ms", type=int, default=100)
    parser.add_argument("--games", type=int, default=25)
    args = parser.parse_args()
    engine, times = Engine(CHECKOUT, 6, args.ms, "perf_counter"), []
    with engine.process:
        engine(Game(shuffled_circle(0)), 0)  # It builds its tables first, as it would before `readyok`.
        for seed in range(args.games):
            game = Game(shuffled_circle(600_000 + seed))
            while not game.over:
                started = time.perf_counter()
                move = engine(game, 0)
                times.append(1000 * (time.perf_counter() - started))
                game.play(move)
    punctual = sum(ms <= 1.2 * args.ms + 50 for ms in times) / len(times)
    print(f"{punctual:.2%} of {len(times)} moves within 1.2 x {args.ms} + 50 ms; the slowest {max(times):.0f} ms")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
