"""A compiled player for play-outs: alpha-beta, with enough whim that no two games are alike.

A line is a state of `tools.training.network` with three more fields. ``lines`` is a stack of them, and ``sums`` holds
the sums of each one's two quilts' windows.
"""

from typing import NamedTuple

import numpy as np

from tools.training import network as n
from tools.training.rules import advance, change_sides, copy, sew, snuggest
from tools.training.tables import LEATHER, PATCH, Floats, Ints, compiled, compiled_allocating

# Whether leather is owed; 1 if the player who moved here moves again, or else -1; and that move: slot and placement.
OWED, SIGN, MOVE = range(n.STATE, n.STATE + 3)
LINE = n.STATE + 3

_ROOT_CANDIDATES, _ROOT_PLACES, _CANDIDATES = 16, 4, 5
_MARGIN = 0.9
"""A line is dropped if it lies outside the window by this many points for each decision of depth left."""
_SOBER_SPACES = 40
"""The whim fades over these last spaces, where the search can see the end."""
_MEMORY = 1 << 13
_STACK = 200
_FAR = 1e6


class Desk(NamedTuple):
    """The weights, and all the room that a search works in."""

    facts: Floats
    windows: Floats
    lines: Ints
    sums: Floats
    values: Floats
    keys: Ints
    """The place chosen for a patch on a quilt, by hash: both halves of the quilt, the patch, and the placement."""
    kept_sums: Floats
    ints: Ints
    floats: Floats


def desk_for(facts: Floats, windows: Floats) -> Desk:
    def floats(*shape: int) -> Floats:
        return np.zeros(shape, np.float32)

    def ints(*shape: int) -> Ints:
        return np.zeros(shape, np.int64)

    stack = ints(_STACK, LINE), floats(_STACK, 2, n.LANES), floats(_STACK)
    memory = ints(_MEMORY, 4), floats(_MEMORY, n.LANES)
    return Desk(facts, windows, *stack, *memory, ints(4, LINE), floats(3, 2 * n.LANES))


@compiled
def _copy_sum(source: Floats, target: Floats) -> None:
    for lane in range(n.LANES):
        target[lane] = source[lane]


@compiled
def _worth(desk: Desk, state: Ints, side: int, mine: Floats, theirs: Floats) -> float:
    """The network's value for the player at ``side``."""
    if side:
        return -n.value(desk.facts, state, theirs, mine, desk.ints[0], desk.floats[0])
    return n.value(desk.facts, state, mine, theirs, desk.ints[0], desk.floats[0])


@compiled
def _rank_places(desk: Desk, at: int, side: int, patch: int, candidates: int, wanted: int) -> int:
    """Puts the network's ``wanted`` favourites among the snuggest places first in ``ints[1]``, and says how many."""
    state, found, trial = desk.lines[at], desk.ints[1], desk.ints[2]
    mine, worths = desk.floats[1], desk.floats[2]
    count = snuggest(patch, state[side + n.TOP], state[side + n.BOTTOM], candidates, found)
    for index in range(count if count > 1 else 0):
        copy(state, trial)
        sew(trial, side, patch, found[index])
        n.sum_windows(desk.windows, trial[side + n.TOP], trial[side + n.BOTTOM], desk.ints[0], mine)
        worths[index] = _worth(desk, trial, side, mine, desk.sums[at, 0 if side else 1])
    for rank in range(min(wanted, count)):
        for index in range(rank + 1, count):
            if worths[index] > worths[rank]:
                worths[index], worths[rank] = worths[rank], worths[index]
                found[index], found[rank] = found[rank], found[index]
    return min(wanted, count)


@compiled
def _sew_at(desk: Desk, at: int, side: int, patch: int, entry: int) -> None:
    state = desk.lines[at]
    sew(state, side, patch, entry)
    total = desk.sums[at, 1 if side else 0]
    n.sum_windows(desk.windows, state[side + n.TOP], state[side + n.BOTTOM], desk.ints[0], total)


@compiled
def _sew_favourite(desk: Desk, at: int, side: int, patch: int) -> bool:
    """Sews the patch where the network likes it best, if it fits. The choice is kept for the rest of the play-out."""
    state, total = desk.lines[at], desk.sums[at, 1 if side else 0]
    top, bottom = state[side + n.TOP], state[side + n.BOTTOM]
    slot = (top * 0x2545F4914F6CDD1D + bottom * 0x1E3779B97F4A7C15 + patch * 0x3F58476D1CE4E5B9) >> 45 & _MEMORY - 1
    key = desk.keys[slot]
    if key[0] != top or key[1] != bottom or key[2] != patch:
        fits = _rank_places(desk, at, side, patch, _CANDIDATES, 1)
        key[0], key[1], key[2], key[3] = top, bottom, patch, desk.ints[1, 0] if fits else -1
        if fits:
            _sew_at(desk, at, side, patch, key[3])
            _copy_sum(total, desk.kept_sums[slot])
    elif key[3] >= 0:
        sew(state, side, patch, key[3])
        _copy_sum(desk.kept_sums[slot], total)
    return bool(key[3] >= 0)


@compiled
def _step(desk: Desk, source: int, slot: int, at: int) -> int:
    """Writes line ``at``: the source with this slot's patch paid for and not yet sewn. Says where the mover now is."""
    before, state = desk.lines[source], desk.lines[at]
    if before[OWED]:
        copy(before, state)
        side, owed = n.RIVAL if state[n.TIME] > state[n.RIVAL + n.TIME] else 0, False
        if side:
            change_sides(state)
    else:
        side, owed = advance(before, slot, state)
    state[OWED], state[SIGN] = owed, -1 if side else 1
    _copy_sum(desk.sums[source, 0], desk.sums[at, 1 if side else 0])
    _copy_sum(desk.sums[source, 1], desk.sums[at, 0 if side else 1])
    return side


