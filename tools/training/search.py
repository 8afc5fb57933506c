"""A compiled alpha-beta search, for labels, trial matches and the referee.

A node is a state of `tools.training.network` with four more fields. The workspace holds a stack of them, whose node 0
is the root, and the sums of each one's two quilts' windows.
"""

from typing import NamedTuple

import numpy as np

from tools.training import network as n
from tools.training.rules import advance, change_sides, copy, sew, snuggest
from tools.training.tables import COST, LEATHER, PATCH, Floats, Ints, compiled

# Whether leather is owed; 1 if the player who moved here moves again, or else -1; that move, as slot << 32 | placement;
# and its place's rank.
OWED, SIGN, MOVE, RANK = range(n.STATE, n.STATE + 4)
NODE = n.STATE + 4
INFINITY = 1e6
PASS_SLOT = 3
ROOT_CANDIDATES = 16

_ROOT_PLACES, _CANDIDATES, _REDUCTION = 4, 5, 4
_CACHE_SIZE = 1 << 13
_STACK = 600


class SearchParams(NamedTuple):
    """As in `game.computer.search`, with the margin in points."""

    margin: float
    depth_per_place: int
    blend_static: bool


PLAIN = SearchParams(0.9, 99, False)
LIKE_LEVEL_6 = SearchParams(2 / 3, 8, True)


class Workspace(NamedTuple):
    """The weights, and all the memory that a search uses."""

    facts: Floats
    windows: Floats
    params: SearchParams
    nodes: Ints
    sums: Floats
    values: Floats
    cached_places: Ints
    """The place chosen for a patch on a quilt, by hash: both halves of the quilt, the patch, and the placement."""
    cached_sums: Floats
    ints: Ints
    floats: Floats


def workspace(facts: Floats, windows: Floats, params: SearchParams) -> Workspace:
    def floats(*shape: int) -> Floats:
        return np.zeros(shape, np.float32)

    def ints(*shape: int) -> Ints:
        return np.zeros(shape, np.int64)

    stack = ints(_STACK, NODE), floats(_STACK, 2, n.LANES), floats(_STACK)
    cache = ints(_CACHE_SIZE, 4), floats(_CACHE_SIZE, n.LANES)
    return Workspace(facts, windows, params, *stack, *cache, ints(4, NODE), floats(3, 2 * n.LANES))


@compiled
def forget_places(space: Workspace) -> None:
    for entry in range(_CACHE_SIZE):
        space.cached_places[entry, 2] = -1


@compiled
def set_root(space: Workspace, node: Ints) -> None:
    for field in range(NODE):
        space.nodes[0, field] = node[field]
    for role in range(2):
        top, bottom = node[n.RIVAL * role + n.TOP], node[n.RIVAL * role + n.BOTTOM]
        n.sum_windows(space.windows, top, bottom, space.ints[0], space.sums[0, role])


@compiled
def is_over(node: Ints) -> bool:
    return bool(node[n.TIME] == 53 and not node[OWED])


@compiled
def _copy_sum(source: Floats, target: Floats) -> None:
    for lane in range(n.LANES):
        target[lane] = source[lane]


@compiled
def _static_value(space: Workspace, state: Ints, side: int, mine: Floats, theirs: Floats) -> float:
    """The network's value for the player at ``side``."""
    if side:
        return -n.value(space.facts, state, theirs, mine, space.ints[0], space.floats[0])
    return n.value(space.facts, state, mine, theirs, space.ints[0], space.floats[0])


@compiled
def _rank_places(space: Workspace, at: int, side: int, patch: int, candidates: int, wanted: int) -> int:
    """Lists the snuggest places in ``ints[1]``, the network's ``wanted`` best first, and says how many there are."""
    state, found, trial = space.nodes[at], space.ints[1], space.ints[2]
    mine, values = space.floats[1], space.floats[2]
    count = snuggest(patch, state[side + n.TOP], state[side + n.BOTTOM], candidates, found)
    for index in range(count if count > 1 else 0):
        copy(state, trial)
        sew(trial, side, patch, found[index])
        n.sum_windows(space.windows, trial[side + n.TOP], trial[side + n.BOTTOM], space.ints[0], mine)
        values[index] = _static_value(space, trial, side, mine, space.sums[at, 0 if side else 1])
    for rank in range(min(wanted, count)):
        for index in range(rank + 1, count):
            if values[index] > values[rank]:
                values[index], values[rank] = values[rank], values[index]
                found[index], found[rank] = found[rank], found[index]
    return count


