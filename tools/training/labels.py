"""Self-play with search. Every move that is looked at gives a sample: a position, labelled with its searched value."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.computer.features import CIRCLE_ROWS
from tools.training import network as n
from tools.training import search as s
from tools.training.selfplay import CARELESS_GAMES, CARELESS_MOVES, EXPLORE, deal
from tools.training.tables import Ints, compiled, compiled_allocating

TRACE = 0.7
"""How much of what the game later showed is passed back from each move to the one before, as in TD(lambda)."""
_CANDIDATES, _PLACES, _BEST_PLACES = 12, 3, 2
_MOST_MOVES = 100
_FIELDS = n.CIRCLE + len(CIRCLE_ROWS)
_QUILTS = (n.TOP, n.BOTTOM, n.RIVAL + n.TOP, n.RIVAL + n.BOTTOM)

SAMPLE = np.dtype(
    [
        ("quilts", np.int64, len(_QUILTS)),
        ("fields", np.uint8, _FIELDS),
        ("sign", np.int8),  # 1 if the player who moved here moves again, or else -1.
        ("slot", np.int8),  # What that player chose.
        ("first", np.bool_),  # Whether a run of siblings starts here: the moves from one position.
        ("label", np.float32),  # That player's final lead.
    ]
)
Samples = NDArray[Any]


@compiled
def read_state(sample: Any, state: Ints) -> None:
    for field in range(_FIELDS):
        state[field] = sample.fields[field]
    for index, field in enumerate(_QUILTS):
        state[field] = sample.quilts[index]


@compiled
def _write(node: Ints, label: float, first: bool, sample: Any) -> None:
    for field in range(_FIELDS):
        sample.fields[field] = node[field]
    for index, field in enumerate(_QUILTS):
        sample.quilts[index] = node[field]
    sample.sign, sample.slot, sample.first, sample.label = node[s.SIGN], node[s.MOVE] >> 32, first, label


@compiled
def _label_moves(
    space: s.Workspace, depth: int, careless: bool, noise: float, samples: Samples
) -> tuple[int, int, float]:
    """Writes a sample for each of the root's children. Returns how many, the child to play, and the best label."""
    candidates, best_places = (40, 0) if careless else (_CANDIDATES, _BEST_PLACES)
    end = s.expand(space, 0, 1, candidates, _PLACES, best_places)
    chosen, best, best_with_noise = 1, -s.INFINITY, -s.INFINITY
    for at in range(1, end):
        label = s.search(space, at, float(space.values[at]), end, depth, -s.INFINITY, s.INFINITY)
        _write(space.nodes[at], label, at == 1, samples[at - 1])
        best, with_noise = max(best, label), label + noise * np.random.random()
        if with_noise > best_with_noise:
            chosen, best_with_noise = at, with_noise
    return end - 1, chosen, best


@compiled_allocating
def _label_game(space: s.Workspace, depth: int, trace: float, samples: Samples) -> int:
    starts, signs, bests = np.zeros(_MOST_MOVES + 1, np.int64), np.zeros(_MOST_MOVES), np.zeros(_MOST_MOVES)
    start, root = np.zeros(s.NODE, np.int64), space.nodes[0]
    deal(start)
    s.forget_places(space)
    s.set_root(space, start)
    careless_player = np.random.randint(2) if np.random.random() < CARELESS_GAMES else -1
    ply = player = 0
    while not s.is_over(root):
        careless = player == careless_player and np.random.random() < CARELESS_MOVES
        noise = 12.0 * (np.random.random() < EXPLORE)
        count, chosen, bests[ply] = _label_moves(space, depth, careless, noise, samples[starts[ply] :])
        sign = s.play(space, chosen)
        # What follows a random move says nothing about the position before it.
        signs[ply], starts[ply + 1] = 0 if careless or noise else sign, starts[ply] + count
        player ^= sign < 0
        ply += 1
    lead = float(n.plain_lead(root))
    for back in range(ply - 1, -1, -1):
        # Siblings all move with the one that was played, so that only search tells them apart.
        correction = trace * (signs[back] * lead - bests[back]) if signs[back] else 0.0
        for index in range(starts[back], starts[back + 1]):
            samples[index].label += correction
        lead = bests[back] + correction
    return int(starts[ply])


@compiled_allocating
def label_games(space: s.Workspace, games: int, depth: int, trace: float, seed: int) -> Samples:
    """The samples from so many games, each searched ``depth`` decisions on, and drawn towards its game's result."""
    np.random.seed(seed)
    samples, used = np.zeros(games * _MOST_MOVES * (3 * _PLACES + 1), SAMPLE), 0
    for _ in range(games):
        used += _label_game(space, depth, trace, samples[used:])
    return samples[:used].copy()
