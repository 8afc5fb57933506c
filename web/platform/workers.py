"""The browser's workers. scripts/worker.js is the other end."""

from web.platform.loop import UNCHANGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.bridge import Bridge, Js

    Hear = Callable[[str, int, str], object]
    """Takes a kind, a number and a text. The kinds are ``loading`` as a download goes on, ``ready``, ``progress``,
    ``done`` with a job's number and its answer, ``unreachable`` if a download could not be had, and ``failed``."""


class Worker:
    def __init__(self, bridge: "Bridge", worker: "Js", hear: "Hear") -> None:
        self._bridge, self._worker, self._hear = bridge, worker, hear
        worker.onmessage, worker.onerror = bridge.callback(self._message), bridge.callback(self._crash)

    def give(self, number: int, request: str, learned: bool) -> None:
        """Replaces the job in hand. An empty request only ends it. One that is ``learned`` needs the weights."""
        self._worker.postMessage(self._bridge.plain_object({"id": number, "request": request, "learned": learned}))

    def end(self) -> None:
        self._worker.onmessage = self._worker.onerror = None
        self._worker.terminate()

    def _message(self, event: "Js") -> object:
        message = self._bridge.python_value(event.data)
        if message["kind"] in ("failed", "unreachable"):
            self._bridge.window.console.warn(message["text"])
        result = self._hear(message["kind"], message.get("id", 0), message.get("text", ""))
        return UNCHANGED if message["kind"] in ("loading", "progress") else result

    def _crash(self, event: "Js") -> None:
        self._bridge.attempt(event, "preventDefault")
        self._hear("failed", 0, "")


class Workers:
    def __init__(self, bridge: "Bridge") -> None:
        self._bridge = bridge

    def start(self, strong: bool, hear: "Hear") -> "Worker | None":
        """A worker on Pyodide if ``strong``, or else on MicroPython. None if the browser refuses."""
        boot = self._bridge.boot
        started = boot.startWorker()
        if not started:
            return None
        plan = {"sources": boot.address("worker.json"), "weights": boot.address("weights.bin")}
        if strong:
            plan["pyodide"] = boot.address("pyodide.mjs")
        else:
            plan["micropython"], plan["wasm"] = boot.address("micropython.mjs"), boot.address("micropython.wasm")
        started.postMessage(self._bridge.plain_object({"plan": plan}))
        return Worker(self._bridge, started, hear)
