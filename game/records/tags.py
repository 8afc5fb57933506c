"""Finds and reads tags as people type them and as editors change them."""

from game.errors import RecordError
from game.records.characters import SPACES, excerpt, spaced, strip
from game.records.record import KNOWN_TAGS, MAX_TAG_NAME, MAX_VALUE, fault, is_tag_name

_CURLY = "\u201c\u201d\u201e\u201f\u00ab\u00bb\u2033\uff02"
_SINGLE = "'\u2018\u2019\u201a"
QUOTES = '"' + _CURLY + _SINGLE
_KNOWN = [name.lower() for name in KNOWN_TAGS]
LONGEST_TAG = MAX_TAG_NAME + 2 * MAX_VALUE + 100


def is_known(name: str) -> bool:
    return name.lower() in _KNOWN


def is_setup(name: str) -> bool:
    return name.lower() in ("circle", "position")


def find_tag(text: str) -> int:
    """Where the first tag opens, or -1. `[Leather 26]` is a broken tag, and must not be passed over as a title is."""
    pieces = text.split("[")
    at = len(pieces[0])
    for piece in pieces[1:]:
        if _opens_a_tag(spaced(piece[: MAX_TAG_NAME + 20]), at == 0):
            return at
        at += 1 + len(piece)
    return -1


def _opens_a_tag(inside: str, first: bool) -> bool:
    inside, closed, _ = inside.partition("]")
    words = inside.replace('"', ' "').replace("\u201c", ' "').split()
    if not words:
        return False
    name = words[0].rstrip(":=")
    if len(words) == 1:
        return is_known(name) and not closed
    if words[1][0] in QUOTES:
        return is_known(name) or first or (name[:1].isupper() and is_tag_name(name))
    return is_known(name) and (first or words[1] in ("20", "26", "0", "1"))


def lost_its_bracket(text: str) -> bool:
    """``Leather "26"]``, or ``Leather: 26``"""
    words = spaced(text).split()
    named = bool(words) and is_known(words[0].rstrip(":="))
    if len(words) > 1 and words[-1][-2:-1] in QUOTES and text.endswith("]") and len(words[-1]) > 2:
        return named or words[1][0] in QUOTES
    return named and (text.endswith("]") or strip("".join(words[1:]), QUOTES + ",.:") in ("20", "26"))


def bad_tag(number: int, text: str) -> RecordError:
    found = excerpt(text)
    return fault("record_bad_tag", number, f'{found} is not a tag of the form [Name "value"]', found=found)


def read_tag(text: str) -> "tuple[str, str, str] | None":
    """The name and value of the tag that opens the text, and the text after it."""
    line = list(text[:LONGEST_TAG])  # Indexing a string takes linear time on MicroPython.
    start = at = _skip(line, 1)
    while at < len(line) and line[at] not in SPACES and line[at] not in QUOTES:
        at += 1
    name = "".join(line[start:at]).rstrip(":=")
    at = _skip(line, at)
    if at == len(line) or not is_tag_name(name):
        return None
    if line[at] == '"':
        # Curly quotes between straight ones belong to the value, unless no straight one closes it.
        found = _read_value(line, at + 1, '"') or _read_value(line, at + 1, _CURLY)
    elif line[at] in _CURLY:
        found = _read_value(line, at + 1, '"' + _CURLY)
    elif line[at] in _SINGLE:
        found = _read_value(line, at + 1, _SINGLE)
    else:
        return None
    return (name, found[0], text[found[1] :]) if found else None


def _skip(line: "list[str]", at: int) -> int:
    while at < len(line) and line[at] in SPACES:
        at += 1
    return at


def _read_value(line: "list[str]", at: int, closers: str) -> "tuple[str, int] | None":
    value = []
    while at < len(line):
        character = line[at]
        at += 1
        if character == "\\" and at < len(line) and (line[at] in '"\\' or line[at] in closers):
            value.append('"' if line[at] in _CURLY else line[at])
            at += 1
            continue
        if character in closers:
            end = _skip(line, at)
            if end < len(line) and line[end] == "]":
                return "".join(value), end + 1
        if character == '"' and closers != _SINGLE:
            return None
        value.append(character)
    return None
