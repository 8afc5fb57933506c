"""Self-play with search. Every move that is searched gives a sample: a position, labelled with its searched value."""

from typing import NamedTuple

import numpy as np

from tools.training import network as n
from tools.training import search as s
from tools.training.rules import deal
from tools.training.tables import Floats, Ints, compiled, compiled_allocating
from tools.training.workspace import Workspace

TRACE = 0.7
"""How much of what the game later showed is passed back from each move to the one before, as in TD(lambda)."""
MOST_SIBLINGS = 6
_CANDIDATES, _PLACES, _BEST_PLACES = 12, 3, 2
_HOPELESS = 6.0
"""A choice that looks this many points worse than another is not searched."""
_EXPLORING_MOVES, _NOISE = 0.05, 12.0
# One game in eight has a careless player, so that the network can also judge the quilts that people make.
_CARELESS_GAMES, _CARELESS_MOVES, _CARELESS_CANDIDATES = 0.125, 0.35, 40
_MOST_MOVES = 100


class Samples(NamedTuple):
    """Siblings are the moves from one position, and lie together."""

    nodes: Ints
    labels: Floats
    """The final lead of the player who moved to each node."""
    starts: Ints
    """Where each run of siblings starts, and where the last one ends."""


@compiled
def _label(space: Workspace, at: int, end: int, depth: int, samples: Samples, index: int) -> float:
    label = s.search(space, at, space.values[at], end, depth, -s.INFINITY, s.INFINITY)
    samples.labels[index] = label
    for field in range(s.NODE):
        samples.nodes[index, field] = space.nodes[at, field]
    return label


@compiled
def _label_moves(space: Workspace, depth: int, careless: bool, samples: Samples, first: int) -> tuple[int, int, float]:
    """Labels each choice in its likeliest place, and the chosen patch in two more, from sample ``first`` on.

    Returns where the samples end, the child to play, and its label.
    """
    candidates, best_places = (_CARELESS_CANDIDATES, 1) if careless else (_CANDIDATES, _BEST_PLACES)
    end, used = s.expand(space, 0, 1, candidates, _PLACES, best_places), first
    noise, likeliest = _NOISE * (np.random.random() < _EXPLORING_MOVES), -s.INFINITY
    for at in range(1, end):
        if space.nodes[at, s.RANK] == 0:
            likeliest = max(likeliest, space.values[at])
    chosen, chosen_label, best = 1, 0.0, -s.INFINITY
    for at in range(1, end):
        if space.nodes[at, s.RANK] == 0 and space.values[at] + _HOPELESS + noise > likeliest:
            label = _label(space, at, end, depth, samples, used)
            used, with_noise = used + 1, label + noise * np.random.random()
            if with_noise > best:
                chosen, chosen_label, best = at, label, with_noise
    at = chosen + 1
    while at < end and space.nodes[at, s.RANK]:
        label = _label(space, at, end, depth, samples, used)
        if careless or label > chosen_label:
            chosen, chosen_label = at, label
        at, used = at + 1, used + 1
    return used, chosen, chosen_label


@compiled_allocating
def _label_game(space: Workspace, depth: int, trace: float, samples: Samples, first: int) -> int:
    """Adds a run of siblings for each move, from run ``first`` on, and says where the runs end."""
    signs, played = np.zeros(_MOST_MOVES), np.zeros(_MOST_MOVES)
    starts, root = samples.starts[first:], space.nodes[0]
    deal(root)
    s.forget_places(space)
    s.set_root(space, root)
    careless_player = np.random.randint(2) if np.random.random() < _CARELESS_GAMES else -1
    ply = player = 0
    while not s.is_over(root):
        careless = player == careless_player and np.random.random() < _CARELESS_MOVES
        starts[ply + 1], chosen, played[ply] = _label_moves(space, depth, careless, samples, starts[ply])
        signs[ply] = s.play(space, chosen)
        player ^= signs[ply] < 0
        ply += 1
    lead = float(n.plain_lead(root))
    for back in range(ply - 1, -1, -1):
        # Siblings all move with the one that was played, so that only search tells them apart.
        siblings = samples.labels[starts[back] : starts[back + 1]]
        siblings += trace * (signs[back] * lead - played[back])
        lead = siblings.max()
    return first + ply


@compiled_allocating
def label_games(space: Workspace, games: int, depth: int, trace: float, seed: int) -> Samples:
    """The samples from so many games, each searched ``depth`` decisions on, and drawn towards its game's result."""
    np.random.seed(seed)
    most, runs = games * _MOST_MOVES * MOST_SIBLINGS, 0
    nodes, labels = np.empty((most, s.NODE), np.int64), np.empty(most, np.float32)
    samples = Samples(nodes, labels, np.zeros(games * _MOST_MOVES + 1, np.int64))
    for _ in range(games):
        runs = _label_game(space, depth, trace, samples, runs)
    return Samples(nodes[: samples.starts[runs]], labels[: samples.starts[runs]], samples.starts[: runs + 1])
