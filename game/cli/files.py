"""Reading the FILE that a command is given."""

import argparse
import sys

from game import Game

# Well past the longest record that the reader accepts, so that it refuses an endless input at once.
_MOST_BYTES = 4_000_000


def add_file_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record, or - for standard input")


def read_game(path: str) -> Game:
    if path == "-":
        return Game.from_record(sys.stdin.buffer.read(_MOST_BYTES))
    with open(path, "rb") as file:
        return Game.from_record(file.read(_MOST_BYTES))
