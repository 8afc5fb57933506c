"""Who thinks about what. The light engine runs MicroPython and is there at once. The strong one loads Pyodide.

Level 6 and the coach begin on the light one, and move to the strong one when it is ready, if it ever is.
"""

import json

from game.levels import CLOCK, NOTCHES, RULES, TABLE
from web.play.engine import FAILED, OFF, READY, Engine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from web.platform.browser import Platform
    from web.store.settings import Settings
    from web.worker.messages import Fields, Job

    Answer = TypeVar("Answer")

PLAIN, LEARNED, DEEP = range(3)
"""What a job needs: nothing, the weights, or those and the strong engine if it can have it."""
_WORTH_MOVING = 0.25
"""A timed search moves to the strong engine while this share of its time is left, as that is many times as fast."""
_KEPT_ANSWERS = 16


class QueuedJob:
    """A job's place in the queue. One that is ``idle`` gives way to any that somebody is waiting for."""

    def __init__(
        self, client: "EngineClient", job: "Job[Any]", on_answer: "Callable[[Any], object]", idle: bool
    ) -> None:
        self.request, self.need, self.idle = job.request(), client.need, idle
        self.key = json.dumps(self.request)
        self.brief = False
        """Whether it will be over before the strong engine could load."""
        self.light = False
        """Once it is answered, whether that was by the lighter search, in place of the strong one."""
        self._engines, self._job, self._on_answer = client.engines, job, on_answer

    def cancel(self) -> None:
        """Its answer is then never delivered. This does nothing once it has been."""
        self._engines.withdraw(self)

    def deliver(self, answer: "Fields", light: bool) -> None:
        self.light = light
        self._on_answer(self._job.read(answer))


class EngineClient:
    """Takes jobs of one ``need``, and answers them in the order that they came."""

    def __init__(self, engines: "EnginePool", need: int) -> None:
        self.engines, self.need = engines, need

    def start(self) -> None:
        """Gets ready for a job to come."""
        self.engines.start(self.need)

    def ask(self, job: "Job[Answer]", on_answer: "Callable[[Answer], object]", brief: bool = False) -> QueuedJob:
        queued = QueuedJob(self, job, on_answer, False)
        queued.brief = brief
        return self.engines.queue(queued)

    def prepare(self, job: "Job[Answer]", on_answer: "Callable[[Answer], object]") -> QueuedJob:
        """Does it when there is nothing else to do. Whoever then asks for the same job gets this work."""
        return self.engines.queue(QueuedJob(self, job, on_answer, True))


