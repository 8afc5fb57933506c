"""Finds our links in text, after messengers and mail programs have wrapped, escaped, redirected or decorated them."""

from game.errors import plain
from game.records import links, links_v1
from game.records.characters import rstrip, spaced
from game.records.digits import DIGITS
from game.records.lines import Lines
from game.records.record import MAX_RECORD, fault

PACKED = ("play", "game")
_KINDS = PACKED + ("record", "position")
_MARKERS = (
    ("#", "=", 0),
    ("#", "%3d", 0),
    ("%23", "%3d", 1),
    ("%23", "=", 1),
    ("%2523", "%253d", 2),
    ("-23", "-3d", 0),
    ("*", "=", 0),
)
"""What stands before and after the kind, and how many more times the rest was percent-encoded."""
_SHORTEST = 28
_MOST_PIECES = 1500
_NARROWEST, _MOST_SCRAPS = 8, 20
"""No line is wrapped as narrow as that, so many such pieces are ordinary words."""
_FILLERS = ("%0D", "%0A", "%20", "%3E", "<wbr>", "-", "=", "\\")


def find_marker(text: str) -> "tuple[int, int, str, int] | None":
    """Where the first link's marker starts and ends, its kind, and its layers of percent-encoding."""
    if "=" not in text and "%" not in text and "-3" not in text:
        return None
    lower = text.lower()
    if len(lower) != len(text):
        lower = "".join([each.lower() if each < "\x80" else each for each in text])
    found = []
    for kind in _KINDS:
        if kind in lower:
            for before, after, layers in _MARKERS:
                at = lower.find(before + kind + after)
                if at >= 0:
                    found.append((at, at + len(before + kind + after), kind, layers))
    return min(found) if found else None


def ends_in_a_marker(text: str, following: str) -> bool:
    """Whether a line was broken inside ``#play=``."""
    _, found, tail = text[-10:].rpartition("#")
    return bool(found) and "=" not in tail and (tail + following[:10]).partition("=")[0] in _KINDS


def is_bare_link(word: str) -> bool:
    return _SHORTEST <= len(word) <= links.MOST_CHARACTERS and not word.strip(DIGITS) and links.is_whole(word)


def take_packed(text: str, lines: Lines) -> "tuple[str, str]":
    """The link whose digits open the text, and the rest of its last line. If no more lines mend it, they are left."""
    first, rest = _leading_digits(spaced(text))
    link, left, taken, scraps = first, rest, 0, 0
    for _ in range(_MOST_PIECES):
        length = links.stated_length(link)
        if length and len(link) > length:
            link, left = link[:length], link[length:] + left
        if links.is_whole(link):
            for _ in range(taken):
                lines.take()
            return link, left
        if len(link) >= (length or links_v1.MOST_CHARACTERS) or scraps > _MOST_SCRAPS:
            break
        left = _without_fillers(left)
        if not left:
            line = lines.peek(taken)
            if line is None:
                break
            left, taken = spaced(line.text), taken + 1
        piece, left = _leading_digits(left)
        if left and not piece:
            break
        link += piece
        scraps += 0 < len(piece) < _NARROWEST
    return first, rest


def _leading_digits(text: str) -> "tuple[str, str]":
    rest = text.lstrip(DIGITS)
    return text[: len(text) - len(rest)], rest


def _without_fillers(text: str) -> str:
    """What a line break leaves behind when lines are joined again."""
    for _ in range(8):
        text = text.lstrip(" >")
        for filler in _FILLERS:
            if text.startswith(filler):
                text = text[len(filler) :]
    return text


def take_encoded(text: str, lines: Lines) -> "tuple[str, str]":
    """The percent-encoded run that opens the text, over as many lines as it takes, and the rest of its last line."""
    parts: list[str] = []
    rest, size = spaced(text), 0
    while True:
        word = rest.partition(" ")[0]
        for end in (">", "](", "|"):
            word = word.partition(end)[0]
        parts.append(word)
        rest, size = rest[len(word) :], size + len(word)
        line = None if rest else lines.peek()
        following = spaced(line.text) if line else rest.lstrip()
        if rest[:1].strip() or size > 3 * MAX_RECORD or not _goes_on("".join(parts[-8:]), following):
            return plain("".join(parts)), rest
        if line:
            lines.take()
        rest = following


def decoded(value: str, layers: int, number: int) -> str:
    """What `take_encoded` took, as the text that it stands for."""
    for _ in range(layers):
        value = _unquoted(value.partition("&")[0])
    value = _without_punctuation(_without_tracking(value), number)
    if "%" in value[-2:]:
        raise links.damaged()
    if "%20" not in value:
        value = value.replace("+", " ")
    if value.upper().startswith("%255B"):
        value = _unquoted(value)
    return _unquoted(value)


def _unquoted(value: str) -> str:
    """MicroPython has no ``urllib``."""
    first, *pieces = value.split("%")
    parts = [
        bytes.fromhex(each[:2]) + each[2:].encode() if _opens_in_hex(each) else b"%" + each.encode() for each in pieces
    ]
    try:
        return first + b"".join(parts).decode()
    except UnicodeError:
        raise links.damaged() from None


def _opens_in_hex(piece: str) -> bool:
    return len(piece) >= 2 and not piece[:2].strip("0123456789abcdefABCDEF")


def _goes_on(value: str, following: str) -> bool:
    word = following.partition(" ")[0]
    if not word or "://" in word or "#" in word:
        return False
    within_a_tag = value.rfind("%5B") > max(value.rfind("%5D"), value.rfind("]"))
    if not value or within_a_tag or "%" in value[-2:] or any([_opens_in_hex(piece) for piece in word.split("%")[1:]]):
        return True
    # The last letters of a link that does not end as ours do.
    letters = word.rstrip(".>)")
    ends_a_move = len(letters) <= 4 and letters.isalpha() and not letters[1:].strip("ABCDEFGHI")
    return ends_a_move and word == following and not value.endswith("%0A")


def _without_tracking(value: str) -> str:
    for end in ("&", "<", "[/", "#") + (() if "[" in value or "%5D" not in value else ("]",)):
        value = value.partition(end)[0]
    start, _, query = value.rpartition("?")
    return start if start and "=" in query else value


def _without_punctuation(value: str, number: int) -> str:
    """We write a pass as ``%2E``, but a link made by other means has it as a full stop after a space."""
    whole = rstrip(value, ".,;:!?)\"'*_`~\u2026\u201d\u2019\u00bb\u3002")
    tail = value[len(whole) :]
    if whole.endswith("]") and whole.count("]") > whole.count("["):
        return _without_punctuation(whole[:-1], number)
    if "\u2026" in tail or "..." in tail:
        if not whole.endswith("%0A"):
            raise links.damaged()
        return whole
    if tail.startswith(".") and "%2E" not in whole.upper():
        if whole.endswith(("%20", "+", "%0A%0A")):
            whole, tail = whole + ".", tail[1:]
        elif whole.endswith("%0A") and "%0A." in whole:
            raise fault("record_full_stop", number, "the link's last full stop may be a pass, or only end the sentence")
    marks = tail[: len(tail) - len(tail.lstrip("!?"))]
    return (
        whole
        + (marks if len(marks) < 3 and ")" in tail else "")
        + ")" * min(tail.count(")"), whole.count("(") - whole.count(")"))
    )
