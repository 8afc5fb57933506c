"""Reads version 1 of links."""

from game.game import Game
from game.records.digits import Digits
from game.records.fingerprint import fingerprint
from game.rules.move import PASS, Move
from game.rules.patches import LEATHER, LETTERS, ORIENTATIONS

MOST_CHARACTERS = 2000
_PATCHES = LETTERS + LEATHER
_PASS = 255
_CHECK = 6


def is_whole(text: str) -> bool:
    return len(text) <= MOST_CHARACTERS and fingerprint(text[1:-_CHECK])[-_CHECK:] == text[-_CHECK:]


def read(text: str) -> tuple[Game, int]:
    """Raises ValueError or IndexError if the link makes no sense."""
    digits = text[1:-_CHECK]
    data = Digits(digits).fixed(len(digits)).to_bytes(len(digits), "big").lstrip(b"\0")
    flags, at, tags = data[0], 1, {}
    for name in ("Id", "First", "Second"):
        if data[at]:
            tags[name] = data[at + 1 : at + 1 + data[at]].decode()
        at += 1 + data[at]
    game = Game(data[at : at + 33].decode(), 26 if flags & 2 else 20, tags)
    at += 33
    while at < len(data):
        if data[at] == _PASS:
            game.play(PASS)
        else:
            code = data[at] << 8 | data[at + 1]
            game.play(Move(_PATCHES[code // 648], code // 72 % 9, code // 8 % 9, ORIENTATIONS[code % 8]))
            at += 1
        at += 1
    if flags & 12:
        game.resign((flags >> 2 & 3) - 1)
    if "Id" not in tags:
        raise ValueError
    return Game.from_record(game.record()), flags & 1
