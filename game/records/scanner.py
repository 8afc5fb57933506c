"""Finds the tags and the moves in a record as people really bring it: typed, pasted, mailed or saved by Notepad.

It forgives whatever has one meaning and refuses the rest, since a misread record is often still a legal game.
Lines are handled as lists of characters, because indexing a string takes linear time on MicroPython.
"""

from game.records.encoding import decode
from game.records.record import KNOWN_TAGS, RecordError, is_tag_name, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.records.record import Moves, Tags

_PATCHES = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefgh"
_ALPHABETS = (_PATCHES, "ABCDEFGHIabcdefghi", "ABCDEFGHIabcdefghi", "ABCDEFGHabcdefgh")
_PARTS = (
    ("patch", "a patch (A-Z or a-h)"),
    ("column", "a column (A-I)"),
    ("row", "a row (A-I)"),
    ("orientation", "an orientation (A-H)"),
)
_DIGITS = "0123456789"
_CURLY = "\u201c\u201d\u201e\u201f\u00ab\u00bb\u2033\uff02"
_SINGLE = "'\u2018\u2019\u201a"
_SPACES = set(
    " \t\v\f\x1a\u0085\u00a0\u00ad\u1680\u2028\u2029\u202f\u205f\u2060\u3000\ufeff"
    "\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u200b\u200c\u200d\u200e\u200f"
)


def scan(data: "str | bytes") -> "tuple[Tags, Moves]":
    text = data if isinstance(data, str) else decode(bytes(data))
    rows = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    # A chat program's code fence is no part of the record inside it.
    lines = [(index + 1, list(row)) for index, row in enumerate(rows) if row and row.strip() != "```"]
    lines = [(number, line[_skip(line, 0) :]) for number, line in lines if _skip(line, 0) < len(line)]
    if not lines:
        raise RecordError("record_empty", "the record is empty")
    for index, (_, line) in enumerate(lines):
        if _opens_a_tag(line):
            _check_titles(lines[:index])
            tags, rest = _scan_tags(lines[index:])
            return tags, _scan_moves(rest)
    return _scan_bare(lines)


def _skip(line: "list[str]", at: int) -> int:
    while at < len(line) and line[at] in _SPACES:
        at += 1
    return at


def _excerpt(line: "list[str]") -> str:
    return plain("".join(line[:40])).strip() + ("..." if len(line) > 40 else "")


def _first_word(line: "list[str]") -> str:
    end = 0
    while end < len(line) and line[end] not in _SPACES and line[end] not in ",;":
        end += 1
    return "".join(line[:end])


def _names_a_tag(line: "list[str]") -> bool:
    word = _first_word(line).rstrip(":=]").lower()
    return any(word == name.lower() for name in KNOWN_TAGS)


def _opens_a_tag(line: "list[str]") -> bool:
    """Tells `[Leather 26]`, a broken tag that must not be passed over, from `[Draft] Our game`, a title."""
    if line[0] != "[":
        return False
    inside = line[_skip(line, 1) : line.index("]") if "]" in line else len(line)]
    if any(character == '"' or character in _CURLY for character in inside):
        return True
    return _names_a_tag(inside)


def _check_titles(lines: "list[tuple[int, list[str]]]") -> None:
    for number, line in lines:
        words = "".join(line).replace("\u00a0", " ").split()
        value = "".join(words[1:]).strip('"]' + _CURLY)
        if _names_a_tag(line) and (line[-1] == "]" or value in ("20", "26")):
            raise _bad_tag(number, line)
        if any(len(word) == 4 for word in words) and all(_is_written_move(word) for word in words):
            raise RecordError("record_early_moves", f"line {number}: the moves must follow the tags", line=number)


def _is_written_move(word: str) -> bool:
    return word == "." or (len(word) == 4 and word[0] in _PATCHES and not word[1:].strip("ABCDEFGHI"))


def _bad_tag(number: int, line: "list[str]") -> RecordError:
    found = _excerpt(line)
    message = f'line {number}: {found} is not a tag of the form [Name "value"]'
    return RecordError("record_bad_tag", message, line=number, found=found)


def _scan_tags(lines: "list[tuple[int, list[str]]]") -> "tuple[Tags, list[tuple[int, list[str]]]]":
    """The tags that open the lines, and the lines that are left."""
    tags = []
    for index, (number, line) in enumerate(lines):
        at = 0
        while at < len(line) and line[at] == "[":
            tag = _scan_tag(line, at)
            if tag is None:
                raise _bad_tag(number, line[at:])
            name, value, at = tag
            tags.append((number, name, value))
            while at < len(line) and (line[at] in _SPACES or line[at] in ",;"):
                at += 1
        if at < len(line):
            return tags, [(number, line[at:])] + lines[index + 1 :]
    return tags, []


