"""The rules, compiled: where a patch can go, and what a move does to a state."""

from tools.training import network as n
from tools.training import tables as t
from tools.training.tables import FIRST_PLACEMENT, LEATHER_SPACES, PATCH, PLACEMENTS, Ints, compiled
from tools.training.vectors import count


@compiled
def snuggest(patch: int, top: int, bottom: int, most: int, found: Ints) -> int:
    """Writes up to ``most`` placements, as ``contact << 16 | index``, the best first, and says how many."""
    used = 0
    upper, lower = ~top, ~bottom
    for index in range(FIRST_PLACEMENT[patch], FIRST_PLACEMENT[patch + 1]):
        if PLACEMENTS[index, 0] & upper or PLACEMENTS[index, 1] & lower:
            continue
        contact = PLACEMENTS[index, 8]
        for ring in (2, 4, 6):
            contact += count(PLACEMENTS[index, ring] & upper) + count(PLACEMENTS[index, ring + 1] & lower)
        entry = contact << 16 | index
        if used < most:
            used += 1
        elif entry < found[used - 1]:
            continue
        at = used - 1
        while at and found[at - 1] < entry:
            found[at] = found[at - 1]
            at -= 1
        found[at] = entry
    return used


@compiled
def copy(source: Ints, target: Ints) -> None:
    for field in range(n.STATE):
        target[field] = source[field]


@compiled
def change_sides(state: Ints) -> None:
    for field in range(n.RIVAL):
        state[field], state[n.RIVAL + field] = state[n.RIVAL + field], state[field]


@compiled
def sew(state: Ints, side: int, patch: int, entry: int) -> None:
    state[side + n.TOP] ^= PLACEMENTS[entry & 0xFFFF, 0]
    state[side + n.BOTTOM] ^= PLACEMENTS[entry & 0xFFFF, 1]
    state[side + n.EMPTY] -= PATCH[patch, t.SIZE]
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
        for place in range(size - 1):
            source = slot + 1 + place
            state[n.CIRCLE + place] = before[n.CIRCLE + (source if source < size else source - size)]
    state[n.TIME] = time
    state[n.BUTTONS] += state[n.INCOME] * ((time + 1) // 6 - (start + 1) // 6)
    owed = LEATHER_SPACES[state[n.LAYOUT], state[n.LEATHER_TAKEN]] <= time
    state[n.LEATHER_TAKEN] += owed
    if time <= state[n.RIVAL + n.TIME]:
        return 0, owed
    change_sides(state)
    return n.RIVAL, owed
