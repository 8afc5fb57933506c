"""Levels 4 to 6: the network and the search, in short slices of work."""

import gc

from game.chance import SeededRandom
from game.compat import MICROPYTHON, milliseconds
from game.computer.cache import SearchCache
from game.computer.contact import snuggest
from game.computer.endgame import QUARTERS, Solver, spaces_left
from game.computer.features import POINT
from game.computer.network import network
from game.computer.planner import plan_places
from game.computer.result import SearchResult
from game.computer.search import LEVEL_6_EARLY, LEVEL_6_LATE, PausedError, Search, expected_line
from game.computer.tree import INFINITY, Tree, move_of, value_of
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
MAX_NODES = 400_000
"""The search stops here whatever time is left, which bounds its cache."""
_KEPT_NODES = 60_000
"""A larger tree is not carried on to another position."""
MAX_DEPTH = 60
SOLVABLE_SPACES = 22
_SHARE_BEFORE_SOLVING = 0.7
_LATE_SPACES = 50
_PLANNING_DEPTHS = range(6, MAX_DEPTH, 3)
_FORCED_MS = 20
_STATIC_PLACES = 3
_LEVEL_6_CANDIDATES, _LEVEL_6_SHAPE_MARGIN = 9, POINT * 11 // 16
"""Level 6 looks at more places for each patch, and drops them sooner."""


def warm_up() -> None:
    """Builds the tables now, so that no timed move has to."""
    weights = network()
    # On MicroPython the first search would wait longer for all the other tables than it loses to the few it needs.
    if not MICROPYTHON:
        weights.misfits(0)
        for letter in PATCHES:
            snuggest(letter, 0, 1)


def _reused_tree(position: Position, cache: SearchCache) -> Tree:
    """The cached tree while it is small enough to keep, since the game has probably gone on within it."""
    tree, latest = cache.tree, max(position.players[0].time, position.players[1].time)
    if tree is None or len(tree) > _KEPT_NODES or tree.evaluator.leather_past(latest) != position.leather:
        tree = cache.tree = Tree(position, _LEVEL_6_CANDIDATES, _LEVEL_6_SHAPE_MARGIN, corrected=True)
    return tree


def deepen(position: Position, search: Search, work: int = SLICE, plans: bool = False) -> "Iterator[SearchResult]":
    """The best move so far after each slice of work, until there is no deeper to look."""
    tree = search.tree
    root, before = tree.node_at(position), tree.made
    children = search.open_root(root)
    result = SearchResult(expected_line(root, children[0]), value_of(children[0]) / POINT, 0, 0)
    for depth in range(1, min(MAX_DEPTH, spaces_left(position) + 10)):
        if plans and depth in _PLANNING_DEPTHS:
            for _ in plan_places(search, root, children, depth):
                yield result
        best, index = -INFINITY, 0
        while index < len(children):
            search.pause_at = search.work + tree.made + work
            try:
                while index < len(children):
                    child = children[index]
                    value = (search.scout if index else search.child_value)(child, depth, best, INFINITY)
                    if value > best:
                        best = value
                        children.insert(0, children.pop(index))
                        result = SearchResult(expected_line(root, child), best / POINT, depth + 1, 0)
                    index += 1
            except PausedError:
                pass
            result.nodes = tree.made - before
            yield result
            if len(tree) > MAX_NODES:
                return


def solve(position: Position, result: SearchResult) -> "Iterator[SearchResult]":
    """Tries to improve on the result by solving the game. The last one is exact, if it gets that far."""
    solver = Solver(position)
    while solver.work < MAX_NODES:
        solver.pause_at = solver.work + SLICE
        try:
            move, lead = solver.solve(position, result.move)
        except PausedError:
            yield result
        else:
            line = result.line if move == result.move else [move]
            yield SearchResult(line, lead / QUARTERS, result.depth, result.nodes + solver.work, True)
            return


def without_gc(steps: "Iterator[Step]") -> "Iterator[Step]":
    """The tree has no cycles, so CPython frees it without the collector, whose pauses would overrun the clock."""
    collecting = gc.isenabled() and not MICROPYTHON
    if collecting:
        gc.disable()
    try:
        yield from steps
    finally:
        if collecting:
            gc.enable()


def think_for(position: Position, ms: float, cache: "SearchCache | None") -> "Iterator[SearchResult]":
    quilt = position.players[position.turn or 0].quilt
    forced = not any(PATCHES[letter].fits(quilt) for letter in position._affordable())
    return without_gc(_search_until(position, min(ms, _FORCED_MS) if forced else ms, cache))


def _search_until(position: Position, ms: float, cache: "SearchCache | None") -> "Iterator[SearchResult]":
    """Without a cache the tree is gone before the collector is back, which then has nothing new to look through."""
    started, cache = milliseconds(), cache or SearchCache()
    search = Search(
        _reused_tree(position, cache), LEVEL_6_EARLY if spaces_left(position) > _LATE_SPACES else LEVEL_6_LATE
    )
    ending = spaces_left(position) <= SOLVABLE_SPACES
    for result in deepen(position, search, TIMED_SLICE, plans=True):
        yield result
        if milliseconds() - started > (ms * _SHARE_BEFORE_SOLVING if ending else ms):
            break
    if ending:
        for solved in solve(position, result):
            yield solved
            if milliseconds() - started > ms:
                break


def think_to_depth(position: Position, level: Level, random: SeededRandom) -> "Iterator[SearchResult]":
    """A slice for each depth on a fresh tree, so the answer depends only on the position and the seed."""
    slices = level.depth - (random.below(100) < level.shallow_share)
    for _, result in zip(range(slices), deepen(position, Search(Tree(position)))):
        yield result
    if spaces_left(position) <= SOLVABLE_SPACES:
        for _, solved in zip(range(slices), solve(position, result)):
            yield solved


def choose_static(position: Position, level: Level, random: SeededRandom) -> SearchResult:
    """The move with the best static value, each a little misjudged."""
    tree = Tree(position)
    root = tree.node_at(position)
    tree.widen(root, _STATIC_PLACES)
    noise = 2 * level.noise * POINT // 10
    _, index = max([(value_of(child) + random.below(noise), index) for index, child in enumerate(root.children)])
    child = root.children[index]
    return SearchResult([move_of(root, child)], value_of(child) / POINT, 1, tree.made)
