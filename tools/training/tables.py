"""The game's facts as arrays, for compiled code. A quilt is two words: rows 0 to 4, and rows 5 to 8."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from game import PATCHES
from game.computer import features as f
from game.computer.contact import placements
from game.rules.quilt import ALL_SQUARES, STRIDE

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Units = NDArray[np.int16]
_jit: Any = numba.njit
_Function = TypeVar("_Function", bound=Callable[..., Any])


def compiled(function: _Function) -> _Function:
    """Compiles a function that allocates nothing. Without reference counts, self-play is twice as fast."""
    return cast("_Function", _jit(fastmath=True, error_model="numpy", no_cfunc_wrapper=True, _nrt=False)(function))


def compiled_allocating(function: _Function) -> _Function:
    return cast("_Function", _jit(fastmath=True, error_model="numpy", nogil=True, _nrt=True)(function))


def halves(squares: int) -> list[int]:
    return [squares & (1 << 50) - 1, squares >> 50]


def _placement(squares: int) -> list[int]:
    """The squares, the neighbours that touch them at least once, twice and three times, and the edges on the rim."""
    sides = [squares << 1, squares >> 1, squares << STRIDE, squares >> STRIDE]
    once = twice = thrice = 0
    for side in sides:
        side &= ALL_SQUARES & ~squares
        thrice |= twice & side
        twice |= once & side
        once |= side
    rim = sum(squares.bit_count() - (side & ALL_SQUARES).bit_count() for side in sides)
    return [*halves(squares), *halves(once), *halves(twice), *halves(thrice), rim]


_BY_PATCH = [[_placement(squares) for squares in placements(letter)] for letter in PATCHES]
PLACEMENTS = np.array([row for rows in _BY_PATCH for row in rows], dtype=np.int64)
TOPS, BOTTOMS = PLACEMENTS[:, 0].copy(), PLACEMENTS[:, 1].copy()
FIRST_PLACEMENT = np.cumsum([0] + [len(rows) for rows in _BY_PATCH])
PATCH = np.array([[p.cost, p.time, p.income, p.size] for p in PATCHES.values()], dtype=np.int64)
COST, SPACES, EARNS, SIZE = range(4)
LEATHER = 33
LOW, HIGH = halves(ALL_SQUARES)
SEVEN_BLOCKS = np.array([halves(seven) for seven in f.SEVENS], dtype=np.int64)
WINDOW_ROWS = np.fromfunction(np.vectorize(f.Windows().row), (49, 512), dtype=int).astype(np.int16)
LEATHER_SPACES = np.array([[20, 26, 32, 44, 50, 99], [26, 32, 38, 44, 50, 99]], dtype=np.int64)
CIRCLE_ROWS, REACHES = np.array(f.CIRCLE_ROWS), np.array(f.REACHES)
GAINS = np.array([[f.gain(patch, incomes) for incomes in range(10)] for patch in PATCHES.values()])
WORTH = np.array([[f.worth(patch, incomes) for incomes in range(10)] for patch in PATCHES.values()])
