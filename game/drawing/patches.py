"""Where a patch's drawing goes, at 20 units to a square."""

from game.patches import ORIENTATIONS, PATCHES

UNIT = 20


def transform(letter: str, orientation: str, column: int = 0, row: int = 0) -> str:
    """The SVG transform that takes the patch, as drawn in its first orientation, to this place on a quilt."""
    rows, index = PATCHES[letter].rows, ORIENTATIONS.index(orientation)
    width, height = UNIT * len(rows[0]), UNIT * len(rows)
    x, y = ((0, 0), (height, 0), (width, height), (0, width))[index % 4]
    mirror = f" matrix(-1 0 0 1 {width} 0)" if index > 3 else ""
    return f"translate({UNIT * column + x} {UNIT * row + y}) rotate({index % 4 * 90}){mirror}"
