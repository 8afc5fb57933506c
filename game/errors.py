"""The errors that bad input raises, and how somebody's text is made safe to show in them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DIRECTION_CONTROLS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


class PatchworkError(ValueError):
    """Something wrong with a move, a set-up or a record.

    ``code`` is a stable name for the cause, and ``details`` holds the values that the message mentions,
    so that a program can react to the error or word it in another language.
    """

    def __init__(self, code: str, message: str, **details: object) -> None:
        self.code = code
        self.message = _undirected(message)
        self.details = {
            name: _undirected(value) if isinstance(value, str) else value for name, value in details.items()
        }
        super().__init__(self.message)

    def __reduce__(self) -> tuple[object, ...]:
        # Without this, an error raised in another process cannot be rebuilt in the one that waits for it.
        return ValueError.__new__, (type(self), self.message), self.__dict__


class InvalidMoveError(PatchworkError):
    """The text is not a move."""


class IllegalMoveError(PatchworkError):
    """The move is well spelled, but breaks a rule here."""


class InvalidSetupError(PatchworkError):
    """The circle, the leather layout, the position or the clock is not one of Patchwork's."""


class RecordError(PatchworkError):
    """A record that cannot be read or written.

    `details` holds the `line` or the move's `number` where there is one. After a move against the rules, `cause` is the
    rule's own error and `game` is the game up to that move; otherwise both are None.
    """

    cause: "PatchworkError | None" = None
    game: "Any" = None
    _record: "Any" = None
    """What had been read. `game.game` makes the `game` from it."""


def wrong_argument(name: str, wanted: str, given: object, advice: str = "") -> PatchworkError:
    """For a caller who passed the wrong kind of thing."""
    found = quoted(repr(given)) if isinstance(given, (int, float, str, type(None))) else "a " + type(given).__name__
    message = f"{name} must be {wanted}, not {found}" + (f"; {advice}" if advice else "")
    return PatchworkError("bad_argument", message, name=name)


def whole(name: str, given: int) -> int:
    """Takes NumPy's integers too."""
    if isinstance(given, int):
        return given
    if not hasattr(given, "__index__"):
        raise wrong_argument(name, "a whole number", given)
    return int(given)


def check_ms(ms: float) -> None:
    if not (isinstance(ms, (int, float)) and 0 <= ms < float("inf")):
        raise wrong_argument("ms", "a number of milliseconds", ms)


def quoted(text: object, limit: int = 40) -> str:
    """Someone's input, made short and printable for a message."""
    whole = str(text)
    shown = "".join(c if c >= " " and not "\x7f" <= c <= "\x9f" else "?" for c in _undirected(whole[:limit]))
    return shown + "…" if len(whole) > limit else shown


def printable(text: str) -> str:
    """For a terminal: `plain`, and unable to reverse the words round it."""
    return _undirected(plain(text))


def _undirected(text: str) -> str:
    for control in _DIRECTION_CONTROLS:
        text = text.replace(control, "?")
    return text


def plain(text: str) -> str:
    """The text on one line, with nothing in it that a terminal would obey or that UTF-8 could not hold."""
    if not text or (min(text) >= " " and max(text) <= "~"):
        return text
    return "".join([_plain_character(character) for character in text])


def _plain_character(character: str) -> str:
    code = ord(character)
    if code < 0x20 or 0x7F <= code < 0xA0 or code in (0x2028, 0x2029):
        return " "
    return "\ufffd" if 0xD800 <= code < 0xE000 else character
