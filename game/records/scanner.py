"""Reads moves and notes as people type them.

It forgives whatever has one meaning and refuses the rest, since a misread record is often still a legal game.
"""

from game.errors import RecordError
from game.notes import MARKS, MAX_DEPTH, too_deep
from game.records import prose
from game.records.items import CLOSE, COMMENT, MARK, MOVE, OPEN
from game.records.movetext import note_fault
from game.records.record import fault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.records.movetext import Items

_ALPHABETS = (prose.PATCHES, "ABCDEFGHIabcdefghi", "ABCDEFGHIabcdefghi", "ABCDEFGHabcdefgh")
_PARTS = (
    ("patch", "a patch (A-Z or a-h)"),
    ("column", "a column (A-I)"),
    ("row", "a row (A-I)"),
    ("orientation", "an orientation (A-H)"),
)
_DIGITS = "0123456789"
_QUOTES = "*_`\"'\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb"
_DECORATION = ",;|\u2022" + _QUOTES


class Scanner:
    """Turns words into `items`. A space means nothing, even inside a move, but parts a number from a full stop."""

    def __init__(self, in_brackets: bool) -> None:
        self._in_brackets = in_brackets
        """Whether the whole record stands in a bracket that has yet to close."""
        self.items: Items = []
        self._counts = [0]
        """Of the moves so far, in the game and in each open variation."""
        self._letters, self._begun = "", 0
        self._name = ""
        self._numbered = 0
        """The last move that was given its number."""

    @property
    def started(self) -> bool:
        return bool(self.items or self._letters)

    @property
    def within_a_move(self) -> bool:
        return bool(self._letters)

    def read(self, line: int, words: "list[str]") -> "tuple[RecordError | None, list[str]]":
        """Takes all the words, or gives a fault and the words after the last that was surely a move."""
        sure, state = 0, self._state()
        try:
            for index, word in enumerate(words):
                if (
                    word[1:] == "."
                    and word[0] in _QUOTES
                    and not any([word[0] in later for later in words[index + 1 :]])
                ):
                    raise doubtful_stop(line)
                self._word(line, word)
                if not self._letters and (
                    word == "." or prose.resembles_a_move(word) or (word.lower() == "pass" and sure)
                ):
                    sure, state = index + 1, self._state()
            # Letters left over may be a wrapped move, or a name such as Bea. The next line will show.
            alone = len(words) == 1 and words[0].isalpha() and not state[2] and self._counts == state[1]
            self._name = words[0] if alone and self.items and (words[0] == "GG" or words[0][1:].islower()) else ""
        except RecordError as error:
            self._restore(state)
            if self._name and not sure:
                self._letters, words = "", [self._name] + words
            return error, words[sure:]
        return None, []

    def comment(self, line: int, text: str) -> None:
        self.finish_move()
        self.items.append((line, COMMENT, text))

    def finish_move(self) -> None:
        if self._letters:
            number, found = self._counts[-1] + 1, self._letters
            message = f"move {number} ({found}, line {self._begun}) is cut short; a move is a full stop or four letters"
            raise RecordError("record_short_move", message, number=number, line=self._begun, found=found)

    def finish(self) -> "list[tuple[str, RecordError]]":
        """Raises if the last move is cut short. If it may be a greeting instead, gives its patch with that fault."""
        try:
            self.finish_move()
        except RecordError as error:
            if not self._name:
                raise
            return [] if self._name.lower() in ("hi", "gg") else [(self._name[0], error)]
        return []

    def _state(self) -> "tuple[int, list[int], str, int]":
        return len(self.items), self._counts[:], self._letters, self._begun

    def _restore(self, state: "tuple[int, list[int], str, int]") -> None:
        length, self._counts, self._letters, self._begun = state
        del self.items[length:]

    def _add(self, line: int, move: str) -> None:
        self.items.append((line, MOVE, move))
        self._counts[-1] += 1
        self._numbered = 0

    def _word(self, line: int, word: str) -> None:
        if not self._letters and prose.is_written_move(word) and not word.endswith("I"):
            return self._add(line, word)
        left = list(_without_the_sentences_end(word.replace("\u2026", "...")))
        left.reverse()
        while left:
            if not self._letters and "".join(left[-4:]).lower() == "ssap" and not "".join(left[-5:-4]).isalpha():
                del left[-4:]
                self._add(line, ".")
                if left == ["."]:
                    return None
            elif left[-1] in _ALPHABETS[len(self._letters)]:
                self._letter(line, left.pop())
            else:
                self._sign(line, left)
        return None

    def _three_dots(self, line: int, left: "list[str]") -> None:
        """Chess players write ``2. ... DAAB`` after a note. With no number before them, they may be passes."""
        del left[-3:]
        if self._numbered == self._counts[-1] + 1:
            return
        if self.items and self.items[-1][1] in (COMMENT, OPEN, CLOSE):
            raise fault(
                "doubtful_dots", line, "three dots may be three passes; remove them, or put spaces between them"
            )
        for _ in range(3):
            self._add(line, ".")

    def _letter(self, line: int, letter: str) -> None:
        if not self._letters:
            self._begun = line
        self._letters += letter.upper() if self._letters else letter
        if len(self._letters) == 4:
            self._add(self._begun, self._letters)
            self._letters = ""

    def _sign(self, line: int, left: "list[str]") -> None:
        sign = left[-1]
        if sign not in ".()!?$[" and sign not in _DIGITS and sign not in _DECORATION:
            raise self._bad_letter(line, sign)
        self.finish_move()
        if sign in _DIGITS:
            return self._number(line, left)
        if left[-3:] == ["."] * 3:
            return self._three_dots(line, left)
        if sign in "!?":
            return self._mark(line, _run(left, "!?"))
        left.pop()
        if sign == ".":
            self._add(line, ".")
        elif sign == "$" and left and left[-1] in _DIGITS:
            glyph = int(_run(left, _DIGITS)[:3])
            if 0 < glyph <= len(MARKS):
                self._mark(line, MARKS[glyph - 1])
        elif sign in "()":
            inside = self._in_brackets
            self._bracket(line, sign)
            if inside and not self._in_brackets and set(left) == {"."}:
                left.clear()
        elif sign not in _DECORATION:
            raise self._bad_letter(line, sign)
        return None

    def _mark(self, line: int, mark: str) -> None:
        if mark not in MARKS or not self._counts[-1]:
            raise self._bad_letter(line, mark[-1])
        self.items.append((line, MARK, mark))

    def _bracket(self, line: int, sign: str) -> None:
        if sign == "(":
            if len(self._counts) > MAX_DEPTH:
                raise note_fault(line, too_deep())
            self._counts.append(self._counts[-1] - 1)
        elif len(self._counts) > 1:
            self._counts.pop()
        elif self._in_brackets:
            self._in_brackets = False
            return
        else:
            raise fault("record_brackets", line, "the brackets of a variation do not pair up")
        self.items.append((line, OPEN if sign == "(" else CLOSE, ""))

    def _number(self, line: int, left: "list[str]") -> None:
        found, count = _run(left, _DIGITS), self._counts[-1] + 1
        if found.lstrip("0") != str(count):
            found = found[:20]
            message = f"move {count} (line {line}) is numbered {found}; every move counts, passes and leather too"
            raise RecordError("record_move_number", message, number=count, line=line, found=found)
        self._numbered = count
        if left[-3:] == ["."] * 3:
            del left[-3:]
        elif left and left[-1] in ".):":
            left.pop()

    def _bad_letter(self, line: int, character: str) -> RecordError:
        number = self._counts[-1] + 1
        part, wanted = _PARTS[len(self._letters)]
        # The code point tells a Cyrillic letter from the Latin one that it looks like.
        found = character if " " < character <= "~" else f"U+{ord(character):04X}"
        message = f'move {number} (line {line}): "{found}" is not {wanted}'
        return RecordError("record_bad_" + part, message, number=number, line=line, found=found)


def doubtful_stop(line: int) -> RecordError:
    message = "the last full stop may be a pass, or only end the sentence; remove it, or put a space before it"
    return fault("record_full_stop", line, message)


def _without_the_sentences_end(word: str) -> str:
    """A full stop after a closing quote mark is outside the record."""
    quoted = word.rstrip(".")
    closed = quoted[-1:] in _QUOTES and any([sign not in _QUOTES for sign in quoted])
    return quoted if closed else word


def _run(left: "list[str]", wanted: str) -> str:
    """Takes the characters that come next, for as long as they are wanted."""
    found = []
    while left and left[-1] in wanted:
        found.append(left.pop())
    return "".join(found)
