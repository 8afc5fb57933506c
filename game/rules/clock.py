"""Time controls, and a clock's reading as a record writes it."""

from game.compat import Frozen
from game.errors import InvalidSetupError, quoted

MOST_SECONDS = 86_400
MOST_INCREMENT = 3_600
MOST_MS_LEFT = 1000 * 3_600_000 - 1
"""Just under a thousand hours: more than the longest control and all its increments."""


class TimeControl(Frozen):
    """``seconds`` for each player, and an ``increment`` of seconds after each move. ``str()`` gives ``300+5``."""

    seconds: int
    increment: int

    def __init__(self, seconds: int, increment: int = 0) -> None:
        whole = type(seconds) is int and type(increment) is int
        if not (whole and 1 <= seconds <= MOST_SECONDS and 0 <= increment <= MOST_INCREMENT):
            raise _bad_clock(f"{seconds}+{increment}")
        self._fill(seconds=seconds, increment=increment)

    @staticmethod
    def parse(text: str) -> "TimeControl":
        """Read ``300+5``, or ``300`` for no increment. Raises `InvalidSetupError`."""
        parts = [part.strip() for part in text.split("+")] if isinstance(text, str) else []
        if len(parts) not in (1, 2) or not all([_is_number(part, 6) for part in parts]):
            raise _bad_clock(text)
        return TimeControl(*[int(part) for part in parts])

    def _key(self) -> object:
        return self.seconds, self.increment

    def __str__(self) -> str:
        return f"{self.seconds}+{self.increment}"

    def __repr__(self) -> str:
        return f"TimeControl({self.seconds}, {self.increment})"


def write_time(ms: int) -> str:
    """``0:04:10``, with a fraction only where there is one."""
    seconds, rest = divmod(ms, 1000)
    fraction = f".{rest:03}".rstrip("0") if rest else ""
    return f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}{fraction}"


def read_time(text: str) -> "int | None":
    """The milliseconds in what `write_time` writes, or None if it is not that."""
    whole, point, fraction = text.partition(".")
    parts = whole.split(":")
    if len(parts) != 3 or not all([_is_number(part, 3) for part in parts]) or (point and not _is_number(fraction, 3)):
        return None
    hours, minutes, seconds = [int(part) for part in parts]
    if minutes > 59 or seconds > 59:
        return None
    return ((hours * 60 + minutes) * 60 + seconds) * 1000 + int((fraction + "000")[:3])


def _is_number(text: str, most_digits: int) -> bool:
    return 0 < len(text) <= most_digits and not text.strip("0123456789")


def _bad_clock(text: object) -> InvalidSetupError:
    shown = quoted(text)
    message = (
        f"'{shown}' is not a clock such as 300+5: "
        f"1 to {MOST_SECONDS} seconds for each player, and up to {MOST_INCREMENT} more after each move"
    )
    return InvalidSetupError("bad_clock", message, value=shown, seconds=MOST_SECONDS, increment=MOST_INCREMENT)
