"""The one loop: whatever enters Python runs to its end, and then the page is drawn once."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Action = Callable[[], object]

UNCHANGED = "unchanged"
"""What a handler returns to spare the redraw, such as for a pointer that moved within one square."""


class Loop:
    def __init__(self, fetch_rest: "Callable[[Action, Action], bool]") -> None:
        """``fetch_rest(arrived, lost)`` asks for the page's second download, and is false if that is already here."""
        self.draw: Action = lambda: None
        self.unreachable: Action = lambda: None
        self._fetch_rest = fetch_rest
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

    def patiently(self, action: "Action") -> None:
        """Does it now, or again once the rest of the page has arrived. So an action imports before it changes."""
        try:
            action()
        except ImportError:
            if not self._fetch_rest(action, self.unreachable):
                raise
