"""What the page says of the computer's engines: that none can start, or that the lighter one stands in."""

from web.play.computer import Computer
from web.screens.playing import Aid
from web.ui.html import NOTHING, Html, do
from web.ui.widgets import button, paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.play.engine_pool import EnginePool
    from web.screens.page import Page
    from web.screens.playing import Playing

_AHEAD_AFTER_MS = 700
"""The page starts first."""


def delay(page: "Page", engines: "EnginePool") -> Html:
    say = page.say
    return paragraph(say("engine.failed")) + button(say("trouble.retry"), engines.retry) if engines.failed else NOTHING


class Lighter(Aid):
    """Made once the coach or level 6 has been used. It says when level 6 has played by the lighter search, offers the
    strong engine where Save-Data holds that back, and has the page think ahead."""

    def __init__(self, page: "Page") -> None:
        self._page = page
        self._offered = False
        page.aids.append(self)
        page.before_drawing.append(self._offer)
        page.platform.time.timer().start(_AHEAD_AFTER_MS, lambda: page.platform.loop.patiently(self._think_ahead))

    def _think_ahead(self) -> None:
        from web.screens.ahead import Ahead

        self._page.part(Ahead)

    def caption(self, playing: "Playing") -> str:
        light = any([isinstance(seat, Computer) and seat.light for seat in playing.play_of.seats])
        return self._page.say("engine.lighter") if light and not playing.game.over else ""

    def _offer(self) -> None:
        page, engines = self._page, self._page.plays.started_engines
        if not self._offered and engines and engines.asking:
            self._offered = True
            download = button(page.say("engine.download"), do(_download, page))
            page.ui.notices.tell("engine", page.say("engine.asking"), download)


def _download(page: "Page") -> None:
    page.ui.notices.dismiss("engine")
    page.go.allow_engine()
