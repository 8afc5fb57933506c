"""A record's moves, notes and variations as a flat run of items, and back. Its text and its link both hold that run."""

from game.errors import PatchworkError
from game.notes import MAX_DEPTH, MAX_MOVES, NO_NOTE, checked_comment, too_deep, too_many_moves
from game.records.record import Record, add_move
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from game.notes import Line

    Items = Iterator[tuple[int, Any, Position]]

MOVE, MARK, TIME, COMMENT, OPEN, CLOSE = range(6)
"""The kinds of item. Their values are a `Move`, a mark, milliseconds, a text, and the two brackets of a variation."""


def items_of(record: Record) -> "Items":
    """Each kind and value in the order of writing, with the position before the move that it belongs to."""
    notes = record.notes
    line = tuple([(move, notes.get(index + 1, NO_NOTE)) for index, move in enumerate(record.moves)])
    return _items_of_line(notes.get(0, NO_NOTE).comment, line, record.positions)


def _items_of_line(intro: str, line: "Line", positions: "list[Position]") -> "Items":
    if intro:
        yield COMMENT, intro, positions[0]
    for (move, note), before in zip(line, positions):
        yield MOVE, move, before
        for kind, value in ((MARK, note.mark or None), (TIME, note.time_left), (COMMENT, note.comment or None)):
            if value is not None:
                yield kind, value, before
        for variation in note.variations:
            passed = [before]
            for other, _ in variation[:-1]:
                passed.append(passed[-1].after(other))
            yield OPEN, "(", before
            yield from _items_of_line(variation[0][1].intro, variation, passed)
            yield CLOSE, ")", before


class Builder:
    """Is given the items as they are read, and plays them into a record that has no moves yet."""

    def __init__(self, record: Record) -> None:
        self._lines = [record]
        """The main line, and each variation that is open."""
        self._count = 0

    @property
    def position(self) -> Position:
        """Where the next move is made."""
        return self._lines[-1].position

    @property
    def number(self) -> int:
        """Of the next move, from 1. Each variation takes the place of one."""
        return 2 + sum([len(line.moves) - 1 for line in self._lines])

    def add(self, kind: int, value: "Any") -> None:
        line = self._lines[-1]
        notes, last = line._notes, len(line.moves)
        note = notes.get(last, NO_NOTE)
        if kind == MOVE:
            self._count += 1
            if self._count > MAX_MOVES:
                raise too_many_moves()
            add_move(line, value)
        elif kind == COMMENT:
            if checked_comment(value):
                notes[last] = note.but(comment=note.comment + " " + value if note.comment else value)
        elif kind == CLOSE:
            self._close()
        elif not last:
            raise PatchworkError("record_early_note", "a mark, a time or a variation must follow a move")
        elif kind != OPEN:
            notes[last] = note.but(mark=value) if kind == MARK else note.but(time_left=value)
        elif len(self._lines) > MAX_DEPTH:
            raise too_deep()
        else:
            self._lines.append(Record(line.setup, {}))
            self._lines[-1].positions = [line.positions[-2]]

    def finish(self) -> None:
        if len(self._lines) > 1:
            raise _unpaired()

    def _close(self) -> None:
        if len(self._lines) == 1:
            raise _unpaired()
        closed, line = self._lines.pop(), self._lines[-1]
        intro, *notes = [closed._notes.get(number, NO_NOTE) for number in range(len(closed.positions))]
        if not notes:
            self.add(COMMENT, intro.comment)
            return
        notes[0] = notes[0].but(intro=intro.comment)
        note = line._notes.get(len(line.moves), NO_NOTE)
        line._notes[len(line.moves)] = note.but(variations=note.variations + (tuple(zip(closed.moves, notes)),))


def _unpaired() -> PatchworkError:
    return PatchworkError("record_brackets", "the brackets of a variation do not pair up")
