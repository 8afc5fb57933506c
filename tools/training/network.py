"""The network, compiled. It has the player's own whole numbers for weights, and so gives the same values.

A state is one row of integers, so that a game's history is one array. The mover's fields come first.
"""

from game.computer import features as f
from tools.training.tables import (
    CIRCLE_ROWS,
    COST,
    EARNS,
    GAINS,
    HIGH,
    LEATHER_SPACES,
    LOW,
    PATCH,
    REACHES,
    SEVEN_BLOCKS,
    SPACES,
    WINDOW_ROWS,
    WORTH,
    Ints,
    Units,
    compiled,
)
from tools.training.vectors import count, rectifier, row_summer
from tools.training.workspace import BAND_BITS, Workspace

# The fields of one side. TOP and BOTTOM are the quilt's empty squares.
TOP, BOTTOM, BUTTONS, INCOME, TIME, EMPTY, RACE, BONUS, MISFITS = range(9)
RIVAL = 9
LAYOUT, LEATHER_TAKEN, CIRCLE_SIZE, CIRCLE = range(18, 22)
STATE = CIRCLE + 33

LANES = f.LANES
_sum_windows, _sum_facts, _rectify = row_summer(LANES), row_summer(2 * LANES), rectifier(LANES)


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
def band_of(top: int, bottom: int, row: int) -> int:
    """Three rows of the quilt, from this one down."""
    return (top >> 10 * row | bottom << 50 - 10 * row if row < 5 else bottom >> 10 * row - 50) & (1 << 30) - 1


@compiled
def find_windows(band: int, row: int, rows: Ints) -> None:
    """Writes the rows of weights for the band's seven windows."""
    for column in range(7):
        bits = band >> column
        rows[column] = WINDOW_ROWS[7 * row + column, bits & 7 | bits >> 7 & 56 | bits >> 14 & 448]


@compiled
def sum_windows(space: Workspace, top: int, bottom: int, total: Units) -> None:
    """A patch changes few bands, so their sums are kept."""
    for row in range(7):
        band = band_of(top, bottom, row)
        space.bands[row] = at = row << BAND_BITS | band * 0x2545F4914F6CDD1D >> 50 & (1 << BAND_BITS) - 1
        if space.cached_bands[at] != band + 1:
            space.cached_bands[at] = band + 1
            find_windows(band, row, space.rows)
            _sum_windows(space.band_sums[at], space.zeros, space.windows, space.rows, 7)
    _sum_windows(total, space.zeros, space.band_sums, space.bands, 7)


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
def _best_worth(state: Ints, first: int, buttons: int, misfits: int) -> int:
    """Among the three patches from this slot on."""
    best = 0
    for slot in range(first, min(first + 3, state[CIRCLE_SIZE])):
        patch = state[CIRCLE + slot]
        possible = (PATCH[patch, COST] <= buttons) & ~misfits >> patch & 1
        best = max(best, possible * WORTH[patch, (58 - state[TIME]) // 6])
    return best


@compiled
def find_outlook(state: Ints, rows: Ints) -> int:
    """The same for the mover's choices, as in `game.computer.outlook`."""
    time, rival_time, buttons = state[TIME], state[RIVAL + TIME], state[BUTTONS]
    incomes, leather = (58 - time) // 6, LEATHER_SPACES[state[LAYOUT], state[LEATHER_TAKEN]]
    reply, takes_leather = (
        _best_worth(state, 0, state[RIVAL + BUTTONS], state[RIVAL + MISFITS]),
        rival_time + 1 >= leather,
    )
    rows[0] = f.PASSING + f.WORTHS * (takes_leather + 2 * ((57 - rival_time) // 6 < incomes)) + reply
    used, best_worth, best_exchange = 1, 0, f.LEATHER_WORTH * takes_leather - reply
    for slot in range(min(3, state[CIRCLE_SIZE])):
        patch = state[CIRCLE + slot]
        if PATCH[patch, COST] <= buttons and not state[MISFITS] >> patch & 1:
            worth, after = WORTH[patch, incomes], min(53, time + PATCH[patch, SPACES])
            again, takes_leather = after <= rival_time, after >= leather
            exchange = worth + f.LEATHER_WORTH * takes_leather
            if again:
                earned = (state[INCOME] + PATCH[patch, EARNS]) * (incomes - (58 - after) // 6)
                exchange += _best_worth(state, slot + 1, buttons - PATCH[patch, COST] + earned, state[MISFITS])
                exchange -= f.SECOND_TURN_COST
                rows[used] = f.AGAIN + patch
                used += 1
            else:
                exchange -= _best_worth(state, slot + 1, state[RIVAL + BUTTONS], state[RIVAL + MISFITS])
            rows[used] = f.PURCHASE + f.WORTHS * (4 * slot + 2 * again + takes_leather) + worth
            rows[used + 1] = f.EXCHANGE + f.EXCHANGES * again + f.EVEN + exchange
            used, best_worth, best_exchange = used + 2, max(best_worth, worth), max(best_exchange, exchange)
    rows[used], rows[used + 1] = f.BEST_WORTH + best_worth, f.BEST_EXCHANGE + f.EVEN + best_exchange
    return used + 2


@compiled
def find_quilt_facts(state: Ints, role: int, rows: Ints) -> int:
    """The same for the rows that depend on one player's quilt, other than the race."""
    side = RIVAL * role
    rows[0] = f.EMPTY + 82 * role + state[side + EMPTY]
    used = 1
    if state[side + MISFITS]:
        for slot in range(min(len(REACHES), state[CIRCLE_SIZE])):
            patch = state[CIRCLE + slot]
            rows[used] = f.MISFIT + 33 * (3 * role + REACHES[slot]) + patch
            used += state[side + MISFITS] >> patch & 1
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
def begin_value(space: Workspace, state: Ints, role: int) -> None:
    """Sums the facts that do not depend on the quilt of ``role``."""
    used = find_common_facts(state, space.rows)
    used += find_outlook(state, space.rows[used:])
    used += find_quilt_facts(state, 1 - role, space.rows[used:])
    _sum_facts(space.common, space.zeros, space.facts, space.rows, used)


@compiled
def finish_value(space: Workspace, state: Ints, role: int, mover: Units, rival: Units) -> float:
    """Adds the other facts, and both quilts' sums of windows. Gives the mover's expected final lead."""
    if state[TIME] == 53:
        return float(plain_lead(state))
    used, hidden = find_quilt_facts(state, role, space.rows), space.hidden
    used += find_races(state, space.rows[used:])
    _sum_facts(hidden, space.common, space.facts, space.rows, used)
    total = _rectify(hidden, mover) - _rectify(hidden[LANES:], rival)
    return float(total / f.POINT + plain_lead(state))


@compiled
def value(space: Workspace, state: Ints, mover: Units, rival: Units) -> float:
    begin_value(space, state, 0)
    return finish_value(space, state, 0, mover, rival)


@compiled
def fresh_value(space: Workspace, state: Ints, sums: Units) -> float:
    """The same from the state alone. It leaves each quilt's sum of windows in ``sums``."""
    for role in range(2):
        sum_windows(space, state[RIVAL * role + TOP], state[RIVAL * role + BOTTOM], sums[role])
    return value(space, state, sums[0], sums[1])
