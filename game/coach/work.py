"""The coach's work, in short slices: each generator yields None while it works, and then its answer."""

from game.coach.findings import Defence, Finding, Hint, Option
from game.move import Move
from game.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def judge(position: Position, played: "Move | None", ms: float, more_ms: float = 0) -> "Iterator[Finding | None]":
    """The position's options, and what the move played loses. A doubtful move takes up to ``more_ms`` longer."""
    from game.coach.analysis import analyse

    for found in analyse(position, str(played) if played else None, ms, more_ms):
        if found is None:
            yield None
        else:
            options = [Option.from_fields(option) for option in found["options"]]
            losses = [found.get(key, 0.0) for key in ("choice", "placement", "swing")]
            yield Finding(
                options, found["exact"], found["chance"], losses[0], losses[1], losses[2], "rechecked" in found
            )


def advise(position: Position, ms: float) -> "Iterator[Hint | None]":
    from game.coach.hints import hint

    for found in hint(position, ms):
        yield None if found is None else Hint.from_fields(found)


def defend(position: Position) -> "Iterator[Defence | None]":
    from game.coach import puzzles

    for found in puzzles.defend(position):
        yield None if found is None else Defence.from_fields(found)
