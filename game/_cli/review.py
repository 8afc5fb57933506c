"""Judge every move of a record."""

import argparse
import json
from typing import Any

from game import Game
from game._cli._files import add_file_argument, read_game
from game._cli._numbers import MOST_MS, whole_number
from game._cli.replay import player_name
from game._coach.analysis import judge
from game._coach.verdicts import label, ms_a_move, tally, turning_points


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument("--ms", type=whole_number(0, MOST_MS), help="time for each move (about 500)")
    parser.add_argument("--json", action="store_true", help="print the review as JSON")


def review(game: Game, ms: int) -> dict[str, Any]:
    moves = []
    for index, move in enumerate(game.moves):
        position = game.positions[index]
        found = judge(position, str(move), ms)
        del found["options"]
        moves.append(
            {"number": index + 1, "player": position.turn, "move": str(move), **found, "label": label(found["loss"])}
        )
    return {"moves": moves, "decisive": [index + 1 for index in turning_points(moves)]}


def run(args: argparse.Namespace) -> int:
    game = read_game(args.file)
    result = review(game, ms_a_move(len(game.moves)) if args.ms is None else args.ms)
    print(json.dumps(result) if args.json else _table(game, result))
    return 0


def _table(game: Game, result: dict[str, Any]) -> str:
    lines = [f"{player + 1}: {player_name(game, player)}" for player in range(2)]
    lines.append("move  by  played  best   lost  choice  place  1's chance")
    for m in result["moves"]:
        figures = f"{m['loss']:5.1f}  {m['choice']:6.1f}  {m['placement']:5.1f}  {m['chance']:10.0%}"
        lines.append(
            f"{m['number']:4}  {m['player'] + 1:2}  {m['move']:6}  {m['best']:4}  {figures}  {m['label']}".rstrip()
        )
    for player in range(2):
        count, choice, placement = tally([move for move in result["moves"] if move["player"] == player])
        cost = f", which lost {choice} by choice and {placement} by placement" if count else ""
        lines.append(f"{player_name(game, player)} made {count} mistake{'s' * (count != 1)}{cost}.")
    if result["decisive"]:
        lines.append("The moves that decided it: " + ", ".join(map(str, result["decisive"])))
    return "\n".join(lines)
