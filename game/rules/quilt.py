"""A quilt as one integer: bit ``10 * row + column`` is set where a square is covered.

The tenth column is never part of the quilt. It is a wall that stops a shifted shape from wrapping into the next row.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Shape(Protocol):
        offsets: tuple[int, ...]
        """The bit of each square that it covers, in the top left corner."""


Squares = int

SIDE = 9
STRIDE = 10


def block(width: int, height: int) -> Squares:
    """A rectangle in the top left corner."""
    return sum(((1 << width) - 1) << STRIDE * row for row in range(height))


ALL_SQUARES = block(SIDE, SIDE)


def square(column: int, row: int) -> Squares:
    return 1 << STRIDE * row + column


def neighbours(squares: Squares) -> Squares:
    """The quilt's squares that share an edge with any of these."""
    return (squares << 1 | squares >> 1 | squares << STRIDE | squares >> STRIDE) & ALL_SQUARES


def cells(squares: Squares) -> list[tuple[int, int]]:
    """The column and row of each square, in reading order."""
    found = []
    row = 0
    while squares:
        line = squares & 0x3FF
        if line:
            found += [(column, row) for column in range(STRIDE) if line >> column & 1]
        squares >>= STRIDE
        row += 1
    return found


def places(quilt: Squares, shape: "Shape") -> Squares:
    """The squares where the top left corner of the shape's bounding box can go."""
    empty = ALL_SQUARES ^ quilt
    found = ALL_SQUARES
    for offset in shape.offsets:
        found &= empty >> offset
    return found


def seven_by_sevens(quilt: Squares) -> Squares:
    """The top left corner of each full 7x7 square."""
    for step in (1, STRIDE):
        quilt &= quilt >> step  # runs of 2
        quilt &= quilt >> 2 * step  # of 4
        quilt &= quilt >> 3 * step  # of 7
    return quilt


def has_seven_by_seven(quilt: Squares) -> bool:
    return seven_by_sevens(quilt) != 0
