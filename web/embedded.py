"""The page inside a frame: where it saves, and its messages with embed.js.

Each host origin and save name has storage of its own. The origin is the one that the browser reports, so a host can
reach no game but its own.
"""

import json

from game.records.fingerprint import fingerprint
from web.browser import attempt, boot, document, root, window
from web.play import address, api
from web.settings import read_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.app import App

    Start = Callable[[str, bool, str | None], App]


def _prefix(origin: str, name: str) -> str:
    return f"patchwork.embed.{origin} {fingerprint(name)}."


def greet_host(start: "Start") -> None:
    root.dataset.framed = ""
    options = address.options()
    if "embed" in options:
        boot.hearParent(_Host(start).hear)
        boot.tellParent('{"patchwork": "hello"}', "null")
        return
    origin = attempt(window, "location.ancestorOrigins.item", 0) or "/".join(document.referrer.split("/")[:3])
    name = options.get("save") or f"{document.referrer} {boot.placeInParent()}"
    start(_prefix(origin, "frame " + name), name != "off", None)


class _Host:
    def __init__(self, start: "Start") -> None:
        self._start = start
        self._app: App | None = None
        self._origin = ""

    def hear(self, text: str, origin: str) -> None:
        message = read_object(text)
        kind = message.get("patchwork")
        if kind == "start" and not self._app:
            name, record = str(message.get("save")), message.get("game")
            self._origin = origin
            # Hosts without an origin cannot be told apart, so they share nothing that lasts.
            lasting = name != "off" and (origin != "null" or window.origin == "null")
            self._app = self._start(_prefix(origin, name), lasting, record if isinstance(record, str) else None)
            self._app.watcher = self._tell
            self._tell("ready", {})
        elif kind == "call" and self._app and origin == self._origin:
            answer = api.answer(self._app, message.get("method"), message.get("argument"))
            answer["patchwork"], answer["id"] = "answer", message.get("id")
            boot.tellParent(json.dumps(answer), origin)

    def _tell(self, kind: str, detail: "dict[str, object]") -> None:
        boot.tellParent(json.dumps({"patchwork": kind, "detail": detail}), self._origin)
