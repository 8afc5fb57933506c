"""The page's side of the workers. The light one runs MicroPython; the strong one loads Pyodide when it is needed."""

import json

from game.levels import CASUAL_LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from web.platform.browser import Platform
    from web.platform.workers import Worker
    from web.store.settings import Settings
    from web.worker.messages import Fields, Job

    Answer = TypeVar("Answer")

OFF, ASKING, LOADING, READY, FAILED = "off", "asking", "loading", "ready", "failed"
_RESTARTS = 3
_RESTART_MS = 250
# A worker that the browser has killed says nothing, so silence counts as failure.
_LOADING_SILENCE_MS, _WORKING_SILENCE_MS = 30_000, 10_000


class Ticket:
    """A job's place in the queue."""

    def __init__(self, thinker: "Thinker", request: str, deliver: "Callable[[Fields], object]") -> None:
        self._thinker, self.request, self.deliver = thinker, request, deliver

    def cancel(self) -> None:
        """Its answer is then never delivered. This does nothing once it has been."""
        self._thinker.withdraw(self)


class Thinker:
    """One worker and its queue of jobs. While its ``state`` is `ASKING`, it waits for leave to download."""

    def __init__(self, platform: "Platform", strong: bool, may_download: "Callable[[], bool]") -> None:
        self.state, self.percent = OFF, 0
        self._workers, self._strong, self._may_download = platform.workers(), strong, may_download
        self._worker: Worker | None = None
        self._queue: list[Ticket] = []
        self._number = self._failures = 0
        self._timer = platform.time.timer()

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def start(self) -> None:
        if self._worker:
            return
        if self._strong and not self._may_download():
            self.state = ASKING
            return
        self.state, self.percent = LOADING, 0
        self._worker = self._workers.start(self._strong, self._hear)
        if self._worker:
            self._give()
        else:
            self._timer.start(0, self._fail)

    def ask(self, job: "Job[Answer]", on_answer: "Callable[[Answer], object]") -> Ticket:
        ticket = Ticket(self, json.dumps(job.request()), lambda answer: on_answer(job.read(answer)))
        self._queue.append(ticket)
        if not self._worker:
            self.start()
        elif len(self._queue) == 1:
            self._give()
        return ticket

    def withdraw(self, ticket: Ticket) -> None:
        if ticket in self._queue:
            in_hand = ticket is self._queue[0]
            self._queue.remove(ticket)
            if in_hand:
                self._give()

    def retry(self) -> None:
        self._failures = 0
        if self._queue:
            self.start()

    def _give(self) -> None:
        if self._worker:
            self._number += 1
            self._worker.give(self._number, self._queue[0].request if self._queue else "")
            self._watch()

    def _watch(self) -> None:
        if self.state == LOADING:
            self._timer.start(_LOADING_SILENCE_MS, self._give_up)
        elif self._queue:
            self._timer.start(_WORKING_SILENCE_MS, self._fail)
        else:
            self._timer.stop()

    def _hear(self, kind: str, number: int, text: str) -> None:
        if kind == "failed" and self.state == LOADING:
            self._give_up()
        elif kind in ("failed", "crashed"):
            self._fail()
        elif kind == "done" and number == self._number and self._queue:
            ticket, self._failures = self._queue.pop(0), 0
            self._give()
            ticket.deliver(json.loads(text))
        else:
            if kind in (LOADING, READY) and self.state == LOADING:
                self.state, self.percent = kind, number if kind == LOADING else 100
            self._watch()

    def _give_up(self) -> None:
        """The worker has already tried each download again, so starting it afresh would only prolong the wait."""
        self._failures = _RESTARTS
        self._fail()

    def _fail(self) -> None:
        if self._worker:
            self._worker.end()
        self._worker = None
        self._failures += 1
        self.state = FAILED if self._failures > _RESTARTS else OFF
        self._timer.stop()
        if self._queue and self.state == OFF:
            self._timer.start(_RESTART_MS * self._failures, self.start)


class Thinkers:
    """Screens draw `failed`, `asking` and `percent`. Each of them holds only while a job is waiting."""

    def __init__(self, platform: "Platform", settings: "Settings") -> None:
        self._settings, self._device = settings, platform.device
        self._light = Thinker(platform, False, self._may_download)
        self._strong = Thinker(platform, True, self._may_download)

    def for_level(self, level: int) -> Thinker:
        return self._light if level in CASUAL_LEVELS else self._strong

    def for_coach(self) -> Thinker:
        return self._strong

    def for_puzzles(self) -> Thinker:
        return self._light

    @property
    def failed(self) -> bool:
        return any([thinker.busy and thinker.state == FAILED for thinker in (self._light, self._strong)])

    @property
    def asking(self) -> bool:
        """Whether the large engine waits for `allow_download`."""
        return self._strong.busy and self._strong.state == ASKING

    @property
    def percent(self) -> "int | None":
        """How much of the large engine has arrived, while it is arriving."""
        return self._strong.percent if self._strong.busy and self._strong.state == LOADING else None

    def retry(self) -> None:
        self._light.retry()
        self._strong.retry()

    def allow_download(self) -> None:
        self._settings.engine = True
        self._settings.write()
        self._strong.start()

    def _may_download(self) -> bool:
        return self._settings.engine or not self._device.saves_data()
