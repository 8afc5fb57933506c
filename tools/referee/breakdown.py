"""Where level 6 loses its points: by choice or by place, in which quarter, and how many of them more time saves.

It plays itself, and a much deeper search values its moves. One depth picks the better move and the next measures it,
so that luck in the picking is less in the measure. That search shares the network, whose own errors it cannot see.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from functools import cache

import numpy as np

from game import Move, Position, shuffled_circle
from game.computer import SearchCache, think, warm_up
from game.computer.endgame import spaces_left
from tools.referee.playouts import searched_lead, searched_leads
from tools.training.search import LIKE_LEVEL_6

QUARTERS = 4
_SHORTLIST_DEPTH, _SHORTLIST_PLACES, _SHORTLIST = 11, 5, 3


def split_loss(played: Move, picked: dict[Move, float], measure: Callable[[Move], float]) -> tuple[float, float]:
    """What the move loses by its choice of patch, and by its place. The ``picked`` leads say which moves are best."""
    best = max(picked, key=picked.__getitem__)
    best_place = max((move for move in picked if move.patch == played.patch), key=picked.__getitem__)
    if best == played:
        return 0.0, 0.0
    return measure(best) - measure(best_place), measure(best_place) - measure(played)


def _losses(position: Position, moves: list[Move], depth: int) -> list[tuple[float, float]]:
    @cache
    def lead(move: Move, depth: int) -> float:
        return searched_lead(position.after(move), position.turn or 0, depth)

    rough = searched_leads(position, _SHORTLIST_DEPTH, _SHORTLIST_PLACES, LIKE_LEVEL_6)
    ranked = sorted(rough, key=rough.__getitem__, reverse=True)
    other_places = [move for move in ranked if move.patch == moves[0].patch and move not in moves]
    other_choices = [move for move in ranked if move.patch != moves[0].patch and move not in moves]
    picked = {move: lead(move, depth - 1) for move in moves + other_places[: _SHORTLIST - 1] + other_choices[:1]}
    return [split_loss(move, picked, lambda other: lead(other, depth)) for move in moves]


def game_losses(seed: int, times: list[int], depth: int) -> Iterator[tuple[int, list[tuple[float, float]]]]:
    """For each move that level 6 makes in the first time and does not solve: its quarter, and each time's losses."""
    position, caches = Position.start(shuffled_circle(seed)), [SearchCache(), SearchCache()]
    while position.turn is not None:
        *_, result = think(position, ms=times[0], memory=caches[position.turn])
        if not result.exact and len(position.legal_moves()) > 1:
            others = [list(think(position, ms=ms))[-1].move for ms in times[1:]]
            yield (106 - spaces_left(position)) * QUARTERS // 107, _losses(position, [result.move, *others], depth)
        position = position.after(result.move)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.referee.breakdown", description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--ms", type=int, nargs="+", default=[50, 400], help="the game is played with the first")
    parser.add_argument("--depth", type=int, default=18)
    parser.add_argument("--seed", type=int, default=1_100_000)
    args = parser.parse_args()
    time.perf_counter = time.process_time  # So that a busy machine takes no search from level 6.
    warm_up()
    losses = np.zeros((args.games, QUARTERS + 1, len(args.ms), 2))
    for game in range(args.games):
        for quarter, found in game_losses(args.seed + game, args.ms, args.depth):
            losses[game, [quarter, QUARTERS]] += np.array(found) / 2
        print(f"\nPoints that one player loses in a game, after {game + 1} games and {time.process_time():.0f} s:")
        print("| Quarter |", *(f"{part}, {ms} ms |" for ms in args.ms for part in ("Choice", "Place")))
        for quarter, name in enumerate([*range(1, QUARTERS + 1), "All"]):
            cells = losses[: game + 1, quarter].reshape(game + 1, -1).T
            print(
                f"| {name} |", *(f"{x.mean():.1f} ± {1.96 * x.std() / len(x) ** 0.5:.1f} |" for x in cells), flush=True
            )


if __name__ == "__main__":
    main()