def _scan_tag(line: "list[str]", at: int) -> "tuple[str, str, int] | None":
    """The name and value of the tag whose bracket is at `at`, and where it ends."""
    start = at = _skip(line, at + 1)
    while at < len(line) and line[at] not in _SPACES and line[at] not in '"' + _CURLY + _SINGLE:
        at += 1
    name = "".join(line[start:at]).rstrip(":=")
    at = _skip(line, at)
    if at == len(line) or not is_tag_name(name):
        return None
    if line[at] == '"':
        # Curly quotes between straight ones belong to the value, unless no straight one closes it.
        found = _scan_value(line, at + 1, '"') or _scan_value(line, at + 1, _CURLY)
    elif line[at] in _CURLY:
        found = _scan_value(line, at + 1, '"' + _CURLY)
    elif line[at] in _SINGLE:
        found = _scan_value(line, at + 1, _SINGLE)
    else:
        return None
    return (name, found[0], found[1]) if found else None


def _scan_value(line: "list[str]", at: int, closers: str) -> "tuple[str, int] | None":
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


def _scan_bare(lines: "list[tuple[int, list[str]]]") -> "tuple[Tags, Moves]":
    """The circle, white space, the moves. Lines above a whole circle are a title."""
    words = [_first_word(line) for _, line in lines]
    whole = [index for index, word in enumerate(words) if len(word) == 33 and not word.strip(_PATCHES)]
    start = whole[0] if whole else 0
    _check_titles(lines[:start])
    (number, line), circle = lines[start], words[start]
    if not 20 < len(circle) < 1000 or sum(letter in _PATCHES for letter in circle) < 20:
        found = _excerpt(line)
        message = f'line {number}: a record starts with tags or with the 33 letters of the circle, not with "{found}"'
        raise RecordError("record_no_start", message, line=number, found=found)
    return [(number, "Circle", circle)], _scan_moves([(number, line[len(circle) :])] + lines[start + 1 :])


def _scan_moves(lines: "list[tuple[int, list[str]]]") -> "Moves":
    """White space means nothing here, even inside a move, except that it parts a number from a full stop."""
    moves: Moves = []
    letters = ""
    begun = 0
    for number, written in lines:
        line = list("".join(written).replace("\u2026", "..."))
        at = 0
        while at < len(line):
            character = line[at]
            at += 1
            if character in _SPACES:
                continue
            if character in _ALPHABETS[len(letters)]:
                begun = begun if letters else number
                letters += character.upper() if letters else character
                if len(letters) == 4:
                    moves.append((begun, letters))
                    letters = ""
            elif letters and character in ".,;[" + _DIGITS:
                raise _cut_short(len(moves) + 1, begun, letters)
            elif character == ".":
                moves.append((number, "."))
            elif character in _DIGITS:
                at = _pass_number(line, at - 1, number, len(moves) + 1)
            elif character == "[" and _opens_a_tag(line[at - 1 :]):
                message = f"line {number}: a tag follows the moves; a record holds one game, with its tags first"
                raise RecordError("record_late_tag", message, line=number)
            elif character not in ",;":
                raise _bad_letter(len(moves) + 1, number, letters, character)
    if letters:
        raise _cut_short(len(moves) + 1, begun, letters)
    return moves


def _pass_number(line: "list[str]", start: int, line_number: int, count: int) -> int:
    """Checks the move number at `start`, and says where it ends."""
    at = start
    while at < len(line) and line[at] in _DIGITS:
        at += 1
    found = "".join(line[start:at])
    if found.lstrip("0") != str(count):
        found = found[:20]
        message = f"move {count} (line {line_number}) is numbered {found}; every move counts, passes and leather too"
        raise RecordError("record_move_number", message, number=count, line=line_number, found=found)
    return at + 1 if at < len(line) and line[at] in ".)" else at


def _cut_short(number: int, line: int, letters: str) -> RecordError:
    message = f"move {number} ({letters}, line {line}) is cut short; a move is a full stop or four letters"
    return RecordError("record_short_move", message, number=number, line=line, found=letters)


def _bad_letter(number: int, line: int, letters: str, character: str) -> RecordError:
    part, wanted = _PARTS[len(letters)]
    # The code point tells a Cyrillic letter from the Latin one that it looks like.
    found = character if " " < character <= "~" else f"U+{ord(character):04X}"
    message = f'move {number} (line {line}): "{found}" is not {wanted}'
    return RecordError("record_bad_" + part, message, number=number, line=line, found=found)
