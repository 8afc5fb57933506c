"""One worker, kept alive: started, watched, and started again if it dies."""

from web.platform.loop import UNCHANGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.browser import Platform
    from web.platform.loop import Action
    from web.platform.workers import Worker

OFF, LOADING, READY, RESTING, FAILED = "off", "loading", "ready", "resting", "failed"
_RESTARTS = 3
_REST_MS = 250
# A worker that the browser has killed says nothing, so silence counts as failure.
_LOADING_SILENCE_MS, _WORKING_SILENCE_MS = 30_000, 10_000
_TICK_MS = 1000
"""Silence is counted in ticks, so that a page that was frozen in a pocket, with its workers, has missed only one."""


class Engine:
    """It calls ``changed`` when its ``state`` has, and ``answered`` when the job in hand is done."""

    def __init__(
        self, platform: "Platform", strong: bool, changed: "Action", answered: "Callable[[str], None]"
    ) -> None:
        self.state = OFF
        self._workers, self._strong = platform.workers(), strong
        self._changed, self._answered = changed, answered
        self._worker: Worker | None = None
        self._working = False
        self._number = self._failures = 0
        self._timer = platform.time.timer()

    @property
    def running(self) -> bool:
        return self._worker is not None

    def start(self) -> None:
        if self.state in (OFF, FAILED):
            self.state = LOADING
            self._worker = self._workers.start(self._strong, self._hear)
            self._watch() if self._worker else self._timer.start(0, self._fail)

    def give(self, request: str, learned: bool) -> None:
        """Replaces the job in hand. An empty request only ends it, and has the weights fetched if ``learned``."""
        if self._worker:
            self._number += 1
            self._working = bool(request)
            self._worker.give(self._number, request, learned)
            if self.state == READY:
                self._watch()

    def _watch(self) -> None:
        if self.state == LOADING:
            self._count_down(_LOADING_SILENCE_MS, self._give_up)
        elif self._working:
            self._count_down(_WORKING_SILENCE_MS, self._fail)
        else:
            self._timer.stop()

    def _count_down(self, ms: int, action: "Action") -> str:
        self._timer.start(_TICK_MS, action if ms <= _TICK_MS else lambda: self._count_down(ms - _TICK_MS, action))
        return UNCHANGED

    def _hear(self, kind: str, number: int, text: str) -> None:
        if kind == "unreachable":
            self._give_up()
        elif kind == "failed":
            self._fail()
        elif kind == "done" and number == self._number:
            self._working, self._failures = False, 0
            self._watch()
            self._answered(text)
        elif kind == READY:
            self.state = READY
            self._watch()
            self._changed()
        elif kind == LOADING or self.state == READY:
            self._watch()

    def _give_up(self) -> None:
        """The worker has already tried each download again, so starting it afresh would only prolong the wait."""
        self._failures = _RESTARTS
        self._fail()

    def _fail(self) -> None:
        if self._worker:
            self._worker.end()
        self._worker, self._working = None, False
        self._failures += 1
        self.state = FAILED if self._failures > _RESTARTS else RESTING
        self._timer.start(_REST_MS * self._failures, self._rested) if self.state == RESTING else self._timer.stop()
        self._changed()

    def _rested(self) -> None:
        self.state = OFF
        self._changed()
