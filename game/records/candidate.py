"""One record, as its pieces are found among other text."""

from game.errors import PatchworkError, RecordError
from game.records import prose
from game.records.characters import has_letters, rstrip, spaced, strip
from game.records.items import MOVE
from game.records.lines import Line
from game.records.movetext import play_items
from game.records.record import MAX_RECORD, MAX_TAGS, Record, build, fault, many_tags, too_long
from game.records.scanner import Scanner, doubtful_stop
from game.records.tags import bad_tag, is_setup, lost_its_bracket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.records.record import Tags

_NEVER_PROSE = ("deep_variations", "doubtful_dots")


class Candidate:
    """Its moves end at the first words that are surely prose. Only the first fault is kept."""

    def __init__(self, line: Line, label: str) -> None:
        """``label`` is whatever stands before the record on its first line."""
        self.line = line.number
        self.tags: Tags = []
        self.error: PatchworkError | None = None
        self.legacy = False
        self.bare = False
        """Whether its circle or position stood in no tag."""
        self.gap: int | None = None
        """How many tags there were at the last blank line."""
        self.after_gap = False
        self.scanner = Scanner(label.count("(") > label.count(")"))
        self.ended = False
        self._depth, self._sender, self._label = line.depth, line.sender, label
        self._label_line = line.number if has_letters(label) else 0
        self._size = 0
        self._signed = False
        self._prose_fault: RecordError | None = None
        self._doubts: list[tuple[str, RecordError]] = []
        self._full_stop = 0
        """The line of a last pass that may be only the end of a sentence."""
        self._glued = False

    @property
    def setup_tag(self) -> int:
        """Which tag gives the set-up, or -1."""
        return next(iter([index for index, tag in enumerate(self.tags) if is_setup(tag[1])] + [-1]))

    @property
    def lone_position(self) -> bool:
        """Whether it is a position's text and nothing else."""
        return self.bare and not self.scanner.started and [name for _, name, _ in self.tags] == ["Position"]

    def fail(self, error: PatchworkError) -> None:
        self.error = self.error or error

    def count(self, line: Line, text: str) -> None:
        self.legacy = self.legacy or line.legacy
        self.after_gap = False
        self._size += len(text)
        if self._size > MAX_RECORD:
            self.fail(too_long())

    def add_tag(self, line: Line, name: str, value: str) -> None:
        self.count(line, name + value)
        if len(self.tags) < MAX_TAGS:
            self.tags.append((line.number, name, value))
        else:
            self.fail(many_tags(line.number))

    def add_comment(self, line: Line, text: str) -> None:
        self.count(line, text + "{}")
        try:
            if not self.error:
                self.scanner.comment(line.number, text)
        except RecordError as error:
            self.fail(error)

    def add_words(self, line: Line, text: str, own_line: bool, before_more: bool = False) -> None:
        """``before_more`` says that a tag, a link or a circle follows on the line, so these may only introduce it."""
        words = spaced(text).split()
        if self.error or not words:
            return
        if own_line:
            words = self._without_label(words)
        if words == ["--"] or (len(words) == 1 and len(words[0]) > 2 and not strip(words[0], "-_=\u2014")):
            self._signed = self.ended = self.scanner.started
        elif lost_its_bracket(text):
            self.fail(bad_tag(line.number, text))
        elif self.ended or (own_line and self._is_a_reply(line)):
            self._after_the_end(line, words)
        elif words:
            self._scan(line, words, own_line or before_more)

    def _without_label(self, words: "list[str]") -> "list[str]":
        """``Ana:`` before each line of a chat, or ``Moves:`` before the first."""
        label = self._label.split()
        if label and words[: len(label)] == label:
            return words[len(label) :]
        for index, word in enumerate(words[:6]):
            if self.scanner.started or prose.resembles_a_move(word) or word == ".":
                break
            if word.endswith(":") and has_letters(word) and prose.are_moves(words[index + 1 : index + 3]):
                return words[index + 1 :]
        return words

    def _is_a_reply(self, line: Line) -> bool:
        """A mail program that wraps a quoted line may lose its quote mark, but never leaves a blank line."""
        other = (line.depth != self._depth and self.after_gap) or line.sender not in ("", self._sender)
        return other and self.scanner.started

    def _after_the_end(self, line: Line, words: "list[str]") -> None:
        self.ended = True
        resembling = [word for word in words if word == "." or prose.resembles_a_move(word)]
        if (
            set(words) == {"."}
            or prose.are_moves(words)
            or (not self._signed and (words[:1] == ["."] or len(words) < 2 * len(resembling)))
        ):
            self.fail(self._prose_fault or late_moves(line.number))

    def _scan(self, line: Line, words: "list[str]", own_line: bool) -> None:
        scanner = self.scanner
        error, rest = scanner.read(line.number, words)
        taken = words[: len(words) - len(rest)]
        if taken:
            self.count(line, " ".join(taken))
            last = rstrip(taken[-1], "\"'*_`\u201d")
            self._glued = len(last) == 5 and last.endswith(".") and prose.is_written_move(last[:4])
            self._full_stop = line.number if self._glued and (rest or self._label_line == line.number) else 0
        if error is None:
            return
        if scanner.within_a_move or error.code in _NEVER_PROSE or not prose.is_prose(rest, own_line and not taken):
            self.fail(error)
            return
        if len(self._doubts) < MAX_TAGS:
            self._doubts.append((prose.meant_as(rest), error))
        if scanner.started:
            self.ended, self._prose_fault = True, error if len(rest) < 3 else None

    def record(self) -> Record:
        if self.error:
            raise self.error
        return build(self.tags, self._play)

    def _play(self, record: Record) -> None:
        items = self.scanner.items
        doubts = self._doubts + self.scanner.finish()
        try:
            play_items(record, items)
        except RecordError:
            # A full stop that touches the last move of a finished game can only end a sentence.
            if not (
                self._glued
                and record.position.over
                and len(record.moves) + 1 == len([1 for item in items if item[1] == MOVE])
            ):
                raise
            self._full_stop = 0
        if self._full_stop:
            raise doubtful_stop(self._full_stop)
        for meant, doubt in doubts:
            if meant and _could_be_played(record, meant):
                raise doubt


def late_moves(line: int) -> RecordError:
    message = "moves follow other text, and may not be part of the game; remove that text, or those moves"
    return fault("record_late_moves", line, message)


def _could_be_played(record: Record, meant: str) -> bool:
    position = record.position
    if len(meant) == 1:
        return not position.over and meant in ("h" if position.owed else position.offer)
    try:
        position.after(meant)
    except PatchworkError:
        return False
    return True
