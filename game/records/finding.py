"""The one reader: finds each record or link in whatever surrounds it."""

from game.errors import PatchworkError, wrong_argument
from game.game import Game
from game.records import addresses, prose, tags
from game.records.building import MAX_RECORD, MAX_TAGS, RecordError, fault, too_long
from game.records.characters import SPACES, excerpt, has_letters, lstrip, rstrip, spaced
from game.records.draft import Draft, late_moves
from game.records.lines import Line, Lines
from game.records.links import unpack
from game.records.scanner import doubtful_stop
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

MAX_FILE = 20_000_000
MOST_BETWEEN = 1_000_000
"""Characters from one game's end to the next's, so that a large file of something else is refused quickly."""
_MOST_DAMAGED = 200
_MOST_WORK = 20_000_000
"""On one line, each tag, comment or link costs a look at all that follows it."""
_MOST_TAG_LINES = 80


class Found:
    """A ``game``, or the ``error`` that it has.

    ``reader`` is the seat that a ``#play=`` link is for. ``legacy`` says that names may be wrong, because an old code
    page had to be guessed. ``kind`` is ``text``, or the link's: ``play``, ``game``, ``record`` or ``position``.
    """

    def __init__(
        self,
        game: "Game | None" = None,
        error: "PatchworkError | None" = None,
        reader: "int | None" = None,
        legacy: bool = False,
        kind: str = "text",
    ) -> None:
        self.game, self.error, self.reader, self.legacy, self.kind = game, error, reader, legacy, kind

    def take(self) -> Game:
        """The game. Raises the error if there is none."""
        if self.game is None:
            raise self.error or AssertionError
        return self.game


def find_games(data: "str | bytes") -> "Iterator[Found]":
    """Each game in turn, read only when it is asked for. There is always at least one result."""
    if not isinstance(data, (str, bytes, bytearray, memoryview)):
        raise wrong_argument("the record", "text or bytes", data)
    if len(data) > MAX_FILE:
        error = RecordError("record_file_too_long", f"a file can be at most {MAX_FILE} bytes long", limit=MAX_FILE)
        return iter([Found(error=error)])
    return _Finder(data if isinstance(data, str) else bytes(data), True).games()


