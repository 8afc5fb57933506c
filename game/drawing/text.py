"""A game's last position as a table of text."""

import unicodedata

from game.drawing.names import player_name, standing
from game.drawing.patches import sewn_by
from game.game import Game
from game.rules.move import LINES
from game.rules.patches import PATCHES
from game.rules.quilt import SIDE, cells

_COLUMN = 30


def table_of_text(game: Game) -> str:
    """A square shows its patch's letter, or ``#`` if the game began with it covered."""
    sides = zip(_side(game, 0), _side(game, 1), strict=True)
    lines = [(left + " " * (_COLUMN - _width(left)) + right).rstrip() for left, right in sides]
    return "\n".join([*lines, "", standing(game), *_outlook(game)])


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
    for column, row in cells(game.positions[0].players[index].quilt):
        grid[row][column] = "#"
    for move in sewn_by(game, index):
        for column, row in cells(move.squares):
            grid[row][column] = str(move.patch)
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
    if game.over:
        return []
    offer = [PATCHES[letter] for letter in position.offer]
    lines = [f"On offer: {p.letter} (cost {p.cost}, time {p.time}, income {p.income})" for p in offer]
    if later := position.circle[len(offer) :]:
        lines.append(f"Then: {later}")
    if position.leather:
        lines.append("Leather on: " + ", ".join(map(str, position.leather)))
    return lines
