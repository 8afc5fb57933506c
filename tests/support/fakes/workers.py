"""Workers that run the real jobs in this process, on tiny budgets, and only when a test says so."""

import json

from web.worker import jobs

TINY = {"ms": 0, "work": 40}
"""What a job gets of each budget. With no time, a timed search does one slice, and so always gives the same answer."""


class FakeWorker:
    def __init__(self, loop, strong, hear):
        self._loop, self.strong, self._hear = loop, strong, hear
        self.ready = self.ended = self.learned = False
        self.number, self.request = 0, None

    def give(self, number, request, learned):
        self.learned = self.learned or learned
        self.number, self.request = number, json.loads(request) if request else None

    def end(self):
        self.ended = True

    def say(self, kind, number=0, text=""):
        """Any message of worker.js, such as ``say("loading", 40)`` or ``say("failed")``."""
        assert not self.ended
        self.ready = self.ready or kind == "ready"
        self._loop.run(self._hear, kind, number, text)

    def answer(self):
        """Finishes loading, and then the job in hand. False if there is none."""
        if not self.ready:
            self.say("ready")
        if self.ended or not self.request:
            return False
        request, self.request = self.request, None
        request |= {name: most for name, most in TINY.items() if name in request}
        self.say("done", self.number, json.dumps(next(found for found in jobs.run(request) if found is not None)))
        return True


class FakeWorkers:
    def __init__(self, loop):
        self._loop = loop
        self.started = []
        self.refuses = False

    def start(self, strong, hear):
        if self.refuses:
            return None
        self.started.append(FakeWorker(self._loop, strong, hear))
        return self.started[-1]

    def running(self, strong):
        """The live worker of that kind, if there is one."""
        return next((worker for worker in self.started if worker.strong == strong and not worker.ended), None)

    def answer(self):
        """Lets each worker finish one job. False if none had any."""
        answered = [worker.answer() for worker in list(self.started) if not worker.ended]
        return any(answered)

    def answer_all(self):
        """Until no job is left, including those that the answers lead to."""
        while self.answer():
            pass
