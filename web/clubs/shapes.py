"""Checks of what comes from a relay or from storage. A shape says whether a JSON value fits it."""

from game import PatchworkError
from game.rules.clock import TimeControl
from web.net.identity import KEY_BYTES, is_hex
from web.online.terms import clean_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Shape = Callable[[object], bool]

ID_BYTES = 8
"""Of a game's id, and of the start of a member's key where that stands for the whole."""
LAST_STAMP = 1 << 40


def short_key(key: str) -> str:
    return key[: 2 * ID_BYTES]


def number(low: int, high: int) -> "Shape":
    return lambda value: type(value) is int and low <= value <= high


def hex_of(size: int) -> "Shape":
    return lambda value: is_hex(value, size)


def one_of(*words: str) -> "Shape":
    return lambda value: isinstance(value, str) and value in words


def ascii_text(most: int) -> "Shape":
    return lambda value: isinstance(value, str) and len(value) <= most and max(value or " ") < "\x80"


def row(*shapes: "Shape") -> "Shape":
    def fits(value: object) -> bool:
        if not isinstance(value, list) or len(value) != len(shapes):
            return False
        return all([shape(item) for shape, item in zip(shapes, value)])

    return fits


def list_of(shape: "Shape", most: int) -> "Shape":
    return lambda value: isinstance(value, list) and len(value) <= most and all([shape(item) for item in value])


def is_flag(value: object) -> bool:
    return isinstance(value, bool)


def is_name(value: object) -> bool:
    return isinstance(value, str) and bool(value) and clean_name(value) == value


def is_numeral(value: object) -> bool:
    """A count from 1, as it stands in a register's name."""
    return isinstance(value, str) and 0 < len(value) < 7 and value[0] != "0" and not value.strip("0123456789")


def is_clock(value: object) -> bool:
    """A time control as a record writes it, or "" for none."""
    try:
        return isinstance(value, str) and (not value or str(TimeControl.parse(value)) == value)
    except PatchworkError:
        return False


is_key, is_id, is_stamp = hex_of(KEY_BYTES), hex_of(ID_BYTES), number(0, LAST_STAMP)
