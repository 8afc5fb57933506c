"""A record, with the tags, limits and errors that every reader and writer of one shares."""

from game.errors import PatchworkError, RecordError, plain
from game.levels import LEVEL_NAMES
from game.rules.position import Position
from game.rules.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.notes import Note
    from game.rules.move import Move

    Tags = list[tuple[int, str, str]]  # line, name, value

MAX_RECORD = 100_000
MAX_TAGS = 200
MAX_TAG_NAME = 100
MAX_VALUE = 5_000
MAX_NAME = 200

SIDES = ("First", "Second")
"""What the tags call players 0 and 1."""
KNOWN_TAGS = (
    "Circle", "Leather", "Position", "First", "Second", "FirstLevel", "SecondLevel", "Seed", "Id", "Date", "Clock",
    "Assisted", "Resigned", "OutOfTime",
)  # fmt: skip
_SPELLINGS = {name.lower(): name for name in KNOWN_TAGS}
_CHOICES = {"Leather": ("20", "26"), "FirstLevel": LEVEL_NAMES, "SecondLevel": LEVEL_NAMES, "Resigned": ("0", "1")}


class Record:
    """All that is written down about a game: its set-up, tags, moves and notes."""

    def __init__(self, setup: Setup, tags: "dict[str, str]") -> None:
        self.setup = setup
        self.tags = tags
        """Those other than the set-up's."""
        self.moves: list[Move] = []
        self.positions = [setup.start]
        """The position at the start, and after each move."""
        self._notes: "dict[int, Note]" = {}

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def notes(self) -> "dict[int, Note]":
        """A copy of the notes that there are, by the number of their move. Number 0 stands before the first move."""
        return {number: note for number, note in self._notes.items() if number <= len(self.moves)}


def add_move(record: Record, move: "Move") -> None:
    record.positions.append(record.position.after(move))
    record.moves.append(move)


def written_tags(record: Record) -> "list[tuple[str, str]]":
    """In their order. Control characters in a value become spaces, so that no value can pose as a tag or a move."""
    given = [(0, name, value) for name, value in record.setup.tags().items()]
    given += [(0, name, str(value)) for name, value in record.tags.items() if name != "Resigned"]
    if record.tags.get("Resigned") in _CHOICES["Resigned"]:
        given.append((0, "Resigned", record.tags["Resigned"]))
    tags = _checked_tags(given)
    if not record.setup.usual and "Circle" in tags:
        raise RecordError("record_repeated_tag", "a game from a position cannot have a Circle tag", tag="Circle")
    names = [name for name in KNOWN_TAGS if name in tags] + sorted(name for name in tags if name not in KNOWN_TAGS)
    return [(name, tags[name]) for name in names]


def is_tag_name(name: str) -> bool:
    return 0 < len(name) <= MAX_TAG_NAME and (name.isalpha() or all(_in_tag_name(character) for character in name))


def _in_tag_name(character: str) -> bool:
    return character.isalpha() or character in "0123456789_-+#=:." or "\u00c0" <= character < "\u2000"


def too_long() -> RecordError:
    return RecordError("record_too_long", f"a record can be at most {MAX_RECORD} bytes long", limit=MAX_RECORD)


def many_tags(line: int) -> RecordError:
    return fault("record_many_tags", line, f"a record can have at most {MAX_TAGS} tags", limit=MAX_TAGS)


def fault(code: str, line: int, message: str, **details: object) -> RecordError:
    return RecordError(code, f"line {line}: {message}" if line else message, line=line, **details)


def _checked_tags(given: "Tags") -> "dict[str, str]":
    if len(given) > MAX_TAGS:
        raise many_tags(given[MAX_TAGS][0])
    spellings = dict(_SPELLINGS)
    tags: dict[str, str] = {}
    for line, name, value in given:
        if not is_tag_name(name):
            found = plain(name[:40])
            raise fault("record_bad_tag", line, f'"{found}" cannot be the name of a tag', found=found)
        name = spellings.setdefault(name.lower(), name)
        value = _checked_value(line, name, value)
        if tags.setdefault(name, value) != value:
            raise fault("record_repeated_tag", line, f"the {name} tag is given twice, with different values", tag=name)
    return tags


def _checked_value(line: int, name: str, value: str) -> str:
    limit = MAX_NAME if name in ("First", "Second", "Id") else MAX_VALUE
    if len(value) > limit:
        message = f"the {name} tag can hold at most {limit} characters"
        raise fault("record_long_value", line, message, tag=name, limit=limit)
    value = plain(value)
    if name in _CHOICES or name in ("Circle", "Seed"):
        value = "".join(value.replace("\u00a0", " ").split())
    if name in _CHOICES and value not in _CHOICES[name]:
        allowed, found = ", ".join(_CHOICES[name]), value[:40]
        message = f'the {name} tag is "{found}" but must be one of {allowed}'
        raise fault("record_bad_value", line, message, tag=name, found=found, allowed=allowed)
    if name == "Seed":
        digits = value[1:] if value.startswith("-") else value
        if not 0 < len(digits) <= 100 or digits.strip("0123456789"):
            found = value[:40]
            raise fault("record_bad_seed", line, f'the Seed tag is "{found}" but must be a whole number', found=found)
    return value


def build(given: "Tags", play: "Callable[[Record], None]") -> Record:
    """The record with these tags, once `play` has added its moves."""
    tags = _checked_tags(given)
    record = Record(_take_setup(given, tags), tags)
    endings: dict[str, str] = {name: tags.pop(name) for name in ("Resigned", "OutOfTime") if name in tags}
    play(record)
    if "Resigned" in endings and record.position.over:
        message = "the Resigned tag says that a player gave up, but the moves finish the game"
        error = fault("record_resigned_after_end", _line_of(given, "resigned"), message)
        error._record = record
        raise error
    tags.update(endings)
    return record


def _take_setup(given: "Tags", tags: "dict[str, str]") -> Setup:
    """Beside a Circle, a Position is a tag like any other, as it was in version 1."""
    if "Circle" not in tags and "Position" not in tags:
        raise RecordError("record_no_circle", "the record has no Circle tag, and no Position tag")
    usual = "Circle" in tags
    try:
        if usual:
            return Setup.from_circle(tags.pop("Circle"), int(tags.pop("Leather", "20")))
        return Setup.from_position(Position.from_text(tags.pop("Position")))
    except PatchworkError as cause:
        code, tag = ("record_bad_circle", "circle") if usual else ("record_bad_position", "position")
        error = fault(code, _line_of(given, tag), str(cause))
        error.cause = cause
        raise error from None


def _line_of(given: "Tags", wanted: str) -> int:
    return min(line for line, name, _ in given if name.lower() == wanted)


def illegal_move(record: Record, number: int, line: int, move: str, cause: PatchworkError) -> RecordError:
    message = f"move {number} ({move}, line {line}): {cause}"
    error = RecordError("record_illegal_move", message, number=number, move=move, line=line)
    error.cause, error._record = cause, record
    return error
