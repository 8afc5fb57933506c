"""The network in floating point: its value for a state, and a step of gradient descent.

A state is one row of integers, so that a game's history is one array. The mover's fields come first.
"""

import numpy as np

from game.computer import features as f
from tools.training.tables import (
    HIGH,
    LEATHER_SPACES,
    LOW,
    SEVEN_BLOCKS,
    WINDOW_ROWS,
    Floats,
    Ints,
    compiled,
    compiled_allocating,
)
from tools.training.vectors import count, row_adder

# The fields of one side. TOP and BOTTOM are the quilt's empty squares.
TOP, BOTTOM, BUTTONS, INCOME, TIME, EMPTY, RACE, BONUS = range(8)
RIVAL = 8
LAYOUT, LEATHER_TAKEN, CIRCLE_SIZE, CIRCLE = range(16, 20)
STATE = CIRCLE + 33

LANES = f.LANES
SIGNS = np.array([1, -1] * (LANES // 2) + [-1, 1] * (LANES // 2), dtype=np.float32)
_add_windows, _add_facts = row_adder(LANES), row_adder(2 * LANES)


@compiled
def race(top: int, bottom: int) -> int:
    """How far the quilt is from a 7x7."""
    lone_top = top & ~(top << 1 | top >> 1 | top << 10 | top >> 10 | bottom << 40) & LOW
    lone_bottom = bottom & ~(bottom << 1 | bottom >> 1 | bottom << 10 | bottom >> 10 | top >> 40) & HIGH
    best = f.MOST_RACE
    for block in range(9):
        upper, lower = SEVEN_BLOCKS[block, 0], SEVEN_BLOCKS[block, 1]
        lone = count(lone_top & upper) + count(lone_bottom & lower)
        best = min(best, count(top & upper) + count(bottom & lower) + f.LONE_HOLE_COST * lone)
    return best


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
def find_facts(state: Ints, rows: Ints) -> int:
    """Writes the rows of weights that the state selects, and says how many there are."""
    used = 0
    for role in range(2):
        side = RIVAL * role
        rows[used] = f.TIME + 54 * role + state[side + TIME]
        rows[used + 1] = f.BUTTONS + (f.MOST_BUTTONS + 1) * role + min(state[side + BUTTONS], f.MOST_BUTTONS)
        rows[used + 2] = f.INCOME + (f.MOST_INCOME + 1) * role + min(state[side + INCOME], f.MOST_INCOME)
        rows[used + 3] = f.EMPTY + 82 * role + state[side + EMPTY]
        used += 4
        if state[BONUS] + state[RIVAL + BONUS] == 0:
            rows[used] = f.RACE + (f.MOST_RACE + 1) * role + state[side + RACE]
            used += 1
    taken = state[LEATHER_TAKEN]
    distance = min(LEATHER_SPACES[state[LAYOUT], taken] - state[TIME], f.MOST_LEATHER_DISTANCE) if taken < 5 else 0
    rows[used] = f.GAP + min(state[RIVAL + TIME] - state[TIME], f.MOST_GAP)
    rows[used + 1] = f.LEATHER_DISTANCE + distance
    rows[used + 2] = f.LEATHER_LEFT + 5 - taken
    used += 3
    for slot in range(min(f.CIRCLE_SLOTS, state[CIRCLE_SIZE])):
        rows[used] = f.CIRCLE + 33 * slot + state[CIRCLE + slot]
        used += 1
    return used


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
def value(facts: Floats, state: Ints, mover: Floats, rival: Floats, rows: Ints, hidden: Floats) -> float:
    """The mover's expected final lead, given the sums of both quilts' windows."""
    if state[TIME] == 53:
        return float(plain_lead(state))
    for lane in range(LANES):
        hidden[lane] = mover[lane]
        hidden[LANES + lane] = rival[lane]
    _add_facts(hidden, facts, rows, find_facts(state, rows))
    total = np.float32(0)
    for lane in range(2 * LANES):
        total += SIGNS[lane] * max(hidden[lane], np.float32(0))
    return float(total) + plain_lead(state)


@compiled_allocating
def learn(facts: Floats, windows: Floats, visits: Ints, state: Ints, target: float, rate: float, work: Floats) -> float:
    """Moves the state's value towards the target, and returns the error. Rare rows take longer steps."""
    rows = np.empty(49, np.int64)
    for role in range(2):
        sum_windows(windows, state[RIVAL * role + TOP], state[RIVAL * role + BOTTOM], rows, work[role])
    slope = work[2]
    error = target - value(facts, state, work[0], work[1], rows, slope)
    for lane in range(2 * LANES):
        slope[lane] = SIGNS[lane] * rate * min(10.0, max(-10.0, error)) * (1.0 if slope[lane] > 0 else 0.02)
    visits[-1] += 1
    for index in range(find_facts(state, rows)):
        row = rows[index]
        visits[row] += 1
        step = np.float32(min(12.0, np.sqrt(visits[-1] / visits[row])))
        for lane in range(2 * LANES):
            facts[row, lane] += step * slope[lane]
    for role in range(2):
        find_windows(state[RIVAL * role + TOP], state[RIVAL * role + BOTTOM], rows)
        for index in range(49):
            row = rows[index]
            visits[f.FACTS + row] += 1
            step = np.float32(min(12.0, 0.5 * np.sqrt(visits[-1] / visits[f.FACTS + row])))
            for lane in range(LANES):
                windows[row, lane] += step * slope[LANES * role + lane]
    return error
