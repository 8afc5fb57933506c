"""Finds each record or link in whatever surrounds it."""

from game.compat import MICROPYTHON
from game.errors import PatchworkError, RecordError, wrong_argument
from game.records import prose, tags, urls
from game.records.candidate import Candidate, late_moves
from game.records.characters import SPACES, excerpt, has_letters, lstrip, rstrip, spaced
from game.records.escapes import unescaped
from game.records.lines import MOST_BETWEEN, Line, Lines, too_much_text
from game.records.links import unpack_record
from game.records.record import MAX_RECORD, MAX_TAGS, Record, fault, too_long
from game.records.scanner import doubtful_stop
from game.rules.position import Position
from game.rules.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

MAX_FILE = 20_000_000
LEGACY_WARNING = (
    "the text is not UTF-8, so some letters of names and comments may be wrong "
    "(its code page is guessed by chardet, or taken as Western where that is not installed)"
)
_MOST_DAMAGED = 200
_MOST_WORK = 20_000_000
"""On one line, each tag, comment or link costs a look at all that follows it."""
_MOST_TAG_LINES = 80
_PROSE_LINES = 200
"""After so many lines outside any record, only those near a sign of one are read."""
_POSITION_FIELDS = 7


class Result:
    """A ``record``, or the ``error`` that it has.

    ``reader`` is the seat that a ``#play=`` link is for. ``legacy`` says that letters of names may be wrong: the
    file was not Unicode. ``kind`` is ``text``, ``position``, or a link's: ``play``, ``game`` or ``record``.
    """

    def __init__(
        self,
        record: "Record | None" = None,
        error: "PatchworkError | None" = None,
        reader: "int | None" = None,
        legacy: bool = False,
        kind: str = "text",
    ) -> None:
        self.record, self.error, self.reader, self.legacy, self.kind = record, error, reader, legacy, kind

    def take(self, stacklevel: int = 4) -> Record:
        """For a Python program: it warns of doubtful letters, and raises the error as a `RecordError`."""
        if self.legacy and not MICROPYTHON:
            import warnings

            warnings.warn(LEGACY_WARNING, UnicodeWarning, stacklevel)
        if self.record:
            return self.record
        if isinstance(self.error, RecordError):
            raise self.error
        error = RecordError("record_bad_link", str(self.error))
        error.cause = self.error
        raise error


def find_records(data: "str | bytes") -> "Iterator[Result]":
    """Each record in turn, read only when it is asked for. There is always at least one result."""
    if not isinstance(data, (str, bytes, bytearray, memoryview)):
        raise wrong_argument("the record", "text or bytes", data)
    try:
        return _Finder(_lines_of(data if isinstance(data, str) else bytes(data)), True).results()
    except RecordError as error:
        return iter([Result(error=error)])


def find_one(data: "str | bytes") -> Record:
    results = find_records(data)
    first = next(results)
    if first.error and len(data) > MAX_RECORD and first.error.code in ("record_empty", "record_no_start"):
        raise too_long()
    record, count = first.take(stacklevel=6), 1 + sum(1 for _ in results)
    if count > 1:
        raise RecordError("record_many_games", f"the text holds {count} games; read_games gives each", games=count)
    return record


def _lines_of(data: "str | bytes") -> Lines:
    if len(data) > MAX_FILE:
        raise RecordError("record_file_too_long", f"a file can be at most {MAX_FILE} bytes long", limit=MAX_FILE)
    if MICROPYTHON:
        # The browser has read a file and its HTML (web/platform/files.py), but it has no reader of mail.
        text, guessed = unescaped(data if isinstance(data, str) else data.decode(), lambda html: html), False
        if any(["ransfer-Encoding: " + name in text for name in ("base64", "quoted-printable")]):
            raise RecordError("mail_encoded", "this is a saved mail; open it, and paste the game from there")
    else:
        from game.records.documents import text_of

        text, guessed = text_of(data)
    return Lines(text, isinstance(data, bytes), guessed)


