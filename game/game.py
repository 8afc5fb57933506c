"""A whole game: its set-up, its tags, and its moves so far."""

from game.errors import PatchworkError, RecordError, quoted, wrong_argument
from game.records.record import Record
from game.records.text import read_written, write_record
from game.rules.events import Event
from game.rules.move import Move, as_move
from game.rules.outcome import Outcome
from game.rules.position import RENDERERS, Position, game_is_over
from game.rules.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.notes import Note
    from game.rules.clock import TimeControl

ENDINGS = ("Resigned", "OutOfTime")
"""The tags that end a game early. Each names the loser."""
_PLAYERS = {"0": 0, "1": 1}


class Game(Record):
    """A game in progress or finished. Read its lists freely; change them only through its methods."""

    def __init__(self, circle: "str | Setup", leather: int = 20, tags: "dict[str, str] | None" = None) -> None:
        """Begin from a circle of 33 letters and a leather layout, or from another game's `setup`."""
        setup = circle if isinstance(circle, Setup) else Setup.from_circle(circle, leather)
        try:
            tags = dict(tags or {})
        except (TypeError, ValueError):
            raise wrong_argument("tags", "a dictionary", tags) from None
        super().__init__(setup, tags)
        self.circle, self.leather = setup.circle, setup.leather
        self.undone: list[Move] = []
        """The moves that `redo` can play again, the next one last."""

    @staticmethod
    def from_position(position: Position, tags: "dict[str, str] | None" = None) -> "Game":
        """Begin anywhere. Raises `InvalidSetupError` if the position contradicts the rules."""
        return Game(Setup.from_position(position), tags=tags)

    @staticmethod
    def from_record(record: "str | bytes") -> "Game":
        """Read one game. Raises `RecordError`, which names the line or move and the cause."""
        # A comment that somebody typed can hold a quoted line or a line break, which only the finder understands.
        if isinstance(record, str) and "{" not in record:
            try:
                return read_saved(record)
            except PatchworkError:
                pass
        from game.records.finder import find_one  # second download

        return read_game(lambda: find_one(record))

    def record(self) -> str:
        """The game as the text of a ``.patchwork`` file."""
        return write_record(self)

    def copy(self, moves: "int | None" = None) -> "Game":
        """An independent game. Given a number, it has only that many moves, no early ending and nothing to redo."""
        twin = Game(self.setup, tags=self.tags)
        count = len(self.moves) if moves is None else self._checked_number(moves, "moves")
        twin.positions, twin.moves = self.positions[: count + 1], self.moves[:count]
        if moves is None:
            twin.undone, twin._notes = self.undone[:], dict(self._notes)
        else:
            twin._notes = self._notes_up_to(count)
            twin._drop_endings()
        return twin

    @property
    def resigned(self) -> "int | None":
        """The player who gave up."""
        return _PLAYERS.get(self.tags.get("Resigned", ""))

    @property
    def out_of_time(self) -> "int | None":
        """The player who lost on time."""
        # Version 1 let any tag stand in any record, so one that contradicts the game is kept, and means nothing.
        if "OutOfTime" not in self.tags or self.position.over or self.resigned is not None:
            return None
        return _PLAYERS.get(self.tags["OutOfTime"])

    @property
    def outcome(self) -> "Outcome | None":
        """Who won and why, or None while the game goes on."""
        for loser, reason in ((self.resigned, "resignation"), (self.out_of_time, "time")):
            if loser is not None:
                return Outcome(1 - loser, reason)
        winner = self.position.winner
        if winner is None:
            return None
        first, second = self.position.scores
        return Outcome(winner, "tie" if first == second else "score")

    @property
    def over(self) -> bool:
        return self.position.over or self._ended_early()

    @property
    def winner(self) -> "int | None":
        outcome = self.outcome
        return None if outcome is None else outcome.winner

    @property
    def time_control(self) -> "TimeControl | None":
        """What the ``Clock`` tag says, if it is a time control."""
        if "Clock" not in self.tags:
            return None
        from game.rules.clock import TimeControl

        try:
            return TimeControl.parse(self.tags["Clock"])
        except PatchworkError:
            return None

    def play(self, move: "Move | str") -> list[Event]:
        """Make a move, and say what happened. An error changes nothing."""
        move = as_move(move)
        if self._ended_early():
            raise game_is_over()
        position, events = self.position.play(move)
        if not self.undone or self.undone.pop() != move:
            self.undone.clear()
            if self._notes:
                self._notes = self._notes_up_to(len(self.moves))
        self.positions.append(position)
        self.moves.append(move)
        return events

    def undo(self) -> "Move | None":
        """Take back the last move and return it. After an early ending, take back only that, and return None."""
        if self._ended_early():
            self._drop_endings()
            return None
        if not self.moves:
            raise PatchworkError("nothing_to_undo", "there is no move to undo")
        self._drop_endings()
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
        self._end_early("Resigned", player)

    def run_out_of_time(self, player: int) -> None:
        """End the game as a loss on time for player 0 or 1."""
        self._end_early("OutOfTime", player)

    def annotate(
        self, number: int, comment: "str | None" = None, mark: "str | None" = None, time_left: "int | None" = None
    ) -> None:
        """Set what is given on the move with this number, from 1, and keep the rest. Number 0 takes only a comment.

        An empty comment or mark removes it. ``time_left`` is on the mover's clock after the move, in milliseconds.
        """
        from game.notes import NO_NOTE

        if self._checked_number(number, "number") == 0 and (mark or time_left is not None):
            raise wrong_argument("number", "1 or more, for a mark or a time", number)
        self._notes[number] = self._notes.get(number, NO_NOTE).but(comment, mark, time_left)
        if self._notes[number] == NO_NOTE:
            del self._notes[number]

    def time_left(self, player: int, moves: "int | None" = None) -> "int | None":
        """The milliseconds on the player's clock after that many moves, or after all.

        It is the last time noted for the player, or else the time control's, or else None.
        """
        _check_player(player)
        for number in range(len(self.moves) if moves is None else self._checked_number(moves, "moves"), 0, -1):
            note = self._notes.get(number)
            if note and note.time_left is not None and self.positions[number - 1].turn == player:
                return note.time_left
        control = self.time_control
        return None if control is None else 1000 * control.seconds

    def _notes_up_to(self, count: int) -> "dict[int, Note]":
        """The notes of undone moves stay, so that `redo` brings them back."""
        return {number: note for number, note in self._notes.items() if number <= count}

    def _checked_number(self, number: int, name: str) -> int:
        if not isinstance(number, int) or not 0 <= number <= len(self.moves):
            raise wrong_argument(name, f"a whole number from 0 to {len(self.moves)}", number)
        return number

    def _ended_early(self) -> bool:
        tags = self.tags
        return ("Resigned" in tags or "OutOfTime" in tags) and (self.resigned, self.out_of_time) != (None, None)

    def _end_early(self, tag: str, player: int) -> None:
        _check_player(player)
        if self.over:
            raise game_is_over()
        self.tags[tag] = str(int(player))
        self.undone.clear()

    def _drop_endings(self) -> None:
        for tag in ENDINGS:
            if self.tags.get(tag) in _PLAYERS:
                del self.tags[tag]

    def __repr__(self) -> str:
        return f"<Game of {len(self.moves)} moves, {self.outcome or 'in progress'}>"

    def __str__(self) -> str:
        return RENDERERS.get("text", repr)(self)

    def _repr_svg_(self) -> str:
        return RENDERERS["svg"](self)


def game_of(record: Record) -> Game:
    game = Game(record.setup, tags=record.tags)
    game.moves, game.positions, game._notes = record.moves, record.positions, record._notes
    return game


def with_game(error: PatchworkError) -> PatchworkError:
    """Gives a record's error the game up to the move that was refused."""
    if isinstance(error, RecordError) and error._record:
        error.game = game_of(error._record)
    return error


def read_game(read: "Callable[[], Record]") -> Game:
    try:
        return game_of(read())
    except RecordError as error:
        raise with_game(error) from None


def read_saved(text: str) -> Game:
    """The game in what `Game.record` wrote. Every reload of the page reads one, so this needs none of the finder."""
    return read_game(lambda: read_written(text))


def _check_player(player: int) -> None:
    if player not in (0, 1):
        raise PatchworkError("bad_player", f"the players are 0 and 1, not '{quoted(player)}'", value=quoted(player))
