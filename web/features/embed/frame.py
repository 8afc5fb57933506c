"""The page inside a frame: where it saves, and its messages with embed.js.

Each host origin and save name has storage of its own. The origin is the one that the browser reports, so a host can
reach no game but its own.
"""

import json

from game.records.fingerprint import fingerprint
from web.features.embed import api
from web.store.storage import read_object
from web.store.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from web.app.context import Context
    from web.platform.browser import Platform

    Start = Callable[[Platform, Store, str | None], Context]


def _prefix(origin: str, name: str) -> str:
    return f"patchwork.embed.{origin} {fingerprint(name)}."


class Frame:
    def __init__(self, platform: "Platform", start: "Start") -> None:
        self._platform, self._host, self._start = platform, platform.host, start
        self._context: Context | None = None
        self._origin = ""

    def greet(self) -> None:
        platform, options = self._platform, self._platform.address.options()
        platform.dom.set_attribute("", "data-framed", "")
        if "embed" in options:
            self._host.listen(self._hear)
            self._host.tell('{"patchwork": "hello"}', "null")
            return
        origin, place = self._host.whereabouts()
        name = options.get("save") or place
        self._start(platform, Store(platform, _prefix(origin, "frame " + name), name != "off"), None)

    def _hear(self, text: str, origin: str) -> None:
        message = read_object(text)
        kind = message.get("patchwork")
        if kind == "start" and not self._context:
            self._begin(message, origin)
        elif kind == "call" and self._context and origin == self._origin:
            answer = api.answer(self._context, message.get("method"), message.get("argument"))
            answer["patchwork"], answer["id"] = "answer", message.get("id")
            self._send(answer)

    def _begin(self, message: "dict[str, Any]", origin: str) -> None:
        name, formerly, record = str(message.get("save")), message.get("formerly"), message.get("game")
        # Hosts without an origin cannot be told apart, so they share nothing that lasts.
        lasting = name != "off" and (origin != "null" or self._host.sandboxed)
        store = Store(self._platform, _prefix(origin, name), lasting)
        if lasting and isinstance(formerly, str) and formerly != name:
            store.take_over(_prefix(origin, formerly))
        self._origin = origin
        self._context = self._start(self._platform, store, record if isinstance(record, str) else None)
        self._context.tell_host = self._tell
        self._tell("ready", {})

    def _tell(self, kind: str, detail: "dict[str, object]") -> None:
        self._send({"patchwork": kind, "detail": detail})

    def _send(self, message: "dict[str, object]") -> None:
        self._host.tell(json.dumps(message), self._origin)
