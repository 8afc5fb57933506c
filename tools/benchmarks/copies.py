"""How much faster than the reference each copy of the rules makes the same moves, in processor time."""

import time
from collections.abc import Callable
from importlib.util import find_spec

from game import Move, Position, computer_move, shuffled_circle
from game.computer import casual, endgame, warm_up
from game.computer.tree import Tree, move_of

_ROUNDS = 20


def _seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    for _ in range(_ROUNDS):
        work()
    return (time.process_time() - started) / _ROUNDS


def _report(name: str, seconds: float, moves: list[tuple[Position, Move]]) -> None:
    reference = _seconds(lambda: [position.after(move) for position, move in moves])
    print(f"| {name} | {1e6 * seconds / len(moves):.2f} µs | {reference / seconds:.1f} x |")


def _figures(played: list[tuple[Position, Move]]) -> None:
    calls = []
    for now, move in played:
        me, rival = [(p.empty, p.buttons, p.income, p.time) for p in now.players[:: -1 if now.turn else 1]]
        calls.append((move.patch or ".", me, rival, now.circle, now.leather))
    _report("casual.py", _seconds(lambda: [casual.figures_after(*call) for call in calls]), played)


def _tree(positions: list[Position]) -> None:
    """With the children's values already known, so that only the rules are timed."""
    tree = Tree(positions[0])
    nodes = [tree.node_at(position) for position in positions]

    def widen() -> None:
        for node in nodes:
            node.children, node.width = [], 0
            tree.widen(node, 3)

    widen()
    moves = [(now, move_of(node, child)) for now, node in zip(positions, nodes) for child in node.children]
    _report("tree.py", _seconds(widen), moves)


def _endgame(positions: list[Position]) -> None:
    late = [(now, endgame.Solver(now), endgame._state(now)) for now in positions if endgame.spaces_left(now) <= 22]
    moves = [(now, endgame.move_of(step)) for now, solver, state in late for step in solver._steps(state)]
    _report("endgame.py", _seconds(lambda: [solver._steps(state) for _, solver, state in late]), moves)


def _training(played: list[tuple[Position, Move]]) -> None:
    import numpy as np

    from tools.training.positions import node_of
    from tools.training.rules import advance, sew
    from tools.training.tables import Ints, compiled

    @compiled
    def play(nodes: Ints, after: Ints) -> None:
        for _ in range(100):
            for node in nodes:
                sew(after, advance(node, 0, after)[0], 0, 0)

    nodes = np.array([node_of(now, now.turn or 0) for now, _ in played])
    play(nodes, nodes[0].copy())
    _report("tools/training/rules.py", _seconds(lambda: play(nodes, nodes[0].copy())) / 100, played)


def main() -> None:
    warm_up()
    played = []
    for seed in range(10):
        position = Position.start(shuffled_circle(seed))
        while not position.over:
            played.append((position, computer_move(position, 4, seed)))
            position = position.after(played[-1][1])
    print("| Copy | A move | Faster than the reference |")
    _figures(played)
    _tree([position for position, _ in played])
    _endgame([position for position, _ in played])
    if find_spec("numba"):
        _training(played)


if __name__ == "__main__":
    main()
