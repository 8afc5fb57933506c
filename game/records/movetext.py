"""The moves of a game that has notes, written as PGN writes them."""

from game.errors import IllegalMoveError, InvalidMoveError, PatchworkError, RecordError
from game.records.items import CLOSE, COMMENT, MARK, MOVE, OPEN, TIME, Builder, items_of
from game.records.record import Record, fault, illegal_move
from game.rules.clock import read_time, write_time
from game.rules.move import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    Items = list[tuple[int, int, str]]  # line, kind, text

_WIDTH = 72


def _words(record: Record) -> "list[str]":
    words: list[str] = []
    previous = MOVE
    for kind, value, _ in items_of(record):
        word = "{[%clk " + write_time(value) + "]}" if kind == TIME else str(value)
        if kind == COMMENT:
            word = "{" + _escaped(value) + "}"
        if kind == COMMENT and previous == TIME:
            words[-1] = words[-1][:-1] + " " + word[1:]
        elif kind in (MARK, CLOSE) or previous == OPEN:
            words[-1] += word
        else:
            words.append(word)
        previous = kind
    return words


def annotated_lines(record: Record) -> "list[str]":
    """A comment stays on one line, so that no part of it can be taken for a mail's quoting."""
    lines: list[str] = []
    for word in _words(record):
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


def play_items(record: Record, items: "Items") -> None:
    builder, line = Builder(record), 0
    try:
        for line, kind, text in items:
            if kind == MOVE:
                _play(builder, record, line, text)
            elif kind == COMMENT:
                _comment(builder, text)
            else:
                builder.add(kind, text)
        builder.finish()
    except RecordError:
        raise
    except PatchworkError as cause:
        raise note_fault(line, cause) from None


def note_fault(line: int, cause: PatchworkError) -> RecordError:
    return fault(cause.code, line, cause.message, **cause.details)


def _play(builder: Builder, record: Record, line: int, text: str) -> None:
    try:
        builder.add(MOVE, Move.parse(text))
    except (IllegalMoveError, InvalidMoveError) as cause:
        raise illegal_move(record, builder.number, line, text, cause) from None


def _comment(builder: Builder, text: str) -> None:
    before, _, rest = text.partition("[%clk ")
    reading, closed, after = rest.partition("]")
    time_left = read_time(reading.strip()) if closed else None
    if time_left is not None:
        builder.add(TIME, time_left)
        text = before + " " + after
    builder.add(COMMENT, _unescaped(text))


def _escaped(comment: str) -> str:
    return comment.replace("\\", "\\\\").replace("}", "\\}").replace("\n", "\\n").replace("[%clk", "[\\%clk")


def _unescaped(comment: str) -> str:
    parts = comment.split("\\\\")
    return "\\".join([part.replace("\\}", "}").replace("\\n", "\n").replace("[\\%", "[%") for part in parts])
