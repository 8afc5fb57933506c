"""Spaces of every kind, and stripping that is safe on MicroPython, whose own compares bytes and not characters."""

from game.compat import MICROPYTHON
from game.errors import plain

_BLANKS = "\t\v\f\x1a\u0085\u00a0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_UNSEEN = "\u00ad\u2060\ufeff\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
SPACES = " " + _BLANKS + _UNSEEN


def lstrip(text: str, unwanted: str) -> str:
    if not MICROPYTHON:
        return text.lstrip(unwanted)
    count = 0
    for character in text:
        if character not in unwanted:
            break
        count += 1
    return text[count:] if count else text


def rstrip(text: str, unwanted: str) -> str:
    if not MICROPYTHON:
        return text.rstrip(unwanted)
    if text[-1:] not in unwanted:
        return text
    characters = list(text)
    while characters and characters[-1] in unwanted:
        characters.pop()
    return "".join(characters)


def strip(text: str, unwanted: str) -> str:
    return rstrip(lstrip(text, unwanted), unwanted)


def has_letters(text: str) -> bool:
    """MicroPython's ``isalpha`` knows only ASCII."""
    return any([each.isalpha() if each < "\x80" else "\u00c0" <= each < "\u2000" for each in text])


def spaced(text: str) -> str:
    """With every kind of space as the plain one, and nothing that cannot be seen."""
    if not text or (min(text) >= " " and max(text) <= "~"):
        return text
    return "".join([" " if each in _BLANKS else each for each in text if each not in _UNSEEN])


def excerpt(text: str) -> str:
    return plain(text[:40]).strip() + ("..." if len(text) > 40 else "")
