"""The one dialog, and the browser's back button, which closes what is open instead of leaving the game."""

from web.browser import attempt, by_id, document, find, framed, on, plain_object, set_attribute, show, window
from web.widgets import button
from web.words import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.app import App
    from web.browser import Js

    View = Callable[[], tuple[str, str]]  # the title and the body


class Sheet:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._dialog = by_id("sheet")
        self._view: View | None = None
        self.name = ""
        self._entry = attempt(window, "history.state.open") is True
        self._leaving = False
        self._address = ""
        on(self._dialog, "cancel", self._cancel)
        on(self._dialog, "close", self._closed)
        on(window, "popstate", self._went_back)

    def open(self, name: str, view: "View") -> None:
        if name != self.name:
            show("sheet", "")
        fresh, self.name, self._view = name != self.name, name, view
        set_attribute("sheet", "data-name", name)
        self.draw()
        if not self._dialog.open:
            if framed and not document.hasFocus():
                # Opening it properly would take the keyboard from the page round this frame.
                self._dialog.setAttribute("open", "")
            else:
                self._dialog.showModal()
        if fresh and (not framed or document.hasFocus()):
            (find("#sheet .first") or find("#sheet-title")).focus(plain_object({"preventScroll": True}))
        self.follow_history()

    def draw(self) -> None:
        if self._view:
            title, body = self._view()
            close = button(text("close"), "menu.close", "", "close", "tool bare")
            heading = f'<header><h2 id="sheet-title" tabindex="-1">{title}</h2>{close}</header>'
            scrolls = (
                ""
                if "<button" in body or "<input" in body
                else ' tabindex="0" role="group" aria-labelledby="sheet-title"'
            )
            show(
                "sheet", f'{heading}<div class="body"{scrolls}>{body}</div><div id="sheet-notices" role="status"></div>'
            )
            self._app.notices.redraw()

    def close(self) -> None:
        if self._view:
            self._view, self.name = None, ""
            self._dialog.close()
            show("sheet", "")
            self._app.notices.redraw()
            self.follow_history()

    def follow_history(self) -> None:
        """Keeps one history entry of our own for just as long as something can be closed."""
        wanted = bool(self._view or self._app.mode.closable)
        if framed or self._leaving or wanted == self._entry:
            return
        if not wanted:
            self._entry, self._leaving = False, True
            self._address = window.location.href
            window.history.back()
        elif attempt(window, "navigator.userActivation.hasBeenActive") is not False:
            self._entry = True
            attempt(window, "history.pushState", plain_object({"open": True}), "")

    def _cancel(self, event: "Js") -> None:
        event.preventDefault()
        self.close()

    def _closed(self, event: "Js") -> None:
        if not self._dialog.open:
            self.close()

    def _went_back(self, event: "Js") -> None:
        leaving, self._leaving = self._leaving, False
        had_entry, self._entry = self._entry, attempt(event, "state.open") is True
        if leaving:
            attempt(window, "history.replaceState", None, "", self._address)
        elif had_entry and not self._entry:
            if self._view:
                self.close()
            else:
                self._app.go_home()
        self.follow_history()
