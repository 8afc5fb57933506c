"""Plays a position on to the end of the game, in short slices of work."""

from game.chance import SeededRandom
from game.computer.endgame import Solver
from game.computer.expert import SLICE
from game.computer.features import POINT
from game.computer.search import PausedError, Search
from game.computer.tree import INFINITY, move_of, value_of
from game.rules.move import Move
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

_DEPTH = 2
_PLACES = 2
_MARGIN = 4 * POINT
"""A move is searched only if it has a static value this close to the best."""
_NOISE = POINT
"""Each move's value is raised by up to this much, so that the ways on differ where the choice is close."""


def best_play(solver: Solver, position: Position) -> "Generator[None, None, list[Move]]":
    line: list[Move] = []
    while not position.over:
        solver.pause_at = solver.work + 4 * SLICE
        try:
            move, _ = solver.solve(position)
            line.append(move)
            position = position.after(move)
        except PausedError:
            pass
        yield None
    return line


def likely_play(search: Search, position: Position, random: SeededRandom) -> "Generator[None, None, list[Move]]":
    """Good, quick moves for both players."""
    line: list[Move] = []
    while not position.over:
        node = search.tree.node_at(position)
        search.tree.widen(node, _PLACES)
        search.pause_at = 1 << 60
        floor = max([value_of(child) for child in node.children]) - _MARGIN
        children = [child for child in node.children if value_of(child) >= floor]
        best, chosen = -INFINITY, children[0]
        for child in children if len(children) > 1 else ():
            noise = random.below(_NOISE)
            value = search.child_value(child, _DEPTH, best - noise, INFINITY) + noise
            if value > best:
                best, chosen = value, child
        line.append(move_of(node, chosen))
        position = position.after(line[-1])
        yield None
    return line
