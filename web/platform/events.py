"""Input, and the browser's other news."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.bridge import Bridge, Js
    from web.platform.dom import Box
    from web.platform.loop import Action

_LINE_PIXELS = 40


class Input:
    """Something done to an element. Its properties are read only when asked for, as each costs a call to JavaScript."""

    def __init__(self, bridge: "Bridge", event: "Js") -> None:
        self._bridge, self._event = bridge, event

    def within(self, selector: str) -> bool:
        return bool(self._bridge.attempt(self._event, "target.closest", selector))

    def attribute(self, selector: str, name: str) -> str:
        """An attribute of the nearest element round the target that matches, or ""."""
        element = self._bridge.attempt(self._event, "target.closest", selector)
        return str(self._bridge.attempt(element, "getAttribute", name) or "")

    def box(self, selector: str) -> "Box | None":
        """Where the nearest element round the target that matches lies on the screen."""
        element = self._bridge.attempt(self._event, "target.closest", selector)
        box = self._bridge.attempt(element, "getBoundingClientRect")
        return (box.left, box.top, box.width, box.height) if box else None

    @property
    def time(self) -> float:
        """When it happened, however long it has waited for a busy page."""
        return float(self._event.timeStamp)

    @property
    def target(self) -> str:
        """The id of the very element."""
        return str(self._bridge.attempt(self._event, "target.id") or "")

    @property
    def control(self) -> "tuple[str, int] | None":
        """The region, and the place among that region's actions, of the control that was used, if it is enabled."""
        found = self._bridge.boot.control(self._event.target)
        return (found[0], found[1]) if found else None

    @property
    def value(self) -> str:
        """What the field now holds. A switch holds "on" or nothing."""
        return str(self._bridge.boot.fieldValue(self._event.target))

    @property
    def ctrl(self) -> bool:
        return bool(self._event.ctrlKey or self._event.metaKey)

    def consume(self) -> None:
        self._event.preventDefault()


class Point(Input):
    """A click, a touch, a drag or the wheel."""

    @property
    def place(self) -> tuple[float, float]:
        return self._event.clientX, self._event.clientY

    @property
    def pointer(self) -> int:
        return int(self._event.pointerId)

    def capture(self, name: str) -> None:
        """Sends the rest of this drag to that element, which spares the browser a search at every move."""
        self._bridge.attempt(self._bridge.document.getElementById(name), "setPointerCapture", self._event.pointerId)

    @property
    def by_mouse(self) -> bool:
        return bool(self._bridge.attempt(self._event, "pointerType") == "mouse")

    @property
    def by_key(self) -> bool:
        """Whether a click came from a key or a screen reader."""
        return not self._event.detail

    @property
    def button(self) -> int:
        return int(self._event.button)

    @property
    def primary(self) -> bool:
        return bool(self._event.isPrimary)

    @property
    def wheel(self) -> float:
        """In pixels, downwards."""
        return float(self._event.deltaY * (_LINE_PIXELS if self._event.deltaMode else 1))


class Key(Input):
    @property
    def key(self) -> str:
        return str(self._bridge.attempt(self._event, "key") or "")

    @property
    def shift(self) -> bool:
        return bool(self._event.shiftKey)

    @property
    def alt(self) -> bool:
        return bool(self._event.altKey)

    @property
    def repeat(self) -> bool:
        return bool(self._event.repeat)


class Events:
    def __init__(self, bridge: "Bridge") -> None:
        self._bridge = bridge

    def on_point(self, kind: str, handler: "Callable[[Point], object]", within: str = "") -> None:
        bridge = self._bridge
        target = bridge.document.getElementById(within) if within else bridge.document
        bridge.on(target, kind, lambda event: handler(Point(bridge, event)))

    def on_key(self, handler: "Callable[[Key], object]") -> None:
        self._bridge.on(self._bridge.document, "keydown", lambda event: handler(Key(self._bridge, event)))

    def on_edit(self, handler: "Callable[[Input], object]") -> None:
        self._bridge.on(self._bridge.document, "input", lambda event: handler(Input(self._bridge, event)))

    def on_window(self, kind: str, handler: "Action") -> None:
        """For news that says nothing but that it happened: resize, hashchange, popstate, online, visibilitychange."""
        self._bridge.on(self._bridge.window, kind, lambda event: handler())

    def on_storage(self, handler: "Callable[[str], object]") -> None:
        """Another tab has written this key. After a clearing it is ""."""
        self._bridge.on(self._bridge.window, "storage", lambda event: handler(event.key or ""))

    def on_dialog_closed(self, handler: "Action") -> None:
        """The browser has closed the dialog, or wants to: by Escape, or by a phone's back gesture."""
        dialog = self._bridge.document.getElementById("sheet")
        self._bridge.on(dialog, "cancel", lambda event: (event.preventDefault(), handler()))
        self._bridge.on(dialog, "close", lambda event: None if dialog.open else handler())

    def on_brought(self, handler: "Callable[[list[Js]], object]") -> None:
        """Files or text were chosen, or dropped or pasted anywhere but in a field. `Files.read` reads each."""
        self._bridge.boot.onBrought(self._bridge.callback(lambda blobs: handler(list(blobs))))
