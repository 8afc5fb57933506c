"""How near a quilt is to the 7x7. One integer has a byte for each of the nine blocks of that size."""

from game.compat import bit_count
from game.computer.features import HOLE_COUNTS, LONE_HOLE_COST, MOST_RACE, SEVENS
from game.computer.large_dict import large_dict
from game.rules.quilt import ALL_SQUARES, Squares

_MOST_KEPT = 20_000
_counts: dict[Squares, int] = large_dict()


def by_block(squares: Squares) -> int:
    """How many of these squares lie in each block. The answers are kept, for patches' places and for lone holes."""
    counts = _counts.get(squares)
    if counts is None:
        if len(_counts) > _MOST_KEPT:
            _counts.clear()
        counts = _counts[squares] = int.from_bytes(bytes([bit_count(squares & seven) for seven in SEVENS]), "little")
    return counts


def race(quilt: Squares, gaps: int) -> int:
    """How far the quilt is from a 7x7, times `HOLE_COUNTS`, plus the lone holes in the way. 0 when it has one.

    Its ``gaps`` are its empty squares `by_block`.
    """
    empty = ALL_SQUARES ^ quilt
    lone = empty & ~(empty << 1 | empty >> 1 | empty << 10 | empty >> 10)
    if not lone:
        return HOLE_COUNTS * min(MOST_RACE, min(gaps.to_bytes(9, "little")))
    holes = by_block(lone)
    distances = (gaps + LONE_HOLE_COST * holes).to_bytes(9, "little")
    nearest = min(distances)
    holes = holes >> 8 * distances.find(bytes([nearest])) & 255
    return HOLE_COUNTS * min(MOST_RACE, nearest) + min(holes, HOLE_COUNTS - 1)
