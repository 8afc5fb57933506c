"""Games and positions to test with."""

import random
import subprocess
import sys
from pathlib import Path

from game import Game, Player, Position, computer_move, shuffled_circle
from game.quilt import ALL_SQUARES, square

ROOT = Path(__file__).parents[1]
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


def all_but(*empty):
    return ALL_SQUARES ^ sum(square(column, row) for column, row in empty)


def position(me=None, rival=None, circle=CIRCLE, **more):
    return Position((Player(**me or {}), Player(**rival or {})), circle, **more)


def patchwork(*words, given=b""):
    command = [sys.executable, "-m", "game", *map(str, words)]
    done = subprocess.run(
        command, input=given if isinstance(given, bytes) else given.encode(), capture_output=True, cwd=ROOT, timeout=120
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()
