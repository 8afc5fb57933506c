"""Mine puzzles from self-play, into web/puzzles.json. Exact search proves each solution, or for a choice, the referee.

Saved progress names a puzzle by its `id`, which depends only on the puzzle, so a new set keeps what still applies.
"""

import argparse
import hashlib
import json
import math
from collections.abc import Iterator
from itertools import combinations, islice
from pathlib import Path
from typing import Any

from game import PATCHES, Game, Position, computer_move, shuffled_circle
from game.coach.puzzle import HARDEST, fitting
from game.coach.puzzles import solutions
from game.computer.contact import placements
from game.computer.endgame import Solver, spaces_left
from game.computer.features import HOLE_COUNTS, POINT
from game.computer.network import race
from game.computer.search import PausedError
from game.computer.tree import Tree

Puzzle = dict[str, Any]
FILE = Path(__file__).parents[1] / "web/puzzles.json"
_SEEDS = {"exact": 700_000, "choices": 710_000}
_EACH_KIND = 40
_MOST_WORK = 2500
"""Small enough for MicroPython to find the defence at once."""


def _endgame(position: Position) -> Iterator[Puzzle]:
    """The mover can win, and the move that a casual player would make does not."""
    if not 5 <= spaces_left(position) <= 20 or position.owed:
        return
    if not -2 < Tree(position).node_at(position).value / POINT < 7:
        return
    solver, turn, moves = Solver(position), position.turn or 0, position.legal_moves()
    solver.pause_at = _MOST_WORK
    try:
        winning = [move for move in moves if solver.lead(position.after(move), turn, -1, 1) > 0]
        if not winning or len(moves) < 4 or 2 * len(winning) > len(moves) or computer_move(position, 3) in winning:
            return
        line = []
        while not position.over:
            line.append(solver.solve(position)[0])
            position = position.after(line[-1])
    except PausedError:
        return
    yield {"kind": "endgame", "solution": line, "difficulty": math.log(solver.work) + len(line) / 2}


def _seven(position: Position) -> Iterator[Puzzle]:
    turn = position.turn or 0
    me = position.players[turn]
    gap = position.players[1 - turn].time - me.time
    if (
        position.bonus is None
        and not position.owed
        and race(me.quilt) // HOLE_COUNTS <= 12
        and me.empty <= 30
        and gap <= 2
    ):
        ways = list(islice(solutions("seven", position, turn), 13))
        if 0 < len(ways) <= 12:
            line = min(ways, key=len)
            yield {
                "kind": "seven",
                "solution": line,
                "difficulty": 3 * len(line) + math.log(len(position.legal_moves()) / len(ways)),
            }


def _fit(game: Game, size: int) -> Iterator[Puzzle]:
    position = game.position
    turn = position.turn or 0
    me = position.players[turn]
    if position.owed or not 5 * size + 3 <= me.empty <= 5 * size + 10:
        return
    places = {letter: len(placements(letter, me.quilt)) for letter in position.circle if PATCHES[letter].size > 3}
    for letters in islice(combinations([letter for letter in places if places[letter] > 2], size), 25):
        puzzle = {"kind": "fit", "patches": "".join(letters), "record": game.record()}
        ways = list(islice(solutions("fit", fitting(position, "".join(letters)), turn), 4))
        if 0 < len(ways) <= 3:
            tries = math.prod(places[letter] for letter in letters)
            yield {**puzzle, "solution": ways[0], "difficulty": math.log(tries / len(ways))}
            return


def _mine_exact(seed: int) -> list[Puzzle]:
    found: dict[str, list[Puzzle]] = {"fit": [], "seven": [], "endgame": []}
    # Three times too many are mined, so that those kept spread evenly from easy to hard.
    while wanted := [kind for kind, puzzles in found.items() if len(puzzles) < 3 * _EACH_KIND]:
        seed += 1
        game = Game(shuffled_circle(seed))
        while not game.over:
            miners = {
                "fit": _fit(game, 2 + seed % 2),
                "seven": _seven(game.position),
                "endgame": _endgame(game.position),
            }
            for kind in list(wanted):
                for puzzle in miners[kind]:
                    record = " ".join([game.circle, *map(str, game.moves)])
                    found[kind].append({**puzzle, "record": record, "solution": " ".join(map(str, puzzle["solution"]))})
                    wanted.remove(kind)
            game.play(computer_move(game.position, 4, seed))
    ladders = [sorted(puzzles, key=lambda puzzle: puzzle.pop("difficulty"))[2::3] for puzzles in found.values()]
    rungs = enumerate(zip(*ladders, strict=True))
    return [puzzle | {"difficulty": 1 + HARDEST * height // _EACH_KIND} for height, rung in rungs for puzzle in rung]


def write(puzzles: list[Puzzle]) -> None:
    for puzzle in puzzles:
        whole = f"{puzzle['kind']}{puzzle['record']}{puzzle.get('patches')}"
        puzzle["id"] = hashlib.sha256(whole.encode()).hexdigest()[:8]
    rows = ",\n".join(json.dumps(puzzle, sort_keys=True) for puzzle in puzzles)
    FILE.write_text(f"[\n{rows}\n]\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("which", choices=list(_SEEDS), help="the puzzles to replace; the others stay")
    parser.add_argument("--seed", type=int)
    args = parser.parse_args()
    seed, old = args.seed or _SEEDS[args.which], json.loads(FILE.read_text())
    if args.which == "exact":
        write(_mine_exact(seed) + [puzzle for puzzle in old if puzzle["kind"] == "choice"])
    else:
        from tools.choices import mine_choices

        choices = sorted(mine_choices(seed), key=lambda puzzle: puzzle["difficulty"])
        write([puzzle for puzzle in old if puzzle["kind"] != "choice"] + choices)


if __name__ == "__main__":
    main()
