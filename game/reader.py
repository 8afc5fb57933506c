"""The games in text from outside: a file, a message or a link."""

from game.game import Game, game_of, read_game, with_game
from game.records.finder import MAX_FILE as MAX_FILE
from game.records.finder import Result, find_records
from game.records.links import unpack_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Found:
    """A `Result` whose record has become a ``game``."""

    def __init__(self, result: Result) -> None:
        self.game = game_of(result.record) if result.record else None
        self.error = with_game(result.error) if result.error else None
        self.reader, self.legacy, self.kind = result.reader, result.legacy, result.kind

    def take(self) -> Game:
        """The game. Raises the error if there is none."""
        if self.game is None:
            raise self.error or AssertionError
        return self.game


def find_games(data: "str | bytes") -> "Iterator[Found]":
    """Each game or error in turn, read only when it is asked for. There is always at least one."""
    return (Found(result) for result in find_records(data))


def read_games(text: "str | bytes") -> "Iterator[Game]":
    """Each game in a file's text or bytes, or in a message that holds records or links.

    A game is read only when it is asked for. One that cannot be read raises `RecordError`.
    """
    return (read_game(result.take) for result in find_records(text))


def read_link(text: str) -> "tuple[Game, int | None]":
    """The game in what `pack` wrote, and the seat that the link is for."""
    record, reader = unpack_record(text)
    return game_of(record), reader
