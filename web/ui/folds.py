"""Rows of a sheet that open, one at a time, to show the options that few people need."""

from web.ui.html import Html, do, html, join, when
from web.ui.widgets import icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.ui.ui import Ui


class Folds:
    """A `<details>` would not do: drawing the sheet again closes it."""

    def __init__(self, ui: "Ui") -> None:
        self._ui, self._open = ui, ""

    def unfold(self, name: str) -> None:
        """Closes the others. "" closes all."""
        self._open = name
        if name:
            self._ui.after_drawing(lambda: self._ui.platform.dom.reveal(f".folds > :has(#fold-{name})"))

    def view(self, rows: "list[tuple[str, str | Html, str, Html]]") -> Html:
        """Each row is its name, its title, a summary of what is in force, and its content."""
        return html('<div class="folds">{}</div>', join([self._row(*row) for row in rows]))

    def _row(self, name: str, title: "str | Html", summary: str, content: Html) -> Html:
        is_open = self._open == name
        return html(
            '<div><button type="button" id="fold-{}" class="button bare fold" aria-expanded="{}" {}>'
            '<span>{}</span> <small>{}</small>{}</button><div class="folded"{}>{}</div></div>',
            *(name, "true" if is_open else "false", do(self.unfold, "" if is_open else name), title, summary),
            *(icon("up" if is_open else "down"), when(not is_open, " hidden"), content),
        )