@compiled
def _patch_in(state: Ints, slot: int) -> int:
    """The patch that the mover may sew from this slot, or -1."""
    if state[OWED]:
        return LEATHER if slot == 0 else -1
    patch: int = state[n.CIRCLE + slot]
    return patch if slot < min(3, state[n.CIRCLE_SIZE]) and PATCH[patch, 0] <= state[n.BUTTONS] else -1


@compiled
def _judge(desk: Desk, at: int, side: int) -> None:
    """Sews any leather owed, and writes the line's value for the player who moved to it."""
    if desk.lines[at, OWED]:
        _sew_favourite(desk, at, side, LEATHER)
    mine = 1 if side else 0
    desk.values[at] = _worth(desk, desk.lines[at], side, desk.sums[at, mine], desk.sums[at, 1 - mine])


@compiled
def _take_best(desk: Desk, first: int, end: int) -> tuple[int, float]:
    """The likeliest of these lines that has not been taken yet, and its value."""
    best = first
    for at in range(first + 1, end):
        if desk.values[at] > desk.values[best]:
            best = at
    value = float(desk.values[best])
    desk.values[best] = -_FAR
    return best, value


@compiled
def _search(desk: Desk, source: int, value: float, free: int, depth: int, alpha: float, beta: float) -> float:
    """Improves on the network's ``value`` of a line, for the player who moved to it. ``free`` is the stack's top."""
    state, margin = desk.lines[source], _MARGIN * (depth + 1)
    if depth <= 0 or state[n.TIME] == 53 or value - margin >= beta or value + margin <= alpha:
        return value
    sign = state[SIGN]
    if sign < 0:
        alpha, beta = -beta, -alpha
    state[OWED], end = 0, free
    for slot in range(4):
        patch = _patch_in(state, slot)
        if slot == 3 or patch >= 0:
            side = _step(desk, source, slot, end)
            if slot == 3 or _sew_favourite(desk, end, side, patch):
                _judge(desk, end, side)
                end += 1
    best = -_FAR
    for _ in range(free, end):
        at, guess = _take_best(desk, free, end)
        best = max(best, _search(desk, at, guess, end, depth - 1, max(alpha, best), beta))
        if best >= beta:
            break
    return float(sign * best)


@compiled
def _make(desk: Desk, at: int) -> int:
    """Writes line ``at`` as line 0 after the move that it names. Says where the mover now is."""
    move = desk.lines[at, MOVE]
    side, patch = _step(desk, 0, move >> 32, at), _patch_in(desk.lines[0], move >> 32)
    if patch >= 0:
        _sew_at(desk, at, side, patch, move)
    return side


@compiled
def _play(desk: Desk, depth: int, whim: float) -> int:
    """Makes a move in line 0. Returns 1 if the same player moves next, or else -1."""
    state, end = desk.lines[0], 1
    for slot in range(4):
        patch, places = _patch_in(state, slot), int(slot == 3 and not state[OWED])
        if patch >= 0:
            places = _rank_places(desk, end, _step(desk, 0, slot, end), patch, _ROOT_CANDIDATES, _ROOT_PLACES)
        for rank in range(places):
            desk.lines[end, MOVE] = slot << 32 | desk.ints[1, rank]
            end += 1
    for at in range(1, end):
        _judge(desk, at, _make(desk, at))
    best, chosen = -_FAR, 1
    for _ in range(1, end):
        at, guess = _take_best(desk, 1, end)
        liking = whim * np.random.random()
        floor = best - liking
        if best == -_FAR or _search(desk, at, guess, end, depth - 1, floor, floor + 0.01) > floor:
            liking += _search(desk, at, guess, end, depth - 1, floor, _FAR)
            if liking > best:
                best, chosen = liking, at
    # The search sewed any leather at a glance. Making the move afresh leaves it owed, for a search of its own.
    side = _make(desk, chosen)
    after = desk.lines[chosen]
    owed = after[OWED] and after[side + n.EMPTY] > 0
    back = 1 if owed and side else 0
    copy(after, state)
    if back:
        change_sides(state)
    state[OWED] = owed
    _copy_sum(desk.sums[chosen, back], desk.sums[0, 0])
    _copy_sum(desk.sums[chosen, 1 - back], desk.sums[0, 1])
    return -1 if side and not owed else 1


@compiled_allocating
def play_out(desk: Desk, start: Ints, games: int, depths: tuple[int, int], whim: float, seed: int) -> Ints:
    """The mover's final lead in each of so many games from this line. Each move draws its depth from ``depths``."""
    np.random.seed(seed)
    leads, state = np.zeros(games, np.int64), desk.lines[0]
    for game in range(games):
        desk.keys[:, 2] = -1
        state[:] = start
        for role in range(2):
            top, bottom = state[n.RIVAL * role + n.TOP], state[n.RIVAL * role + n.BOTTOM]
            n.sum_windows(desk.windows, top, bottom, desk.ints[0], desk.sums[0, role])
        sign = 1
        while state[n.TIME] < 53 or state[OWED]:
            left = 106 - state[n.TIME] - state[n.RIVAL + n.TIME]
            sign *= _play(desk, np.random.randint(depths[0], depths[1] + 1), whim * min(1.0, left / _SOBER_SPACES))
        leads[game] = sign * n.plain_lead(state)
    return leads
