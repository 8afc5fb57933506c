"""A compiled alpha-beta search, for labels, trial matches and the referee.

A node is a state of `tools.training.network` with four more fields. The workspace holds a stack of them, whose node 0
is the root, and the sums of each one's two quilts' windows.
"""

import numpy as np

from game.computer.features import HOLE_COUNTS
from tools.training import network as n
from tools.training.rules import advance, change_sides, copy, sew, snuggest
from tools.training.tables import COST, LEATHER, PATCH, SIZE, Ints, Units, compiled
from tools.training.vectors import copier
from tools.training.workspace import CACHE_SIZE, SearchParams, Workspace

# Whether leather is owed; 1 if the player who moved here moves again, or else -1; that move, as slot << 32 | placement;
# and its place's rank.
OWED, SIGN, MOVE, RANK = range(n.STATE, n.STATE + 4)
NODE = n.STATE + 4
INFINITY = 1e6
PASS_SLOT = 3
ROOT_CANDIDATES = 16

PLAIN = SearchParams(0.9, 99, False)
LIKE_LEVEL_6 = SearchParams(2 / 3, 8, True)

_ROOT_PLACES, _CANDIDATES, _REDUCTION = 4, 6, 4
_UNSEWN = -1
"""The rank of a patch that is paid for and has no place yet. Its node's value is an optimistic bound."""
_copy_sum = copier(n.LANES)


@compiled
def forget_places(space: Workspace) -> None:
    for entry in range(CACHE_SIZE):
        space.cached_places[entry, 2] = -1


@compiled
def set_root(space: Workspace, node: Ints) -> None:
    for field in range(NODE):
        space.nodes[0, field] = node[field]
    for role in range(2):
        top, bottom = node[n.RIVAL * role + n.TOP], node[n.RIVAL * role + n.BOTTOM]
        n.sum_windows(space, top, bottom, space.sums[0, role])


@compiled
def is_over(node: Ints) -> bool:
    return bool(node[n.TIME] == 53 and not node[OWED])


@compiled
def _finish_value(space: Workspace, state: Ints, side: int, mine: Units, theirs: Units) -> float:
    """The network's value for the player at ``side``, after `begin_value`."""
    return -n.finish_value(space, state, 1, theirs, mine) if side else n.finish_value(space, state, 0, mine, theirs)


@compiled
def _static_value(space: Workspace, at: int, side: int) -> float:
    value = n.value(space, space.nodes[at], space.sums[at, 0], space.sums[at, 1])
    return -value if side else value


@compiled
def _may_finish_seven(state: Ints, side: int, squares: int) -> bool:
    return bool(state[n.BONUS] + state[n.RIVAL + n.BONUS] == 0 and state[side + n.RACE] // HOLE_COUNTS <= squares)


@compiled
def _rank_places(space: Workspace, at: int, side: int, patch: int, candidates: int, wanted: int) -> int:
    """Lists the snuggest places in ``space.found``, the network's ``wanted`` best first, and counts them."""
    state, found, trial, values = space.nodes[at], space.found, space.trial, space.place_values
    candidates += 2 * _CANDIDATES * _may_finish_seven(state, side, PATCH[patch, SIZE])
    count = snuggest(space, patch, state[side + n.TOP], state[side + n.BOTTOM], candidates)
    if count > 1:
        n.begin_value(space, state, 1 if side else 0)
        for index in range(count):
            copy(state, trial)
            sew(trial, side, patch, found[index])
            n.sum_windows(space, trial[side + n.TOP], trial[side + n.BOTTOM], space.trial_sum)
            values[index] = _finish_value(space, trial, side, space.trial_sum, space.sums[at, 0 if side else 1])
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
    n.sum_windows(space, state[side + n.TOP], state[side + n.BOTTOM], total)


@compiled
def _sew_best(space: Workspace, at: int, side: int, patch: int) -> bool:
    """Sews the patch in the network's best place, if it fits. The choice is kept until `forget_places`."""
    state, total = space.nodes[at], space.sums[at, 1 if side else 0]
    top, bottom = state[side + n.TOP], state[side + n.BOTTOM]
    index = (top * 0x2545F4914F6CDD1D + bottom * 0x1E3779B97F4A7C15 + patch * 0x3F58476D1CE4E5B9) >> 45 & CACHE_SIZE - 1
    entry = space.cached_places[index]
    known_top, known_bottom, known_patch, place = entry[0], entry[1], entry[2], entry[3]
    if known_top != top or known_bottom != bottom or known_patch != patch:
        place = space.found[0] if _rank_places(space, at, side, patch, _CANDIDATES, 1) else -1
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
    space.values[at] = _static_value(space, at, side)


@compiled
def expand(space: Workspace, source: int, first: int, candidates: int, places: int, best_places: int) -> int:
    """Writes the source's children from node ``first`` on, with their static values, and says where they end.

    Each patch gets up to so many ``places`` among its snuggest ``candidates``: the best ones, and the rest at random.
    """
    state, found, end = space.nodes[source], space.found, first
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
def _expand_lazily(space: Workspace, source: int, first: int) -> int:
    """Like `expand` for one place a patch, which is left to be found, as in `game.computer.optimistic_bounds`."""
    state, end = space.nodes[source], first
    for slot in range(PASS_SLOT):
        patch = patch_in(state, slot)
        if patch >= 0 and not state[n.MISFITS] >> patch & 1:
            bound, size = _static_value(space, end, _step(space, source, slot, end)), PATCH[patch, SIZE]
            bound += 1.8 + size * (1.8 if state[n.EMPTY] < 35 else 1.4) + 2 * space.nodes[end, OWED]
            space.values[end] = bound + 5 * _may_finish_seven(state, 0, size + 1)
            space.nodes[end, MOVE], space.nodes[end, RANK] = slot << 32, _UNSEWN
            end += 1
    _evaluate(space, end, _step(space, source, PASS_SLOT, end))
    space.nodes[end, RANK] = 0
    return end + 1


@compiled
def _find_place(space: Workspace, source: int, at: int) -> None:
    node = space.nodes[at]
    side, node[RANK] = 0 if node[SIGN] > 0 else n.RIVAL, 0
    if _sew_best(space, at, side, patch_in(space.nodes[source], node[MOVE] >> 32)):
        _evaluate(space, at, side)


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
    state, margin = space.nodes[source], space.margin * (depth + 1)
    if depth <= 0 or state[n.TIME] == 53 or static - margin >= beta or static + margin <= alpha:
        return static
    sign, share = state[SIGN], space.blend_static / (3 * depth - 2)
    alpha, beta = alpha + share * (alpha - static), beta + share * (beta - static)
    if sign < 0:
        alpha, beta = -beta, -alpha
    places = 1 + depth // space.depth_per_place
    end = (
        expand(space, source, free, _CANDIDATES, places, places) if places > 1 else _expand_lazily(space, source, free)
    )
    best = -INFINITY
    while best < beta:
        at, guess = _take_best(space, free, end)
        floor = max(alpha, best)
        if guess + space.margin * depth * (depth > 1) <= floor or guess == -INFINITY:
            best = max(best, guess)
            break
        if space.nodes[at, RANK] == _UNSEWN:
            _find_place(space, source, at)
            continue
        if space.nodes[at, RANK] and best > -INFINITY:
            value = search(space, at, guess, end, depth - 1 - _REDUCTION, floor, floor + 0.01)
            if value <= floor:
                best = max(best, value)
                continue
        best = max(best, search(space, at, guess, end, depth - 1, floor, beta))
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
