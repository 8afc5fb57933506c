"""How well a quilt is packed."""

from game.compat import bit_count
from game.rules.quilt import ALL_SQUARES, STRIDE, Squares, block, neighbours

_SMALL_GAP = 4
_SEVENS = [block(7, 7) << STRIDE * row + column for row in range(3) for column in range(3)]


def small_gaps(quilt: Squares) -> int:
    """How many separate gaps have four squares or fewer. Hardly any patch fits those."""
    empty, count = ALL_SQUARES ^ quilt, 0
    while empty:
        gap, grown = 0, empty ^ empty & (empty - 1)
        while grown != gap:
            gap, grown = grown, grown | neighbours(grown) & empty
        empty ^= gap
        count += bit_count(gap) <= _SMALL_GAP
    return count


def short_of_seven(quilt: Squares) -> int:
    """The empty squares of the fullest 7x7."""
    return min([bit_count(seven ^ seven & quilt) for seven in _SEVENS])
