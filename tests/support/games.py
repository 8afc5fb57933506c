"""Games and positions to test with."""

import random
import subprocess
import sys
from pathlib import Path

from game import Game, Note, Player, Position, computer_move, shuffled_circle
from game.notes import MARKS
from game.rules.quilt import ALL_SQUARES, cells, square

ROOT = Path(__file__).parents[2]
CIRCLE = "BCDEFGHIJKLMNOPQRSTUVWXYZabcdefgA"


def random_game(seed, moves=999, tags=None):
    chance = random.Random(seed)
    game = Game(shuffled_circle(seed), chance.choice((20, 26)), tags)
    while not game.over and len(game.moves) < moves:
        legal = game.position.legal_moves()
        game.play(legal[-1] if chance.random() < 0.15 else chance.choice(legal))
    return game


def sensible_game(seed, moves=999, tags=None):
    game = Game(shuffled_circle(seed), 20, tags)
    while not game.over and len(game.moves) < moves:
        game.play(computer_move(game.position, 3, seed))
    return game


AWKWARD = [
    "so.",
    "pass",
    "}",
    "{",
    "\\",
    "\\}",
    "[%clk 0:00:01]",
    "[\\%",
    '"',
    "(",
    ")",
    "> ",
    "李",
    "🧵",
    "Žж",
    "<br>",
    "#game=2a",
]


def annotated_game(seed):
    """From a circle or a position, with awkward comments, marks, times and nested variations, and perhaps an ending."""
    chance = random.Random(seed)

    def words():
        return "".join(chance.choice(AWKWARD) + chance.choice(["", " "]) for _ in range(chance.choice([0, 0, 1, 4])))

    def line(position, length, depth):
        steps = []
        while len(steps) < length and not position.over:
            move = chance.choice(position.legal_moves())
            others = [
                line(position, chance.randint(1, 3), depth + 1) for _ in range(2) if chance.random() < 0.2 / (depth + 1)
            ]
            time_left = chance.choice([None, None, 0, chance.randrange(10**7)])
            intro = words() if depth and not steps else ""
            steps.append((move, Note(words(), chance.choice(["", "", *MARKS]), time_left, tuple(others), intro)))
            position = position.after(move)
        return tuple(steps)

    game = random_game(seed, chance.choice([0, 0, 9, 25]))
    tags = {"First": words(), "Clock": "300+5", "Möod": words()}
    game = Game.from_position(game.position, tags) if game.moves else Game(game.setup, tags=tags)
    game.annotate(0, words())
    for move, note in line(game.position, chance.choice([0, 3, 12, 99]), 0):
        game.play(move)
        if note != Note():
            game._notes[len(game.moves)] = note
    if not game.over and seed % 3:
        (game.resign if seed % 3 == 1 else game.run_out_of_time)(seed % 2)
    return game


def all_but(*empty):
    return ALL_SQUARES ^ sum(square(column, row) for column, row in empty)


def neighbours(x, y):
    return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


def edges_touching(mask, quilt):
    """How many of a patch's edges lie against the rim or another patch."""
    empty = set(cells(ALL_SQUARES ^ quilt))
    return sum(near not in empty for cell in cells(mask) for near in neighbours(*cell))


def position(me=None, rival=None, circle=CIRCLE, **more):
    return Position((Player(**me or {}), Player(**rival or {})), circle, **more)


def patchwork(*words, given=b""):
    command = [sys.executable, "-m", "game", *map(str, words)]
    done = subprocess.run(
        command, input=given if isinstance(given, bytes) else given.encode(), capture_output=True, cwd=ROOT, timeout=120
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()
