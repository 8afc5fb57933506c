"""Show the position after the last move of a record."""

import argparse
import json

from game import Game, svg
from game.cli.files import add_file_argument, read_game


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print the position as JSON")
    form.add_argument("--svg", action="store_true", help="print the table as an SVG picture")


def run(args: argparse.Namespace) -> int:
    game = read_game(args)
    if args.svg:
        print(svg(game).encode("ascii", "xmlcharrefreplace").decode())
    else:
        print(json.dumps(summary(game)) if args.json else game)
    return 0


def summary(game: Game) -> dict[str, object]:
    position = game.position
    pairs = {
        name: [getattr(player, name) for player in position.players] for name in ("time", "buttons", "income", "empty")
    }
    return {
        "over": game.over,
        "turn": None if game.over else position.turn,
        "owed": position.owed and not game.over,
        "offer": position.offer,
        "bonus": position.bonus,
        "winner": game.winner,
        "reason": game.outcome and game.outcome.reason,
        "position": position.text(),
        **pairs,
        "scores": list(position.scores),
    }
