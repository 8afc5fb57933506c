"""The one dialog."""

from web.ui.html import Html, html, when
from web.ui.widgets import button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.loop import Action
    from web.ui.words import Words

    View = Callable[[], tuple[str, Html]]  # the title and the body


class Dialog:
    def __init__(self, words: "Words") -> None:
        self._words = words
        self._view: View | None = None
        self.name = ""
        """Of the one that is open, or ""."""
        self.submit: Action | None = None
        """What Enter in one of its fields does."""

    def open(self, name: str, view: "View", submit: "Action | None" = None) -> None:
        """It is drawn anew from ``view`` after every action. A control of the class `first` gets the focus."""
        self.name, self._view, self.submit = name, view, submit

    def close(self) -> None:
        self.name, self._view, self.submit = "", None, None

    def view(self, notices: Html) -> Html:
        """A modal dialog makes the rest of the page inert, so the notices move into it."""
        assert self._view
        title, body = self._view()
        return html(
            '<header><h2 id="sheet-title" tabindex="-1">{}</h2>{}</header><div class="body"{}>{}</div>'
            '<div id="sheet-notices" role="status">{}</div>',
            title,
            button(self._words.say("close"), self.close, "close", "tool bare"),
            # With no control in it, the keyboard could not scroll it.
            when(not body.actions, ' tabindex="0" role="group" aria-labelledby="sheet-title"'),
            body,
            notices,
        )
