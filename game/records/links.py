"""A whole game packed into letters and digits, to follow ``#play=`` or ``#game=``. See docs/reference/records.md."""

from game.errors import PatchworkError, wrong_argument
from game.notes import MARKS
from game.records import digits, links_v1
from game.records.digits import BASE, DIGITS, Digits
from game.records.fingerprint import fingerprint
from game.records.items import CLOSE, COMMENT, MARK, MOVE, OPEN, TIME, Builder, items_of
from game.records.record import Record, build, written_tags
from game.records.text import write_record
from game.rules.move import PASS, Move
from game.rules.patches import LEATHER, LETTERS, ORIENTATIONS
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VERSION = "2"
MOST_CHARACTERS = 60_000

# These tables are part of the format: add only at the end.
_READERS = (None, 0, 1)
_LAYOUTS = ("20", "26", None)
_TAGS = (
    "", "Position", "First", "Second", "FirstLevel", "SecondLevel", "Seed", "Id", "Date", "Clock", "Assisted",
    "Resigned", "OutOfTime", "Daily",
)  # fmt: skip
_PASS = 0
_COMMENT, _TIME, _OPEN, _CLOSE, _FIRST_MARK = range(40, 45)
_CIRCLE_DIGITS = 21
_CHECK_DIGITS = 5


def pack(record: Record, reader: "int | None" = None) -> str:
    """Everything that the record holds. ``reader`` is the seat of whoever opens a turn of a game by link.

    Raises `link_too_long`, or the `RecordError` that writing it as text would.
    """
    if reader not in _READERS:
        raise wrong_argument("reader", "0, 1 or None", reader)
    tags = written_tags(record)
    layout = str(record.setup.leather) if record.setup.usual else None
    parts = [DIGITS[_READERS.index(reader) + len(_READERS) * _LAYOUTS.index(layout)]]
    if layout:
        parts.append(_pack_circle(record.setup.circle))
        tags = [tag for tag in tags if tag[0] not in ("Circle", "Leather")]
    parts.append(digits.number(len(tags)))
    for name, value in tags:
        parts += [digits.number(_TAGS.index(name)) if name in _TAGS else "0" + digits.text(name), digits.text(value)]
    parts += [_pack_item(kind, value, before) for kind, value, before in items_of(record)]
    body = "".join(parts)
    text = VERSION + digits.number(len(body)) + body
    if len(text) + _CHECK_DIGITS > MOST_CHARACTERS:
        raise _too_long()
    return text + _check(text)


def unpack_record(text: str) -> "tuple[Record, int | None]":
    """The record, and the seat that the link is for. Raises `link_damaged`, `link_newer` or `link_too_long`."""
    if len(text) > MOST_CHARACTERS:
        raise _too_long()
    text = text.rstrip(".,;:!?)")
    if text and text[0] in "3456789":
        raise PatchworkError("link_newer", "the link is from a newer version")
    try:
        if not is_whole(text):
            raise ValueError
        if text[0] == VERSION:
            return _read(Digits(text[1:-_CHECK_DIGITS]))
        return links_v1.read(text)
    except (ValueError, IndexError):
        raise damaged() from None


def stated_length(start: str) -> "int | None":
    """How long the link that starts so says that it is. Version 1 does not say."""
    try:
        length = Digits(start[1:6]).number()
    except ValueError:
        return None
    return 1 + len(digits.number(length)) + length + _CHECK_DIGITS if start[0] == VERSION else None


def is_whole(text: str) -> bool:
    if text.startswith("1"):
        return links_v1.is_whole(text)
    return stated_length(text) == len(text) and _check(text[:-_CHECK_DIGITS]) == text[-_CHECK_DIGITS:]


def _check(text: str) -> str:
    return digits.fixed(int(fingerprint(text), 16), _CHECK_DIGITS)


def damaged() -> PatchworkError:
    return PatchworkError("link_damaged", "the link is cut short or damaged")


def _too_long() -> PatchworkError:
    return PatchworkError("link_too_long", f"a link can be at most {MOST_CHARACTERS} characters", limit=MOST_CHARACTERS)


def _pack_circle(circle: str) -> str:
    """Its place among all circles, in alphabetical order."""
    left, rank = list(LETTERS), 0
    for letter in circle:
        rank = rank * len(left) + left.index(letter)
        left.remove(letter)
    return digits.fixed(rank, _CIRCLE_DIGITS)


def _read_circle(rank: int) -> str:
    places = []
    for size in range(1, len(LETTERS) + 1):
        rank, place = divmod(rank, size)
        places.append(place)
    left = list(LETTERS)
    return "".join([left.pop(place) for place in reversed(places)])


def _choices(position: Position) -> str:
    return LEATHER if position.owed else position.offer


def _pack_item(kind: int, value: "Any", before: Position) -> str:
    if kind == MOVE and value.patch:
        place = (_choices(before).index(value.patch) * 9 + value.column) * 9 + value.row
        return digits.fixed(BASE + place * 8 + ORIENTATIONS.index(value.orientation), 2)
    if kind == MARK:
        return DIGITS[_FIRST_MARK + MARKS.index(value)]
    if kind == TIME:
        return DIGITS[_TIME] + digits.number(value // 1000) + digits.number(value % 1000)
    if kind == COMMENT:
        return DIGITS[_COMMENT] + digits.text(value)
    return DIGITS[{MOVE: _PASS, OPEN: _OPEN, CLOSE: _CLOSE}[kind]]


def _read(link: Digits) -> "tuple[Record, int | None]":
    link.number()
    kind, reader = divmod(link.fixed(1), len(_READERS))
    layout, tags = _LAYOUTS[kind], []
    if layout:
        tags = [(0, "Circle", _read_circle(link.fixed(_CIRCLE_DIGITS))), (0, "Leather", layout)]
    for _ in range(link.number()):
        tags.append((0, _TAGS[link.number()] or link.text(), link.text()))
    record = build(tags, lambda record: _read_moves(link, Builder(record)))
    write_record(record)  # What cannot be saved is refused now.
    return record, _READERS[reader]


def _read_moves(link: Digits, builder: Builder) -> None:
    while len(link):
        first = link.fixed(1)
        if first == _PASS:
            builder.add(MOVE, PASS)
        elif first < _COMMENT:
            code = (first - 1) * BASE + link.fixed(1)
            patch = _choices(builder.position)[code // 648]
            builder.add(MOVE, Move(patch, code // 72 % 9, code // 8 % 9, ORIENTATIONS[code % 8]))
        elif first == _COMMENT:
            builder.add(COMMENT, link.text())
        elif first == _TIME:
            builder.add(TIME, 1000 * link.number() + link.number())
        elif first in (_OPEN, _CLOSE):
            builder.add(OPEN if first == _OPEN else CLOSE, "")
        else:
            builder.add(MARK, MARKS[first - _FIRST_MARK])
    builder.finish()
