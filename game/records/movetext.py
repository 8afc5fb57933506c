"""The moves of a game that has notes, written as PGN writes them."""

from game.errors import IllegalMoveError, InvalidMoveError, PatchworkError, RecordError
from game.records.items import Builder, Writer
from game.records.record import fault, illegal_move
from game.rules.clock import read_time, write_time
from game.rules.move import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.records.record import Record
    from game.rules.position import Position

    Items = list[tuple[int, int, str]]  # line, kind, text

MOVE, MARK, COMMENT, OPEN, CLOSE = range(5)
_WIDTH = 72


class _Words(Writer):
    def __init__(self) -> None:
        self.words: list[str] = []
        self._opening = ""

    def move(self, move: Move, before: "Position") -> None:
        self._add(str(move))

    def remarks(self, mark: str, time_left: "int | None", comment: str) -> None:
        if mark:
            self.words[-1] += mark
        parts = [] if time_left is None else ["[%clk " + write_time(time_left) + "]"]
        if comment:
            parts.append(_escaped(comment))
        if parts:
            self._add("{" + " ".join(parts) + "}")

    def open(self) -> None:
        self._opening = "("

    def close(self) -> None:
        self.words[-1] += ")"

    def _add(self, word: str) -> None:
        self.words.append(self._opening + word)
        self._opening = ""


def annotated_lines(record: "Record") -> "list[str]":
    """A comment stays on one line, so that no part of it can be taken for a mail's quoting."""
    writer = _Words()
    writer.write(record)
    lines: list[str] = []
    for word in writer.words:
        if lines and len(lines[-1]) + len(word) < _WIDTH:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines


def own_items(body: str) -> "Items":
    """The items in what `annotated_lines` writes. Its plain twin is the scanner."""
    items: Items = []
    # No comment holds a control character, so two can stand in for the escapes.
    for piece in body.replace("\\\\", "\1").replace("\\}", "\2").split("}"):
        words, _, comment = piece.partition("{")
        for word in words.split():
            opened, closed = word.lstrip("("), word.rstrip(")")
            marked = opened.rstrip(")")
            move = marked.rstrip("!?")
            items += [(0, OPEN, "")] * (len(word) - len(opened))
            items += [(0, kind, text) for kind, text in ((MOVE, move), (MARK, marked[len(move) :])) if text]
            items += [(0, CLOSE, "")] * (len(word) - len(closed))
        if comment:
            items.append((0, COMMENT, comment.replace("\1", "\\\\").replace("\2", "\\}")))
    return items


def play_items(record: "Record", items: "Items") -> None:
    builder, line = Builder(record), 0
    try:
        for line, kind, text in items:
            if kind == MOVE:
                _play(builder, record, line, text)
            elif kind == MARK:
                builder.mark(text)
            elif kind == COMMENT:
                _comment(builder, text)
            elif kind == OPEN:
                builder.open()
            else:
                builder.close()
        builder.finish()
    except RecordError:
        raise
    except PatchworkError as cause:
        raise note_fault(line, cause) from None


def note_fault(line: int, cause: PatchworkError) -> RecordError:
    return fault(cause.code, line, cause.message, **cause.details)


def _play(builder: Builder, record: "Record", line: int, text: str) -> None:
    try:
        builder.move(Move.parse(text))
    except (IllegalMoveError, InvalidMoveError) as cause:
        raise illegal_move(record, builder.number, line, text, cause) from None


def _comment(builder: Builder, text: str) -> None:
    before, _, rest = text.partition("[%clk ")
    reading, closed, after = rest.partition("]")
    time_left = read_time(reading.strip()) if closed else None
    if time_left is not None:
        builder.time_left(time_left)
        text = before + " " + after
    builder.comment(_unescaped(text))


def _escaped(comment: str) -> str:
    return comment.replace("\\", "\\\\").replace("}", "\\}").replace("\n", "\\n").replace("[%clk", "[\\%clk")


def _unescaped(comment: str) -> str:
    parts = comment.split("\\\\")
    return "\\".join([part.replace("\\}", "}").replace("\\n", "\n").replace("[\\%", "[%") for part in parts])
