"""The puzzles that ship."""

import json

from game.coach.puzzle import Puzzle
from tests.support.games import ROOT

PUZZLES = [Puzzle(row) for row in json.loads((ROOT / "web/puzzles.json").read_text())]


def first_of(kind):
    return next(puzzle for puzzle in PUZZLES if puzzle.kind == kind)
