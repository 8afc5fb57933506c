"""One player, as the search holds them."""

from game.computer.race import race
from game.rules.quilt import Squares

TYPE_CHECKING = False
if TYPE_CHECKING:
    # Quilt, buttons, income, time, and the 7x7 bonus with the tie-break, in 128ths of a point.
    Side = tuple["Quilt", int, int, int, int]


class Quilt:
    __slots__ = ("empty", "gaps", "misfits", "race", "sewn", "shape", "squares")

    def __init__(self, squares: Squares, empty: int, shape: int, gaps: int, misfits: int) -> None:
        self.squares = squares
        self.empty = empty
        self.shape = shape
        self.gaps = gaps
        """Its empty squares `by_block`, while any position that holds it could still be racing for the 7x7. Else 0."""
        self.race = race(squares, gaps) if gaps else 0
        self.misfits = misfits
        self.sewn: dict[str, list[Quilt]] = {}
        """For each patch tried so far, the quilts that it can make, the best first."""
