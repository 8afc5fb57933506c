"""A move, and its notation."""

from game.compat import Frozen
from game.errors import InvalidMoveError, quoted, whole, wrong_argument
from game.rules.patches import ORIENTATIONS, PATCHES
from game.rules.quilt import SIDE, STRIDE, Squares, cells

LINES = "ABCDEFGHI"


class Move(Frozen):
    """Passing, or sewing one patch in one place. ``str(move)`` is its notation.

    ``patch`` is a letter, or None for a pass. ``column`` and ``row``, from 0, are the top left of the turned patch's
    bounding box. Spellings that cover the same squares make equal moves, with the earliest ``orientation``.
    """

    patch: "str | None"
    column: int
    row: int
    orientation: str
    squares: Squares
    _on_quilt: bool
    _text: str

    def __init__(self, patch: "str | None", column: int = 0, row: int = 0, orientation: str = "A") -> None:
        if patch is None:
            self._fill(patch=None, column=0, row=0, orientation="A", squares=0, _on_quilt=True, _text=".")
            return
        if not isinstance(patch, str) or patch not in PATCHES:
            shown = quoted(patch)
            raise InvalidMoveError("bad_patch", f"'{shown}' is none of the patches A-Z and a-h", letter=shown)
        if not (isinstance(column, int) and isinstance(row, int)):
            column, row = whole("column", column), whole("row", row)
        if not (0 <= column < SIDE and 0 <= row < SIDE):
            raise InvalidMoveError("bad_square", "the place is off the quilt: columns and rows run from A to I")
        if not isinstance(orientation, str) or len(orientation) != 1 or orientation not in ORIENTATIONS:
            shown = quoted(orientation)
            raise InvalidMoveError("bad_orientation", f"'{shown}' is none of the orientations A-H", letter=shown)
        shape = PATCHES[patch].shape(orientation)
        self._fill(
            patch=patch,
            column=column,
            row=row,
            orientation=shape.orientation,
            squares=shape.mask << STRIDE * row + column,
            _on_quilt=column + shape.width <= SIDE and row + shape.height <= SIDE,
            _text=patch + LINES[column] + LINES[row] + shape.orientation,
        )

    @staticmethod
    def parse(text: str) -> "Move":
        """Read ``.``, or four letters: patch, column, row and orientation."""
        if text == ".":
            return PASS
        if not isinstance(text, str):
            raise wrong_argument("a move", "a Move or its notation", text)
        if len(text) != 4:
            shown = quoted(text)
            raise InvalidMoveError("bad_move", f"'{shown}' is not a move: write four letters, or . to pass", text=shown)
        return Move(text[0], LINES.find(text[1]), LINES.find(text[2]), text[3])

    @staticmethod
    def covering(patch: str, squares: Squares) -> "Move":
        """The move that sews this patch on exactly these squares."""
        squares = whole("squares", squares)
        found = cells(squares) if squares > 0 else [(0, 0)]
        corner = Move(patch, min([column for column, _ in found]), found[0][1])
        for shape in PATCHES[patch].shapes:
            if shape.mask << STRIDE * corner.row + corner.column == squares:
                return Move(patch, corner.column, corner.row, shape.orientation)
        raise InvalidMoveError("bad_shape", f"those squares are not the shape of patch {patch}", letter=patch)

    def _key(self) -> object:
        return self._text

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Move.parse({self._text!r})"


PASS = Move(None)


def as_move(move: "Move | str") -> Move:
    return move if isinstance(move, Move) else Move.parse(move)