class _Slot:
    """An engine, and the job that it has in hand."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.key = ""
        self.since = 0.0


class EnginePool:
    def __init__(self, platform: "Platform", settings: "Settings") -> None:
        self._settings, self._device, self._time = settings, platform.device, platform.time
        self._light = _Slot(Engine(platform, False, self._dispatch, lambda text: self._answered(self._light, text)))
        self._strong = _Slot(Engine(platform, True, self._dispatch, lambda text: self._answered(self._strong, text)))
        self._queue: list[QueuedJob] = []
        self._prepared: list[tuple[str, Fields, bool]] = []
        """The last answers that nobody has asked for yet: the job's key, the answer, and whether it is light."""
        self._wants_strong = False
        self._soon = platform.time.timer()

    def for_level(self, level: int, dial: "int | None" = None) -> EngineClient:
        way = TABLE[level if dial is None else (dial + NOTCHES - 1) // NOTCHES].way
        return EngineClient(self, PLAIN if way == RULES else DEEP if way == CLOCK else LEARNED)

    def for_coach(self) -> EngineClient:
        return EngineClient(self, DEEP)

    def for_puzzles(self) -> EngineClient:
        return EngineClient(self, PLAIN)

    @property
    def failed(self) -> bool:
        """Whether somebody waits for an answer that no engine can give."""
        waiting = [queued for queued in self._jobs_for(self._light) if not queued.idle]
        return bool(waiting) and self._light.engine.state == FAILED

    @property
    def asking(self) -> bool:
        """Whether the strong engine is wanted, and waits for `allow_download`."""
        return self._wants_strong and not self._may_download()

    @property
    def strong(self) -> bool:
        return self._strong.engine.state == READY

    def retry(self) -> None:
        if self.failed:
            self._light.engine.start()
        self._start_strong()
        self._dispatch()

    def allow_download(self) -> None:
        self._settings.engine = True
        self._settings.write()
        self._start_strong()

    def start(self, need: int) -> None:
        self._note(need)
        if need == DEEP:
            self._start_strong()
        if not (need == DEEP and self.strong):
            self._light.engine.start()
            self._dispatch()
            if need != PLAIN and not self._light.key:
                self._light.engine.give("", True)

    def queue(self, queued: QueuedJob) -> QueuedJob:
        self._note(queued.need)
        self._queue.append(queued)
        if self._ready_made(queued):
            # Not at once, since whoever asked does not yet hold the queued.
            self._soon.start(0, self._deliver_prepared)
        elif not queued.idle and not (queued.need == DEEP and self.strong):
            self._light.engine.start()
        self._dispatch()
        return queued

    def withdraw(self, queued: QueuedJob) -> None:
        if queued in self._queue:
            self._queue.remove(queued)
            # The same job may be asked for again in the same action, and then keeps the work done so far.
            self._soon.start(0, self._deliver_prepared)

    def _note(self, need: int) -> None:
        if need == DEEP:
            self._wants_strong = True
            if not self._settings.coached:
                self._settings.coached = True
                self._settings.write()

    def _may_download(self) -> bool:
        return self._settings.engine or not self._device.saves_data()

    def _start_strong(self) -> None:
        if not (self._wants_strong and self._may_download()):
            return
        # It would be too late for a brief job, and loading it would double the wait.
        if not any([queued.brief for queued in self._queue]) or self._light.engine.state == FAILED:
            self._strong.engine.start()

    def _ready_made(self, queued: QueuedJob) -> "tuple[str, Fields, bool] | None":
        """A light answer will not do once the strong engine is there."""
        found = [made for made in self._prepared if made[0] == queued.key and not (made[2] and self.strong)]
        return found[-1] if found else None

    def _deliver_prepared(self) -> None:
        for queued in list(self._queue):
            made = self._ready_made(queued)
            if made and queued in self._queue:
                self._queue.remove(queued)
                queued.deliver(made[1], made[2])
        self._dispatch()

    def _jobs_for(self, slot: _Slot) -> list[QueuedJob]:
        """Those for this engine, the most urgent first: a quick move never waits behind the coach."""
        jobs = [queued for queued in self._queue if self._slot_for(queued) is slot and not self._ready_made(queued)]
        order = sorted([(queued.idle, queued.need == DEEP, index) for index, queued in enumerate(jobs)])
        return [jobs[index] for _, _, index in order]

    def _slot_for(self, queued: QueuedJob) -> _Slot:
        if queued.need != DEEP or not self.strong:
            return self._light
        ms = queued.request.get("ms")
        nearly_done = ms and queued.key == self._light.key and self._left(queued) < _WORTH_MOVING * ms
        return self._light if nearly_done and queued.key != self._strong.key else self._strong

    def _left(self, queued: QueuedJob) -> int:
        return int(queued.request["ms"] - (self._time.steady() - self._light.since))

    def _dispatch(self) -> None:
        """Gives each engine its most urgent job, unless it has that in hand."""
        if self._strong.engine.state == OFF:
            self._start_strong()
        for slot in (self._strong, self._light):
            engine, jobs = slot.engine, self._jobs_for(slot)
            if not engine.running:
                slot.key = ""
                if jobs and engine.state == OFF:
                    engine.start()
            key = jobs[0].key if jobs and engine.running else ""
            if key != slot.key:
                request = key
                if key and key == self._light.key and "ms" in jobs[0].request:
                    request = json.dumps(dict(jobs[0].request, ms=self._left(jobs[0])))
                slot.key, slot.since = key, self._time.steady()
                engine.give(request, bool(key) and jobs[0].need != PLAIN)

    def _answered(self, slot: _Slot, text: str) -> None:
        key, answer = slot.key, json.loads(text)
        slot.key = ""
        jobs = [queued for queued in self._queue if queued.key == key]
        light = slot is self._light and any([queued.need == DEEP for queued in jobs])
        if jobs and all([queued.idle for queued in jobs]):
            self._prepared = self._prepared[1 - _KEPT_ANSWERS :] + [(key, answer, light)]
        for queued in jobs:
            if queued in self._queue:
                self._queue.remove(queued)
                queued.deliver(answer, light)
        self._dispatch()