class _Finder:
    def __init__(self, lines: Lines, follows_links: bool) -> None:
        self._lines = lines
        self._follows_links = follows_links
        self._ready: list[Result] = []
        self._current: Candidate | None = None
        self._previous: Candidate | None = None
        """Waits until the tags after it prove to be another game's."""
        self._adjoins = False
        self._first: Line | None = None
        self._early: RecordError | None = None
        self._links: set[str] = set()
        self._damaged: dict[str, Result] = {}
        self._positions: list[Result] = []
        """Beside a game, a position's text only illustrates it."""
        self._prose_lines = 0

    def results(self) -> "Iterator[Result]":
        count = 0
        more = True
        while more:
            more = self._step()
            if self._ready:
                count += len(self._ready)
                self._lines.allowed = MOST_BETWEEN
            yield from self._ready
            self._ready = []
        # A messenger shows a shortened link beside the whole one.
        starts = {link[:length] for length in {len(link) for link in self._damaged} for link in self._links}
        for link, found in self._damaged.items():
            if link not in starts:
                count += 1
                yield found
        if not count:
            yield from self._positions or [self._nothing_found()]

    def _step(self) -> bool:
        """False at the end, or at a fault that nothing can be read past."""
        candidate = self._current
        self._prose_lines = (
            self._prose_lines + 1 if candidate is None or candidate.ended or candidate.error or candidate.bare else 0
        )
        if self._prose_lines > _PROSE_LINES and (
            candidate is None or candidate.ended or candidate.error or candidate.lone_position
        ):
            self._lines.skip_prose()
        try:
            line = self._lines.take()
            if line:
                self._read(line)
                return True
        except PatchworkError as error:
            if self._current and not self._current.ended:
                self._current.fail(error)
            else:
                self._close()
                self._ready.append(Result(error=error))
        self._close()
        return False

    def _read(self, line: Line) -> None:
        text = line.text
        if not text or (text.startswith(("```", "~~~")) and not text.lstrip("`~").strip("abcdefghijklmnopqrstuvwxyz")):
            return self._gap()
        self._first = self._first or line
        following = self._lines.peek() if "#" in text[-10:] else None
        if following and urls.ends_in_a_marker(text, following.text):
            text += following.text
            self._lines.take()
        work = 0
        while text:
            if work > _MOST_WORK:
                raise too_much_text()
            first, work = not work, work + max(len(text), tags.LONGEST_TAG)
            text = lstrip(self._read_piece(line, text, first), SPACES)
        return None

    def _read_piece(self, line: Line, text: str, own_line: bool) -> str:
        """Reads up to the end of the next tag, link, circle or comment, and gives the rest."""
        candidate = self._current
        commenting = candidate is not None and not candidate.ended
        ahead = text.partition("{")[0] if commenting else text
        tag = tags.find_tag(ahead)
        ahead = ahead if tag < 0 else ahead[:tag]
        marker = urls.find_marker(ahead) if self._follows_links else None
        word = _first_key_word(ahead[: marker[0]] if marker else ahead, self._follows_links)
        if word:
            before, _, rest = text.partition(word)
            self._words(line, before, own_line, True)
            if prose.is_player_field(word):
                return self._position(line, before, word + rest)
            if prose.is_circle(word) and not urls.is_bare_link(word):
                return self._circle(line, before, word, rest)
            self._packed(word, "")
            return rest
        if marker:
            self._words(line, ahead[: marker[0]].rpartition(" ")[0], own_line, True)
            return self._link(line, text[marker[1] :], marker[2], marker[3])
        self._words(line, ahead, own_line, tag >= 0)
        if tag >= 0:
            return self._tag(line, ahead, text[tag:])
        if candidate and not candidate.ended and ahead != text:
            return self._comment(candidate, line, text[len(ahead) + 1 :])
        return text[len(ahead) :]

    def _words(self, line: Line, text: str, own_line: bool, before_more: bool) -> None:
        candidate = self._current
        if not text:
            return
        if candidate is None:
            if tags.lost_its_bracket(text):
                self._early = self._early or tags.bad_tag(line.number, text)
            elif prose.are_moves(spaced(text).split()):
                self._early = self._early or fault("record_early_moves", line.number, "the moves must follow the tags")
        elif text.startswith("[") and not (candidate.scanner.started or candidate.after_gap or candidate.bare):
            candidate.fail(tags.bad_tag(line.number, text))
        elif not (before_more and _is_a_bullet(text)):
            candidate.add_words(line, text, own_line, before_more)

    def _gap(self) -> None:
        candidate = self._current
        if candidate:
            if self._adjoins and candidate.setup_tag < 0 and any([tags.is_known(tag[1]) for tag in candidate.tags]):
                return self._close()
            candidate.after_gap, candidate.gap = True, len(candidate.tags)
        return None

    def _begin(self, line: Line, label: str) -> Candidate:
        previous = self._current
        self._current = None
        if previous and previous.setup_tag < 0:
            self._current = previous
            self._close()
        else:
            self._settle()
            self._previous = previous
        self._adjoins = previous is not None and not previous.after_gap and not previous.ended
        self._current = Candidate(line, spaced(label))
        if self._early:
            self._current.fail(self._early)
            self._early = None
        return self._current

    def _tag(self, line: Line, label: str, text: str) -> str:
        tag = self._whole_tag(text)
        candidate = self._current
        if candidate and candidate.bare and not candidate.scanner.started:
            candidate = self._current = None  # A circle or a position alone above the tags is a title.
        if (
            candidate is None
            or candidate.scanner.started
            or (candidate.error and candidate.after_gap and candidate.setup_tag >= 0)
        ):
            candidate = self._begin(line, label)
        if tag is None:
            candidate.fail(tags.bad_tag(line.number, text))
            if tags.is_setup(spaced(text[1:12]).strip().partition(" ")[0]):
                candidate.add_tag(line, "Circle", "")
            return ""
        name, value, rest = tag
        if tags.is_setup(name):
            candidate = self._with_room_for_a_setup(candidate, line, name, value)
            self._settle()
        candidate.add_tag(line, name, value)
        if len(candidate.tags) == MAX_TAGS and candidate.error:
            return ""
        return lstrip(rest, SPACES + ",;")

    def _with_room_for_a_setup(self, candidate: Candidate, line: Line, name: str, value: str) -> Candidate:
        """A second set-up starts another game, if the tags before it can be those of a whole game with no moves."""
        at = candidate.setup_tag
        if at < 0:
            return candidate
        if candidate.gap is not None and candidate.gap > at:
            split = candidate.gap
        elif at == 0 and len(candidate.tags) > 1 and candidate.tags[0][1] == name and candidate.tags[0][2] != value:
            split = len(candidate.tags)
        else:
            return candidate
        following = self._begin(line, "")
        candidate.tags, following.tags = candidate.tags[:split], candidate.tags[split:]
        return following

    def _whole_tag(self, text: str) -> "tuple[str, str, str] | None":
        """With the lines that a mail program has wrapped it onto."""
        for count in range(_MOST_TAG_LINES):
            tag = tags.read_tag(text) if "]" in text else None
            if tag:
                for _ in range(count):
                    self._lines.take()
                return tag
            line = self._lines.peek(count)
            if (
                line is None
                or not line.text
                or line.text.startswith("[")
                or text.endswith("]")
                or len(text) > tags.LONGEST_TAG
            ):
                break
            text += " " + line.text
        return None

    def _for_bare_setup(self, line: Line, label: str) -> Candidate:
        candidate = self._current
        if candidate is None or candidate.setup_tag >= 0 or candidate.scanner.started:
            candidate = self._begin(line, label)
            candidate.bare = True
        return candidate

    def _position(self, line: Line, label: str, text: str) -> str:
        """Its fields may have been wrapped, and an editor may have lengthened its dashes."""
        words = spaced(text).split()
        while len(words) < _POSITION_FIELDS and (following := self._lines.peek()) and following.text:
            words += spaced(following.text).split()
            self._lines.take()
        fields = " ".join(words[:_POSITION_FIELDS]).replace("\u2013", "-").replace("\u2014", "-")
        candidate = self._for_bare_setup(line, label)
        self._settle()
        candidate.add_tag(line, "Position", prose.bare(fields.rstrip("}")))
        return " ".join(words[_POSITION_FIELDS:])

    def _circle(self, line: Line, label: str, circle: str, rest: str) -> str:
        candidate = self._for_bare_setup(line, label)
        if lstrip(rest, tags.QUOTES).startswith("]") and "[" not in label:
            candidate.fail(tags.bad_tag(line.number, label + circle + rest))
            candidate.bare = False
        self._settle()
        candidate.add_tag(line, "Circle", circle)
        if rest.partition(" ")[0] == ".":
            candidate.fail(doubtful_stop(line.number))
        return rest.lstrip(":")

    def _comment(self, candidate: Candidate, first: Line, text: str) -> str:
        parts: list[str] = []
        size = 0
        while True:
            end = _end_of_comment(text)
            if end >= 0:
                candidate.add_comment(first, " ".join(parts + [text[:end]]))
                return text[end + 1 :]
            parts.append(text)
            size += len(text) + 1
            line = self._lines.peek()
            if line is None or size > MAX_RECORD or line.text.startswith(('[Circle "', '[Position "')):
                candidate.fail(fault("record_open_comment", first.number, "a comment opens with { and is never closed"))
                candidate.ended = True
                return ""
            self._lines.take()
            candidate.legacy = candidate.legacy or line.legacy
            text = line.text if first.depth else line.raw

    def _link(self, line: Line, text: str, kind: str, layers: int) -> str:
        if kind in urls.PACKED:
            link, rest = urls.take_packed(text, self._lines)
            self._packed(link, kind)
            return rest
        start = text.partition(" ")[0]
        opens_a_game = start[:1] == "[" or prose.is_circle(start) or prose.is_player_field(start)
        if " " in text and "%" not in start and opens_a_game:
            self._close()
            return text  # An address bar shows a link decoded.
        link, rest = urls.take_encoded(text, self._lines)
        try:
            value = urls.decoded(link, layers, line.number)
        except PatchworkError as error:
            self._keep_damaged(rstrip(link, ".\u2026"), error, kind)
            return rest
        if value not in self._links:
            self._links.update([value, link])
            self._close_for_a_link()
            for found in [_from_position(value)] if kind == "position" else _Finder(Lines(value), False).results():
                found.kind = kind
                self._ready.append(found)
        return rest

    def _packed(self, link: str, kind: str) -> None:
        if link in self._links:
            return
        try:
            record, reader = unpack_record(link)
        except PatchworkError as error:
            self._keep_damaged(link, error, kind)
            if self._current:
                self._current.ended = self._current.scanner.started
            return
        self._links.add(link)
        self._close_for_a_link()
        reader = None if kind == "game" else reader
        self._ready.append(Result(record, reader=reader, kind="game" if reader is None else "play"))

    def _close_for_a_link(self) -> None:
        candidate, following = self._current, self._lines.peek()
        if following and not following.text:
            following = self._lines.peek(1)
        if candidate and following and prose.are_moves(spaced(following.text).split()):
            candidate.fail(late_moves(following.number))
        self._close()

    def _keep_damaged(self, link: str, error: PatchworkError, kind: str) -> None:
        if len(self._damaged) == _MOST_DAMAGED:
            raise error
        self._damaged[link] = Result(error=error, kind=kind)

    def _settle(self) -> None:
        if self._previous:
            self._finish(self._previous)
            self._previous = None

    def _close(self) -> None:
        candidate, previous = self._current, self._previous
        self._current, self._adjoins = None, False
        if candidate and previous and candidate.setup_tag < 0 and not candidate.scanner.started:
            if not previous.ended or any([tags.is_known(tag[1]) for tag in candidate.tags]):
                message = "a tag follows the moves; a game's tags come first"
                previous.fail(candidate.error or fault("record_late_tag", candidate.line, message))
            candidate = None
        self._settle()
        if candidate:
            self._finish(candidate)

    def _finish(self, candidate: Candidate) -> None:
        (self._positions if candidate.lone_position else self._ready).append(_finished(candidate))

    def _nothing_found(self) -> Result:
        line = self._first
        if line is None:
            return Result(error=RecordError("record_empty", "the record is empty"))
        word = (spaced(line.text).replace(",", " ").split() or [""])[0]
        if 20 < len(word) < 1000 and sum([letter in prose.PATCHES for letter in word]) >= max(20, len(word) - 9):
            candidate = Candidate(line, "")
            candidate.add_tag(line, "Circle", word)
            return _finished(candidate)
        found = excerpt(line.text)
        message = f'a record starts with tags or with the 33 letters of the circle, not with "{found}"'
        return Result(error=fault("record_no_start", line.number, message, found=found))


