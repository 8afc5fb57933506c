"""The buttons at the top of the page, and what the store has to say."""

from web.ui.html import NOTHING
from web.ui.widgets import button, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context


class TopBar:
    def __init__(self, context: "Context") -> None:
        self._context = context
        self._drawn: object = None
        self._refused = False
        context.store.games.tell = self._hear

    def _hear(self, news: str) -> None:
        context, notices = self._context, self._context.ui.notices
        if news == "kept":
            context.store.ask_to_persist()
        elif news == "refused":
            self._refused = True
            context.store.keep_trying()
            if context.store.games.unsaved:
                export = button(context.say("share.record"), context.link("export_record"))
                notices.tell("unsaved", context.say("storage.refused"), export)
            else:
                notices.tell("unsaved", context.say("coach.unsaved"), lasting=True)
        else:
            notices.tell("storage", context.say("storage." + news), lasting=news != "branched")

    def withdraw_warning(self) -> None:
        if self._refused and not self._context.store.has_unsaved:
            self._refused = False
            self._context.ui.notices.dismiss("unsaved")

    def draw(self) -> None:
        context, say, link = self._context, self._context.say, self._context.link
        unsaved = context.store.has_unsaved
        state = context.ui.words.lang, context.readonly, unsaved
        if state == self._drawn:
            return
        self._drawn = state
        if unsaved:
            first = button(say("storage.unsaved"), link("unsaved"), "", "alarm")
        else:
            first = NOTHING if context.readonly else button(say("menu.new"), link("new_game"), "plus", "tool roomy")
        context.ui.show(
            "tools",
            first + tool(say("menu.rules"), link("rules"), "rules") + tool(say("menu.title"), link("menu"), "menu"),
        )
