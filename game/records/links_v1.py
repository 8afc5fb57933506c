"""Reads version 1 of links."""

from game.records.digits import Digits
from game.records.fingerprint import fingerprint
from game.records.record import Record, add_move, build
from game.rules.move import PASS, Move
from game.rules.patches import LEATHER, LETTERS, ORIENTATIONS

MOST_CHARACTERS = 2000
_PATCHES = LETTERS + LEATHER
_PASS = 255
_CHECK = 6


def is_whole(text: str) -> bool:
    return len(text) <= MOST_CHARACTERS and fingerprint(text[1:-_CHECK])[-_CHECK:] == text[-_CHECK:]


def read(text: str) -> tuple[Record, int]:
    """Raises ValueError or IndexError if the link makes no sense."""
    digits = text[1:-_CHECK]
    data = Digits(digits).fixed(len(digits)).to_bytes(len(digits), "big").lstrip(b"\0")
    flags, at, tags = data[0], 1, []
    for name in ("Id", "First", "Second"):
        if data[at]:
            tags.append((0, name, data[at + 1 : at + 1 + data[at]].decode()))
        elif name == "Id":
            raise ValueError
        at += 1 + data[at]
    tags += [(0, "Circle", data[at : at + 33].decode()), (0, "Leather", "26" if flags & 2 else "20")]
    if flags & 12:
        tags.append((0, "Resigned", str((flags >> 2 & 3) - 1)))
    return build(tags, lambda record: _play(record, data[at + 33 :])), flags & 1


def _play(record: Record, data: bytes) -> None:
    at = 0
    while at < len(data):
        if data[at] == _PASS:
            add_move(record, PASS)
        else:
            code = data[at] << 8 | data[at + 1]
            add_move(record, Move(_PATCHES[code // 648], code // 72 % 9, code // 8 % 9, ORIENTATIONS[code % 8]))
            at += 1
        at += 1