class _Finder:
    def __init__(self, data: "str | bytes", follows_links: bool) -> None:
        self._lines = Lines(data)
        self._lines.allow(MOST_BETWEEN)
        self._follows_links = follows_links
        self._ready: list[Found] = []
        self._draft: Draft | None = None
        self._previous: Draft | None = None
        """Waits until the tags after it prove to be another game's."""
        self._adjoins = False
        self._first: Line | None = None
        self._early: RecordError | None = None
        self._links: set[str] = set()
        self._damaged: dict[str, Found] = {}

    def games(self) -> "Iterator[Found]":
        count = 0
        more = True
        while more:
            more = self._step()
            if self._ready:
                count += len(self._ready)
                self._lines.allow(MOST_BETWEEN)
            yield from self._ready
            self._ready = []
        # A messenger shows a shortened link beside the whole one.
        starts = {link[:length] for length in {len(link) for link in self._damaged} for link in self._links}
        for link, found in self._damaged.items():
            if link not in starts:
                count += 1
                yield found
        if not count:
            yield self._nothing_found()

    def _step(self) -> bool:
        """False at the end, or at a fault that nothing can be read past."""
        try:
            line = self._lines.take()
            if line:
                self._read(line)
                return True
        except PatchworkError as error:
            if self._draft and not self._draft.ended:
                self._draft.fail(error)
            else:
                self._close()
                self._ready.append(Found(error=error))
        self._close()
        return False

    def _read(self, line: Line) -> None:
        text = line.text
        if not text or (text.startswith(("```", "~~~")) and not text.lstrip("`~").strip("abcdefghijklmnopqrstuvwxyz")):
            return self._gap()
        if len(text) > 3 * MAX_RECORD:
            raise too_long()
        self._first = self._first or line
        following = self._lines.peek() if "#" in text[-10:] else None
        if following and addresses.ends_in_a_marker(text, following.text):
            text += following.text
            self._lines.take()
        work = 0
        while text:
            if work > _MOST_WORK:
                raise too_long()
            first, work = not work, work + max(len(text), tags.LONGEST_TAG)
            text = lstrip(self._read_piece(line, text, first), SPACES)
        return None

    def _read_piece(self, line: Line, text: str, own_line: bool) -> str:
        """Reads up to the end of the next tag, link, circle or comment, and gives the rest."""
        draft = self._draft
        commenting = draft is not None and not draft.ended
        ahead = text.partition("{")[0] if commenting else text
        tag = tags.find_tag(ahead)
        ahead = ahead if tag < 0 else ahead[:tag]
        marker = addresses.find_marker(ahead) if self._follows_links else None
        word = _telling_word(ahead[: marker[0]] if marker else ahead, self._follows_links)
        if word:
            before, _, rest = text.partition(word)
            self._words(line, before, own_line, True)
            if prose.is_circle(word) and not addresses.is_bare_link(word):
                return self._circle(line, before, word, rest)
            self._packed(word, "")
            return rest
        if marker:
            self._words(line, ahead[: marker[0]].rpartition(" ")[0], own_line, True)
            return self._link(line, text[marker[1] :], marker[2], marker[3])
        self._words(line, ahead, own_line, tag >= 0)
        if tag >= 0:
            return self._tag(line, ahead, text[tag:])
        if draft and not draft.ended and ahead != text:
            return self._comment(draft, line, text[len(ahead) + 1 :])
        return text[len(ahead) :]

    def _words(self, line: Line, text: str, own_line: bool, before_more: bool) -> None:
        draft = self._draft
        if not text:
            return
        if draft is None:
            if tags.lost_its_bracket(text):
                self._early = self._early or tags.bad_tag(line.number, text)
            elif prose.are_moves(spaced(text).split()):
                self._early = self._early or fault("record_early_moves", line.number, "the moves must follow the tags")
        elif text.startswith("[") and not (draft.scanner.started or draft.after_gap or draft.bare):
            draft.fail(tags.bad_tag(line.number, text))
        elif not (before_more and _is_a_bullet(text)):
            draft.add_words(line, text, own_line, before_more)

    def _gap(self) -> None:
        draft = self._draft
        if draft:
            if self._adjoins and draft.set_up < 0 and any([tags.is_known(tag[1]) for tag in draft.tags]):
                return self._close()
            draft.after_gap, draft.gap = True, len(draft.tags)
        return None

    def _begin(self, line: Line, label: str) -> Draft:
        previous = self._draft
        self._draft = None
        if previous and previous.set_up < 0:
            self._draft = previous
            self._close()
        else:
            self._settle()
            self._previous = previous
        self._adjoins = previous is not None and not previous.after_gap and not previous.ended
        self._draft = Draft(line, spaced(label))
        if self._early:
            self._draft.fail(self._early)
            self._early = None
        return self._draft

    def _tag(self, line: Line, label: str, text: str) -> str:
        tag = self._whole_tag(text)
        draft = self._draft
        if draft and draft.bare and not draft.scanner.started:
            draft = self._draft = None  # A circle alone above the tags is a title.
        if draft is None or draft.scanner.started or (draft.error and draft.after_gap and draft.set_up >= 0):
            draft = self._begin(line, label)
        if tag is None:
            draft.fail(tags.bad_tag(line.number, text))
            if tags.is_set_up(spaced(text[1:12]).strip().partition(" ")[0]):
                draft.add_tag(line, "Circle", "")
            return ""
        name, value, rest = tag
        if tags.is_set_up(name):
            draft = self._with_room_for_a_set_up(draft, line, name, value)
            self._settle()
        draft.add_tag(line, name, value)
        if len(draft.tags) == MAX_TAGS and draft.error:
            return ""
        return lstrip(rest, SPACES + ",;")

    def _with_room_for_a_set_up(self, draft: Draft, line: Line, name: str, value: str) -> Draft:
        """A second set-up starts another game, if the tags before it can be those of a whole game with no moves."""
        at = draft.set_up
        if at < 0:
            return draft
        if draft.gap is not None and draft.gap > at:
            split = draft.gap
        elif at == 0 and len(draft.tags) > 1 and draft.tags[0][1] == name and draft.tags[0][2] != value:
            split = len(draft.tags)
        else:
            return draft
        following = self._begin(line, "")
        draft.tags, following.tags = draft.tags[:split], draft.tags[split:]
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

    def _circle(self, line: Line, label: str, circle: str, rest: str) -> str:
        draft = self._draft
        if draft is None or draft.set_up >= 0 or draft.scanner.started:
            draft = self._begin(line, label)
            draft.bare = True
        if lstrip(rest, tags.QUOTES).startswith("]") and "[" not in label:
            draft.fail(tags.bad_tag(line.number, label + circle + rest))
            draft.bare = False
        self._settle()
        draft.add_tag(line, "Circle", circle)
        if rest.partition(" ")[0] == ".":
            draft.fail(doubtful_stop(line.number))
        return rest.lstrip(":")

    def _comment(self, draft: Draft, first: Line, text: str) -> str:
        parts: list[str] = []
        size = 0
        while True:
            end = _end_of_comment(text)
            if end >= 0:
                draft.add_comment(first, " ".join(parts + [text[:end]]))
                return text[end + 1 :]
            parts.append(text)
            size += len(text) + 1
            line = self._lines.peek()
            if line is None or size > MAX_RECORD or line.text.startswith(('[Circle "', '[Position "')):
                draft.fail(fault("record_open_comment", first.number, "a comment opens with { and is never closed"))
                draft.ended = True
                return ""
            self._lines.take()
            draft.legacy = draft.legacy or line.legacy
            text = line.text if first.depth else line.raw

    def _link(self, line: Line, text: str, kind: str, layers: int) -> str:
        if kind in addresses.PACKED:
            link, rest = addresses.take_packed(text, self._lines)
            self._packed(link, kind)
            return rest
        start = text.partition(" ")[0]
        if kind == "record" and " " in text and "%" not in start and (start[:1] == "[" or prose.is_circle(start)):
            self._close()
            return text  # An address bar shows a link decoded.
        link, rest = addresses.take_encoded(text, self._lines)
        try:
            value = addresses.decoded(link, layers, line.number)
        except PatchworkError as error:
            self._keep_damaged(rstrip(link, ".\u2026"), error, kind)
            return rest
        if value not in self._links:
            self._links.update([value, link])
            self._close_for_a_link()
            for found in [_from_position(value)] if kind == "position" else _Finder(value, False).games():
                found.kind = kind
                self._ready.append(found)
        return rest

    def _packed(self, link: str, kind: str) -> None:
        if link in self._links:
            return
        try:
            game, reader = unpack(link)
        except PatchworkError as error:
            self._keep_damaged(link, error, kind)
            if self._draft:
                self._draft.ended = self._draft.scanner.started
            return
        self._links.add(link)
        self._close_for_a_link()
        reader = None if kind == "game" else reader
        self._ready.append(Found(game, reader=reader, kind="game" if reader is None else "play"))

    def _close_for_a_link(self) -> None:
        draft, following = self._draft, self._lines.peek()
        if following and not following.text:
            following = self._lines.peek(1)
        if draft and following and prose.are_moves(spaced(following.text).split()):
            draft.fail(late_moves(following.number))
        self._close()

    def _keep_damaged(self, link: str, error: PatchworkError, kind: str) -> None:
        if len(self._damaged) == _MOST_DAMAGED:
            raise error
        self._damaged[link] = Found(error=error, kind=kind)

    def _settle(self) -> None:
        if self._previous:
            self._ready.append(_finished(self._previous))
            self._previous = None

    def _close(self) -> None:
        draft, previous = self._draft, self._previous
        self._draft, self._adjoins = None, False
        if draft and previous and draft.set_up < 0 and not draft.scanner.started:
            if not previous.ended or any([tags.is_known(tag[1]) for tag in draft.tags]):
                message = "a tag follows the moves; a game's tags come first"
                previous.fail(draft.error or fault("record_late_tag", draft.line, message))
            draft = None
        self._settle()
        if draft:
            self._ready.append(_finished(draft))

    def _nothing_found(self) -> Found:
        line = self._first
        if line is None:
            return Found(error=RecordError("record_empty", "the record is empty"))
        word = (spaced(line.text).replace(",", " ").split() or [""])[0]
        if 20 < len(word) < 1000 and sum([letter in prose.PATCHES for letter in word]) >= max(20, len(word) - 9):
            draft = Draft(line, "")
            draft.add_tag(line, "Circle", word)
            return _finished(draft)
        found = excerpt(line.text)
        message = f'a record starts with tags or with the 33 letters of the circle, not with "{found}"'
        return Found(error=fault("record_no_start", line.number, message, found=found))


def _telling_word(text: str, links_too: bool) -> str:
    """The first circle, or link with no address."""
    for word in spaced(text).replace(",", " ").replace(";", " ").split():
        if len(word) >= 28:
            word = prose.bare(word)
            if (
                (prose.is_circle(word) and "%" not in word) or (links_too and addresses.is_bare_link(word))
            ) and word in text:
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


def _finished(draft: Draft) -> Found:
    try:
        return Found(draft.game(), legacy=draft.legacy)
    except PatchworkError as error:
        return Found(error=error)


def _from_position(text: str) -> Found:
    try:
        return Found(Game.from_position(Position.from_text(text)))
    except PatchworkError as error:
        return Found(error=error)
