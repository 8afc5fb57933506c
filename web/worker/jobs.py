"""The worker's side of messages.py. worker.js calls `begin` with a request, and then `step` until it has an answer."""

import json

from game import Move, Position
from game.compat import milliseconds
from game.computer import think

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.coach.findings import Defence, Finding, Hint
    from web.worker.messages import Fields

    Steps = Iterator[Fields | None]

_SLICE_MS = 12
_HEARTBEAT_MS = 1000


def run(request: "Fields") -> "Steps":
    """Yields None while it works, and then its answer."""
    position = Position.from_text(request["position"])
    if request["job"] == "move":
        return _move(position, request["level"], request["seed"], request["ms"])
    from game.coach import work

    if request["job"] == "defend":
        return _sent(work.defend(position))
    if request["job"] == "advise":
        return _sent(work.advise(position, request["ms"]))
    played = Move.parse(request["played"]) if request["played"] else None
    return _sent(work.judge(position, played, request["ms"], request["more_ms"]))


def _move(position: Position, level: int, seed: int, ms: int) -> "Steps":
    for thought in think(position, level, seed, ms):
        yield None
        last = thought
    yield {"move": str(last.move)}


def _sent(steps: "Iterator[Defence | Finding | Hint | None]") -> "Steps":
    for found in steps:
        yield None if found is None else found.fields()


class Desk:
    """The one job in hand."""

    def __init__(self) -> None:
        self._steps: Steps = iter(())
        self._heard = 0.0

    def begin(self, request: str) -> None:
        self._steps, self._heard = run(json.loads(request)), milliseconds()

    def step(self) -> str:
        """Works for a moment. Gives "!" and the answer, "." as a sign of life, or nothing."""
        started = milliseconds()
        while milliseconds() - started < _SLICE_MS:
            answer = next(self._steps)
            if answer is not None:
                self._steps = iter(())  # Frees the search, and lets the collector run again.
                return "!" + json.dumps(answer)
        if started - self._heard < _HEARTBEAT_MS:
            return ""
        self._heard = started
        return "."


_desk = Desk()
begin, step = _desk.begin, _desk.step