@compiled
def _sew_at(space: Workspace, at: int, side: int, patch: int, entry: int) -> None:
    state = space.nodes[at]
    sew(state, side, patch, entry)
    total = space.sums[at, 1 if side else 0]
    n.sum_windows(space.windows, state[side + n.TOP], state[side + n.BOTTOM], space.ints[0], total)


@compiled
def _sew_best(space: Workspace, at: int, side: int, patch: int) -> bool:
    """Sews the patch in the network's best place, if it fits. The choice is kept until `forget_places`."""
    state, total = space.nodes[at], space.sums[at, 1 if side else 0]
    top, bottom = state[side + n.TOP], state[side + n.BOTTOM]
    index = (
        top * 0x2545F4914F6CDD1D + bottom * 0x1E3779B97F4A7C15 + patch * 0x3F58476D1CE4E5B9
    ) >> 45 & _CACHE_SIZE - 1
    entry = space.cached_places[index]
    known_top, known_bottom, known_patch, place = entry[0], entry[1], entry[2], entry[3]
    if known_top != top or known_bottom != bottom or known_patch != patch:
        place = space.ints[1, 0] if _rank_places(space, at, side, patch, _CANDIDATES, 1) else -1
        entry[0], entry[1], entry[2], entry[3] = top, bottom, patch, place
        if place >= 0:
            _sew_at(space, at, side, patch, place)
            _copy_sum(total, space.cached_sums[index])
    elif place >= 0:
        sew(state, side, patch, place)
        _copy_sum(space.cached_sums[index], total)
    return bool(place >= 0)


@compiled
def _step(space: Workspace, source: int, slot: int, at: int) -> int:
    """Writes node ``at``: the source with this slot's patch paid for and not yet sewn. Says where the mover now is."""
    before, state = space.nodes[source], space.nodes[at]
    if before[OWED]:
        copy(before, state)
        side, owed = n.RIVAL if state[n.TIME] > state[n.RIVAL + n.TIME] else 0, False
        if side:
            change_sides(state)
    else:
        side, owed = advance(before, slot, state)
    state[OWED], state[SIGN] = owed, -1 if side else 1
    _copy_sum(space.sums[source, 0], space.sums[at, 1 if side else 0])
    _copy_sum(space.sums[source, 1], space.sums[at, 0 if side else 1])
    return side


@compiled
def patch_in(state: Ints, slot: int) -> int:
    """The patch that the mover may sew from this slot, or -1."""
    if state[OWED]:
        return LEATHER if slot == 0 else -1
    patch: int = state[n.CIRCLE + slot]
    return patch if slot < min(PASS_SLOT, state[n.CIRCLE_SIZE]) and PATCH[patch, COST] <= state[n.BUTTONS] else -1


@compiled
def _make(space: Workspace, source: int, at: int) -> int:
    """Writes node ``at`` as the source after the move that it names. Says where the mover now is."""
    move = space.nodes[at, MOVE]
    side, patch = _step(space, source, move >> 32, at), patch_in(space.nodes[source], move >> 32)
    if patch >= 0:
        _sew_at(space, at, side, patch, move)
    return side


@compiled
def _evaluate(space: Workspace, at: int, side: int) -> None:
    """Sews any leather owed, and writes the node's static value for the player who moved to it."""
    if space.nodes[at, OWED]:
        _sew_best(space, at, side, LEATHER)
        space.nodes[at, OWED] = 0
    mine = 1 if side else 0
    space.values[at] = _static_value(space, space.nodes[at], side, space.sums[at, mine], space.sums[at, 1 - mine])


