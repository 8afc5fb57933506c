"""Plays a position on to the end of the game, in short slices of work."""

from game.chance import Chance
from game.computer.endgame import Solver
from game.computer.expert import SLICE
from game.computer.features import POINT
from game.computer.search import PausedError, Search
from game.computer.tree import INFINITY, move_of
from game.rules.move import Move
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

_DEPTH = 2
_PLACES = 2
_WORTH_A_LOOK = 4 * POINT
"""A move is searched only if it seems this close to the best at first sight."""
_NOISE = POINT
"""Each move's value is raised by up to this much, so that the ways on differ where the choice is close."""


def best_play(solver: Solver, position: Position) -> "Generator[None, None, list[Move]]":
    line: list[Move] = []
    while not position.over:
        solver.pause_at = solver.work + 4 * SLICE
        try:
            line.append(solver.solve(position)[0])
        except PausedError:
            pass
        else:
            position = position.after(line[-1])
        yield None
    return line


def likely_play(search: Search, position: Position, chance: Chance) -> "Generator[None, None, list[Move]]":
    """Good, quick moves for both players."""
    line: list[Move] = []
    while not position.over:
        node = search.tree.node_at(position)
        search.tree.widen(node, _PLACES)
        search.pause_at = 1 << 60
        floor = max([child[0].value * child[1] for child in node.children]) - _WORTH_A_LOOK
        children = [child for child in node.children if child[0].value * child[1] >= floor]
        best, chosen = -INFINITY, children[0]
        for child in children if len(children) > 1 else ():
            noise = chance.below(_NOISE)
            value = search.through(child, _DEPTH, best - noise, INFINITY) + noise
            if value > best:
                best, chosen = value, child
        line.append(move_of(node, chosen))
        position = position.after(line[-1])
        yield None
    return line
