"""Count the move sequences of exactly DEPTH moves from the end of a record."""

import argparse

from game import PATCHES, Position
from game.cli.files import add_file_argument, read_game
from game.cli.numbers import whole_number
from game.rules.quilt import places


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument("depth", metavar="DEPTH", type=whole_number(0, 999), help="how many moves, from 0")


def run(args: argparse.Namespace) -> int:
    print(perft(read_game(args).position, args.depth))
    return 0


def perft(position: Position, depth: int) -> int:
    if depth == 0:
        return 1
    if depth == 1:
        return count_moves(position)
    return sum(perft(position.after(move), depth - 1) for move in position.legal_moves())


def count_moves(position: Position) -> int:
    """``len(position.legal_moves())`` without building the moves, which is most of the work at the last depth."""
    if position.turn is None:
        return 0
    quilt = position.players[position.turn].quilt
    shapes = [shape for letter in position._affordable() for shape in PATCHES[letter].shapes]
    return sum(places(quilt, shape).bit_count() for shape in shapes) + (not position.owed)
