"""The places where a patch lies snugly: those where most of its outline touches the rim or another patch.

Contact is a sum over the covered squares, and so is overlap. One long integer with a byte for each placement therefore
scores them all in 18 additions, about 20 times faster than a loop over placements. The tests hold that plain twin.
"""

from game.rules.patches import PATCHES
from game.rules.quilt import ALL_SQUARES, STRIDE, Squares, cells, places

# A byte holds _FITS plus the contact (at most 18), less _OVERLAP for each of up to 8 covered squares.
_FITS = 224
_OVERLAP = 28
_STEPS = (1, -1, STRIDE, -STRIDE)

_tables: dict[str, tuple[list[Squares], int, list[list[int]], int]] = {}


def placements(letter: str, quilt: Squares = 0) -> list[Squares]:
    """The squares of every way to sew the patch on the quilt."""
    return [
        shape.mask << STRIDE * row + column
        for shape in PATCHES[letter].shapes
        for column, row in cells(places(quilt, shape))
    ]


def snuggest(letter: str, quilt: Squares, most: int) -> list[Squares]:
    """Up to ``most`` placements, those with the most contact first."""
    masks, total, chunks, outline = _tables.get(letter) or _build(letter)
    for chunk in chunks:
        if quilt & 31:
            total += chunk[quilt & 31]
        quilt >>= 5
    scores = total.to_bytes(len(masks), "little")
    found = []
    for score in _SCORES[18 - outline :]:
        at = scores.find(score)
        while at >= 0:
            found.append(masks[at])
            if len(found) == most:
                return found
            at = scores.find(score, at + 1)
    return found


_SCORES = [bytes([_FITS + contact]) for contact in range(18, -1, -1)]


def _build(letter: str) -> tuple[list[Squares], int, list[list[int]], int]:
    masks = placements(letter)
    start = bytearray([_FITS] * len(masks))
    touched = [bytearray(len(masks)) for _ in range(90)]
    covered = [bytearray(len(masks)) for _ in range(90)]
    inside = {STRIDE * row + column for column, row in cells(ALL_SQUARES)}
    lane = outline = 0
    for shape in PATCHES[letter].shapes:
        around = [offset + step for offset in shape.offsets for step in _STEPS if offset + step not in shape.offsets]
        outline = len(around)
        for column, row in cells(places(0, shape)):
            corner = STRIDE * row + column
            for offset in shape.offsets:
                covered[corner + offset][lane] = _OVERLAP
            for offset in around:
                (touched[corner + offset] if corner + offset in inside else start)[lane] += 1
            lane += 1
    chunks = []
    for first in range(0, 90, 5):
        chunk = [0]
        for square in range(first, first + 5):
            gain = int.from_bytes(touched[square], "little") - int.from_bytes(covered[square], "little")
            chunk += [total + gain for total in chunk]
        chunks.append(chunk)
    _tables[letter] = masks, int.from_bytes(start, "little"), chunks, outline
    return _tables[letter]
