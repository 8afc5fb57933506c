"""Long work in short tasks, so that the page never freezes."""

from web.platform.loop import UNCHANGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from web.platform.browser import Platform
    from web.platform.loop import Action

_SLICE_MS = 25
_SLICES_TO_A_DRAWING = 8
"""Drawing the progress and sweeping up take longer than a slice."""


class Slices:
    """Runs one piece of work at a time. Starting another drops the last."""

    def __init__(self, platform: "Platform") -> None:
        self._platform, self._timer = platform, platform.time.timer()

    def start(self, steps: "Iterator[object]", done: "Action") -> None:
        """The first slice runs at once, so short work is done by the time this returns."""
        self._timer.stop()
        self._slice(steps, done, 0)

    def _slice(self, steps: "Iterator[object]", done: "Action", number: int) -> "str | None":
        steady = self._platform.time.steady
        deadline = steady() + _SLICE_MS
        for _ in steps:
            if steady() > deadline:
                self._timer.start(0, lambda: self._slice(steps, done, number + 1))
                if number % _SLICES_TO_A_DRAWING:
                    return UNCHANGED
                self._platform.sweep()
                return None
        done()
        return None
