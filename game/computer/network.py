"""The learned evaluation, in pure Python.

A row of weights is one long integer with a 16-bit lane for each hidden unit, so one addition updates them all. That is
about 30 times faster than the plain twin in the tests, and exact: every interpreter gets the same value.
"""

from game.compat import bit_count
from game.computer import features as f
from game.patches import LETTERS
from game.quilt import ALL_SQUARES, Squares

WEIGHTS_FILE = __file__.replace("\\", "/").rpartition("/")[0] + "/weights.bin"

# Even lanes add to the value and odd lanes subtract. The rival's half starts one lane late, which reverses its signs.
RIVAL_SHIFT = 16 * (f.LANES + 1)
_ONES = sum([1 << 16 * lane for lane in range(2 * f.LANES + 1)])
SIGN_BITS = _ONES << 15
_BAND = (1 << 30) - 1
_WINDOW = 7 | 7 << 10 | 7 << 20
_MOST_BANDS = 20_000
_RACE_BLOCKS = [sum([seven << 100 * copy for copy in range(f.LONE_HOLE_COST + 1)]) for seven in f.SEVENS]
_LONE_COPIES = sum([1 << 100 * copy for copy in range(1, f.LONE_HOLE_COST + 1)])


def output(hidden: int) -> int:
    """Rectifies the lanes, each offset by 2**15, and sums them with alternating signs: 2**16 is -1 modulo 65537."""
    positive = hidden & SIGN_BITS
    return ((hidden & positive - (positive >> 15)) + 32768) % 65537 - 32768


def race(quilt: Squares) -> int:
    """How far the quilt is from a 7x7: 0 when it has one."""
    empty = ALL_SQUARES ^ quilt
    lone = empty & ~(empty << 1 | empty >> 1 | empty << 10 | empty >> 10)
    if lone:
        empty |= lone * _LONE_COPIES
    return min(f.MOST_RACE, min([bit_count(empty & block) for block in _RACE_BLOCKS]))


class Network:
    """The weights. Each list of facts is a pair: the mover's rows, and the rival's."""

    def __init__(self, data: bytes) -> None:
        half = len(data) // 2
        words = bytearray(len(data))
        try:
            words[1::2], words[0::2] = data[:half], data[half:]
        except NotImplementedError:  # MicroPython has no stepped slices.
            for at in range(half):
                words[2 * at + 1], words[2 * at] = data[at], data[half + at]
        size = 2 * f.LANES
        offset = int.from_bytes(b"\x80" * size, "little")
        rows = [int.from_bytes(words[at : at + size], "little") - offset for at in range(0, len(data), size)]
        facts = [rows[2 * row] + (rows[2 * row + 1] << RIVAL_SHIFT) for row in range(f.FACTS)]

        def pair(start: int, length: int, padded: int) -> list[list[int]]:
            runs = [facts[start + role * length : start + (role + 1) * length] for role in range(2)]
            return [run + run[-1:] * (padded - length) for run in runs]

        self._facts = facts
        self.buttons = pair(f.BUTTONS, f.MOST_BUTTONS + 1, 1000)
        self.income = pair(f.INCOME, f.MOST_INCOME + 1, 100)
        self.empty = pair(f.EMPTY, 82, 0)
        self.race = pair(f.RACE, f.MOST_RACE + 1, 0)
        self._slots = [dict(zip(LETTERS, facts[f.CIRCLE + 33 * slot :])) for slot in range(f.CIRCLE_SLOTS)]
        keys = [pattern & 7 | (pattern & 56) << 7 | (pattern & 448) << 14 for pattern in range(512)]
        weights = rows[2 * f.FACTS :]
        windows = [dict(zip(keys, [weights[row] for row in window])) for window in f.window_rows()]
        self._bands: list[tuple[dict[int, int], list[dict[int, int]]]] = [
            ({}, windows[first : first + 7]) for first in range(0, 49, 7)
        ]

    def shape(self, quilt: Squares) -> int:
        """The sum of the quilt's windows, as the mover's. A patch changes few bands of three rows, so they are kept."""
        empty = ALL_SQUARES ^ quilt
        total = 0
        for known, windows in self._bands:
            band = empty & _BAND
            part = known.get(band)
            if part is None:
                a, b, c, d, e, g, h = windows
                if len(known) > _MOST_BANDS:
                    known.clear()
                part = a[band & _WINDOW] + b[band >> 1 & _WINDOW] + c[band >> 2 & _WINDOW] + d[band >> 3 & _WINDOW]
                part = known[band] = part + e[band >> 4 & _WINDOW] + g[band >> 5 & _WINDOW] + h[band >> 6 & _WINDOW]
            total += part
            empty >>= 10
        return total

    def circle(self, letters: str) -> int:
        return sum([slot[letter] for slot, letter in zip(self._slots, letters)])

    def track(self, time: int, rival_time: int, leather: list[int]) -> int:
        """Both tokens and the leather ahead of them. It also carries each lane's offset."""
        facts = self._facts
        distance = min(leather[0] - time, f.MOST_LEATHER_DISTANCE) if leather else 0
        total = SIGN_BITS + facts[f.TIME + time] + facts[f.TIME + 54 + rival_time]
        total += facts[f.GAP + min(max(0, rival_time - time), f.MOST_GAP)]
        return total + facts[f.LEATHER_DISTANCE + distance] + facts[f.LEATHER_LEFT + len(leather)]


_loaded: list[Network] = []


def network() -> Network:
    """The shipped weights, read on first use."""
    if not _loaded:
        with open(WEIGHTS_FILE, "rb") as file:
            _loaded.append(Network(file.read()))
    return _loaded[0]
