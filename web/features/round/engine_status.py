"""What the page says of the computer's engines: that none can start, or that the lighter one stands in."""

from web.app.round import RoundPlugin
from web.ui.html import NOTHING, Html
from web.ui.widgets import button, paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.app.round import Round


class EngineStatus(RoundPlugin):
    def __init__(self, context: "Context") -> None:
        self._context = context
        self._offered = False

    def caption(self, playing: "Round") -> str:
        light = any([seat.light for seat in playing.active_play.seats])
        return self._context.say("engine.lighter") if light and not playing.game.over else ""

    def failure(self) -> Html:
        say, engines = self._context.say, self._context.plays.started_engines
        if not (engines and engines.failed):
            return NOTHING
        return paragraph(say("engine.failed")) + button(say("trouble.retry"), engines.retry)

    def offer_download(self) -> None:
        """Once, where Save-Data holds the strong engine back."""
        context, engines = self._context, self._context.plays.started_engines
        if not self._offered and engines and engines.asking:
            self._offered = True
            download = button(context.say("engine.download"), self._download)
            context.ui.notices.tell("engine", context.say("engine.asking"), download)

    def _download(self) -> None:
        self._context.ui.notices.dismiss("engine")
        self._context.router.start("allow_engine")
