"""What the moves of one position lose against the best of them."""

import random

from game import Move, Position
from game.computer.endgame import Solver, spaces_left, whole_points
from game.computer.search import ROOT_CANDIDATES, PausedError
from game.computer.tree import Tree, move_of
from tools.referee.playouts import DEPTHS, final_leads

_EXACT_SPACES, _EXACT_WORK = 22, 150_000
_PLACES = 3
FIRST_LOOK, SECOND_LOOK, MEASURE = 32, 96, 256
"""How many play-outs pick a move out, confirm one of the best four, and measure a move that has been picked."""


class Referee:
    """Moves are picked by some play-outs and measured by others, so that luck in the picking is not in the measure."""

    def __init__(self, position: Position, seed: int, depths: tuple[int, int] = DEPTHS) -> None:
        self._position, self._player = position, position.turn or 0
        self._random, self._depths = random.Random(seed), depths
        self._measured = self._solved()
        self._guessed = dict(self._measured)
        self.exact = bool(self._measured)

    def _solved(self) -> dict[Move, float]:
        if spaces_left(self._position) > _EXACT_SPACES:
            return {}
        solver, moves = Solver(self._position), self._position.legal_moves()
        solver.pause_at = _EXACT_WORK
        try:
            return {move: whole_points(solver.lead(self._position.after(move), self._player)) for move in moves}
        except PausedError:
            return {}

    def _played_out(self, move: Move, games: int) -> float:
        after, seed = self._position.after(move), self._random.getrandbits(32)
        return float(final_leads(after, self._player, games, seed, self._depths).mean())

    def guess(self, move: Move) -> float:
        """The final lead after the move, roughly."""
        if move not in self._guessed:
            self._guessed[move] = self._played_out(move, FIRST_LOOK)
        return self._guessed[move]

    def measure(self, move: Move) -> float:
        """The final lead after the move, from games that no guess has used."""
        if move not in self._measured:
            self._measured[move] = self._played_out(move, MEASURE)
        return self._measured[move]

    def contenders(self) -> list[Move]:
        """The pass and a few tidy places for each patch, the best first. Under exact search, every move."""
        if self.exact:
            return sorted(self._measured, key=self.guess, reverse=True)
        tree = Tree(self._position)
        root = tree.node_at(self._position)
        tree.widen(root, _PLACES, ROOT_CANDIDATES)
        moves = sorted([move_of(root, child) for child in root.children], key=self.guess, reverse=True)
        for move in moves[:4]:
            total = FIRST_LOOK * self.guess(move) + SECOND_LOOK * self._played_out(move, SECOND_LOOK)
            self._guessed[move] = total / (FIRST_LOOK + SECOND_LOOK)
        return sorted(moves[:4], key=self.guess, reverse=True) + moves[4:]
