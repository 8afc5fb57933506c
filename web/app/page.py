"""Draws the whole page after every action, and answers the browser's Back."""

from web.app.appearance import Appearance
from web.app.places import Places
from web.app.top_bar import TopBar
from web.ui.back import BackButton

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context


class Page:
    def __init__(self, context: "Context") -> None:
        self._context, self.places = context, Places(context)
        self._top_bar, self._back = TopBar(context), BackButton(context.platform, self._go_back)
        self._appearance = Appearance(context.ui)
        self._was_home = False
        """If so, Back from a game leads there, and not out of the site."""

    def _go_back(self) -> None:
        dialog, screen = self._context.ui.dialog, self._context.table.screen
        if dialog.name:
            dialog.close()
        elif screen.closable:
            screen.back()
        elif self._was_home:
            self._context.go("home")

    def draw(self) -> None:
        context, table, ui = self._context, self._context.table, self._context.ui
        table.settle()
        context.router.before_draw()
        # A feature's hook may have put another screen on the table.
        table.settle()
        self._top_bar.withdraw_warning()
        self._appearance.follow()
        self.places.remember()
        if context.playing and table.screen is not context.playing:
            context.plays.pause_unseen_clock()
        context.platform.dom.set_attribute("", "data-unsaved", "" if context.store.has_unsaved else None)
        at_home = table.screen.kind == "home"
        context.platform.dom.set_attribute("", "data-view", "home" if at_home else "table")
        if at_home:
            table.screen.draw()
        else:
            self._top_bar.draw()
            context.view.draw()
        ui.draw()
        context.view.keep_focus()
        self._was_home = self._was_home or at_home
        self._back.follow(bool(ui.dialog.name) or table.screen.closable or self._was_home != at_home)
        if not table.hand.letter:
            context.platform.sweep_soon()
