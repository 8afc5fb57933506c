"""A game's moves, notes and variations as a flat run of items, and back. Records and links both hold that run."""

from game.errors import PatchworkError
from game.notes import MAX_DEPTH, MAX_MOVES, NO_NOTE, Note, checked_comment, too_deep, too_many_moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.game import Game
    from game.notes import Line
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

    def write(self, game: "Game") -> None:
        notes = game.notes
        self.remarks("", None, notes.get(0, NO_NOTE).comment)
        for index, move in enumerate(game.moves):
            self._step(move, notes.get(index + 1, NO_NOTE), game.positions[index])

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


class _Draft:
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
    """Is told the items as they are read, and plays them into a game that has no moves yet."""

    def __init__(self, game: "Game") -> None:
        self._game = game
        self._drafts = [_Draft(game.position, 0)]
        self._count = 0

    @property
    def position(self) -> "Position":
        """Where the next move is made."""
        return self._drafts[-1].positions[-1]

    @property
    def number(self) -> int:
        """Of the next move, from 1."""
        return self._drafts[-1].played + len(self._drafts[-1].positions)

    @property
    def depth(self) -> int:
        return len(self._drafts) - 1

    def move(self, move: "Move") -> None:
        self._count += 1
        if self._count > MAX_MOVES:
            raise too_many_moves()
        draft = self._drafts[-1]
        if self.depth:
            draft.positions.append(self.position.after(move))
        else:
            self._game.play(move)
            draft.positions.append(self._game.position)
        draft.moves.append(move)
        draft.notes.append(NO_NOTE)

    def comment(self, text: str) -> None:
        notes = self._drafts[-1].notes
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
        self._drafts.append(_Draft(self._drafts[-1].positions[-2], self.number - 2))

    def close(self) -> None:
        if not self.depth:
            raise _unpaired()
        draft = self._drafts.pop()
        if draft.moves:
            notes = self._drafts[-1].notes
            notes[-1] = notes[-1].but(variations=notes[-1].variations + (draft.line(),))
        else:
            self.comment(draft.notes[0].comment)

    def finish(self) -> None:
        if self.depth:
            raise _unpaired()
        self._game._notes = {number: note for number, note in enumerate(self._drafts[0].notes) if note is not NO_NOTE}

    def _after_a_move(self) -> "list[Note]":
        if not self._drafts[-1].moves:
            raise PatchworkError("record_early_note", "a mark, a time or a variation must follow a move")
        return self._drafts[-1].notes


def _unpaired() -> PatchworkError:
    return PatchworkError("record_brackets", "the brackets of a variation do not pair up")
