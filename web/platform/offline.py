"""The service worker, which keeps the game for offline play, and the browser's offer to install it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.bridge import Bridge, Js


class Offline:
    def __init__(self, bridge: "Bridge") -> None:
        self._bridge, self._boot = bridge, bridge.boot
        self._workers = bridge.attempt(bridge.window, "navigator.serviceWorker")

    def listen(self, hear: "Callable[[str], object]") -> None:
        """``hear`` gets "installed" when there is a worker to `ask`, and then each answer; or "failed"."""
        self._hear = hear
        if self._workers:
            self._bridge.on(self._workers, "message", lambda event: hear(event.data))
            self._bridge.on(self._workers, "controllerchange", lambda event: hear("installed"))

    def register(self) -> None:
        registering = self._bridge.attempt(self._workers, "register", "sw.js")
        if registering:
            self._bridge.then(registering, self._registered, lambda error: self._settled())

    def _registered(self, registration: "Js") -> None:
        """Registering succeeds before a single file is stored, so the installation may still fail."""
        worker = self._bridge.attempt(registration, "installing")
        if worker:
            self._bridge.on(
                worker, "statechange", lambda event: self._settled() if worker.state == "redundant" else None
            )
        if self._bridge.attempt(registration, "active"):
            self._hear("installed")

    def _settled(self) -> None:
        """After a failure, an earlier release's worker may still serve."""
        self._hear("installed" if self._workers.controller else "failed")

    def ask(self, engine: bool) -> None:
        """The answer is whole, partial (without the large engine), update or failed."""
        message = self._bridge.plain_object({"version": self._boot.release.version, "engine": engine})
        self._bridge.attempt(self._workers, "controller.postMessage", message)

    @property
    def installable(self) -> bool:
        return bool(self._bridge.attempt(self._boot, "invitation"))

    def install(self) -> None:
        self._bridge.attempt(self._boot, "invitation.prompt")
        self._boot.invitation = None
