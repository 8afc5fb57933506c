"""Judge every move of a record."""

import argparse
import json
from collections.abc import Iterator

from game import Game
from game.cli.files import add_file_argument, read_game
from game.cli.numbers import MOST_MS, whole_number
from game.coach.review import Review, judged_moves, review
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


def _table(game: Game, ms: int | None) -> Iterator[str]:
    """Each line as soon as it is known."""
    for player in range(2):
        yield f"{player + 1}: {player_name(game, player)}"
    yield "move  by  played  best   lost  choice  place  1's chance"
    moves = []
    for m in judged_moves(game, ms):
        moves.append(m)
        figures = f"{m.loss:5.1f}  {m.choice:6.1f}  {m.placement:5.1f}  {m.chance:10.0%}"
        yield f"{m.number:4}  {m.player + 1:2}  {m.move!s:6}  {m.best!s:4}  {figures}  {m.label}".rstrip()
        if m.label:
            yield " " * 10 + (m.why.replace("×", "x") or "No single reason stands out.")
    whole = Review(game, moves)
    for player, account in enumerate(whole.players):
        yield _account(player_name(game, player), account)
    first, second = (account.total for account in whole.players)
    yield (
        f"1's lead: {whole.start:+} at the start, {-first:+} by 1's losses, {second:+} by 2's,"
        f" {whole.unforeseen:+} unforeseen, {whole.end:+} at the end."
    )
    yield "The moves that decided it: " + (", ".join(map(str, whole.decisive)) or "no single one")


def run(args: argparse.Namespace) -> int:
    game = read_game(args)
    if args.json:
        print(json.dumps(review(game, args.ms).fields()))
    else:
        for line in _table(game, args.ms):
            print(line, flush=True)
    return 0
