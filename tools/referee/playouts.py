"""Plays a position out many times with the compiled player."""

from functools import cache
from pathlib import Path

import numpy as np

from game import Position
from game.computer.network import WEIGHTS_FILE, race
from game.rules.patches import LETTERS
from game.rules.position import BONUS_POINTS
from game.rules.quilt import ALL_SQUARES
from tools.referee.player import LINE, OWED, Desk, desk_for, play_out
from tools.training import network as n
from tools.training.tables import LEATHER_SPACES, Ints, halves
from tools.training.weights import unpacked

# A player of one depth and little whim makes the same few mistakes in every play-out, and they do not average out.
DEPTHS = (4, 8)
WHIM = 2.0
"""Each move's value is raised by up to this many points, at random."""


@cache
def _desk() -> Desk:
    return desk_for(*unpacked(Path(WEIGHTS_FILE).read_bytes()))


def _line(position: Position, turn: int) -> Ints:
    line = np.zeros(LINE, np.int64)
    for side, index in ((0, turn), (n.RIVAL, 1 - turn)):
        p, bonus = position.players[index], BONUS_POINTS * (position.bonus == index)
        fields = [*halves(ALL_SQUARES ^ p.quilt), p.buttons, p.income, p.time, p.empty, race(p.quilt), bonus]
        line[side : side + n.RIVAL] = fields
    taken = 5 - len(position.leather)
    line[n.LAYOUT] = tuple(LEATHER_SPACES[0, taken:5]) != position.leather
    line[n.LEATHER_TAKEN], line[n.CIRCLE_SIZE], line[OWED] = taken, len(position.circle), position.owed
    line[n.CIRCLE : n.CIRCLE + len(position.circle)] = [LETTERS.index(letter) for letter in position.circle]
    return line


def final_leads(position: Position, player: int, games: int, seed: int, depths: tuple[int, int] = DEPTHS) -> Ints:
    """The player's lead at the end of each of so many games played on from here."""
    turn = position.turn or 0
    leads = play_out(_desk(), _line(position, turn), games, depths, WHIM, seed)
    return leads if player == turn else -leads
