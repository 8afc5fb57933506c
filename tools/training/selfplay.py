"""Self-play one decision deep, and TD(lambda) learning from each finished game."""

import numpy as np

from tools.training import network as n
from tools.training.rules import advance, copy, sew, snuggest
from tools.training.tables import COST, HIGH, LEATHER, LOW, PATCH, Floats, Ints, compiled, compiled_allocating

TRACE = 0.5
CANDIDATES = 10
LEATHER_CANDIDATES = 3
PLACE_MARGIN = 3.0
"""A patch gets no more places once its first two are this many points worse than another move."""
EXPLORE = 0.03
# One game in eight has a careless player, so that the network can also judge the quilts that people make.
CARELESS_GAMES = 0.125
CARELESS_MOVES = 0.35
_RANDOM_DECISION, _CARELESS_PLACE = 1, 2


@compiled
def _decide(facts: Floats, windows: Floats, state: Ints, mistake: int, ints: Ints, work: Floats) -> tuple[float, int]:
    """Leaves the next state in ``ints[0]``. Returns the best value, and the sign that turns the next value into it.

    A ``mistake`` is made on purpose: a random decision, or a careless place.
    """
    chosen, moved, sewn, trial, rows, found, holes = ints[0], ints[1], ints[2], ints[3], ints[4], ints[5], ints[6]
    mine, theirs, hidden, common = work[0], work[1], work[2], work[3]
    n.sum_windows(windows, state[n.RIVAL + n.TOP], state[n.RIVAL + n.BOTTOM], rows, theirs)
    best = best_noisy = -1e9
    sign = 1
    for slot in (3, 0, 1, 2):
        patch, options = state[n.CIRCLE + slot], 1
        if slot < 3:
            if slot >= state[n.CIRCLE_SIZE] or PATCH[patch, COST] > state[n.BUTTONS]:
                continue
            options = snuggest(
                patch, state[n.TOP], state[n.BOTTOM], 40 if mistake == _CARELESS_PLACE else CANDIDATES, found
            )
        side, owed = advance(state, slot, moved)
        n.begin_value(facts, moved, int(side > 0), theirs, rows, common)
        noise = 12 * np.random.random() if mistake == _RANDOM_DECISION else 0.0
        best_of_patch = -1e9
        for option in range(options):
            if option > 1 and best_of_patch < best - PLACE_MARGIN and not mistake:
                break
            copy(moved, sewn)
            if slot < 3:
                sew(sewn, side, patch, found[option])
            spots = 0
            if owed:
                most = LEATHER_CANDIDATES * (4 if slot == 3 else 1)
                spots = snuggest(LEATHER, sewn[side + n.TOP], sewn[side + n.BOTTOM], most, holes)
            for spot in range(max(1, spots)):
                copy(sewn, trial)
                if spots:
                    sew(trial, side, LEATHER, holes[spot])
                n.sum_windows(windows, trial[side + n.TOP], trial[side + n.BOTTOM], rows, mine)
                for lane in range(2 * n.LANES):
                    hidden[lane] = common[lane]
                value = n.finish_value(facts, trial, int(side > 0), mine, rows, hidden) * (-1 if side else 1)
                best, best_of_patch = max(best, value), max(best_of_patch, value)
                noisy = value + noise + (25 * np.random.random() if mistake == _CARELESS_PLACE else 0.0)
                if noisy > best_noisy:
                    best_noisy, sign = noisy, -1 if side else 1
                    copy(trial, chosen)
    return best, sign


@compiled_allocating
def deal(state: Ints) -> None:
    state[:] = 0
    for side in (0, n.RIVAL):
        state[side + n.TOP], state[side + n.BOTTOM] = LOW, HIGH
        state[side + n.BUTTONS], state[side + n.EMPTY], state[side + n.RACE] = 5, 81, n.race(LOW, HIGH)
    state[n.LAYOUT], state[n.CIRCLE_SIZE] = np.random.random() < 0.35, 33
    state[n.CIRCLE : n.CIRCLE + 32] = np.random.permutation(32) + 1


@compiled_allocating
def train(
    facts: Floats, windows: Floats, visits: Ints, games: int, rate: float, seed: int
) -> tuple[float, float, float]:
    """Plays and learns from games. Returns the mean error, score and number of empty squares."""
    np.random.seed(seed)
    states = np.zeros((200, n.STATE), np.int64)
    bests, signs = np.zeros(200), np.zeros(200, np.int64)
    ints, work = np.zeros((7, n.STATE), np.int64), np.zeros((4, 2 * n.LANES), np.float32)
    errors = steps = scores = empties = 0.0
    for _ in range(games):
        deal(states[0])
        careless = np.random.randint(2) if np.random.random() < CARELESS_GAMES else -1
        ply = player = 0
        while states[ply, n.TIME] < 53:
            mistake = _RANDOM_DECISION * (np.random.random() < EXPLORE)
            if player == careless and np.random.random() < CARELESS_MOVES:
                mistake = _CARELESS_PLACE
            bests[ply], sign = _decide(facts, windows, states[ply], mistake, ints, work)
            # What follows a random move says nothing about the position before it.
            signs[ply] = 0 if mistake else sign
            player ^= sign < 0
            ply += 1
            copy(ints[0], states[ply])
        for side in (0, n.RIVAL):
            scores += states[ply, side + n.BUTTONS] + states[ply, side + n.BONUS] - 2 * states[ply, side + n.EMPTY]
            empties += states[ply, side + n.EMPTY]
        target = float(n.plain_lead(states[ply]))
        for back in range(ply - 1, -1, -1):
            target = (1 - TRACE) * bests[back] + TRACE * signs[back] * target if signs[back] else bests[back]
            errors += n.learn(facts, windows, visits, states[back], target, rate, ints, work) ** 2
        steps += ply
    return np.sqrt(errors / steps), scores / games / 2, empties / games / 2
