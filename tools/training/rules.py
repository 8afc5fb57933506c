"""The rules, compiled: where a patch can go, and what a move does to a state."""

import numpy as np

from game.computer.features import ROOMY
from tools.training import network as n
from tools.training import tables as t
from tools.training.tables import BOTTOMS, FIRST_PLACEMENT, LEATHER_SPACES, PATCH, PLACEMENTS, TOPS, Ints, compiled
from tools.training.vectors import copier, count, misfits
from tools.training.workspace import Workspace

# The circle's copy reads up to two fields past a state. Every state here is the start of a node, which has four more.
_copy_state, _copy_circle = copier(n.STATE), copier(32)


@compiled
def snuggest(space: Workspace, patch: int, top: int, bottom: int, most: int) -> int:
    """Lists up to ``most`` placements in ``space.found`` as ``contact << 16 | index``, the best first. Says how many.

    The loops have no branches, which a processor could not predict.
    """
    upper, lower, fitting, used = ~top, ~bottom, space.fitting, np.uint64(0)
    for index in range(np.uint64(FIRST_PLACEMENT[patch]), np.uint64(FIRST_PLACEMENT[patch + 1])):
        fitting[used] = index
        used += np.uint64((TOPS[index] & upper | BOTTOMS[index] & lower) == 0)
    for at in range(used):
        placement = PLACEMENTS[np.uint32(fitting[at])]
        contact = placement[8]
        for ring in range(2, 8, 2):
            contact += count(placement[ring] & upper) + count(placement[ring + 1] & lower)
        fitting[at] |= contact << 16
    last, most = np.int32(1 << 30), min(most, int(np.int64(used)))
    for rank in range(most):
        best = np.int32(0)
        for at in range(used):
            best = max(best, fitting[at] if fitting[at] < last else np.int32(0))
        space.found[rank] = last = best
    return most


@compiled
def copy(source: Ints, target: Ints) -> None:
    _copy_state(source, target)


@compiled
def deal(state: Ints) -> None:
    state[:] = 0
    for side in (0, n.RIVAL):
        state[side + n.TOP], state[side + n.BOTTOM] = t.LOW, t.HIGH
        state[side + n.BUTTONS], state[side + n.EMPTY], state[side + n.RACE] = 5, 81, n.race(t.LOW, t.HIGH)
    state[n.LAYOUT], state[n.CIRCLE_SIZE] = np.random.random() < 0.35, 33
    for patch in range(32):
        other = np.random.randint(patch + 1)
        state[n.CIRCLE + patch] = state[n.CIRCLE + other]
        state[n.CIRCLE + other] = patch + 1


@compiled
def change_sides(state: Ints) -> None:
    for field in range(n.RIVAL):
        state[field], state[n.RIVAL + field] = state[n.RIVAL + field], state[field]


@compiled
def sew(state: Ints, side: int, patch: int, entry: int) -> None:
    state[side + n.TOP] ^= PLACEMENTS[entry & 0xFFFF, 0]
    state[side + n.BOTTOM] ^= PLACEMENTS[entry & 0xFFFF, 1]
    state[side + n.EMPTY] -= PATCH[patch, t.SIZE]
    if state[side + n.EMPTY] <= ROOMY:
        state[side + n.MISFITS] = misfits(state[side + n.TOP], state[side + n.BOTTOM])
    if state[n.BONUS] + state[n.RIVAL + n.BONUS] == 0:
        state[side + n.RACE] = n.race(state[side + n.TOP], state[side + n.BOTTOM])
        if state[side + n.RACE] == 0:
            state[side + n.BONUS] = 7


@compiled
def advance(before: Ints, slot: int, state: Ints) -> tuple[int, bool]:
    """Pays and moves for the patch in this slot, or passes for slot 3. Says where the mover now is, and if owed."""
    copy(before, state)
    start = before[n.TIME]
    if slot == 3:
        time = min(53, before[n.RIVAL + n.TIME] + 1)
        state[n.BUTTONS] += time - start
    else:
        patch, size = before[n.CIRCLE + slot], before[n.CIRCLE_SIZE]
        time = min(53, start + PATCH[patch, t.SPACES])
        state[n.BUTTONS] -= PATCH[patch, t.COST]
        state[n.INCOME] += PATCH[patch, t.EARNS]
        state[n.CIRCLE_SIZE] = size - 1
        _copy_circle(before[n.CIRCLE + slot + 1 :], state[n.CIRCLE :])
        for skipped in range(slot):
            state[n.CIRCLE + size - 1 - slot + skipped] = before[n.CIRCLE + skipped]
    state[n.TIME] = time
    state[n.BUTTONS] += state[n.INCOME] * ((time + 1) // 6 - (start + 1) // 6)
    owed = LEATHER_SPACES[state[n.LAYOUT], state[n.LEATHER_TAKEN]] <= time
    state[n.LEATHER_TAKEN] += owed
    if time <= state[n.RIVAL + n.TIME]:
        return 0, owed
    change_sides(state)
    return n.RIVAL, owed
