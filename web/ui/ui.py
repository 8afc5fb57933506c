"""What every screen draws with, and the one way from `Html` to the screen."""

from web.ui.dialog import Dialog
from web.ui.html import NOTHING, Action, Html
from web.ui.notices import Notices
from web.ui.shield import Shield
from web.ui.widgets import button
from web.ui.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.browser import Platform
    from web.platform.dom import Box
    from web.store.settings import Settings


class Ui:
    def __init__(self, platform: "Platform", settings: "Settings") -> None:
        self.platform, self.settings = platform, settings
        self.words = Words(platform.device, *platform.release.first_texts())
        self.say = self.words.say
        self.notices, self.dialog = Notices(platform.time, self.words), Dialog(self.words)
        self.shield = Shield(platform)
        self.announce = platform.dom.announce
        """Has a screen reader say it."""
        self.presses = 0
        """Counts the controls that were pressed, so that an action that waits can tell if it is still wanted."""
        self._actions: dict[str, tuple[Action, ...]] = {}
        self._afterwards: list[Callable[[], object]] = []
        self._open = ""
        self._outdated = False
        platform.events.on_window("patchwork-outdated", self._found_outdated)
        platform.events.on_dialog_closed(self._closed)

    def show(self, region: str, content: Html) -> None:
        """Only for drawing. ``region`` is the id of an element that lasts as long as the page."""
        self._actions[region] = content.actions
        self.platform.dom.write(region, content.markup)

    def action_at(self, region: str, index: int) -> Action:
        return self._actions[region][index]

    def after_drawing(self, effect: "Callable[[], object]") -> None:
        """For what needs the new picture, such as an animation."""
        self._afterwards.append(effect)

    def guard(self, box: "Box") -> None:
        """For a moment after the next drawing, a touch there counts as meant for what was there before."""
        self.after_drawing(lambda: self.shield.cover(box))

    def focus(self, selector: str) -> None:
        """Moves the keyboard there once it is drawn, unless the dialog is over it."""
        self.after_drawing(lambda: self.dialog.name or self.platform.dom.focus(selector))

    def tell_unreachable(self) -> None:
        if self._outdated:
            self.notices.tell("download", self.say("error.outdated"), button(self.say("reload"), self._reload))
        else:
            self.notices.tell("download", self.say("error.download"))

    def _found_outdated(self) -> None:
        self._outdated = True
        self.tell_unreachable()

    def _reload(self) -> None:
        self.platform.address.reload()

    def draw(self) -> None:
        """The dialog and the notices, which lie over any screen."""
        dom, dialog = self.platform.dom, self.dialog
        fresh, self._open = dialog.name != self._open, dialog.name
        dom.set_attribute("", "lang", self.words.lang)
        # A brief notice stands in for the status line, so that the table does not jump as it comes and goes.
        aside = self.notices.brief()
        if dialog.name or (aside and dom.has('[data-view="home"]')):
            aside = NOTHING
        self.show("aside", aside)
        self.show("notices", NOTHING if dialog.name else self.notices.view(not aside))
        if fresh:
            self.show("sheet", NOTHING)
            dom.set_attribute("sheet", "data-name", dialog.name)
        if dialog.name:
            self.show("sheet", dialog.view(self.notices.view()))
        if fresh and dialog.name:
            # A modal dialog in a frame would take the keyboard from the page round it.
            ours = not self.platform.host.framed or dom.is_active()
            dom.open_dialog(ours)
            if ours and not dom.focus("#sheet .first"):
                dom.focus("#sheet-title")
        elif fresh:
            dom.close_dialog()
        self.shield.draw()
        while self._afterwards:
            self._afterwards.pop(0)()

    def _closed(self) -> None:
        if self._open:
            self.dialog.close()
