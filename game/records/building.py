"""A record's tags, limits and errors: what every reader and writer of games shares."""

from game.errors import PatchworkError, plain
from game.game import Game
from game.levels import LEVEL_NAMES
from game.rules.position import Position
from game.rules.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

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


class RecordError(PatchworkError):
    """A record that cannot be read or written.

    `details` holds the `line` or the move's `number` where there is one. After a move against the rules, `cause` is the
    rule's own error and `game` is the game up to that move; otherwise both are None.
    """

    cause: "PatchworkError | None" = None
    game: "Game | None" = None


def written_tags(game: Game) -> "list[tuple[str, str]]":
    """In their order. Control characters in a value become spaces, so that no value can pose as a tag or a move."""
    given = [(0, name, value) for name, value in game.setup.tags().items()]
    given += [(0, name, str(value)) for name, value in game.tags.items() if name != "Resigned"]
    if game.resigned is not None:
        given.append((0, "Resigned", str(game.resigned)))
    tags = _checked_tags(given)
    if not game.setup.usual and "Circle" in tags:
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


def build(given: "Tags", play: "Callable[[Game], None]") -> Game:
    """The game with these tags, once `play` has made its moves."""
    tags = _checked_tags(given)
    setup = _take_setup(given, tags)
    resigned, out_of_time = tags.pop("Resigned", None), tags.pop("OutOfTime", None)
    game = Game(setup, tags=tags)
    play(game)
    if resigned is not None:
        if game.over:
            message = "the Resigned tag says that a player gave up, but the moves finish the game"
            error = fault("record_resigned_after_end", _line_of(given, "resigned"), message)
            error.game = game
            raise error
        game.resign(int(resigned))
    if out_of_time is not None:
        game.tags["OutOfTime"] = out_of_time
    return game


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


def illegal_move(game: Game, number: int, line: int, move: str, cause: PatchworkError) -> RecordError:
    message = f"move {number} ({move}, line {line}): {cause}"
    error = RecordError("record_illegal_move", message, number=number, move=move, line=line)
    error.cause, error.game = cause, game
    return error
