"""The page's side of the workers. A quick one runs MicroPython; a strong one loads Pyodide when needed."""

import json

from web.browser import Timer, attempt, boot, plain_object, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from web.browser import Js

    Answered = Callable[[Any], None]

_RESTARTS = 3
_SILENCE_MS = 60_000


class Thinker:
    """One worker with one job. A new job replaces the last, whose answer is then never delivered.

    ``state`` is one of off, asking (for leave to download), loading, ready and failed.
    """

    def __init__(self, strong: bool, changed: "Callable[[], None]", may_download: "Callable[[], bool]") -> None:
        self.state = "off"
        self.percent = 0
        self._strong, self._changed, self._may_download = strong, changed, may_download
        self._worker: Js = None
        self._job: tuple[int, str, Answered] | None = None
        self._count = self._failures = 0
        self._timer = Timer()

    @property
    def busy(self) -> bool:
        return self._job is not None

    def ask(self, request: "dict[str, object]", done: "Answered") -> None:
        self._count += 1
        self._job = self._count, json.dumps(request), done
        if self._worker:
            self._send()
        else:
            self.start()

    def cancel(self) -> None:
        if self._job:
            self._job = None
            if self._worker:
                self._send()

    def start(self) -> None:
        if self._worker:
            return
        if self._strong and not self._may_download():
            self.state = "asking"
            return
        self.state, self.percent = "loading", 0
        self._worker = boot.startWorker()
        if not self._worker:
            self._timer.start(0, self._fail)
            return
        self._worker.onmessage = self._hear
        self._worker.onerror = self._crash
        plan = {"sources": boot.address("worker.json")}
        if self._strong:
            plan["pyodide"], plan["weights"] = boot.address("pyodide.mjs"), boot.address("weights.bin")
            plan["bytes"] = boot.release.engineBytes
        else:
            plan["micropython"], plan["wasm"] = boot.address("micropython.mjs"), boot.address("micropython.wasm")
        self._worker.postMessage(plain_object({"plan": plan}))
        self._send()

    def retry(self) -> None:
        self._failures = 0
        if self._job:
            self.start()

    def _send(self) -> None:
        self._worker.postMessage(plain_object({"id": self._job[0], "request": self._job[1]} if self._job else {}))
        self._watch()

    def _watch(self) -> None:
        """A worker that the browser has killed says nothing, so silence counts as failure."""
        if self._job:
            self._timer.start(_SILENCE_MS if self.state == "loading" else _SILENCE_MS / 6, self._fail)
        else:
            self._timer.stop()

    def _hear(self, event: "Js") -> None:
        message = event.data
        kind = message.kind
        if kind == "failed":
            window.console.warn(message.text)
            self._fail()
            return
        if kind in ("loading", "ready") and self.state == "loading":
            self.state, self.percent = kind, message.percent if kind == "loading" else 100
            self._changed()
        job = self._job
        if kind == "done" and job and job[0] == message.id:
            self._job, self._failures = None, 0
            self._watch()
            job[2](json.loads(message.text))
        else:
            self._watch()

    def _crash(self, event: "Js") -> None:
        attempt(event, "preventDefault")
        self._fail()

    def _fail(self) -> None:
        if self._worker:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
        self._worker = None
        self._failures += 1
        self.state = "failed" if self._failures > _RESTARTS else "off"
        self._timer.stop()
        if self._job and self.state == "off":
            self._timer.start(250 * self._failures, self.start)
        self._changed()
