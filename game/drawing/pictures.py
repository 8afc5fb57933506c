"""Positions and games as Python shows them. The page has its own fabrics and words, so it never loads this."""

import functools
import re
from pathlib import Path

from game.drawing.names import player_name, standing
from game.drawing.table import table
from game.drawing.text import table_of_text
from game.errors import wrong_argument
from game.game import Game
from game.rules.position import Position
from game.rules.setup import Setup

_PACKAGE = Path(__file__).parents[1]
_SPRITES = (_PACKAGE / "site/packed/fabrics.svg", _PACKAGE.parent / "web/art/fabrics-cottage.svg")


def svg(position: Position | Game) -> str:
    """The whole table as SVG text. A game shows its patches, and a position only which squares are covered."""
    game = as_game(position)
    picture = table(game, "\0", (player_name(game, 0), player_name(game, 1)), standing(game))
    return picture.replace("\0", _fabrics_for(picture))


def text(position: Position | Game) -> str:
    return table_of_text(as_game(position))


def as_game(position: Position | Game) -> Game:
    """Unchecked, so that a position that contradicts the rules can be looked at."""
    if isinstance(position, Position):
        return Game(Setup(position, position.circle, 20, False))
    if not isinstance(position, Game):
        raise wrong_argument("position", "a Position or a Game", position)
    return position


@functools.cache
def _sprite() -> list[str]:
    """The button, and then a line for each patch."""
    sprite = next(path for path in _SPRITES if path.is_file()).read_text("utf-8")
    return sprite.partition("<defs>")[2].rpartition("</defs>")[0].splitlines()


def _fabrics_for(picture: str) -> str:
    """Only what is used, because a notebook stores every picture."""
    used = set(re.findall(r'href="#(\w+-\w)"', picture))
    kept = _sprite()[:1]
    for line in _sprite()[1:]:
        groups = [match[0] for match in re.finditer(r'<g id="(\w+-\w)">.*?</g>', line) if match[1] in used]
        if groups:
            kept += [line.partition("</pattern>")[0], "</pattern>", *groups]
    return f"<defs>{''.join(kept)}</defs>"
