"""The 33 patches and the leather, and the shapes that each takes when turned and flipped."""

from game.compat import Frozen
from game.rules.quilt import STRIDE, Squares, places

ORIENTATIONS = "ABCDEFGH"
LEATHER = "h"

# Letter, cost, time, income, and the rows from the top.
_TABLE = (
    ("A", 2, 1, 0, "#/#"),
    ("B", 1, 3, 0, ".#/##"),
    ("C", 3, 1, 0, ".#/##"),
    ("D", 2, 2, 0, "#/#/#"),
    ("E", 3, 2, 1, ".#/##/#."),
    ("F", 2, 2, 0, "#./##/##"),
    ("G", 1, 4, 1, "..#../#####/..#.."),
    ("H", 0, 3, 1, ".#./###/.#./.#."),
    ("I", 6, 5, 2, "##/##"),
    ("J", 4, 2, 0, "#./##/##/.#"),
    ("K", 2, 2, 0, ".#/##/.#"),
    ("L", 1, 5, 1, "##/.#/.#/##"),
    ("M", 3, 3, 1, "#/#/#/#"),
    ("N", 7, 1, 1, "#####"),
    ("O", 3, 4, 1, "#./#./##/#."),
    ("P", 7, 4, 2, "#./##/##/#."),
    ("Q", 3, 6, 2, ".#./###/#.#"),
    ("R", 2, 1, 0, ".#./.##/##./.#."),
    ("S", 4, 6, 2, ".#/.#/##"),
    ("T", 5, 4, 2, ".#./###/.#."),
    ("U", 2, 3, 0, "#.#/###/#.#"),
    ("V", 5, 3, 1, ".#./###/###/.#."),
    ("W", 10, 3, 2, ".#/.#/.#/##"),
    ("X", 5, 5, 2, ".#./.#./###"),
    ("Y", 10, 5, 3, "##/##/.#/.#"),
    ("Z", 1, 2, 0, "##./.#./.#./.##"),
    ("a", 4, 2, 1, "#./#./##"),
    ("b", 7, 2, 2, ".#./.#./.#./###"),
    ("c", 10, 4, 3, "#../##./.##"),
    ("d", 1, 2, 0, "#.#/###"),
    ("e", 2, 3, 1, ".#/.#/##/#."),
    ("f", 7, 6, 3, ".##/##."),
    ("g", 8, 6, 3, ".##/.##/##."),
    (LEATHER, 0, 0, 0, "#"),
)


class Shape(Frozen):
    """A patch in one orientation, pushed into the quilt's top left corner."""

    orientation: str
    cells: tuple[tuple[int, int], ...]
    offsets: tuple[int, ...]
    mask: Squares
    width: int
    height: int

    def __init__(self, rows: tuple[str, ...], orientation: str) -> None:
        index = ORIENTATIONS.index(orientation)
        width, height = len(rows[0]), len(rows)
        found = [(x, y) for y in range(height) for x in range(width) if rows[y][x] == "#"]
        if index >= 4:
            found = [(width - 1 - x, y) for x, y in found]
        for _ in range(index % 4):
            found = [(height - 1 - y, x) for x, y in found]
            width, height = height, width
        offsets = tuple(sorted([STRIDE * y + x for x, y in found]))
        self._fill(
            orientation=orientation,
            cells=tuple([(offset % STRIDE, offset // STRIDE) for offset in offsets]),
            offsets=offsets,
            mask=sum([1 << offset for offset in offsets]),
            width=width,
            height=height,
        )

    def _key(self) -> object:
        return self.offsets


class Patch(Frozen):
    """A patch: its ``letter``, ``cost``, ``time``, ``income``, ``size`` in squares, and ``rows`` of ``#``."""

    letter: str
    cost: int
    time: int
    income: int
    size: int
    rows: tuple[str, ...]
    _turned: list[Shape]
    _distinct: list[tuple[Shape, ...]]

    def __init__(self, letter: str, cost: int, time: int, income: int, drawing: str) -> None:
        self._fill(letter=letter, cost=cost, time=time, income=income, size=drawing.count("#"))
        # Shapes are worked out on first use: the page starts sooner, and needs few of them at once.
        self._fill(rows=tuple(drawing.split("/")), _turned=[], _distinct=[])

    def _key(self) -> object:
        return self.letter

    def __repr__(self) -> str:
        return f"PATCHES[{self.letter!r}]"

    def shape(self, orientation: str) -> Shape:
        """The shape in this orientation, named by the earliest orientation that covers the same squares."""
        index = ORIENTATIONS.index(orientation)
        turned = self._turned
        while len(turned) <= index:
            new = Shape(self.rows, ORIENTATIONS[len(turned)])
            twins = [old for old in turned if old.offsets == new.offsets]
            turned.append(twins[0] if twins else new)
        return turned[index]

    @property
    def shapes(self) -> tuple[Shape, ...]:
        """Each different shape once."""
        if not self._distinct:
            self._distinct.append(tuple([self.shape(o) for o in ORIENTATIONS if self.shape(o).orientation == o]))
        return self._distinct[0]

    def fits(self, quilt: Squares) -> bool:
        """Whether there is room for it anywhere on the quilt."""
        return any(places(quilt, self.shape(orientation)) for orientation in ORIENTATIONS)


PATCHES = {row[0]: Patch(*row) for row in _TABLE}
LETTERS = "".join([row[0] for row in _TABLE[:-1]])