def _first_key_word(text: str, links_too: bool) -> str:
    """The first circle, position, or link with no address."""
    for word in spaced(text).replace(",", " ").replace(";", " ").split():
        if len(word) >= 20:
            word = prose.bare(word)
            is_setup = prose.is_player_field(word) or (prose.is_circle(word) and "%" not in word)
            if (is_setup or (links_too and urls.is_bare_link(word))) and word in text:
                return word
    return ""


def _is_a_bullet(text: str) -> bool:
    """Before a record or a link: a list's number or sign, which can be no part of the moves above."""
    number = text.strip().rstrip(".)")
    return number.isdigit() or not (has_letters(text) or any([sign in text for sign in ".)!?"]))


def _end_of_comment(text: str) -> int:
    end = text.find("}")
    if end > 0 and text[end - 1] == "\\":
        return text.replace("\\\\", "  ").replace("\\}", "  ").find("}")
    return end


def _finished(candidate: Candidate) -> Result:
    try:
        return Result(
            candidate.record(), legacy=candidate.legacy, kind="position" if candidate.lone_position else "text"
        )
    except PatchworkError as error:
        return Result(error=error)


def _from_position(text: str) -> Result:
    try:
        return Result(Record(Setup.from_position(Position.from_text(text)), {}))
    except PatchworkError as error:
        return Result(error=error)
