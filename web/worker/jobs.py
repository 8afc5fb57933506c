"""The worker's jobs. worker.js calls `begin` with a request, and then `step` until it gives an answer."""

import json

from game import Game, Position
from game.compat import milliseconds
from game.computer import think

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_SLICE_MS = 12
_HEARTBEAT_MS = 1000


class _Job:
    steps: "Iterator[object]" = iter(())
    heard = 0.0


def _move(position: Position, request: "dict[str, Any]") -> "Iterator[object]":
    for thought in think(position, request["level"], int(request["seed"]), request["ms"]):
        yield None
        last = thought
    yield {"move": str(last.move), "nodes": last.nodes}


def _run(request: "dict[str, Any]") -> "Iterator[object]":
    """Yields None while it works, and then its answer."""
    game = Game.from_record(request["record"])
    if request["job"] == "move":
        return _move(game.position, request)
    if request["job"] == "defend":
        from game.coach.puzzles import defend

        return defend(game.position)
    from game.coach import analysis, hints

    if request["job"] == "hint":
        return hints.hint(game.position, request["ms"])
    return analysis.analyse(game.position, request.get("played"), request["ms"], request.get("more_ms", 0))


def begin(request: str) -> None:
    _Job.steps, _Job.heard = _run(json.loads(request)), milliseconds()


def step() -> str:
    """Works for a moment. Gives "!" and the answer, "." as a sign of life, or nothing."""
    started = milliseconds()
    while milliseconds() - started < _SLICE_MS:
        answer = next(_Job.steps)
        if answer is not None:
            _Job.steps = iter(())  # Frees the search, and lets the collector run again.
            return "!" + json.dumps(answer)
    if started - _Job.heard < _HEARTBEAT_MS:
        return ""
    _Job.heard = started
    return "."
