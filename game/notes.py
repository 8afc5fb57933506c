"""What a record says about a move, besides the move."""

from game.compat import Frozen
from game.errors import PatchworkError, plain, quoted, wrong_argument

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.rules.move import Move

    Line = tuple[tuple[Move, "Note"], ...]

MARKS = ("!", "?", "!!", "??", "!?", "?!")
"""In the order of PGN's numbers for them, $1 to $6. Links hold the number."""
MAX_COMMENT = 5_000
MAX_DEPTH = 16
"""Of variations inside variations."""
MAX_MOVES = 3_000
"""In one game, with all its variations."""


class Note(Frozen):
    """A move's ``comment``, ``mark``, and ``time_left`` on the mover's clock, in milliseconds.

    Each of its ``variations`` is a line that could have been played in the move's place, as pairs of a move and its
    note. ``intro`` is a comment that stands before a variation's first move.
    """

    comment: str
    mark: str
    time_left: "int | None"
    variations: "tuple[Line, ...]"
    intro: str

    def __init__(
        self,
        comment: str = "",
        mark: str = "",
        time_left: "int | None" = None,
        variations: "tuple[Line, ...]" = (),
        intro: str = "",
    ) -> None:
        self._fill(
            comment=checked_comment(comment),
            mark=checked_mark(mark),
            time_left=None if time_left is None else _checked_time(time_left),
            variations=variations,
            intro=checked_comment(intro),
        )

    def but(
        self,
        comment: "str | None" = None,
        mark: "str | None" = None,
        time_left: "int | None" = None,
        variations: "tuple[Line, ...] | None" = None,
        intro: "str | None" = None,
    ) -> "Note":
        """A note that differs in what is given."""
        return Note(
            self.comment if comment is None else comment,
            self.mark if mark is None else mark,
            self.time_left if time_left is None else time_left,
            self.variations if variations is None else variations,
            self.intro if intro is None else intro,
        )

    def _key(self) -> object:
        return self.comment, self.mark, self.time_left, self.variations, self.intro

    def __repr__(self) -> str:
        return f"Note{self._key()!r}"


def checked_comment(text: str) -> str:
    if not isinstance(text, str):
        raise wrong_argument("comment", "a string", text)
    if not text:
        return text
    if len(text) > MAX_COMMENT:
        message = f"a comment can hold at most {MAX_COMMENT} characters"
        raise PatchworkError("long_comment", message, limit=MAX_COMMENT)
    rows = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return "\n".join([" ".join([word for word in plain(row).split(" ") if word]) for row in rows]).strip("\n")


def checked_mark(mark: str) -> str:
    if mark != "" and mark not in MARKS:
        raise PatchworkError("bad_mark", f"'{quoted(mark)}' is none of the marks {' '.join(MARKS)}", found=quoted(mark))
    return mark


def _checked_time(ms: int) -> int:
    from game.rules.clock import MOST_MS_LEFT

    if type(ms) is not int or not 0 <= ms <= MOST_MS_LEFT:
        raise wrong_argument("time_left", f"a whole number of milliseconds from 0 to {MOST_MS_LEFT}", ms)
    return ms


def too_deep() -> PatchworkError:
    return PatchworkError("deep_variations", f"variations can be at most {MAX_DEPTH} deep", limit=MAX_DEPTH)


def too_many_moves() -> PatchworkError:
    message = f"a game can hold at most {MAX_MOVES} moves, with its variations"
    return PatchworkError("many_moves", message, limit=MAX_MOVES)


NO_NOTE = Note()
