"""Judge every move of a record."""

import argparse
import json
from collections.abc import Iterator
from typing import Any

from game import Game
from game.cli.files import add_file_argument, read_game
from game.cli.numbers import MOST_MS, whole_number
from game.cli.replay import player_name
from game.coach.analysis import judge
from game.coach.verdicts import label, more_ms, ms_a_move, tally, turning_points


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument(
        "--ms", type=whole_number(0, MOST_MS), help="time for each move (about 300); a doubtful one gets more"
    )
    parser.add_argument("--json", action="store_true", help="print the review as JSON")


def _judged(game: Game, ms: int) -> Iterator[dict[str, Any]]:
    findings: list[dict[str, Any]] = []
    for index, (position, move) in enumerate(zip(game.positions, game.moves)):
        findings.append(judge(position, str(move), ms, more_ms(ms, findings)))
        found = {key: value for key, value in findings[-1].items() if key not in ("options", "rechecked")}
        yield {"number": index + 1, "player": position.turn, "move": str(move), **found, "label": label(found)}


def _decisive(moves: list[dict[str, Any]]) -> list[int]:
    return [index + 1 for index in turning_points(moves)]


def _table(game: Game, judged: Iterator[dict[str, Any]]) -> Iterator[str]:
    """Each line as soon as it is known."""
    for player in range(2):
        yield f"{player + 1}: {player_name(game, player)}"
    yield "move  by  played  best   lost  choice  place  1's chance"
    moves = []
    for m in judged:
        moves.append(m)
        figures = f"{m['loss']:5.1f}  {m['choice']:6.1f}  {m['placement']:5.1f}  {m['chance']:10.0%}"
        yield f"{m['number']:4}  {m['player'] + 1:2}  {m['move']:6}  {m['best']:4}  {figures}  {m['label']}".rstrip()
    for player in range(2):
        count, choice, placement = tally([move for move in moves if move["player"] == player])
        cost = f", which lost {choice} by choice and {placement} by placement" if count else ""
        yield f"{player_name(game, player)} made {count or 'no'} mistake{'s' * (count != 1)}{cost}."
    if decisive := _decisive(moves):
        yield "The moves that decided it: " + ", ".join(map(str, decisive))


def run(args: argparse.Namespace) -> int:
    game = read_game(args.file)
    judged = _judged(game, ms_a_move(len(game.moves)) if args.ms is None else args.ms)
    if args.json:
        moves = list(judged)
        print(json.dumps({"moves": moves, "decisive": _decisive(moves)}))
    else:
        for line in _table(game, judged):
            print(line, flush=True)
    return 0
