"""The weights as arrays, and as the file that the player reads."""

from pathlib import Path

import numpy as np

from game.computer import features as f
from game.computer.network import WEIGHTS_FILE
from tools.training.tables import Floats

SHIPPED = Path(WEIGHTS_FILE)
_OFFSET = 0x8080


def packed(facts: Floats, windows: Floats) -> bytes:
    """The weights as 16-bit numbers with an offset: all the high bytes, then all the low ones, which gzips best."""
    numbers = np.rint(np.concatenate([facts.ravel(), windows.ravel()]) * f.POINT).astype(np.int64) + _OFFSET
    return (numbers >> 8).astype(np.uint8).tobytes() + (numbers & 255).astype(np.uint8).tobytes()


def unpacked(data: bytes) -> tuple[Floats, Floats]:
    """The facts and the windows. A file from before the last facts were added gets rows of zeros for them."""
    high, low = np.frombuffer(data, np.uint8).astype(np.float32).reshape(2, -1)
    rows = ((256 * high + low - _OFFSET) / f.POINT).astype(np.float32).reshape(-1, f.LANES)
    facts = rows[: -f.WINDOW_ROWS].reshape(-1, 2 * f.LANES)
    return np.pad(facts, ((0, f.FACTS - len(facts)), (0, 0))), rows[-f.WINDOW_ROWS :]
