"""The lines of a message, freed of what carried them: its encoding, a web page, a mail's quoting, a chat's stamps."""

from game.records import escapes
from game.records.building import too_long
from game.records.characters import SPACES, lstrip, rstrip, spaced, strip
from game.records.encoding import rows
from game.records.mail import without_mime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.records.mail import Rows

_LEAST_LINE = 10
"""A shorter line costs as much to look at."""
_QUOTING = ">|+\u2502"
_FORUM_TAGS = ("code", "quote", "spoiler", "b", "i", "pre", "url")
_PAGE_SIGNS = ("<html", "<body", "<div", "<pre", "<code", "<p>", "<p ", "<br", "<span", "<a href", "<wbr")


class Line:
    """``depth`` counts a mail's quote marks, and ``sender`` is the name after a chat's time stamp."""

    def __init__(self, number: int, row: str, legacy: bool) -> None:
        self.number, self.legacy, self.raw = number, legacy, row
        row = escapes.without_colours(row)
        text = lstrip(row, SPACES + _QUOTING)
        self.depth = sum([row[: len(row) - len(text)].count(mark) for mark in _QUOTING])
        self.sender, text = _without_stamp(rstrip(text, SPACES))
        self.text = strip(_without_forum_tags(text), SPACES)


class Lines:
    """Gives one line at a time, and lets the next few be seen."""

    def __init__(self, data: "str | bytes") -> None:
        self._rows = _unwrapped(without_mime(rows(data)))
        self._ahead: list[Line] = []
        self._count = 0
        self._allowed = 0

    def allow(self, characters: int) -> None:
        """Past so many more, it raises `record_too_long`."""
        self._allowed = characters

    def peek(self, index: int = 0) -> "Line | None":
        while len(self._ahead) <= index:
            for row, legacy in self._rows:
                self._count += 1
                self._allowed -= max(len(row), _LEAST_LINE)
                if self._allowed < 0:
                    raise too_long()
                self._ahead.append(Line(self._count, row, legacy))
                break
            else:
                return None
        return self._ahead[index]

    def take(self) -> "Line | None":
        return self._ahead.pop(0) if self.peek() else None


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


def _unwrapped(given: "Rows") -> "Rows":
    """Whatever is done to a message is done to its first tag, so that tag shows what to undo.

    Deciding there, and only there, leaves a name such as ``<b>&amp;`` in a plain record as it is.
    """
    html = False
    for row, legacy in given:
        lower = row.lower()
        before, after = _round_the_set_up(lower)
        if after is None:
            page = any([sign in lower for sign in _PAGE_SIGNS]) and not lstrip(row, SPACES + _QUOTING).startswith("[")
            html = html or page
            yield from _undone(row, legacy, "html" if page else "")
            continue
        kind = _escaping(before, after, html)
        yield from _undone(row, legacy, kind)
        for row, legacy in given:
            if kind:
                yield from _undone(row, legacy, kind)
            else:
                yield row, legacy


def _round_the_set_up(lower: str) -> "tuple[str, str | None]":
    for name in ("[circle", "[position", "&#91;circle", "&#91;position"):
        before, found, after = lower.partition(name)
        if found:
            return before, lstrip(after, SPACES)
    return lower, None


def _escaping(before: str, after: str, html: bool) -> str:
    following = after.partition("]")[2].lstrip()
    if before.endswith("\\") or after.startswith("\\") or following.startswith(("\\n", "\\r")):
        return "backslashes"
    if after.startswith('""'):
        return "doubled"
    if html or following.startswith("<") or any([sign in before.partition("[")[0] for sign in _PAGE_SIGNS]):
        return "html"
    return "entities" if after.startswith("&") or "&gt;" in before.partition("[")[0] else ""


def _undone(row: str, legacy: bool, kind: str) -> "Rows":
    if kind == "backslashes":
        row = escapes.from_backslashes(row)
    elif kind == "doubled":
        row = row.replace('""', '"')
    elif kind == "html":
        row = escapes.from_html(row).rstrip("\n")
    elif kind == "entities":
        row = escapes.from_entities(row)
    for part in row.split("\n"):
        yield part, legacy
