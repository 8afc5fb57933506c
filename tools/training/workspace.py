"""The weights, and all the memory that a compiled search uses, as one record: Numba passes that as one pointer."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from game.computer import features as f
from tools.training.tables import Floats

Workspace: TypeAlias = Any

BAND_BITS = 8
CACHE_SIZE = 1 << 13
_STACK, _NODE, _MOST_PLACES = 600, 64, 512
_UNITS = 2 * f.LANES
_CACHE_LINE = 64

_FIELDS = np.dtype(
    [
        ("facts", np.int16, (f.FACTS, _UNITS)),
        ("windows", np.int16, (f.WINDOW_ROWS, f.LANES)),
        # The stack: each node, its two quilts' sums of windows, and its static value.
        ("nodes", np.int64, (_STACK, _NODE)),
        ("sums", np.int16, (_STACK, 2, f.LANES)),
        ("values", np.float64, _STACK),
        # The place chosen for a patch on a quilt, by hash: both halves of the quilt, the patch, and the placement.
        ("cached_places", np.int64, (CACHE_SIZE, 4)),
        ("cached_sums", np.int16, (CACHE_SIZE, f.LANES)),
        # Bands of three rows, by hash, and the sums of their windows.
        ("cached_bands", np.int32, 7 << BAND_BITS),
        ("band_sums", np.int16, (7 << BAND_BITS, f.LANES)),
        # Room to work in.
        ("zeros", np.int16, _UNITS),
        ("common", np.int16, _UNITS),
        ("hidden", np.int16, _UNITS),
        ("trial", np.int64, _NODE),
        ("trial_sum", np.int16, f.LANES),
        ("rows", np.int64, 128),
        ("bands", np.int64, 8),
        ("fitting", np.int32, _MOST_PLACES),
        ("found", np.int64, _MOST_PLACES),
        ("place_values", np.float64, _MOST_PLACES),
        ("margin", np.float64),
        ("depth_per_place", np.int64),
        ("blend_static", np.int64),
    ]
)


class SearchParams(NamedTuple):
    """As in `game.computer.search`, with the margin in points."""

    margin: float
    depth_per_place: int
    blend_static: bool


def workspace(facts: Floats, windows: Floats, params: SearchParams) -> Workspace:
    """Its rows start on cache lines, so that no vector load straddles two."""
    room = np.zeros(_FIELDS.itemsize + _CACHE_LINE, np.uint8)
    start = -room.ctypes.data % _CACHE_LINE
    space: Workspace = room[start : start + _FIELDS.itemsize].view(_FIELDS).view(np.recarray)[0]
    space.facts[:], space.windows[:] = np.rint(facts * f.POINT), np.rint(windows * f.POINT)
    space.margin, space.depth_per_place, space.blend_static = params
    return space
