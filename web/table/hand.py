"""The patch that the player is holding over the quilt. Nothing is paid until it is sewn."""

from game import PATCHES, Move, Position
from game.rules.patches import ORIENTATIONS
from game.rules.quilt import SIDE, STRIDE, Squares, cells, places

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.rules.patches import Shape


class Hand:
    def __init__(self) -> None:
        self.letter = ""
        self.orientation = "A"
        self.column = self.row = 0
        self.across = False
        """Whether it is over the other player's quilt, where it can only be pinned."""
        self._fit = -1

    @property
    def shape(self) -> "Shape":
        return PATCHES[self.letter].shape(self.orientation)

    @property
    def move(self) -> Move:
        return Move(self.letter, self.column, self.row, self.orientation)

    @property
    def squares(self) -> Squares:
        return self.shape.mask << STRIDE * self.row + self.column

    def fits(self, quilt: Squares) -> bool:
        return not self.squares & quilt

    def take(self, letter: str, quilt: Squares) -> None:
        """Holds the patch over the free place nearest the middle, which gives away nothing about where it belongs."""
        if letter == self.letter:
            return
        self.letter, self._fit = letter, -1
        for self.orientation in ORIENTATIONS:
            shape = self.shape
            free = cells(places(quilt, shape))
            if free:
                x, y = SIDE - shape.width, SIDE - shape.height
                _, self.column, self.row = min([(abs(2 * c - x) + abs(2 * r - y), c, r) for c, r in free])
                return
        self.orientation = "A"
        self.centre_on(SIDE / 2, SIDE / 2)

    def put_back(self) -> None:
        self.letter, self.across = "", False

    def place(self, column: int, row: int) -> None:
        shape = self.shape
        self.column, self.row = max(0, min(column, SIDE - shape.width)), max(0, min(row, SIDE - shape.height))

    def hold(self, move: Move) -> None:
        self.letter, self.orientation, self.column, self.row = move.patch or "", move.orientation, move.column, move.row
        self.across = False

    def centre_on(self, x: float, y: float) -> None:
        shape = self.shape
        self.place(int(x - shape.width / 2 + 20.5) - 20, int(y - shape.height / 2 + 20.5) - 20)

    def turn(self, quarters: int = 1) -> None:
        index = ORIENTATIONS.index(self.orientation)
        self._orient(index & 4 | (index + quarters) % 4)

    def flip(self) -> None:
        """Mirrors it left to right as it now lies."""
        index = ORIENTATIONS.index(self.orientation)
        self._orient((index & 4) ^ 4 | -index % 4)

    def _orient(self, index: int) -> None:
        old = self.shape
        self.orientation = ORIENTATIONS[index]
        new = self.shape
        # Rounding towards zero brings it back to the same squares after a whole turn.
        self.place(self.column + int((old.width - new.width) / 2), self.row + int((old.height - new.height) / 2))

    def next_fit(self, quilt: Squares, step: int = 1) -> tuple[int, int]:
        """Goes to the next place where it fits. Gives that place's number, and how many there are."""
        fits = [(r, c, s.orientation) for s in PATCHES[self.letter].shapes for c, r in cells(places(quilt, s))]
        if not fits:
            return 0, 0
        fits.sort()
        self._fit = (self._fit + step) % len(fits) if self._fit >= 0 or step > 0 else len(fits) - 1
        self.row, self.column, self.orientation = fits[self._fit]
        return self._fit + 1, len(fits)


def obstacle(position: Position, letter: str) -> str:
    """Why the mover cannot buy the patch: later, owed, dear or room. Empty if it can be bought."""
    if letter == "h":
        return ""
    if position.turn is None or letter not in position.offer:
        return "later"
    player = position.players[position.turn]
    if PATCHES[letter].cost > player.buttons:
        return "dear"
    if not PATCHES[letter].fits(player.quilt):
        return "room"
    return "owed" if position.owed else ""
