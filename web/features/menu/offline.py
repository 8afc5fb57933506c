"""Offline play: what is stored, what the player is told of it, and its lines in the menu."""

from web.ui.html import NOTHING, Html
from web.ui.widgets import aside, button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context


class OfflineCache:
    def __init__(self, context: "Context") -> None:
        self._context, self._worker = context, context.platform.offline()
        self.state = ""
        """Empty until known; then whole, partial (without the large engine), update or failed."""
        self._worker.listen(self._hear)
        context.platform.events.on_window("online", lambda: self.store() if self.state == "failed" else None)

    def store(self) -> None:
        self.state = ""
        self._worker.register()

    def ask(self) -> None:
        context = self._context
        self._worker.ask(context.store.settings.engine or not context.platform.device.saves_data())

    def _hear(self, state: str) -> None:
        context, notices = self._context, self._context.ui.notices
        if state == "installed":
            self.ask()
            return
        self.state = state
        context.platform.dom.set_attribute("", "data-offline", state)
        if state == "update":
            reload = button(context.say("reload"), context.platform.address.reload)
            notices.tell("update", context.say("offline.update"), reload)
        elif context.store.mark("offline") != state:
            context.store.set_mark("offline", state)
            notices.tell("offline", context.say("offline." + state))

    def _install(self) -> None:
        self._worker.install()
        self._context.ui.dialog.close()

    def tiles(self) -> list[Html]:
        return [button(self._context.say("menu.install"), self._install, "save")] if self._worker.installable else []

    def note(self) -> Html:
        say = self._context.say
        note = aside(say("offline." + self.state)) if self.state else NOTHING
        if self.state == "partial":
            note += button(say("offline.download"), self._context.link("allow_engine"), "save")
        return note + (button(say("trouble.retry"), self.store, "again") if self.state == "failed" else NOTHING)
