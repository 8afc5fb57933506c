"""The little of online play and the clocks that every start-up has: it fetches the rest only when a game needs it."""

from web.store.going import Going
from web.store.save import ONLINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.screens.page import Page

_AFTER_START_MS = 1000


class Needs:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._clocks = self._online = False
        page.before_drawing.append(self._look)
        page.platform.events.on_window("online", self._look_again)
        page.platform.time.timer().start(_AFTER_START_MS, self._look_behind)

    def _look(self) -> None:
        play, patiently = self._page.plays.current, self._page.platform.loop.patiently
        if play and play.clock and not self._clocks:
            self._clocks = True
            patiently(self._show_clocks)
        if play and ONLINE in play.save.seats and not self._online:
            self._online = True
            patiently(self._connect)

    def _look_behind(self) -> None:
        page = self._page
        if not page.readonly and page.store.settings.online and Going(page.store).latest(1):
            page.platform.loop.patiently(self._connect)

    def _look_again(self) -> None:
        self._clocks = self._online = False
        self._look_behind()

    def _show_clocks(self) -> None:
        from web.screens.clocks import Clocks

        self._page.part(Clocks)

    def _connect(self) -> None:
        from web.screens.online.entrance import Entrance

        self._page.part(Entrance).load()
