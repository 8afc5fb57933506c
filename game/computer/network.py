"""The learned evaluation, in pure Python.

A row of weights is one long integer with a 16-bit lane for each hidden unit, so one addition updates them all. That is
about 30 times faster than the plain twin in the tests, and exact: every interpreter gets the same value.
"""

from game.computer import features as f
from game.computer.fit import BITS, Fit
from game.computer.large_dict import large_dict
from game.rules.patches import LETTERS, PATCHES
from game.rules.quilt import ALL_SQUARES, Squares

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.computer.outlook import Offer

WEIGHTS_FILE = __file__.replace("\\", "/").rpartition("/")[0] + "/weights.bin"

# Even lanes add to the value and odd lanes subtract. The rival's half starts one lane late, which reverses its signs.
RIVAL_SHIFT = 16 * (f.LANES + 1)
_ONES = sum([1 << 16 * lane for lane in range(2 * f.LANES + 1)])
SIGN_BITS = _ONES << 15
_ONE_HALF = (1 << 16 * f.LANES) - 1
_PAIRS = int.from_bytes(b"\xff\xff\x00\x00" * (f.LANES // 4), "little")
_LOW_BYTES = int.from_bytes(b"\xff\x00" * f.LANES, "little")
_MIDDLE = b"\x80" * f.LANES
_HALF = int.from_bytes(b"\x80\x00" * f.LANES, "little")
_BAND = (1 << 30) - 1
_WINDOW = 7 | 7 << 10 | 7 << 20
_MOST_BANDS = 8000
_MAX_PURSE = 3000
"""No purse gets this far, even from the richest position that can be written."""
_COSTS = {letter: PATCHES[letter].cost for letter in LETTERS}
HIGHEST_COST = max(_COSTS.values())


def output(hidden: int) -> int:
    """Rectifies the lanes, each offset by 2**15, and sums them with alternating signs: 2**16 is -1 modulo 65537."""
    positive = hidden & SIGN_BITS
    return ((hidden & positive - (positive >> 15)) + 32768) % 65537 - 32768


def half(hidden: int, role: int) -> int:
    """The lanes that one player's shape adds to. Their `output` is the part of that player's lead which it changes."""
    return hidden >> RIVAL_SHIFT if role else hidden & _ONE_HALF


def _in_lanes(data: bytes) -> int:
    """Each byte in a lane of its own, less its offset.

    Every other pair of bytes goes to the upper half, which is quicker than keeping their order. That changes no value:
    all rows are shuffled alike, and an even lane stays even.
    """
    row = int.from_bytes(data, "little")
    row = row & _PAIRS | (row >> 16 & _PAIRS) << 8 * f.LANES
    return ((row | row << 8) & _LOW_BYTES) - _HALF


class Circle:
    """The rows for the coming patches, summed on demand. Each list has the mover's, and then the rival's."""

    __slots__ = ("dear", "letters", "misfits", "near", "offers", "rows", "seen")

    def __init__(self, letters: str, rows: int) -> None:
        self.letters = letters
        self.rows = rows
        bits = [BITS[letter] for letter in letters]
        self.seen, self.near = sum(bits), sum(bits[: f.NEAR_SLOTS])
        self.offers: dict[int, tuple[int, list[Offer]]] = {}
        """By the incomes left: the sum from `Network.offer`, and the nearest patches."""
        self.dear: tuple[dict[int, int], dict[int, int]] = {}, {}
        self.misfits: tuple[dict[int, int], dict[int, int]] = {}, {}


class Network:
    """The weights. Each list of facts is a pair: the mover's rows, and the rival's."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        facts = [self._row(2 * row) + (self._row(2 * row + 1) << RIVAL_SHIFT) for row in range(f.FACTS)]

        def pair(start: int, length: int, padded: int) -> list[list[int]]:
            runs = [facts[start + role * length : start + (role + 1) * length] for role in range(2)]
            return [run + run[-1:] * (padded - length) for run in runs]

        self.facts = facts
        self.buttons = pair(f.BUTTONS, f.MOST_BUTTONS + 1, _MAX_PURSE)
        self.income = pair(f.INCOME, f.MOST_INCOME + 1, _MAX_PURSE)
        self.empty = pair(f.EMPTY, 82, 0)
        self.race = pair(f.RACE, f.RACES, 0)
        self._fit: Fit | None = None

        def by_slot(start: int, runs: tuple[int, ...]) -> list[dict[str, int]]:
            return [dict(zip(LETTERS, facts[start + 33 * run : start + 33 * (run + 1)])) for run in runs]

        self._slots = by_slot(f.CIRCLE, f.CIRCLE_ROWS)
        self._misfit = [by_slot(f.MISFIT + 33 * 3 * role, f.REACHES) for role in range(2)]
        self._dear = [by_slot(f.TOO_DEAR + 33 * 2 * role, f.REACHES[: f.NEAR_SLOTS]) for role in range(2)]
        self._gains = [
            [
                {letter: facts[f.GAIN + (f.MOST_GAIN + 1) * slot + gains[letter]] for letter in LETTERS}
                for slot in range(f.NEAR_SLOTS)
            ]
            for gains in [{letter: f.gain(PATCHES[letter], incomes) for letter in LETTERS} for incomes in range(10)]
        ]
        self._windows = f.Windows()
        self._window_rows: list[int | None] = [None] * f.WINDOW_ROWS
        # A window's rows are read when they are first met: on MicroPython, reading them all would take a second.
        self._band_windows: list[list[dict[int, int]]] = [[{} for _ in range(7)] for _ in range(7)]
        self._bands: list[dict[int, int]] = [large_dict() for _ in range(7)]

    def _row(self, number: int) -> int:
        """The file holds each weight's high byte, and then each one's low byte. Both are offset by 0x80."""
        data, at = self._data, f.LANES * number
        high, low = data[at : at + f.LANES], data[len(data) // 2 + at : len(data) // 2 + at + f.LANES]
        return _in_lanes(low) if high == _MIDDLE else _in_lanes(low) + (_in_lanes(high) << 8)

    def _read_band(self, top: int, empty: Squares) -> int:
        """The sum of the seven windows whose first row is ``top``."""
        band, known, windows = empty >> 10 * top & _BAND, self._bands[top], self._band_windows[top]
        a, b, c, d, e, g, h = windows
        try:
            total = a[band & _WINDOW] + b[band >> 1 & _WINDOW] + c[band >> 2 & _WINDOW] + d[band >> 3 & _WINDOW]
            total += e[band >> 4 & _WINDOW] + g[band >> 5 & _WINDOW] + h[band >> 6 & _WINDOW]
        except KeyError:
            total = 0
            for column, window in enumerate(windows):
                key = band >> column & _WINDOW
                if key not in window:
                    row = self._windows.row(7 * top + column, key & 7 | key >> 7 & 56 | key >> 14 & 448)
                    window[key] = self._window_rows[row] = self._window_rows[row] or self._row(2 * f.FACTS + row)
                total += window[key]
        if len(known) > _MOST_BANDS:
            known.clear()
        known[band] = total
        return total

    def misfits(self, quilt: Squares) -> int:
        self._fit = self._fit or Fit()
        return self._fit.misfits(quilt)

    def shape(self, quilt: Squares) -> int:
        """The sum of the quilt's windows, as the mover's. A patch changes few bands of three rows, so they are kept."""
        empty = ALL_SQUARES ^ quilt
        a, b, c, d, e, g, h = self._bands
        return (
            (a.get(empty & _BAND) or self._read_band(0, empty))
            + (b.get(empty >> 10 & _BAND) or self._read_band(1, empty))
            + (c.get(empty >> 20 & _BAND) or self._read_band(2, empty))
            + (d.get(empty >> 30 & _BAND) or self._read_band(3, empty))
            + (e.get(empty >> 40 & _BAND) or self._read_band(4, empty))
            + (g.get(empty >> 50 & _BAND) or self._read_band(5, empty))
            + (h.get(empty >> 60) or self._read_band(6, empty))
        )

    def circle(self, letters: str) -> Circle:
        return Circle(letters, sum([slot[letter] for slot, letter in zip(self._slots, letters)]))

    def offer(self, circle: Circle, incomes: int) -> int:
        """The coming patches, and what they gain with so many incomes left."""
        rows = [slot[letter] for slot, letter in zip(self._gains[incomes], circle.letters)]
        return sum(rows, circle.rows)

    def too_dear(self, circle: Circle, role: int, buttons: int) -> int:
        rows = [slot[letter] for slot, letter in zip(self._dear[role], circle.letters) if _COSTS[letter] > buttons]
        total = circle.dear[role][buttons] = sum(rows)
        return total

    def too_large(self, circle: Circle, role: int, misfits: int) -> int:
        """The ``misfits`` are among those that the circle has ``seen``."""
        total = circle.misfits[role].get(misfits)
        if total is None:
            rows = [slot[letter] for slot, letter in zip(self._misfit[role], circle.letters) if misfits & BITS[letter]]
            total = circle.misfits[role][misfits] = sum(rows)
        return total

    def track(self, time: int, rival_time: int, leather: tuple[int, ...]) -> int:
        """Both tokens and the leather ahead of them. It also carries each lane's offset."""
        facts = self.facts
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
