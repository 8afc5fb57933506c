"""The browser, as the rest of the page uses it.

MicroPython cannot catch a JavaScript exception, so every call that may throw goes through `attempt`.
"""

import json

import js

from game import shuffled_circle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Js = Any

window = js.window
document = js.document
boot = window.patchworkBoot
root = document.documentElement
framed = bool(boot.framed)

_drawn: dict[str, str] = {}
_elements: "dict[str, Js]" = {}
_attributes: dict[tuple[str, str], "str | None"] = {}


def attempt(owner: "Js", path: str, *values: object) -> "Js":
    """Reads or calls ``owner.path``, and gives None if it is missing or throws."""
    return boot.attempt(owner, path, *values)


def plain_object(value: object) -> "Js":
    return window.JSON.parse(json.dumps(value))


def python_value(value: "Js") -> "Any":
    return json.loads(window.JSON.stringify(value))


def by_id(name: str) -> "Js":
    """An element of index.html, which lasts as long as the page."""
    if name not in _elements:
        _elements[name] = document.getElementById(name)
    return _elements[name]


def find(selector: str) -> "Js":
    return document.querySelector(selector)


def show(region: str, html: str) -> None:
    """The one way to the screen. It writes only what differs."""
    if _drawn.get(region) != html:
        _drawn[region] = html
        boot.morph(region, html)


def set_attribute(name: str, attribute: str, value: "str | None") -> None:
    if _attributes.get((name, attribute), "?") != value:
        _attributes[name, attribute] = value
        if value is None:
            by_id(name).removeAttribute(attribute)
        else:
            by_id(name).setAttribute(attribute, value)


def on(target: "Js", kind: str, handler: "Callable[[Js], object]") -> None:
    boot.on(target, kind, handler)


def matches(query: str) -> bool:
    return bool(window.matchMedia(query).matches)


def now() -> int:
    """Milliseconds since 1970. It comes as text because the bridge cuts whole numbers to 32 bits."""
    return int(boot.now())


def today() -> str:
    """The date here, as ISO 8601."""
    date = window.Date.new()
    return f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"


def random_below(limit: int) -> int:
    return (int(window.Math.random() * (1 << 26)) << 26 | int(window.Math.random() * (1 << 26))) % limit


def random_circle() -> str:
    return shuffled_circle(random_below(1 << 50))


def site_address() -> str:
    return str(window.location.href).split("#")[0].split("?")[0]


class Timer:
    """One thing to do later. Starting it again forgets the last."""

    def __init__(self) -> None:
        self._handle = 0
        self._action: Callable[[], object] | None = None
        self._proxy = self._fire

    def start(self, ms: float, action: "Callable[[], object]") -> None:
        self.stop()
        self._action = action
        self._handle = window.setTimeout(self._proxy, ms)

    def stop(self) -> None:
        if self._action:
            window.clearTimeout(self._handle)
            self._action = None

    def _fire(self) -> None:
        action, self._action = self._action, None
        if action:
            action()
