"""The one loop: whatever enters Python runs to its end, and then the page is drawn once."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Action = Callable[[], object]

UNCHANGED = "unchanged"
"""What a handler returns to spare the redraw, such as for a pointer that moved within one square."""


class Loop:
    def __init__(self) -> None:
        self.draw: Action = lambda: None
        self._running = self._stale = False

    def run(self, handler: "Callable[..., Any]", *values: object) -> "Any":
        if self._running:
            # Drawing can move the focus, and the browser reports that at once.
            self._stale = True
            return handler(*values)
        self._running = True
        try:
            result = handler(*values)
            self._stale = result is not UNCHANGED
            while self._stale:
                self._stale = False
                self.draw()
            return result
        finally:
            self._running = False
