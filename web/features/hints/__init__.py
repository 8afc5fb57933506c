"""The coach in a game in progress: hints, the patches' values, and thinking ahead."""

from web.app.router import Feature
from web.features.hints.plugin import HintPlugin
from web.services.ponderer import Ponderer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context


class Hints(Feature):
    def __init__(self, context: "Context") -> None:
        self._context = context
        self._plugin = plugin = HintPlugin(context)
        self.plugins = (plugin,)
        self.ask, self.toggle_overlay, self.restore_overlay = plugin.ask, plugin.toggle_overlay, plugin.restore_overlay
        self._ponderer: Ponderer | None = None

    def start_pondering(self) -> None:
        context = self._context
        self._ponderer = self._ponderer or Ponderer(context.table, context.plays.engines, context.findings)

    def before_draw(self) -> None:
        playing = self._context.playing
        self._plugin.expire()
        if self._ponderer:
            self._ponderer.follow(playing.active_play if playing and self._context.table.screen is playing else None)


create = Hints
