"""Short messages beside the game, and announcements for screen readers."""

from web.browser import Timer, boot, by_id, document, find, show
from web.widgets import button
from web.words import escape, text

_KEPT_ANNOUNCEMENTS = 4


class Notices:
    def __init__(self) -> None:
        self._shown: list[tuple[str, str, bool]] = []
        self._timer = Timer()

    def tell(self, name: str, message: str, action: str = "", lasting: bool = False) -> None:
        """Shows plain text, in place of any notice of that name. One with an ``action`` stays until dismissed."""
        close = button(text("dismiss"), "menu.dismiss", name, "close", "tool bare") if action or lasting else ""
        kept = [notice for notice in self._shown if notice[0] != name and notice[2]]
        self._shown = kept[-1:] + [(name, f"<p>{escape(message)}</p>{action}{close}", bool(close))]
        if not close:
            self._timer.start(2500 + 40 * len(message), lambda: self.dismiss(name))
        self.redraw()

    def dismiss(self, name: str) -> None:
        self._shown = [notice for notice in self._shown if notice[0] != name]
        self.redraw()

    def redraw(self) -> None:
        """A modal dialog makes the rest of the page inert, so notices move into it."""
        html = "".join([f'<div class="notice{" lasting" * lasting}">{body}</div>' for _, body, lasting in self._shown])
        inside = find("#sheet-notices")
        show("notices", "" if inside else html)
        if inside:
            boot.morph("sheet-notices", html)


def announce(message: str) -> None:
    log, line = by_id("announcements"), document.createElement("p")
    line.textContent = message
    log.append(line)
    if log.childElementCount > _KEPT_ANNOUNCEMENTS:
        log.firstElementChild.remove()
