"""The weights as arrays, and as the file that the player reads."""

from pathlib import Path

import numpy as np

from game.computer import features as f
from game.computer.network import WEIGHTS_FILE
from tools.training.tables import Floats

SHIPPED = Path(WEIGHTS_FILE)
_OFFSET = 0x8080
_CACHE_LINE = 64


def packed(facts: Floats, windows: Floats) -> bytes:
    """The weights as 16-bit numbers with an offset: all the high bytes, then all the low ones, which gzips best."""
    numbers = np.rint(np.concatenate([facts.ravel(), windows.ravel()]) * f.POINT).astype(np.int64) + _OFFSET
    return (numbers >> 8).astype(np.uint8).tobytes() + (numbers & 255).astype(np.uint8).tobytes()


def unpacked(data: bytes) -> tuple[Floats, Floats]:
    """The facts and the windows, however many units they have."""
    high, low = np.frombuffer(data, np.uint8).astype(np.float32).reshape(2, -1)
    rows = ((256 * high + low - _OFFSET) / f.POINT).astype(np.float32).reshape(2 * f.FACTS + f.WINDOW_ROWS, -1)
    return aligned(rows[: 2 * f.FACTS].reshape(f.FACTS, -1)), aligned(rows[2 * f.FACTS :])


def aligned(table: Floats) -> Floats:
    """A copy whose rows start on cache lines, so that no vector load straddles two."""
    room = np.zeros(table.size + _CACHE_LINE, np.float32)
    start = -room.ctypes.data % _CACHE_LINE // room.itemsize
    copy = room[start : start + table.size].reshape(table.shape)
    copy[:] = table
    return copy


def widened(facts: Floats, windows: Floats, seed: int) -> tuple[Floats, Floats]:
    """The same function with `LANES` units a side. New units come in pairs that cancel, until learning parts them.

    Each pair has random weights that vary smoothly with each quantity, so that neighbouring values start alike.
    """
    generator, had = np.random.default_rng(seed), windows.shape[1]
    pairs = (f.LANES - had) // 2
    fresh = np.zeros((f.FACTS, 2, pairs))
    starts = [f.TIME, f.BUTTONS, f.INCOME, f.EMPTY, f.RACE, f.MISFIT]
    for start, end in zip(starts, starts[1:], strict=False):
        size = (end - start) // 2
        for role in range(2):
            slopes = generator.normal(0, 1, (2, pairs)) * np.array([[0.5], [1.5]] if role else [[1.5], [0.5]])
            fresh[start + role * size : start + (role + 1) * size] = np.multiply.outer(
                np.linspace(-0.5, 0.5, size), slopes
            )
    wide = np.concatenate([facts.reshape(f.FACTS, 2, had), np.repeat(fresh, 2, axis=2)], axis=2, dtype=np.float32)
    return aligned(wide.reshape(f.FACTS, -1)), aligned(np.pad(windows, ((0, 0), (0, f.LANES - had))))
