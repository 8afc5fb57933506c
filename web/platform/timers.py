"""The time, and things to do later."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.bridge import Bridge
    from web.platform.loop import Action


class Timer:
    """One thing to do later. Starting it again forgets the last."""

    def __init__(self, bridge: "Bridge") -> None:
        self._bridge = bridge
        self._handle = self._starts = 0
        self._action: Action | None = None
        self._proxy = self._fire

    def start(self, ms: float, action: "Action") -> None:
        self.stop()
        self._action, self._starts = action, self._starts + 1
        self._handle = self._bridge.window.setTimeout(self._proxy, ms, self._starts)

    def stop(self) -> None:
        if self._action:
            self._bridge.window.clearTimeout(self._handle)
            self._action = None

    def _fire(self, start: int) -> None:
        if start != self._starts:
            return  # Not every timeout can be cleared: the bridge cuts the long handles of an imitated clock.
        action, self._action = self._action, None
        if action:
            self._bridge.loop.run(action)


class Time:
    def __init__(self, bridge: "Bridge") -> None:
        self._bridge = bridge

    def now(self) -> int:
        """Milliseconds since 1970. It comes as text because the bridge cuts whole numbers to 32 bits."""
        return int(self._bridge.boot.now())

    def steady(self) -> float:
        """Milliseconds that never run backwards, for measuring how long something takes."""
        return float(self._bridge.window.performance.now())

    def today(self) -> str:
        """The date here, as ISO 8601."""
        date = self._bridge.window.Date.new()
        return f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"

    def today_in_utc(self) -> str:
        return str(self._bridge.window.Date.new().toISOString())[:10]

    def timer(self) -> Timer:
        return Timer(self._bridge)
