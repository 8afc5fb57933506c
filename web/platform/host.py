"""Other programs: `window.patchwork`, and the page round this one when it is in a frame."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.bridge import Bridge


class Host:
    def __init__(self, bridge: "Bridge") -> None:
        self._bridge, self._boot = bridge, bridge.boot
        self.framed = bool(self._boot.framed)

    def publish(self, answer: "Callable[[str, object], str]") -> None:
        """Makes `window.patchwork`. Each call is answered with JSON, which holds a value or an error."""
        self._boot.publish(self._bridge.callback(answer))

    def listen(self, hear: "Callable[[str, str], object]") -> None:
        """Hears each message from the page round this one, and its origin."""
        self._boot.hearParent(self._bridge.callback(hear))

    def tell(self, message: str, origin: str) -> None:
        self._boot.tellParent(message, origin)

    @property
    def sandboxed(self) -> bool:
        """Whether this page has no origin of its own."""
        return bool(self._bridge.window.origin == "null")

    def whereabouts(self) -> tuple[str, str]:
        """For a plain frame: the host's origin, and a name for this frame's place there."""
        referrer = str(self._bridge.document.referrer)
        origin = self._bridge.attempt(self._bridge.window, "location.ancestorOrigins.item", 0)
        return origin or "/".join(referrer.split("/")[:3]), f"{referrer} {self._boot.placeInParent()}"
