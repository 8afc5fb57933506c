"""Levels 4 to 6: the network and the search, in short slices of work."""

import gc

from game.chance import Chance
from game.compat import MICROPYTHON, milliseconds
from game.computer.contact import snuggest
from game.computer.endgame import QUARTERS, Solver, spaces_left
from game.computer.features import POINT
from game.computer.memory import Memory
from game.computer.network import network
from game.computer.search import KEEN, PausedError, Search, expected_line
from game.computer.thought import Thought
from game.computer.tree import INFINITY, Tree, move_of
from game.levels import Level
from game.rules.patches import PATCHES
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TypeVar

    Step = TypeVar("Step")

SLICE = 300
"""Work between pauses: a few milliseconds on CPython."""
TIMED_SLICE = SLICE // 3 if MICROPYTHON else SLICE
MOST_NODES = 400_000
"""The search stops here whatever time is left, which bounds its memory."""
_KEPT_NODES = 60_000
"""A larger tree is not carried on to another position."""
DEEPEST = 60
SOLVABLE_SPACES = 22
_SHARE_BEFORE_SOLVING = 0.7
_FORCED_MS = 20
_GLANCED_PLACES = 3
_KEEN_CANDIDATES, _KEEN_LOOK = 8, POINT * 5 // 8
"""Level 6 looks at more places for each patch, and drops them sooner."""


def warm_up() -> None:
    """Builds the tables now, so that no timed move has to."""
    weights = network()
    # On MicroPython the first search would wait longer for all the other tables than it loses to the few it needs.
    if not MICROPYTHON:
        weights.misfits(0)
        for letter in PATCHES:
            snuggest(letter, 0, 1)


def _recalled(position: Position, memory: Memory) -> Tree:
    """The remembered tree while it is small enough to keep, since the game has probably gone on within it."""
    latest = max(position.players[0].time, position.players[1].time)
    if memory.tree is None or len(memory.tree) > _KEPT_NODES or memory.tree.leather_past(latest) != position.leather:
        memory.tree = Tree(position, _KEEN_CANDIDATES, _KEEN_LOOK)
    return memory.tree


def deepen(position: Position, search: Search, work: int = SLICE) -> "Iterator[Thought]":
    """The best move so far after each slice of work, until there is no deeper to look."""
    tree = search.tree
    root, before = tree.node_at(position), tree.made
    children = search.open_root(root)
    thought = Thought(expected_line(root, children[0]), children[0][0].value * children[0][1] / POINT, 0, 0)
    for depth in range(1, min(DEEPEST, spaces_left(position) + 10)):
        best, index = -INFINITY, 0
        while index < len(children):
            search.pause_at = search.work + tree.made + work
            try:
                while index < len(children):
                    child = children[index]
                    value = (search.challenge if index else search.through)(child, depth, best, INFINITY)
                    if value > best:
                        best = value
                        children.insert(0, children.pop(index))
                        thought = Thought(expected_line(root, child), best / POINT, depth + 1, 0)
                    index += 1
            except PausedError:
                pass
            thought.nodes = tree.made - before
            yield thought
            if len(tree) > MOST_NODES:
                return


def solve(position: Position, thought: Thought) -> "Iterator[Thought]":
    """Tries to improve on the thought by solving the game. The last one is exact, if it gets that far."""
    solver = Solver(position)
    while solver.work < MOST_NODES:
        solver.pause_at = solver.work + SLICE
        try:
            move, lead = solver.solve(position, thought.move)
        except PausedError:
            yield thought
        else:
            line = thought.line if move == thought.move else [move]
            yield Thought(line, lead / QUARTERS, thought.depth, thought.nodes + solver.work, True)
            return


def uncollected(steps: "Iterator[Step]") -> "Iterator[Step]":
    """The tree has no cycles, so CPython frees it without the collector, whose pauses would overrun the clock."""
    collecting = gc.isenabled() and not MICROPYTHON
    if collecting:
        gc.disable()
    try:
        yield from steps
    finally:
        if collecting:
            gc.enable()


def think_for(position: Position, ms: float, memory: "Memory | None") -> "Iterator[Thought]":
    quilt = position.players[position.turn or 0].quilt
    forced = not any(PATCHES[letter].fits(quilt) for letter in position._affordable())
    return uncollected(_race_the_clock(position, min(ms, _FORCED_MS) if forced else ms, memory))


def _race_the_clock(position: Position, ms: float, memory: "Memory | None") -> "Iterator[Thought]":
    """Without a memory the tree is gone before the collector is back, which then has nothing new to look through."""
    started, memory = milliseconds(), memory or Memory()
    search = Search(_recalled(position, memory), KEEN)
    ending = spaces_left(position) <= SOLVABLE_SPACES
    for thought in deepen(position, search, TIMED_SLICE):
        yield thought
        if milliseconds() - started > (ms * _SHARE_BEFORE_SOLVING if ending else ms):
            break
    if ending:
        for solved in solve(position, thought):
            yield solved
            if milliseconds() - started > ms:
                break


def think_through(position: Position, level: Level, chance: Chance) -> "Iterator[Thought]":
    """A slice for each depth on a fresh tree, so the answer depends only on the position and the seed."""
    slices = level.depth - (chance.below(100) < level.haste)
    for count, thought in enumerate(deepen(position, Search(Tree(position))), 1):
        yield thought
        if count >= slices:
            break
    if spaces_left(position) <= SOLVABLE_SPACES:
        for count, solved in enumerate(solve(position, thought), 1):
            yield solved
            if count >= slices:
                break


def glance(position: Position, level: Level, chance: Chance) -> Thought:
    """The network's first impression, with each option a little misjudged."""
    tree = Tree(position)
    root = tree.node_at(position)
    tree.widen(root, _GLANCED_PLACES)
    noise = 2 * level.noise * POINT // 10
    likings = [(child[0].value * child[1] + chance.below(noise), index) for index, child in enumerate(root.children)]
    child = root.children[max(likings)[1]]
    return Thought([move_of(root, child)], child[0].value * child[1] / POINT, 1, tree.made)
