"""The buttons at the top of the page, and what the store has to say."""

from web.ui.html import NOTHING
from web.ui.widgets import button, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.screens.page import Page


class Bar:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._drawn: object = None
        self._refused = False
        page.store.games.tell = self._hear
        page.before_drawing.append(self._withdraw_warning)

    def _hear(self, news: str) -> None:
        page, notices = self._page, self._page.ui.notices
        if news == "kept":
            page.store.ask_to_persist()
        elif news == "refused":
            self._refused = True
            page.store.keep_trying()
            export = button(page.say("share.record"), page.go.export_record)
            notices.tell("unsaved", page.say("storage.refused"), export)
        else:
            notices.tell("storage", page.say("storage." + news), lasting=True)

    def _withdraw_warning(self) -> None:
        if self._refused and not self._page.store.games.unsaved:
            self._refused = False
            self._page.ui.notices.dismiss("unsaved")

    def draw(self) -> None:
        page, say, go = self._page, self._page.say, self._page.go
        unsaved = bool(page.store.games.unsaved)
        state = page.ui.words.lang, page.readonly, unsaved
        if state == self._drawn:
            return
        self._drawn = state
        if unsaved:
            first = button(say("storage.unsaved"), go.unsaved, "", "alarm")
        else:
            first = NOTHING if page.readonly else button(say("menu.new"), go.new_game, "plus", "tool roomy")
        page.ui.show(
            "tools", first + tool(say("menu.rules"), go.rules, "rules") + tool(say("menu.title"), go.menu, "menu")
        )
