"""Offline play: what is stored, what the player is told of it, and its lines in the menu."""

from web.ui.html import NOTHING, Html
from web.ui.widgets import aside, button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.screens.page import Page


class Keeping:
    def __init__(self, page: "Page") -> None:
        self._page, self._worker = page, page.platform.offline()
        self.state = ""
        """Empty until known; then whole, partial (without the large engine), update or failed."""
        self._worker.listen(self._hear)
        page.platform.events.on_window("online", lambda: self.store() if self.state == "failed" else None)

    def store(self) -> None:
        self.state = ""
        self._worker.register()

    def ask(self) -> None:
        page = self._page
        self._worker.ask(page.store.settings.engine or not page.platform.device.saves_data())

    def _hear(self, state: str) -> None:
        page, notices = self._page, self._page.ui.notices
        if state == "installed":
            self.ask()
            return
        self.state = state
        page.platform.dom.set_attribute("", "data-offline", state)
        if state == "update":
            reload = button(page.say("offline.reload"), page.platform.address.reload)
            notices.tell("update", page.say("offline.update"), reload)
        elif page.store.mark("offline") != state:
            page.store.set_mark("offline", state)
            notices.tell("offline", page.say("offline." + state))

    def _install(self) -> None:
        self._worker.install()
        self._page.ui.dialog.close()

    def _allow_engine(self) -> None:
        allow_engine(self._page)

    def tiles(self) -> list[Html]:
        return [button(self._page.say("menu.install"), self._install, "save")] if self._worker.installable else []

    def note(self) -> Html:
        say = self._page.say
        note = aside(say("offline." + self.state)) if self.state else NOTHING
        if self.state == "partial":
            note += button(say("offline.download"), self._allow_engine, "save")
        return note + (button(say("trouble.retry"), self.store, "again") if self.state == "failed" else NOTHING)


def prepare(page: "Page") -> None:
    page.part(Keeping).store()


def allow_engine(page: "Page") -> None:
    page.plays.engines.allow_download()
    keeping = page.existing(Keeping)
    if keeping:
        keeping.ask()


def menu_tiles(page: "Page") -> list[Html]:
    return [] if page.platform.host.framed else page.part(Keeping).tiles()


def menu_note(page: "Page") -> Html:
    return NOTHING if page.platform.host.framed else page.part(Keeping).note()
