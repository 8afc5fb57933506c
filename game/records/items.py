"""A game's moves, notes and variations as a flat run of items, and back. Records and links both hold that run."""

from game.errors import PatchworkError
from game.notes import MAX_DEPTH, MAX_MOVES, NO_NOTE, Note, checked_comment, too_deep, too_many_moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.notes import Line
    from game.records.record import Record
    from game.rules.move import Move
    from game.rules.position import Position


class Writer:
    """Is told the items in the order in which they are written."""

    def move(self, move: "Move", before: "Position") -> None:
        raise NotImplementedError

    def remarks(self, mark: str, time_left: "int | None", comment: str) -> None:
        """About the last move, or before a line's first."""
        raise NotImplementedError

    def open(self) -> None:
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError

    def write(self, record: "Record") -> None:
        notes = record.notes
        self.remarks("", None, notes.get(0, NO_NOTE).comment)
        for index, move in enumerate(record.moves):
            self._step(move, notes.get(index + 1, NO_NOTE), record.positions[index])

    def _step(self, move: "Move", note: Note, before: "Position") -> None:
        self.move(move, before)
        self.remarks(note.mark, note.time_left, note.comment)
        for line in note.variations:
            self.open()
            self.remarks("", None, line[0][1].intro)
            for other, other_note, position in _with_positions(line, before):
                self._step(other, other_note, position)
            self.close()


def _with_positions(line: "Line", position: "Position") -> "Iterator[tuple[Move, Note, Position]]":
    for move, note in line:
        yield move, note, position
        position = position.after(move)


class _OpenLine:
    """A line that is being read. Entry 0 of `notes` stands before its first move."""

    def __init__(self, start: "Position", played: int) -> None:
        self.played = played
        self.positions = [start]
        self.moves: list[Move] = []
        self.notes = [NO_NOTE]

    def line(self) -> "Line":
        notes = self.notes[1:]
        notes[0] = notes[0].but(intro=self.notes[0].comment)
        return tuple([(move, notes[index]) for index, move in enumerate(self.moves)])


class Builder:
    """Is told the items as they are read, and plays them into a record that has no moves yet."""

    def __init__(self, record: "Record") -> None:
        self._record = record
        main = _OpenLine(record.position, 0)
        main.positions, main.moves = record.positions, record.moves
        self._lines = [main]
        self._count = 0

    @property
    def position(self) -> "Position":
        """Where the next move is made."""
        return self._lines[-1].positions[-1]

    @property
    def number(self) -> int:
        """Of the next move, from 1."""
        return self._lines[-1].played + len(self._lines[-1].positions)

    @property
    def depth(self) -> int:
        return len(self._lines) - 1

    def move(self, move: "Move") -> None:
        self._count += 1
        if self._count > MAX_MOVES:
            raise too_many_moves()
        line = self._lines[-1]
        line.positions.append(self.position.after(move))
        line.moves.append(move)
        line.notes.append(NO_NOTE)

    def comment(self, text: str) -> None:
        notes = self._lines[-1].notes
        old, text = notes[-1].comment, checked_comment(text)
        if text:
            notes[-1] = notes[-1].but(comment=old + " " + text if old else text)

    def mark(self, mark: str) -> None:
        notes = self._after_a_move()
        notes[-1] = notes[-1].but(mark=mark)

    def time_left(self, ms: int) -> None:
        notes = self._after_a_move()
        notes[-1] = notes[-1].but(time_left=ms)

    def open(self) -> None:
        """Begin a line that takes the place of the last move."""
        self._after_a_move()
        if self.depth == MAX_DEPTH:
            raise too_deep()
        self._lines.append(_OpenLine(self._lines[-1].positions[-2], self.number - 2))

    def close(self) -> None:
        if not self.depth:
            raise _unpaired()
        line = self._lines.pop()
        if line.moves:
            notes = self._lines[-1].notes
            notes[-1] = notes[-1].but(variations=notes[-1].variations + (line.line(),))
        else:
            self.comment(line.notes[0].comment)

    def finish(self) -> None:
        if self.depth:
            raise _unpaired()
        self._record._notes = {number: note for number, note in enumerate(self._lines[0].notes) if note is not NO_NOTE}

    def _after_a_move(self) -> "list[Note]":
        if not self._lines[-1].moves:
            raise PatchworkError("record_early_note", "a mark, a time or a variation must follow a move")
        return self._lines[-1].notes


def _unpaired() -> PatchworkError:
    return PatchworkError("record_brackets", "the brackets of a variation do not pair up")
