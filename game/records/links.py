"""A whole game packed into letters and digits, for play by link. See docs/formats.md. Nothing here needs a browser."""

from game import PASS, Game, Move, PatchworkError
from game.patches import LEATHER, LETTERS, ORIENTATIONS
from game.records.fingerprint import fingerprint
from game.records.record import SIDES

VERSION = "1"
MOST_CHARACTERS = 2000
NAME_BYTES = 48
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_PATCHES = LETTERS + LEATHER
_PASS = 255


def _short(text: str) -> bytes:
    while len(text.encode()) > NAME_BYTES:
        text = text[:-1]
    return bytes([len(text.encode())]) + text.encode()


def _check(digits: str) -> str:
    return fingerprint(digits)[-6:]


def pack(game: Game, reader: int) -> str:
    """The link's text after ``#play=``, for the player ``reader`` to open."""
    resigned = 0 if game.resigned is None else game.resigned + 1
    data = bytes([16 | reader | (game.leather == 26) << 1 | resigned << 2])
    data += b"".join([_short(game.tags.get(name, "")) for name in ("Id", SIDES[0], SIDES[1])]) + game.circle.encode()
    for move in game.moves:
        if move.patch is None:
            data += bytes([_PASS])
        else:
            code = ((_PATCHES.index(move.patch) * 9 + move.column) * 9 + move.row) * 8 + ORIENTATIONS.index(
                move.orientation
            )
            data += bytes([code >> 8, code & 255])
    number, digits = int.from_bytes(data, "big"), ""
    while number:
        number, digit = divmod(number, 62)
        digits = _DIGITS[digit] + digits
    return VERSION + digits + _check(digits)


def unpack(text: str) -> tuple[Game, int]:
    """The game, and the player whom the link is for. Raises `link_damaged`, `link_newer` or `link_too_long`."""
    if len(text) > MOST_CHARACTERS:
        raise PatchworkError(
            "link_too_long", f"a link can be at most {MOST_CHARACTERS} characters", limit=MOST_CHARACTERS
        )
    text = text.rstrip(".,;:!?)")
    if text and text[0] in "23456789":
        raise PatchworkError("link_newer", "the link is from a newer version")
    digits = text[1:-6]
    try:
        if text[:1] != VERSION or _check(digits) != text[-6:]:
            raise ValueError
        number = 0
        for digit in digits:
            number = 62 * number + _DIGITS.index(digit)
        return _read(number.to_bytes(len(digits), "big").lstrip(b"\0"))
    except (ValueError, IndexError):
        raise PatchworkError("link_damaged", "the link is cut short or damaged") from None


def _read(data: bytes) -> tuple[Game, int]:
    flags, at, tags = data[0], 1, {}
    for name in ("Id", SIDES[0], SIDES[1]):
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
