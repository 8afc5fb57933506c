"""A level against the same level of another commit. Both count processor time, so a busy machine is fair to both.

The last column is the sequential test of `patchwork match --sprt 0 50`: past 2.94 this checkout is the stronger.
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from game import Game, Move
from game.bots.odds import log_likelihood_ratio
from game.site.assembly import CHECKOUT
from tools.benchmarks.duels import options, play, tally

_ENGINE = "import runpy, time; time.perf_counter = time.{}; runpy.run_module('game', run_name='__main__')"


class Engine:
    def __init__(self, root: Path, level: int, ms: int, clock: str = "process_time") -> None:
        pipe, self._level, self._ms = subprocess.PIPE, level, ms
        command = [sys.executable, "-c", _ENGINE.format(clock), "engine"]
        self.process = subprocess.Popen(command, cwd=root, stdin=pipe, stdout=pipe, text=True)

    def __call__(self, game: Game, seed: int) -> Move:
        assert self.process.stdin
        assert self.process.stdout
        go = f"go ms {self._ms}" if self._level == 6 else f"go level {self._level} seed {seed}"
        print("position", game.leather, game.circle, *game.moves, f"\n{go}", file=self.process.stdin, flush=True)
        return next(Move.parse(line.split()[1]) for line in self.process.stdout if line.startswith("bestmove"))

    def stop(self) -> float:
        """Ends the engine, and gives all the processor time that it used."""
        before = os.times()
        self.process.communicate()
        return os.times().children_user + os.times().children_system - before.children_user - before.children_system


def main() -> None:
    parser = options(__doc__, 600, 900_000, parallel=False)
    parser.add_argument("--level", type=int, default=6)
    parser.add_argument("--ms", type=int, default=100)
    parser.add_argument("--commit", default="HEAD", help="whose player is the rival (HEAD)")
    parser.add_argument("--rival-ms", type=int, help="(the same as --ms)")
    args = parser.parse_args()
    archive = subprocess.run(["git", "archive", args.commit, "game"], cwd=CHECKOUT, capture_output=True, check=True)
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder)
        engines = [Engine(CHECKOUT, args.level, args.ms), Engine(Path(folder), args.level, args.rival_ms or args.ms)]
        results = []
        print("| Games | Wins | Mean lead | Log-likelihood ratio |")
        with engines[0].process, engines[1].process:
            for number in range(args.games):
                results.append(play(engines, args.seed, 0, True, number))
                if len(results) % 20 == 0 or len(results) == args.games:
                    circles = [first + second for (first, _), (second, _) in zip(results[::2], results[1::2])]
                    ratio = log_likelihood_ratio([circles.count(wins) for wins in range(3)], 0, 50)
                    print(f"| {tally(results)} | {ratio:+.2f} |", flush=True)
            print(f"Processor time, against the rival's: {engines[0].stop() / engines[1].stop():.3f} x")


if __name__ == "__main__":
    main()