@compiled
def expand(space: Workspace, source: int, first: int, candidates: int, places: int, best_places: int) -> int:
    """Writes the source's children from node ``first`` on, with their static values, and says where they end.

    Each patch gets up to so many ``places`` among its snuggest ``candidates``: the best ones, and the rest at random.
    """
    state, found, end = space.nodes[source], space.ints[1], first
    for slot in range(PASS_SLOT + 1):
        patch, count = patch_in(state, slot), int(slot == PASS_SLOT and not state[OWED])
        if patch >= 0:
            count = _rank_places(space, end, _step(space, source, slot, end), patch, candidates, best_places)
        for rank in range(min(places, count)):
            if rank >= best_places:
                other = np.random.randint(rank, count)
                found[rank], found[other] = found[other], found[rank]
            space.nodes[end, MOVE], space.nodes[end, RANK] = slot << 32 | found[rank], rank
            end += 1
    for at in range(first, end):
        _evaluate(space, at, _make(space, source, at))
    return end


@compiled
def _expand_narrowly(space: Workspace, source: int, first: int) -> int:
    """Like `expand` for one place a patch, which is often cached."""
    end = first
    for slot in range(PASS_SLOT + 1):
        patch = patch_in(space.nodes[source], slot)
        if slot == PASS_SLOT or patch >= 0:
            side = _step(space, source, slot, end)
            if slot == PASS_SLOT or _sew_best(space, end, side, patch):
                _evaluate(space, end, side)
                space.nodes[end, RANK] = 0
                end += 1
    return end


@compiled
def _take_best(space: Workspace, first: int, end: int) -> tuple[int, float]:
    """The best of these nodes that has not been taken yet, and its static value."""
    best = first
    for at in range(first + 1, end):
        if space.values[at] > space.values[best]:
            best = at
    value = float(space.values[best])
    space.values[best] = -INFINITY
    return best, value


@compiled
def search(space: Workspace, source: int, static: float, free: int, depth: int, alpha: float, beta: float) -> float:
    """Improves on a node's ``static`` value, for the player who moved to it. ``free`` is the top of the stack."""
    state, margin = space.nodes[source], space.params.margin * (depth + 1)
    if depth <= 0 or state[n.TIME] == 53 or static - margin >= beta or static + margin <= alpha:
        return static
    sign, share = state[SIGN], space.params.blend_static / (3 * depth - 2)
    alpha, beta = alpha + share * (alpha - static), beta + share * (beta - static)
    if sign < 0:
        alpha, beta = -beta, -alpha
    places = 1 + depth // space.params.depth_per_place
    end = (
        expand(space, source, free, _CANDIDATES, places, places)
        if places > 1
        else _expand_narrowly(space, source, free)
    )
    best = -INFINITY
    for _ in range(free, end):
        at, guess = _take_best(space, free, end)
        floor = max(alpha, best)
        if space.nodes[at, RANK] and best > -INFINITY:
            value = search(space, at, guess, end, depth - 1 - _REDUCTION, floor, floor + 0.01)
            if value <= floor:
                best = max(best, value)
                continue
        best = max(best, search(space, at, guess, end, depth - 1, floor, beta))
        if best >= beta:
            break
    return float((sign * best + share * static) / (1 + share))


@compiled
def best_child(space: Workspace, depth: int, noise: float) -> tuple[int, float]:
    """The root's best child and its value, when each value is raised by up to ``noise`` at random."""
    end = expand(space, 0, 1, ROOT_CANDIDATES, _ROOT_PLACES, _ROOT_PLACES)
    best, chosen = -INFINITY, 1
    for _ in range(1, end):
        at, guess = _take_best(space, 1, end)
        bonus = noise * np.random.random()
        floor = best - bonus
        if best == -INFINITY or search(space, at, guess, end, depth - 1, floor, floor + 0.01) > floor:
            value = bonus + search(space, at, guess, end, depth - 1, floor, INFINITY)
            if value > best:
                best, chosen = value, at
    return chosen, best


@compiled
def play(space: Workspace, chosen: int) -> int:
    """Makes this child the root. Returns 1 if the same player moves next, or else -1."""
    # The search sewed any leather with no look ahead. Making the move afresh leaves it owed, for a search of its own.
    side = _make(space, 0, chosen)
    state, after = space.nodes[0], space.nodes[chosen]
    owed = after[OWED] and after[side + n.EMPTY] > 0
    back = 1 if owed and side else 0
    copy(after, state)
    if back:
        change_sides(state)
    state[OWED] = owed
    _copy_sum(space.sums[chosen, back], space.sums[0, 0])
    _copy_sum(space.sums[chosen, 1 - back], space.sums[0, 1])
    return -1 if side and not owed else 1
