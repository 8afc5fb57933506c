"""The network in floating point: its value for a state, and a step of gradient descent.

A state is one row of integers, so that a game's history is one array. The mover's fields come first.
"""

import numpy as np

from game.computer import features as f
from tools.training.tables import (
    CIRCLE_ROWS,
    COST,
    GAINS,
    HIGH,
    LEATHER_SPACES,
    LOW,
    OFFSETS,
    PATCH,
    REACHES,
    SEVEN_BLOCKS,
    WINDOW_ROWS,
    Floats,
    Ints,
    compiled,
)
from tools.training.vectors import count, fits, row_adder, row_nudger

# The fields of one side. TOP and BOTTOM are the quilt's empty squares.
TOP, BOTTOM, BUTTONS, INCOME, TIME, EMPTY, RACE, BONUS = range(8)
RIVAL = 8
LAYOUT, LEATHER_TAKEN, CIRCLE_SIZE, CIRCLE = range(16, 20)
STATE = CIRCLE + 33

LANES = f.LANES
_SIX_ROWS = (1 << 60) - 1
SIGNS = np.array([1, -1] * (LANES // 2) + [-1, 1] * (LANES // 2), dtype=np.float32)
_LONGEST_STEP = 12.0
_add_windows, _add_facts = row_adder(LANES), row_adder(2 * LANES)
_nudge_window, _nudge_fact = row_nudger(LANES), row_nudger(2 * LANES)


@compiled
def race(top: int, bottom: int) -> int:
    """As in game.computer.network."""
    lone_top = top & ~(top << 1 | top >> 1 | top << 10 | top >> 10 | bottom << 40) & LOW
    lone_bottom = bottom & ~(bottom << 1 | bottom >> 1 | bottom << 10 | bottom >> 10 | top >> 40) & HIGH
    best, holes = 999, 0
    for block in range(9):
        upper, lower = SEVEN_BLOCKS[block, 0], SEVEN_BLOCKS[block, 1]
        lone = count(lone_top & upper) + count(lone_bottom & lower)
        distance = count(top & upper) + count(bottom & lower) + f.LONE_HOLE_COST * lone
        if distance < best:
            best, holes = distance, lone
    return f.HOLE_COUNTS * min(best, f.MOST_RACE) + min(holes, f.HOLE_COUNTS - 1)


@compiled
def find_windows(top: int, bottom: int, rows: Ints) -> None:
    for row in range(7):
        band = top >> 10 * row | bottom << 50 - 10 * row if row < 5 else bottom >> 10 * row - 50
        for column in range(7):
            bits = band >> column
            rows[7 * row + column] = WINDOW_ROWS[7 * row + column, bits & 7 | bits >> 7 & 56 | bits >> 14 & 448]


@compiled
def sum_windows(windows: Floats, top: int, bottom: int, rows: Ints, total: Floats) -> None:
    find_windows(top, bottom, rows)
    total[:LANES] = 0
    _add_windows(total, windows, rows, 49)


@compiled
def find_common_facts(state: Ints, rows: Ints) -> int:
    """Writes the rows of weights that hold wherever a patch is sewn, and says how many there are."""
    used = 0
    for role in range(2):
        side = RIVAL * role
        rows[used] = f.TIME + 54 * role + state[side + TIME]
        rows[used + 1] = f.BUTTONS + (f.MOST_BUTTONS + 1) * role + min(state[side + BUTTONS], f.MOST_BUTTONS)
        rows[used + 2] = f.INCOME + (f.MOST_INCOME + 1) * role + min(state[side + INCOME], f.MOST_INCOME)
        used += 3
        for slot in range(min(f.NEAR_SLOTS, state[CIRCLE_SIZE])):
            patch = state[CIRCLE + slot]
            rows[used] = f.TOO_DEAR + 33 * (2 * role + REACHES[slot]) + patch
            used += PATCH[patch, COST] > state[side + BUTTONS]
    taken = state[LEATHER_TAKEN]
    distance = min(LEATHER_SPACES[state[LAYOUT], taken] - state[TIME], f.MOST_LEATHER_DISTANCE) if taken < 5 else 0
    rows[used] = f.GAP + min(state[RIVAL + TIME] - state[TIME], f.MOST_GAP)
    rows[used + 1] = f.LEATHER_DISTANCE + distance
    rows[used + 2] = f.LEATHER_LEFT + 5 - taken
    used += 3
    for slot in range(min(len(CIRCLE_ROWS), state[CIRCLE_SIZE])):
        patch = state[CIRCLE + slot]
        rows[used] = f.CIRCLE + 33 * CIRCLE_ROWS[slot] + patch
        used += 1
        if slot < f.NEAR_SLOTS:
            rows[used] = f.GAIN + (f.MOST_GAIN + 1) * slot + GAINS[patch, (58 - state[TIME]) // 6]
            used += 1
    return used


@compiled
def find_quilt_facts(state: Ints, role: int, rows: Ints) -> int:
    """The same for the rows that depend on one player's quilt, other than the race."""
    side = RIVAL * role
    rows[0] = f.EMPTY + 82 * role + state[side + EMPTY]
    used = 1
    if state[side + EMPTY] <= f.ROOMY:
        # Six rows fit in a word, and no patch is more than five high.
        top, bottom = state[side + TOP], state[side + BOTTOM]
        first, second, third = (
            (top | bottom << 50) & _SIX_ROWS,
            (top >> 20 | bottom << 30) & _SIX_ROWS,
            top >> 30 | bottom << 20,
        )
        for slot in range(min(len(REACHES), state[CIRCLE_SIZE])):
            patch = state[CIRCLE + slot]
            rows[used] = f.MISFIT + 33 * (3 * role + REACHES[slot]) + patch
            used += not fits(OFFSETS, patch, first, second, third)
    return used


@compiled
def find_races(state: Ints, rows: Ints) -> int:
    rows[0], rows[1] = f.RACE + state[RACE], f.RACE + f.RACES + state[RIVAL + RACE]
    return 0 if state[BONUS] + state[RIVAL + BONUS] else 2


@compiled
def plain_lead(state: Ints) -> int:
    """The mover's lead if both pass from here on. The network learns the rest."""
    lead = 0
    for role in range(2):
        side = RIVAL * role
        time = state[side + TIME]
        score = state[side + BUTTONS] + state[side + BONUS] - 2 * state[side + EMPTY]
        lead += (1 - 2 * role) * (score + state[side + INCOME] * ((58 - time) // 6) - time)
    return lead


@compiled
def _output(hidden: Floats, shape: Floats, role: int) -> float:
    half = hidden[LANES * role :]
    for lane in range(LANES):
        half[lane] += shape[lane]
    total = np.float32(0)
    for lane in range(2 * LANES):
        total += SIGNS[lane] * max(hidden[lane], np.float32(0))
    return float(total)


@compiled
def begin_value(facts: Floats, state: Ints, role: int, shape: Floats, rows: Ints, hidden: Floats) -> None:
    """Sums all that does not depend on the quilt of ``role``. The ``shape`` is the other quilt's windows."""
    half = LANES - LANES * role
    for lane in range(2 * LANES):
        hidden[lane] = 0
    for lane in range(LANES):
        hidden[half + lane] = shape[lane]
    _add_facts(hidden, facts, rows, find_common_facts(state, rows))
    _add_facts(hidden, facts, rows, find_quilt_facts(state, 1 - role, rows))


@compiled
def finish_value(facts: Floats, state: Ints, role: int, shape: Floats, rows: Ints, hidden: Floats) -> float:
    """Adds the quilt of ``role``, whose windows sum to ``shape``, and gives the mover's expected final lead."""
    if state[TIME] == 53:
        return float(plain_lead(state))
    _add_facts(hidden, facts, rows, find_quilt_facts(state, role, rows))
    _add_facts(hidden, facts, rows, find_races(state, rows))
    return float(_output(hidden, shape, role)) + plain_lead(state)


@compiled
def value(facts: Floats, state: Ints, mover: Floats, rival: Floats, rows: Ints, hidden: Floats) -> float:
    """The mover's expected final lead, given the sums of both quilts' windows."""
    begin_value(facts, state, 0, rival, rows, hidden)
    return finish_value(facts, state, 0, mover, rows, hidden)


@compiled
def fresh_value(facts: Floats, windows: Floats, state: Ints, ints: Ints, work: Floats) -> float:
    """The same from the state alone. It leaves each quilt's rows in ``ints``, and the hidden layer in ``work[2]``."""
    for role in range(2):
        sum_windows(windows, state[RIVAL * role + TOP], state[RIVAL * role + BOTTOM], ints[role], work[role])
    return value(facts, state, work[0], work[1], ints[2], work[2])


@compiled
def _step(table: Floats, visits: Ints, rows: Ints, used: int, slope: Floats, steps: int) -> None:
    """Rare rows take longer steps."""
    for index in range(used):
        row = rows[index]
        visits[row] += 1
        length = np.float32(min(_LONGEST_STEP, 0.5 * np.sqrt(np.float32(steps) / np.float32(visits[row]))))
        if table.shape[1] == LANES:
            _nudge_window(table, row, slope, length)
        else:
            _nudge_fact(table, row, slope, length)


@compiled
def learn(
    facts: Floats, windows: Floats, visits: Ints, state: Ints, target: float, rate: float, ints: Ints, work: Floats
) -> float:
    """Moves the state's value towards the target, and returns the error."""
    rows, slope = ints[2], work[2]
    error = target - fresh_value(facts, windows, state, ints, work)
    push = np.float32(rate * min(10.0, max(-10.0, error)))
    for lane in range(2 * LANES):
        slope[lane] = SIGNS[lane] * push * (np.float32(1) if slope[lane] > 0 else np.float32(0.02))
    visits[-1] += 1
    steps = visits[-1]
    _step(facts, visits, rows, find_common_facts(state, rows), slope, steps)
    _step(facts, visits, rows, find_races(state, rows), slope, steps)
    for role in range(2):
        _step(facts, visits, rows, find_quilt_facts(state, role, rows), slope, steps)
        _step(windows, visits[f.FACTS :], ints[role], 49, slope[LANES * role :], steps)
    return error
