"""What the compiled player makes of a position: the results of playing it out, or the values of a deep search."""

from functools import cache

import numpy as np

from game import Move, Position
from tools.training import network as n
from tools.training import search as s
from tools.training.positions import move_to, node_of
from tools.training.tables import Ints, compiled_allocating
from tools.training.weights import SHIPPED, unpacked
from tools.training.workspace import SearchParams, Workspace, workspace

# A player of one depth and little noise makes the same few mistakes in every play-out, and they do not average out.
DEPTHS = (4, 8)
NOISE = 2.0
"""Each move's value is raised by up to this many points, at random."""
_FADING_SPACES = 40
"""The noise fades over these last spaces, where the search can see the end."""


@cache
def _workspace(params: SearchParams) -> Workspace:
    return workspace(*unpacked(SHIPPED.read_bytes()), params)


@compiled_allocating
def _play_out(space: Workspace, start: Ints, games: int, depths: tuple[int, int], seed: int) -> Ints:
    np.random.seed(seed)
    leads, root, (shallowest, deepest) = np.zeros(games, np.int64), space.nodes[0], depths
    for game in range(games):
        s.forget_places(space)
        s.set_root(space, start)
        sign = 1
        while not s.is_over(root):
            noise = NOISE * min(1.0, (106 - root[n.TIME] - root[n.RIVAL + n.TIME]) / _FADING_SPACES)
            chosen, _ = s.best_child(space, np.random.randint(shallowest, deepest + 1), noise)
            sign *= s.play(space, chosen)
        leads[game] = sign * n.plain_lead(root)
    return leads


def final_leads(position: Position, player: int, games: int, seed: int, depths: tuple[int, int] = DEPTHS) -> Ints:
    """The player's lead at the end of each of so many games played on from here. Each move draws its depth."""
    turn = position.turn or 0
    leads = _play_out(_workspace(s.PLAIN), node_of(position, turn), games, depths, seed)
    return leads if player == turn else -leads


def _rooted_at(position: Position, params: SearchParams) -> Workspace:
    space = _workspace(params)
    s.forget_places(space)
    s.set_root(space, node_of(position, position.turn or 0))
    return space


def searched_leads(
    position: Position, depth: int, places: int = 2, params: SearchParams = s.PLAIN
) -> dict[Move, float]:
    """The mover's lead after the pass and after each patch's likeliest places, looking so many decisions ahead."""
    space, leads = _rooted_at(position, params), {}
    end = s.expand(space, 0, 1, s.ROOT_CANDIDATES, places, places)
    for at in range(1, end):
        move = move_to(space.nodes[0], space.nodes[at])
        leads[move] = s.search(space, at, float(space.values[at]), end, depth - 1, -s.INFINITY, s.INFINITY)
    return leads


def searched_lead(position: Position, player: int, depth: int) -> float:
    """The player's lead, by a search like level 6's that looks so many decisions ahead."""
    if position.over:
        return position.scores[player] - position.scores[1 - player]
    _, lead = s.best_child(_rooted_at(position, s.LIKE_LEVEL_6), depth, 0.0)
    return lead if player == position.turn else -lead
