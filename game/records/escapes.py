"""Undoes the escaping that addresses, mail, web pages and programs put on text."""

from game.records.encoding import decode

_HEX = "0123456789abcdefABCDEF"
_ENTITIES = {
    "quot": '"', "amp": "&", "lt": "<", "gt": ">", "apos": "'", "nbsp": " ", "ldquo": "\u201c", "rdquo": "\u201d",
    "bdquo": "\u201e", "lsquo": "\u2018", "rsquo": "\u2019", "laquo": "\u00ab", "raquo": "\u00bb", "hellip": "...",
    "lsqb": "[", "rsqb": "]", "lbrack": "[", "rbrack": "]", "shy": "", "num": "#", "equals": "=",
}  # fmt: skip
_BREAKS = ("br", "p", "div", "pre", "li", "tr", "blockquote", "body", "h1", "h2", "h3", "title")
_BACKSLASHED = {"n": "\n", "r": "", "t": " "}


def is_hex(text: str, width: int) -> bool:
    return len(text) == width and not text.strip(_HEX)


def from_hex_pairs(text: str, sign: str) -> "tuple[str, bool]":
    """``%20`` or ``=20`` as the byte, and whether a code page had to be guessed. A stray sign stays."""
    pieces = text.split(sign)
    parts = [pieces[0].encode()]
    for piece in pieces[1:]:
        parts.append(
            bytes([int(piece[:2], 16)]) + piece[2:].encode() if is_hex(piece[:2], 2) else (sign + piece).encode()
        )
    return decode(b"".join(parts))


def from_entities(text: str) -> str:
    pieces = text.split("&")
    parts = [pieces[0]]
    for piece in pieces[1:]:
        name, end, rest = piece.partition(";")
        found = _entity(name) if end and len(name) < 10 else None
        parts.append("&" + piece if found is None else found + rest)
    return "".join(parts)


def _entity(name: str) -> "str | None":
    if name[:2] in ("#x", "#X") and name[2:] and not name[2:].strip(_HEX):
        return _character(int(name[2:], 16))
    if name[:1] == "#" and name[1:] and not name[1:].strip("0123456789"):
        return _character(int(name[1:]))
    return _ENTITIES.get(name)


def _character(code: int) -> str:
    return "\ufffd" if code > 0x10FFFF or 0xD800 <= code < 0xE000 else chr(code)


def from_html(text: str) -> str:
    """What a browser would show, and the addresses that it links to."""
    pieces = text.split("<")
    parts = [pieces[0]]
    for piece in pieces[1:]:
        inside, end, rest = piece.partition(">")
        name = (inside.strip("/").split() or [""])[0].lower()
        if not end or not name.rstrip("123456").isalpha():
            parts.append("<" + piece)
        elif name == "a" and "href=" in inside:
            parts.append(" " + inside.partition("href=")[2] + " " + rest)
        else:
            parts.append("\n" + rest if name in _BREAKS else " " + rest if name == "td" else rest)
    return from_entities("".join(parts))


def from_backslashes(text: str) -> str:
    """A string in JSON or in a program, or Markdown's escaped brackets."""
    halves = []
    for half in text.split("\\\\"):
        pieces = half.split("\\")
        parts, lead = [pieces[0]], 0
        for piece in pieces[1:]:
            if piece[:1] == "u" and is_hex(piece[1:5], 4):
                code = int(piece[1:5], 16)
                if lead and 0xDC00 <= code < 0xE000:
                    code = 0x10000 + ((lead - 0xD800) << 10) + code - 0xDC00
                lead = code if 0xD800 <= code < 0xDC00 else 0
                parts.append(("" if lead else _character(code)) + piece[5:])
            else:
                parts.append(_BACKSLASHED.get(piece[:1], piece[:1]) + piece[1:])
        halves.append("".join(parts))
    return "\\".join(halves)


def without_colours(text: str) -> str:
    """As a terminal's log holds them."""
    first, *pieces = text.split("\x1b[")
    rests = [piece.lstrip("0123456789;") for piece in pieces]
    return first + "".join([rest[1:] if rest[:1] in ("m", "K") else "\x1b[" + rest for rest in rests])
