"""The way in which the weights should move to fit the labels.

A move is chosen by the differences between siblings, and these are also far less noisy than the labels themselves. So
a sample's error is split into three parts, each with its own weight: its place's, its choice's, and its position's.
"""

import numpy as np

from game.computer import features as f
from tools.training import network as n
from tools.training import search as s
from tools.training.labels import MOST_SIBLINGS, Samples
from tools.training.tables import Floats, Ints, Units, compiled, compiled_allocating
from tools.training.vectors import slope_adder
from tools.training.workspace import Workspace

ERROR_WEIGHTS = (6.0, 1.0, 0.7)
_UNITS = 2 * f.LANES
_SIGNS = np.array([1, -1] * (f.LANES // 2) + [-1, 1] * (f.LANES // 2), np.float32)
_add_to_window, _add_to_fact = slope_adder(f.LANES), slope_adder(_UNITS)


@compiled
def _add_to_windows(state: Ints, role: int, slope: Floats, rows: Ints, windows: Floats) -> None:
    for row in range(7):
        n.find_windows(n.band_of(state[n.RIVAL * role + n.TOP], state[n.RIVAL * role + n.BOTTOM], row), row, rows)
        for column in range(7):
            _add_to_window(windows[rows[column]], slope[f.LANES * role :])


@compiled
def _add_sample(
    state: Ints, units: Units, push: float, slope: Floats, rows: Ints, facts: Floats, windows: Floats
) -> None:
    for unit in range(_UNITS):
        slope[unit] = _SIGNS[unit] * np.float32(push) * np.float32(units[unit] > 0)
    used = n.find_common_facts(state, rows)
    used += n.find_outlook(state, rows[used:])
    used += n.find_races(state, rows[used:])
    for role in range(2):
        used += n.find_quilt_facts(state, role, rows[used:])
    for index in range(used):
        _add_to_fact(facts[rows[index]], slope)
    for role in range(2):
        _add_to_windows(state, role, slope, rows, windows)


@compiled_allocating
def gradient(space: Workspace, samples: Samples, weights: tuple[float, float, float]) -> tuple[Floats, Floats, Floats]:
    """The way downhill for the facts and for the windows, and the mean square of each part of the errors."""
    facts, windows = np.zeros((f.FACTS, _UNITS), np.float32), np.zeros((f.WINDOW_ROWS, f.LANES), np.float32)
    units, sums = np.zeros((MOST_SIBLINGS, _UNITS), np.int16), space.sums[0]
    errors, slope, squares = np.zeros(MOST_SIBLINGS), np.zeros(_UNITS, np.float32), np.zeros(3, np.float32)
    totals, counts = np.zeros(s.PASS_SLOT + 1), np.zeros(s.PASS_SLOT + 1)
    for run in range(len(samples.starts) - 1):
        first, count = samples.starts[run], samples.starts[run + 1] - samples.starts[run]
        totals[:] = counts[:] = 0
        for index in range(count):
            node = samples.nodes[first + index]
            errors[index] = samples.labels[first + index] - node[s.SIGN] * n.fresh_value(space, node, sums)
            for unit in range(_UNITS):
                units[index, unit] = space.hidden[unit]
            for lane in range(f.LANES):
                units[index, lane] += sums[0, lane]
                units[index, f.LANES + lane] += sums[1, lane]
            totals[node[s.MOVE] >> 32] += errors[index]
            counts[node[s.MOVE] >> 32] += 1
        of_position = totals.sum() / count
        for index in range(count):
            node, push = samples.nodes[first + index], 0.0
            of_choice = totals[node[s.MOVE] >> 32] / counts[node[s.MOVE] >> 32]
            for part, error in enumerate((errors[index] - of_choice, of_choice - of_position, of_position)):
                squares[part] += error * error / len(samples.labels)
                push += weights[part] * error
            if node[n.TIME] < 53:
                _add_sample(node, units[index], node[s.SIGN] * push, slope, space.rows, facts, windows)
    return facts, windows, squares
