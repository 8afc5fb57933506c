"""Gradient descent on searched labels.

A move is chosen by the differences between siblings, and these are also far less noisy than the labels themselves. So
a sample's error is split into three parts, each with its own weight: its place's, its choice's, and its position's.
"""

import numpy as np

from tools.training import network as n
from tools.training.labels import Samples, read_state
from tools.training.search import PASS_SLOT
from tools.training.tables import Floats, Ints, compiled_allocating

ERROR_WEIGHTS = (8.0, 2.0, 0.5)


@compiled_allocating
def fit(
    facts: Floats,
    windows: Floats,
    visits: Ints,
    samples: Samples,
    rate: float,
    weights: tuple[float, float, float],
    seed: int,
) -> tuple[float, float, float]:
    """Learns from each sample once. Returns the root mean square of each part of the errors that it met."""
    np.random.seed(seed)
    starts = np.append(np.nonzero(samples["first"])[0], len(samples))
    state, ints, work = (
        np.zeros(n.STATE, np.int64),
        np.zeros((3, n.STATE), np.int64),
        np.zeros((3, 2 * n.LANES), np.float32),
    )
    values, errors, squares = np.zeros(16), np.zeros(16), np.zeros(3)
    totals, counts = np.zeros(PASS_SLOT + 1), np.zeros(PASS_SLOT + 1)
    for position in np.random.permutation(len(starts) - 1):
        siblings = samples[starts[position] : starts[position + 1]]
        totals[:] = counts[:] = 0
        for index, sample in enumerate(siblings):
            read_state(sample, state)
            values[index] = n.fresh_value(facts, windows, state, ints, work)
            errors[index] = sample.label - sample.sign * values[index]
            totals[sample.slot] += errors[index]
            counts[sample.slot] += 1
        of_position = totals.sum() / len(siblings)
        for index, sample in enumerate(siblings):
            of_choice, step = totals[sample.slot] / counts[sample.slot], 0.0
            for part, error in enumerate((errors[index] - of_choice, of_choice - of_position, of_position)):
                squares[part] += error * error
                step += weights[part] * error
            read_state(sample, state)
            if rate and state[n.TIME] < 53:
                n.learn(facts, windows, visits, state, values[index] + sample.sign * step, rate, ints, work)
    place, choice, whole = np.sqrt(squares / len(samples))
    return place, choice, whole
