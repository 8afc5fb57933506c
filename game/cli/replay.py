"""Show the position after the last move of a record."""

import argparse
import json
import unicodedata

from game import PATCHES, Game
from game.cli.files import add_file_argument, read_game
from game.move import LINES
from game.quilt import SIDE, cells

_COLUMN = 30


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument("--json", action="store_true", help="print the position as JSON")


def run(args: argparse.Namespace) -> int:
    game = read_game(args.file)
    print(json.dumps(summary(game)) if args.json else drawing(game))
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


def drawing(game: Game) -> str:
    sides = zip(_side(game, 0), _side(game, 1), strict=True)
    lines = [(left + " " * (_COLUMN - _width(left)) + right).rstrip() for left, right in sides]
    return "\n".join([*lines, "", *_outlook(game)])


def player_name(game: Game, player: int) -> str:
    """A name that is safe to print: no character in it can steer the terminal or break the line."""
    side = ("First", "Second")[player]
    name = game.tags.get(side) or f"Player {player + 1}"
    return "".join("?" if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or _reorders(c) else c for c in name)


def _reorders(character: str) -> bool:
    return "\u202a" <= character <= "\u202e" or "\u2066" <= character <= "\u2069"


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def _shortened(name: str) -> str:
    if _width(name) < _COLUMN - 2:
        return name
    while _width(name) > _COLUMN - 5:
        name = name[:-1]
    return name + "..."


def _side(game: Game, index: int) -> list[str]:
    grid = [["."] * SIDE for _ in range(SIDE)]
    for before, move in zip(game.positions, game.moves, strict=False):
        if before.turn == index and move.patch:
            for column, row in cells(move.squares):
                grid[row][column] = move.patch
    position = game.position
    player = position.players[index]
    return [
        _shortened(player_name(game, index)),
        "  " + " ".join(LINES),
        *(f"{line} {' '.join(row)}" for line, row in zip(LINES, grid, strict=True)),
        f"time {player.time}, buttons {player.buttons}",
        f"income {player.income}, empty {player.empty}",
        f"score {position.scores[index]}" + (" with the 7x7" if position.bonus == index else ""),
    ]


def _outlook(game: Game) -> list[str]:
    position = game.position
    if game.winner is not None:
        winner = player_name(game, game.winner)
        if game.resigned is not None:
            return [f"{player_name(game, game.resigned)} resigned. {winner} wins."]
        if game.out_of_time is not None:
            return [f"{player_name(game, game.out_of_time)} ran out of time. {winner} wins."]
        low, high = sorted(position.scores)
        return [f"{winner} wins {high} to {low}" + (", by finishing first." if low == high else ".")]
    mover = player_name(game, position.turn or 0)
    offer = [PATCHES[letter] for letter in position.offer]
    return [
        f"{mover} must sew leather." if position.owed else f"{mover} to move.",
        *(f"On offer: {p.letter} (cost {p.cost}, time {p.time}, income {p.income})" for p in offer),
        f"Then: {position.circle[len(offer) :]}",
    ]
