"""Does the review flag real blunders, and leave good moves alone?

A move's true loss comes from exact search near the end, and before that from playing the game out many times. Moves
are picked by one set of play-outs and measured by another, and the review has no part in either.
"""

import argparse
import random
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from game import PASS, Move, Position, computer_move, shuffled_circle
from game._chance import Chance
from game._coach.analysis import analyse
from game._coach.verdicts import label, ms_a_move
from game._computer._endgame import Solver, spaces_left, whole_points
from game._computer._expert import deepen, glance
from game._computer._search import Search
from game._computer._tree import Tree, move_of

Case = tuple[str, int, bool]  # the kind, which quarter of the game, and whether the review flagged it
_EXACT_SPACES = 10
_WANTED = {"choice": 50, "placement": 50, "good": 100}


def _outcome(position: Position, move: Move, playouts: int, chance: random.Random) -> float:
    player, leads = position.turn or 0, []
    if spaces_left(position) <= _EXACT_SPACES:
        return whole_points(Solver(position).lead(position.after(move), player))
    for _ in range(playouts):
        now = position.after(move)
        while not now.over:
            if chance.random() < 0.25:
                thought = glance(now, 128, Chance(chance.getrandbits(32)))
            else:
                thought = next(deepen(now, Search(Tree(now))))
            now = now.after(thought.move)
        leads.append(now.scores[player] - now.scores[1 - player])
    return fmean(leads)


def _candidates(position: Position, chance: random.Random) -> Iterator[tuple[str, Move, Move]]:
    """Moves that look like each kind, each with the move to measure it against."""
    tree = Tree(position)
    root = tree.node_at(position)
    tree.widen(root, 2)
    tidy = {move_of(root, child): child[2] for child in root.children}
    outcomes = {move: _outcome(position, move, 3, chance) for move in tidy}
    best = max(outcomes, key=lambda move: outcomes[move])
    for move, outcome in outcomes.items():
        loss = outcomes[best] - outcome
        if move != best and loss <= 1.5:
            yield "good", move, best
        elif move.patch != best.patch and not tidy[move] and 5 <= loss <= 13:
            yield "choice", move, best
    places = [move for move in position.legal_moves() if move.patch == best.patch and move != PASS]
    for move in chance.sample(places, min(4, len(places))):
        if 5 <= outcomes[best] - _outcome(position, move, 3, chance) <= 13:
            yield "placement", move, best
            return


def _cases(seed: int, ms: int, playouts: int) -> list[Case]:
    chance, position = random.Random(seed), Position.start(shuffled_circle(seed))
    stop = chance.randint(4, 106)
    while spaces_left(position) > stop:
        position = position.after(computer_move(position, 5))
    cases: dict[str, Case] = {}
    measured: dict[Move, float] = {}
    for kind, move, best in _candidates(position, chance) if not position.over else ():
        if kind in cases:
            continue
        for unknown in [each for each in (best, move) if each not in measured]:
            measured[unknown] = _outcome(position, unknown, playouts, chance)
        loss = measured[best] - measured[move]
        if loss <= 1 if kind == "good" else 6 <= loss <= 12:
            found = next(found for found in analyse(position, str(move), ms) if found)
            cases[kind] = kind, (106 - spaces_left(position)) * 4 // 107, bool(label(found["loss"]))
    return list(cases.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=500_000)
    parser.add_argument("--playouts", type=int, default=16)
    parser.add_argument("--slowdown", type=float, default=3.0, help="how much slower Pyodide is than this Python")
    args = parser.parse_args()
    ms = int(ms_a_move(45) / args.slowdown)
    found: dict[str, list[Case]] = {kind: [] for kind in _WANTED}
    seeds = range(args.seed, args.seed + 2000)
    pool = ProcessPoolExecutor()
    for cases in pool.map(_cases, seeds, [ms] * len(seeds), [args.playouts] * len(seeds)):
        for case in cases:
            found[case[0]] = (found[case[0]] + [case])[: _WANTED[case[0]]]
        if all(len(found[kind]) == _WANTED[kind] for kind in found):
            break
    pool.shutdown(cancel_futures=True)
    for kind, cases in found.items():
        quarters = [sum(case[1] == quarter for case in cases) for quarter in range(4)]
        print(f"{kind}: flagged {sum(case[2] for case in cases)} of {len(cases)}; by quarter of the game {quarters}")


if __name__ == "__main__":
    main()
