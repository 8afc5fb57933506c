"""Offline play: the service worker, and what it reports."""

from web.browser import Timer, attempt, boot, on, plain_object, root, window
from web.widgets import button
from web.words import say, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App
    from web.browser import Js

_WARM_UP_MS = 20_000


class Offline:
    state = ""
    """Empty until known; then whole, partial (without the large engine), update or failed."""
    invitation: "Js" = None


def prepare(app: "App", _: str) -> None:
    # A first hint should not have to wait for Pyodide to start.
    Timer().start(_WARM_UP_MS, lambda: app.strong.start() if app.may_download() and not app.readonly else None)
    on(window, "beforeinstallprompt", _invited)
    workers = attempt(window, "navigator.serviceWorker")
    if workers:
        on(workers, "message", lambda event: _hear(app, event.data))
        on(workers, "controllerchange", lambda event: ask(app))
        workers.register("sw.js").then(lambda *registration: ask(app), lambda error: _hear(app, "failed"))


def ask(app: "App") -> None:
    message = plain_object({"version": boot.release.version, "engine": app.may_download()})
    attempt(window, "navigator.serviceWorker.controller.postMessage", message)


def _hear(app: "App", state: str) -> None:
    Offline.state = root.dataset.offline = state
    storage = app.shelf.storage
    if state == "update":
        app.notices.tell("update", say("offline.update"), button(text("offline.reload"), "offline.reload"))
    elif state != "failed" and storage.get("offline") != state:
        storage.set("offline", state)
        app.notices.tell("offline", say("offline." + state))
    if app.sheet.name == "menu":
        app.sheet.draw()


def _invited(event: "Js") -> None:
    event.preventDefault()
    Offline.invitation = event


def install(app: "App", _: str) -> None:
    invitation, Offline.invitation = Offline.invitation, None
    attempt(invitation, "prompt")
    app.sheet.close()


def reload(app: "App", _: str) -> None:
    window.location.reload()


def allow_engine(app: "App", _: str) -> None:
    app.settings["engine"] = True
    ask(app)
    retry_engine(app, "")


def retry_engine(app: "App", _: str) -> None:
    app.quick.retry()
    app.strong.retry()
    app.sheet.draw()
    app.draw()
