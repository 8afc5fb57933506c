"""The worker's side of messages.py. worker.js has one `JobRunner`."""

import gc
import json

from game import Game, Move, Position
from game.compat import MICROPYTHON, milliseconds
from game.computer import SearchCache, think, warm_up
from web.worker.messages import AdviseJob

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.coach.findings import Defence, Finding, Hint, RoughGraph
    from web.worker.messages import Fields

    Steps = Iterator[Fields | None]

_SLICE_MS = 12
_HEARTBEAT_MS = 1000
_GARBAGE_BYTES = 24 << 20
"""MicroPython allocates slowly in a heap that has just been collected. By default it would collect at every step."""


def run(request: "Fields", cache: "SearchCache | None" = None) -> "Steps":
    """Yields None while it works, and then its answer."""
    job, position = request["job"], Position.from_text(request["position"])
    if job == "move":
        return _move(position, request, cache)
    from game.coach import judge

    if job == "defend":
        return _sent(judge.defend(position))
    if job == "advise":
        return _sent(judge.advise(position, min(request["ms"], AdviseJob.LIGHT_MS) if MICROPYTHON else request["ms"]))
    if job == "rough_graph":
        game = Game.from_position(position)
        for move in request["moves"]:
            game.play(move)
        return _sent(judge.rough_graph(game))
    played = Move.parse(request["played"]) if request["played"] else None
    return _sent(judge.judge(position, played, work=request["work"] or judge.FIRST_LOOK))


def _move(position: Position, request: "Fields", cache: "SearchCache | None") -> "Steps":
    for result in think(position, request["level"], int(request["seed"]), request["ms"], request["dial"], cache):
        yield None
        last = result
    yield {"move": str(last.move)}


def _sent(steps: "Iterator[Defence | Finding | Hint | RoughGraph | None]") -> "Steps":
    for found in steps:
        yield None if found is None else found.fields()


class JobRunner:
    """The one job in hand. Call `begin` with a request, and then `step` until it gives the answer."""

    def __init__(self) -> None:
        self._steps: Steps = iter(())
        self._cache = SearchCache()
        self._heard = 0.0
        if MICROPYTHON:
            gc.threshold(_GARBAGE_BYTES)  # type: ignore[attr-defined]

    def learn(self) -> None:
        """Reads the weights, once they have arrived."""
        warm_up()

    def begin(self, request: str) -> None:
        self.drop()
        self._steps, self._heard = run(json.loads(request), self._cache), milliseconds()

    def drop(self) -> None:
        """Frees the search, and lets the collector run again."""
        self._steps = iter(())

    def step(self) -> str:
        """Works for a moment. Gives "!" and the answer, "." as a sign of life, or nothing."""
        started = milliseconds()
        while milliseconds() - started < _SLICE_MS:
            answer = next(self._steps)
            if answer is not None:
                self.drop()
                return "!" + json.dumps(answer)
        if started - self._heard < _HEARTBEAT_MS:
            return ""
        self._heard = started
        return "."
