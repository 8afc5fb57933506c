"""Between the game's positions and moves, and the compiled search's nodes."""

import numpy as np

from game import PASS, PATCHES, Move, Position
from game.computer.features import ROOMY
from game.computer.network import network
from game.computer.race import by_block, race
from game.rules.patches import LETTERS
from game.rules.position import BONUS_POINTS
from game.rules.quilt import ALL_SQUARES
from tools.training import network as n
from tools.training.search import MOVE, NODE, OWED, patch_in
from tools.training.tables import LEATHER_SPACES, PLACEMENTS, Ints, halves


def node_of(position: Position, turn: int) -> Ints:
    node = np.zeros(NODE, np.int64)
    for side, index in ((0, turn), (n.RIVAL, 1 - turn)):
        p, bonus = position.players[index], BONUS_POINTS * (position.bonus == index)
        empty = ALL_SQUARES ^ p.quilt
        fields = [*halves(empty), p.buttons, p.income, p.time, p.empty, race(p.quilt, by_block(empty)), bonus]
        fields.append(network().misfits(p.quilt) if p.empty <= ROOMY else 0)
        node[side : side + n.RIVAL] = fields
    taken = 5 - len(position.leather)
    node[n.LAYOUT] = tuple(LEATHER_SPACES[0, taken:5]) != position.leather
    node[n.LEATHER_TAKEN], node[n.CIRCLE_SIZE], node[OWED] = taken, len(position.circle), position.owed
    node[n.CIRCLE : n.CIRCLE + len(position.circle)] = [LETTERS.index(letter) for letter in position.circle]
    return node


def move_to(parent: Ints, child: Ints) -> Move:
    patch = patch_in(parent, child[MOVE] >> 32)
    if patch < 0:
        return PASS
    top, bottom = map(int, PLACEMENTS[child[MOVE] & 0xFFFF, :2])
    return Move.covering(list(PATCHES)[patch], top | bottom << 50)
