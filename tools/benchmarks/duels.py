"""What the benchmarks of strength share: seeded games between two players, each circle from both sides."""

import argparse
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from statistics import fmean, stdev

from game import Game, Move, shuffled_circle
from game.computer import SearchCache, think
from game.rules.head_start import with_head_start

Mover = Callable[[Game, int], Move]
"""Takes a game and its seed."""


@dataclass
class LevelPlayer:
    """One of our levels, in hundredths. Level 6 gets ``ms``."""

    setting: int
    ms: int = 0
    cache: SearchCache | None = None

    def __call__(self, game: Game, seed: int) -> Move:
        self.cache = self.cache or SearchCache()
        *_, last = think(game.position, 6, seed, self.ms, None if self.ms else self.setting, self.cache)
        return last.move


@dataclass
class Tally:
    """The first-named player's ``share`` of wins and mean ``lead``, each with the half-width of its 95% interval."""

    games: int
    share: float
    lead: float
    lead_error: float

    def __str__(self) -> str:
        error = 1.96 * (self.share * (1 - self.share) / self.games) ** 0.5
        return f"{self.games} | {self.share:.1%} ± {100 * error:.1f} | {self.lead:+.1f} ± {self.lead_error:.1f}"


def play(players: Sequence[Mover], seed: int, buttons: int, swaps: bool, number: int) -> tuple[bool, int]:
    """Whether the first-named player won, and their lead. ``buttons`` is their head start."""
    seed, seat = (seed + number // 2, number % 2) if swaps else (seed + number, 0)
    game = Game(with_head_start(shuffled_circle(seed), 20, -buttons if seat else buttons))
    while game.position.turn is not None:
        index = game.position.turn ^ seat
        game.play(players[index](game, 4 * seed + 2 * seat + index))
    return game.winner == seat, game.position.scores[seat] - game.position.scores[1 - seat]


def tally(results: Sequence[tuple[bool, int]]) -> Tally:
    leads = [lead for _, lead in results]
    return Tally(len(leads), fmean(won for won, _ in results), fmean(leads), 1.96 * stdev(leads) / len(leads) ** 0.5)


def _count_processor_time() -> None:
    """So that a busy machine takes no search from level 6."""
    time.perf_counter = time.process_time


def duel(players: Sequence[Mover], args: argparse.Namespace, buttons: int = 0, swaps: bool = True) -> Tally:
    with ProcessPoolExecutor(args.jobs, initializer=_count_processor_time) as pool:
        return tally(list(pool.map(partial(play, players, args.seed, buttons, swaps), range(args.games), chunksize=10)))


def options(description: str | None, games: int, seed: int, parallel: bool = True) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", type=int, default=games, help=f"for each row ({games})")
    parser.add_argument("--seed", type=int, default=seed, help="the first circle's")
    if parallel:
        parser.add_argument("--jobs", type=int, help="games at once (one for each core)")
    return parser
