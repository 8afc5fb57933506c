"""Reading the FILE that a command is given."""

import argparse
import sys

from game import Game, PatchworkError
from game.cli.numbers import whole_number
from game.reader import MAX_FILE, find_games
from game.records.finder import LEGACY_WARNING


def add_file_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a file that holds records or links, a link, or - for standard input"
    )
    parser.add_argument(
        "--game", type=whole_number(1, MAX_FILE), metavar="N", help="which game, from 1, if there are many"
    )


def read_game(args: argparse.Namespace) -> Game:
    count = 0
    for count, found in enumerate(find_games(_content(args.file)), 1):
        if count == (args.game or 1):
            chosen = found
            if args.game:
                break
    if count != (args.game or 1):
        if count == 1:
            found.take()
        held = "is 1 game" if count == 1 else f"are {count} games"
        raise PatchworkError(
            "which_game", f"there {held}" + (f", so no game {args.game}" if args.game else "; choose one with --game N")
        )
    if chosen.legacy:
        print(f"patchwork: {LEGACY_WARNING}", file=sys.stderr)
    return chosen.take()


def _content(path: str) -> str | bytes:
    """One byte past the limit, so that an endless input is refused."""
    if path == "-":
        return sys.stdin.buffer.read(MAX_FILE + 1)
    if "://" in path and "#" in path:
        return path
    with open(path, "rb") as file:
        return file.read(MAX_FILE + 1)
