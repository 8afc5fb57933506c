"""Python's doors to the reader."""

from game.compat import MICROPYTHON
from game.errors import PatchworkError
from game.records.building import MAX_RECORD, RecordError, too_long
from game.records.finding import Found, find_games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.game import Game

LEGACY_WARNING = "the text is not UTF-8, so its code page was guessed: names and comments may be wrong"


def read_games(text: "str | bytes") -> "Iterator[Game]":
    """Each game in a file's text or bytes, or in a message that holds records or links.

    A game is read only when it is asked for. One that cannot be read raises `RecordError`.
    """
    return (_taken(found) for found in find_games(text))


def read_one(text: "str | bytes") -> "Game":
    if isinstance(text, (str, bytes)) and len(text) > MAX_RECORD:
        raise too_long()
    found = list(find_games(text))
    game = _taken(found[0])
    if len(found) > 1:
        message = f"the text holds {len(found)} games; read_games gives each"
        raise RecordError("record_many_games", message, games=len(found))
    return game


def _taken(found: Found) -> "Game":
    if found.legacy and not MICROPYTHON:
        import warnings

        warnings.warn(LEGACY_WARNING, UnicodeWarning, stacklevel=3)
    try:
        return found.take()
    except RecordError:
        raise
    except PatchworkError as cause:
        error = RecordError("record_bad_link", cause.message)
        error.cause = cause
        raise error from None
