"""What a player can count on a quilt: how snugly a patch lies, and the holes that it closes in."""

from game.compat import bit_count
from game.rules.quilt import ALL_SQUARES, STRIDE, Squares, block, neighbours

_SEVENS = [block(7, 7) << STRIDE * row + column for row in range(3) for column in range(3)]


def touching(squares: Squares, quilt: Squares) -> int:
    """How many edges of a patch on these squares lie against the rim or another patch."""
    open_or_own = (ALL_SQUARES ^ quilt) | squares
    sides = (squares << 1, squares >> 1, squares << STRIDE, squares >> STRIDE)
    return 4 * bit_count(squares) - sum([bit_count(side & open_or_own) for side in sides])


def small_holes(quilt: Squares) -> Squares:
    """The empty squares that are closed in, alone or in pairs."""
    empty = ALL_SQUARES ^ quilt
    left, right, up, down = empty << 1, empty >> 1, empty << STRIDE, empty >> STRIDE
    between_two = empty & ((left & right) | (up & down) | ((left | right) & (up | down)))
    return empty & ~between_two & ~neighbours(between_two)


def missing_from_seven(quilt: Squares) -> Squares:
    """The empty squares of the 7x7 area that is nearest to full."""
    return min([seven & ~quilt for seven in _SEVENS], key=bit_count)
