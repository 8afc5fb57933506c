"""The way between Python and JavaScript, for the rest of this folder.

MicroPython cannot catch a JavaScript exception, so every call that may throw goes through `attempt`.
"""

import json

import js

from web.platform.loop import Loop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Js = Any


class Bridge:
    def __init__(self) -> None:
        self.window: Js = js.window
        self.document: Js = js.document
        self.boot: Js = js.window.patchworkBoot
        self.loop = Loop()

    def attempt(self, owner: "Js", path: str, *values: object) -> "Js":
        """Reads or calls ``owner.path``, and gives None if it is missing or throws."""
        return self.boot.attempt(owner, path, *values)

    def plain_object(self, value: object) -> "Js":
        return self.window.JSON.parse(json.dumps(value))

    def python_value(self, value: "Js") -> "Any":
        return json.loads(self.window.JSON.stringify(value))

    def callback(self, handler: "Callable[..., object]") -> "Callable[..., Any]":
        """The handler as JavaScript may call it: with a redraw after it."""
        return lambda *values: self.loop.run(handler, *values)

    def on(self, target: "Js", kind: str, handler: "Callable[[Js], object]") -> None:
        self.boot.on(target, kind, self.callback(handler))

    def then(self, promise: "Js", done: "Callable[[Js], object]", failed: "Callable[[Js], object]") -> None:
        # A callback gets no argument for `undefined`.
        promise.then(self.callback(lambda value=None: done(value)), self.callback(lambda error=None: failed(error)))
