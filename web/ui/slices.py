"""Long work in short tasks, so that the page never freezes."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from web.platform.browser import Platform
    from web.platform.loop import Action

_SLICE_MS = 25


class Slices:
    """Runs one piece of work at a time. Starting another drops the last."""

    def __init__(self, platform: "Platform") -> None:
        self._platform, self._timer = platform, platform.time.timer()

    def start(self, steps: "Iterator[object]", done: "Action") -> None:
        """The first slice runs at once, so short work is done by the time this returns."""
        self._timer.stop()
        steady = self._platform.time.steady
        deadline = steady() + _SLICE_MS
        for _ in steps:
            if steady() > deadline:
                self._platform.sweep()
                self._timer.start(0, lambda: self.start(steps, done))
                return
        done()
