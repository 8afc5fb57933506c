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


class Ticket:
    """A job's place in the queue. One that is ``idle`` gives way to any that somebody is waiting for."""

    def __init__(self, thinker: "Thinker", job: "Job[Any]", on_answer: "Callable[[Any], object]", idle: bool) -> None:
        self.request, self.need, self.idle = job.request(), thinker.need, idle
        self.key = json.dumps(self.request)
        self.brief = False
        """Whether it will be over before the strong engine could load."""
        self.light = False
        """Once it is answered, whether that was by the lighter search, in place of the strong one."""
        self._thinkers, self._job, self._on_answer = thinker.thinkers, job, on_answer

    def cancel(self) -> None:
        """Its answer is then never delivered. This does nothing once it has been."""
        self._thinkers.withdraw(self)

    def deliver(self, answer: "Fields", light: bool) -> None:
        self.light = light
        self._on_answer(self._job.read(answer))


class Thinker:
    """Takes jobs of one ``need``, and answers them in the order that they came."""

    def __init__(self, thinkers: "Thinkers", need: int) -> None:
        self.thinkers, self.need = thinkers, need

    def start(self) -> None:
        """Gets ready for a job to come."""
        self.thinkers.start(self.need)

    def ask(self, job: "Job[Answer]", on_answer: "Callable[[Answer], object]", brief: bool = False) -> Ticket:
        ticket = Ticket(self, job, on_answer, False)
        ticket.brief = brief
        return self.thinkers.queue(ticket)

    def prepare(self, job: "Job[Answer]", on_answer: "Callable[[Answer], object]") -> Ticket:
        """Does it when there is nothing else to do. Whoever then asks for the same job gets this work."""
        return self.thinkers.queue(Ticket(self, job, on_answer, True))


class _Bench:
    """An engine, and the job that it has in hand."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.key = ""
        self.since = 0.0


class Thinkers:
    def __init__(self, platform: "Platform", settings: "Settings") -> None:
        self._settings, self._device, self._time = settings, platform.device, platform.time
        self._light = _Bench(Engine(platform, False, self._deal, lambda text: self._answered(self._light, text)))
        self._strong = _Bench(Engine(platform, True, self._deal, lambda text: self._answered(self._strong, text)))
        self._queue: list[Ticket] = []
        self._prepared: list[tuple[str, Fields, bool]] = []
        """The last answers that nobody has asked for yet: the job's key, the answer, and whether it is light."""
        self._wants_strong = False
        self._soon = platform.time.timer()

    def for_level(self, level: int, dial: "int | None" = None) -> Thinker:
        way = TABLE[level if dial is None else (dial + NOTCHES - 1) // NOTCHES].way
        return Thinker(self, PLAIN if way == RULES else DEEP if way == CLOCK else LEARNED)

    def for_coach(self) -> Thinker:
        return Thinker(self, DEEP)

    def for_puzzles(self) -> Thinker:
        return Thinker(self, PLAIN)

    @property
    def failed(self) -> bool:
        """Whether somebody waits for an answer that no engine can give."""
        waiting = [ticket for ticket in self._tickets(self._light) if not ticket.idle]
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
        self._deal()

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
            self._deal()
            if need != PLAIN and not self._light.key:
                self._light.engine.give("", True)

    def queue(self, ticket: Ticket) -> Ticket:
        self._note(ticket.need)
        self._queue.append(ticket)
        if self._ready_made(ticket):
            # Not at once, since whoever asked does not yet hold the ticket.
            self._soon.start(0, self._deliver_prepared)
        elif not ticket.idle and not (ticket.need == DEEP and self.strong):
            self._light.engine.start()
        self._deal()
        return ticket

    def withdraw(self, ticket: Ticket) -> None:
        if ticket in self._queue:
            self._queue.remove(ticket)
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
        if not any([ticket.brief for ticket in self._queue]) or self._light.engine.state == FAILED:
            self._strong.engine.start()

    def _ready_made(self, ticket: Ticket) -> "tuple[str, Fields, bool] | None":
        """A light answer will not do once the strong engine is there."""
        found = [made for made in self._prepared if made[0] == ticket.key and not (made[2] and self.strong)]
        return found[-1] if found else None

    def _deliver_prepared(self) -> None:
        for ticket in list(self._queue):
            made = self._ready_made(ticket)
            if made and ticket in self._queue:
                self._queue.remove(ticket)
                ticket.deliver(made[1], made[2])
        self._deal()

    def _tickets(self, bench: _Bench) -> list[Ticket]:
        """Those for this engine, the most urgent first: a quick move never waits behind the coach."""
        tickets = [
            ticket for ticket in self._queue if self._bench_for(ticket) is bench and not self._ready_made(ticket)
        ]
        order = sorted([(ticket.idle, ticket.need == DEEP, index) for index, ticket in enumerate(tickets)])
        return [tickets[index] for _, _, index in order]

    def _bench_for(self, ticket: Ticket) -> _Bench:
        if ticket.need != DEEP or not self.strong:
            return self._light
        ms = ticket.request.get("ms")
        nearly_done = ms and ticket.key == self._light.key and self._left(ticket) < _WORTH_MOVING * ms
        return self._light if nearly_done and ticket.key != self._strong.key else self._strong

    def _left(self, ticket: Ticket) -> int:
        return int(ticket.request["ms"] - (self._time.steady() - self._light.since))

    def _deal(self) -> None:
        """Gives each engine its most urgent job, unless it has that in hand."""
        if self._strong.engine.state == OFF:
            self._start_strong()
        for bench in (self._strong, self._light):
            engine, tickets = bench.engine, self._tickets(bench)
            if not engine.running:
                bench.key = ""
                if tickets and engine.state == OFF:
                    engine.start()
            key = tickets[0].key if tickets and engine.running else ""
            if key != bench.key:
                request = key
                if key and key == self._light.key and "ms" in tickets[0].request:
                    request = json.dumps(dict(tickets[0].request, ms=self._left(tickets[0])))
                bench.key, bench.since = key, self._time.steady()
                engine.give(request, bool(key) and tickets[0].need != PLAIN)

    def _answered(self, bench: _Bench, text: str) -> None:
        key, answer = bench.key, json.loads(text)
        bench.key = ""
        tickets = [ticket for ticket in self._queue if ticket.key == key]
        light = bench is self._light and any([ticket.need == DEEP for ticket in tickets])
        if tickets and all([ticket.idle for ticket in tickets]):
            self._prepared = self._prepared[1 - _KEPT_ANSWERS :] + [(key, answer, light)]
        for ticket in tickets:
            if ticket in self._queue:
                self._queue.remove(ticket)
                ticket.deliver(answer, light)
        self._deal()
