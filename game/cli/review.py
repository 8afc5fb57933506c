"""Tell each player why a game went as it did, and judge every move."""

import argparse
import json
import sys
from collections.abc import Iterator

from game import Game
from game.cli.files import add_file_argument, read_game
from game.cli.numbers import MOST_MS, whole_number
from game.coach.review import JudgedMove, Review, judged_moves
from game.coach.summary import KINDS, Account
from game.drawing.names import player_name


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument(
        "--ms",
        type=whole_number(0, MOST_MS),
        help="time for each move; without it, a fixed amount of work gives the same verdicts on every machine",
    )
    parser.add_argument("--json", action="store_true", help="print the review as JSON")


def _account(name: str, account: Account) -> str:
    count = account.mistakes
    parts = ", ".join(f"{kind.replace('seven', '7x7')} {account.lost[kind]}" for kind in KINDS)
    accuracy = "" if account.accuracy is None else f" Accuracy {account.accuracy}%."
    return f"{name} made {count or 'no'} mistake{'s' * (count != 1)}. Points lost: {account.total} ({parts}).{accuracy}"


def _report(game: Game, whole: Review) -> Iterator[str]:
    for player, account in enumerate(whole.players):
        yield f"{player + 1}: {player_name(game, player)}"
        yield from ("   " + _ascii(sentence) for sentence in account.story)
        yield ""
    yield "move  by  played  best   lost  choice  place  1's chance"
    for m in whole.moves:
        figures = f"{m.loss:5.1f}  {m.choice:6.1f}  {m.placement:5.1f}  {m.chance:10.0%}"
        yield f"{m.number:4}  {m.player + 1:2}  {m.move!s:6}  {m.best!s:4}  {figures}  {m.label}".rstrip()
        if m.label:
            yield " " * 10 + (_ascii(m.why) or "No single reason stands out.")
    yield ""
    for player, account in enumerate(whole.players):
        yield _account(player_name(game, player), account)
    yield "The moves that decided it: " + (", ".join(map(str, whole.decisive)) or "no single one")


def _ascii(words: str) -> str:
    """For terminals that have no other characters."""
    return words.replace("×", "x").replace("’", "'")


def _with_progress(game: Game, ms: int | None) -> Iterator[JudgedMove]:
    """The story needs every move judged, so a terminal is shown how far that has got."""
    for move in judged_moves(game, ms):
        if sys.stderr.isatty():
            words = f"Judged {move.number} of {len(game.moves)} moves"
            print(words if move.number < len(game.moves) else " " * len(words), end="\r", file=sys.stderr, flush=True)
        yield move


def run(args: argparse.Namespace) -> int:
    game = read_game(args)
    whole = Review(game, list(_with_progress(game, args.ms)))
    print(json.dumps(whole.fields()) if args.json else "\n".join(_report(game, whole)))
    return 0
