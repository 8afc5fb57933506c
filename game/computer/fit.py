"""Which patches no longer fit on a quilt, all 33 at once.

One long integer has a bit for each placement of each patch. Adding all ones to a patch's bits carries into a flag above
them if any placement is left. The flags stand so that a remainder gathers them. The tests hold the plain twin.
"""

from game.rules.patches import LETTERS, PATCHES
from game.rules.quilt import ALL_SQUARES, SIDE, STRIDE, Squares

BITS = {letter: 1 << index for index, letter in enumerate(LETTERS)}
_EVERY_PATCH = (1 << len(LETTERS)) - 1
_PERIOD = len(LETTERS) + 1
_GATHER = (1 << _PERIOD) - 1
_ROW = (1 << SIDE) - 1


def _has_three_by_five(empty: Squares) -> bool:
    """Every patch fits in such a space."""
    empty &= empty >> 1 & empty >> 2
    empty &= empty >> STRIDE & empty >> 2 * STRIDE
    return bool(empty & (empty >> 2 | empty >> 2 * STRIDE))


class Fit:
    def __init__(self) -> None:
        covering = [0] * (STRIDE * SIDE)
        self._placements = self._ones = self._flags = at = 0
        for index, letter in enumerate(LETTERS):
            own, corners_of_all, length = [0] * len(covering), 0, 0
            for shape in PATCHES[letter].shapes:
                # The corners lie as they do on the quilt, so those that cover a square are the shape, turned about.
                corners = ALL_SQUARES
                for offset in shape.offsets:
                    corners &= ALL_SQUARES >> offset
                last = shape.offsets[-1]
                about = sum([1 << last - offset for offset in shape.offsets])
                own = [bits | (about << square >> last & corners) << length for square, bits in enumerate(own)]
                corners_of_all |= corners << length
                length += STRIDE * (SIDE - shape.height) + SIDE - shape.width + 1
            covering = [bits | more << at for bits, more in zip(covering, own)]
            self._placements |= corners_of_all << at
            start, at = at, at + length
            at += (index - at) % _PERIOD
            self._ones |= (1 << at) - (1 << start)
            self._flags |= 1 << at
            at += 1
        # Adding a number's high part to its low part keeps that remainder, and is quicker than the long division.
        cuts = [(at >> halvings) // _PERIOD * _PERIOD for halvings in (1, 2, 3, 4)]
        self._folds = [(cut, (1 << cut) - 1) for cut in cuts]
        self._rows: list[tuple[dict[int, int], list[int]]] = [
            ({}, covering[STRIDE * row : STRIDE * row + SIDE]) for row in range(SIDE)
        ]

    def misfits(self, quilt: Squares) -> int:
        """The `BITS` of the patches that have no room."""
        if _has_three_by_five(ALL_SQUARES ^ quilt):
            return 0
        left = self._placements
        for known, covering in self._rows:
            row = quilt & _ROW
            if row:
                spared = known.get(row)
                if spared is None:
                    spared = self._placements
                    for column in range(SIDE):
                        if row >> column & 1:
                            spared ^= spared & covering[column]
                    known[row] = spared
                left &= spared
            quilt >>= STRIDE
        flags = left + self._ones & self._flags
        for cut, low in self._folds:
            flags = (flags >> cut) + (flags & low)
        return flags % _GATHER ^ _EVERY_PATCH
