"""A whole game: its set-up, its tags, and its moves so far."""

from game.errors import PatchworkError, quoted
from game.events import Event
from game.move import Move
from game.position import Position, game_is_over


class Game:
    """A game in progress or finished. Read its lists freely; change them only through its methods."""

    def __init__(self, circle: str, leather: int = 20, tags: "dict[str, str] | None" = None) -> None:
        self.positions = [Position.start(circle, leather)]
        """The position at the start, and after each move."""
        self.circle = circle
        self.leather = leather
        self.tags = dict(tags or {})
        """The record's tags other than ``Circle`` and ``Leather``."""
        self.moves: list[Move] = []
        self.undone: list[Move] = []
        """The moves that `redo` can play again, the next one last."""

    @staticmethod
    def from_record(record: "str | bytes") -> "Game":
        """Read a record. Raises `RecordError`, which names the line or move and the cause."""
        from game.records.record import read_record

        return read_record(record)

    def record(self) -> str:
        """The game as the text of a ``.patchwork`` file."""
        from game.records.record import write_record

        return write_record(self)

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def resigned(self) -> "int | None":
        """The player who gave up."""
        return {"0": 0, "1": 1}.get(self.tags.get("Resigned", ""))

    @property
    def over(self) -> bool:
        return self.position.over or self.resigned is not None

    @property
    def winner(self) -> "int | None":
        resigned = self.resigned
        return self.position.winner if resigned is None else 1 - resigned

    def play(self, move: "Move | str") -> list[Event]:
        """Make a move, and say what happened. An error changes nothing."""
        if isinstance(move, str):
            move = Move.parse(move)
        if self.resigned is not None:
            raise game_is_over()
        position, events = self.position.play(move)
        self.positions.append(position)
        self.moves.append(move)
        if self.undone and self.undone.pop() != move:
            self.undone.clear()
        return events

    def undo(self) -> "Move | None":
        """Take back the last move and return it. After a resignation, take back only that, and return None."""
        if self.resigned is not None:
            del self.tags["Resigned"]
            return None
        if not self.moves:
            raise PatchworkError("nothing_to_undo", "there is no move to undo")
        self.positions.pop()
        self.undone.append(self.moves.pop())
        return self.undone[-1]

    def redo(self) -> list[Event]:
        """Play the move last undone."""
        if not self.undone:
            raise PatchworkError("nothing_to_redo", "there is no move to redo")
        return self.play(self.undone[-1])

    def resign(self, player: int) -> None:
        """End the game as a loss for player 0 or 1."""
        if player not in (0, 1):
            raise PatchworkError("bad_player", f"the players are 0 and 1, not '{quoted(player)}'", value=quoted(player))
        if self.over:
            raise game_is_over()
        self.tags["Resigned"] = str(int(player))
        self.undone.clear()
