"""Where a patch's drawing goes, at 20 units to a square."""

from game.rules.patches import ORIENTATIONS, PATCHES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.game import Game
    from game.rules.move import Move

UNIT = 20


def transform(letter: str, orientation: str, column: int = 0, row: int = 0) -> str:
    """The SVG transform that takes the patch, as drawn in its first orientation, to this place on a quilt."""
    rows, index = PATCHES[letter].rows, ORIENTATIONS.index(orientation)
    width, height = UNIT * len(rows[0]), UNIT * len(rows)
    x, y = ((0, 0), (height, 0), (width, height), (0, width))[index % 4]
    mirror = f" matrix(-1 0 0 1 {width} 0)" if index > 3 else ""
    return f"translate({UNIT * column + x} {UNIT * row + y}) rotate({index % 4 * 90}){mirror}"


def placed(move: "Move", part: str = "patch") -> str:
    """The sprite's ``patch``, ``small``, ``edge`` or ``seam`` of the move's patch, in its place on a quilt."""
    where = transform(move.patch or "", move.orientation, move.column, move.row)
    return f'<use href="#{part}-{move.patch}" transform="{where}"/>'


def sewn_by(game: "Game", player: int) -> "list[Move]":
    return [move for index, move in enumerate(game.moves) if move.patch and game.positions[index].turn == player]
