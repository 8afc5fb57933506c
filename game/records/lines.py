"""The lines of a message, freed of a mail's quoting, a chat's stamps and a forum's tags."""

import re

from game.errors import RecordError
from game.records.characters import SPACES, lstrip, rstrip, spaced, strip
from game.records.record import MAX_RECORD, fault

MOST_BETWEEN = 1_000_000
"""Characters that are read closely from one game's end to the next's. Plain prose is skipped, and does not count."""
_LEAST_LINE = 10
"""A shorter line costs as much to look at."""
_LONGEST_LINE = 3 * MAX_RECORD
_CONTEXT_LINES, _CONTEXT_CHARACTERS = 20, 2000
"""How much is read before a sign of a game."""
_LONG_WORD = re.compile("[A-Za-z0-9%/:]" * 23)
"""Every circle, position and link has one."""
_QUOTING = ">|+\u2502"
_FORUM_TAGS = ("code", "quote", "spoiler", "b", "i", "pre", "url")


class Line:
    """``depth`` counts a mail's quote marks, and ``sender`` is the name after a chat's time stamp."""

    def __init__(self, number: int, row: str, legacy: bool) -> None:
        self.number, self.legacy, self.raw = number, legacy, row
        text = lstrip(row, SPACES + _QUOTING)
        self.depth = sum([row[: len(row) - len(text)].count(mark) for mark in _QUOTING])
        self.sender, text = _without_stamp(rstrip(text, SPACES))
        self.text = strip(_without_forum_tags(text), SPACES)


class Lines:
    """Gives one line at a time, and lets the next few be seen."""

    def __init__(self, text: str, from_file: bool = False, guessed: bool = False) -> None:
        """``guessed`` says that the file's code page was."""
        self._rows = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").split("\n")
        self._from_file, self._guessed = from_file, guessed
        self._ahead: list[Line] = []
        self._next = self._next_sign = 0
        self.allowed = MOST_BETWEEN

    def peek(self, index: int = 0) -> "Line | None":
        while len(self._ahead) <= index and self._next < len(self._rows):
            self._next += 1
            self._ahead.append(self._line(self._next, self._rows[self._next - 1]))
        return self._ahead[index] if index < len(self._ahead) else None

    def take(self) -> "Line | None":
        return self._ahead.pop(0) if self.peek() else None

    def skip_prose(self) -> None:
        """Jumps to a little before the next line that may belong to a record or a link."""
        if not self._ahead and self._next > self._next_sign:
            rows, at = self._rows, self._next
            while at < len(rows) and '"]' not in rows[at] and not _LONG_WORD.search(rows[at]):
                at += 1
            self._next, self._next_sign = max(self._next, at - _CONTEXT_LINES), at

    def _line(self, number: int, row: str) -> Line:
        if self._from_file and "\0" in row:
            raise fault("record_encoding", number, "this is not UTF-8 text; save the record as UTF-8")
        if len(row) > _LONGEST_LINE:
            row = _without_long_prose(row.strip())
        self.allowed -= max(len(row), _LEAST_LINE)
        if self.allowed < 0 or len(row) > _LONGEST_LINE:
            raise too_much_text()
        unsure = len(row.encode()) > len(row) if self._guessed else self._from_file and "\ufffd" in row
        return Line(number, row, unsure)


def too_much_text() -> RecordError:
    return RecordError(
        "too_much_text", "there is too much other text to search; copy just the game", limit=MOST_BETWEEN
    )


def _without_long_prose(row: str) -> str:
    sign = _LONG_WORD.search(row)
    return row[max(0, row.find(sign.group(0)) - _CONTEXT_CHARACTERS) :] if sign else row[:_CONTEXT_CHARACTERS]


def _without_stamp(text: str) -> "tuple[str, str]":
    """``[25/12/26, 11:40] Ana: `` and ``25.12.26, 11:40 - Ana: ``"""
    if text[:1] not in "[0123456789":
        return "", text
    stamp, found, rest = text.partition("] " if text.startswith("[") else " - ")
    stamp = spaced(stamp).lstrip("[").lower().replace("am", "").replace("pm", "")
    if not found or ":" not in stamp or stamp.strip("0123456789/.,:- "):
        return "", text
    sender, found, said = rest.partition(": ")
    return (sender, said) if found and len(sender) < 60 and '"' not in sender else ("", rest)


def _without_forum_tags(text: str) -> str:
    """Only at a line's ends, where they cannot be part of a name or a comment."""
    for _ in _FORUM_TAGS:
        if text.startswith("[") and text[1:12].partition("]")[0].partition("=")[0].lower() in _FORUM_TAGS[:-1]:
            text = text.partition("]")[2]
        elif text.endswith("]") and text[-12:].rpartition("[/")[2][:-1].lower() in _FORUM_TAGS and "[/" in text:
            text = text.rpartition("[/")[0]
        else:
            break
    return text
