"""The game in progress, and its ending."""

from web.app.router import Feature
from web.features.round.engine_status import EngineStatus
from web.features.round.plugins import PluginLoader
from web.features.round.resignation import ask_to_resign
from web.features.round.screen import RoundScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.app.context import Context
    from web.app.round import Round
    from web.store.save import Save


class Rounds(Feature):
    def __init__(self, context: "Context") -> None:
        self._context = context
        self._loader, self._engine_status = PluginLoader(context), EngineStatus(context)
        self.plugins = (self._engine_status,)
        context.table.delay = self._engine_status.failure

    @property
    def _playing(self) -> "RoundScreen | None":
        playing = self._context.playing
        return playing if isinstance(playing, RoundScreen) else None

    def before_draw(self) -> None:
        self._loader.follow()
        if self._playing:
            self._playing.take_plan()
            self._engine_status.offer_download()

    def show(self, save: "Save") -> "Round":
        context, play = self._context, self._context.plays.put_on_table(save)
        if not context.playing or context.playing.active_play is not play:
            context.playing = RoundScreen(context, play)
        context.table.show(context.playing)
        return context.playing

    def resume(self, place: "dict[str, Any]") -> None:
        if self._playing and isinstance(place.get("plans"), list):
            for plan, text in zip(self._playing.plans, place["plans"]):
                plan.read(str(text))
        if place.get("overlay"):
            self._context.router.start("restore_overlay")

    def show_moves(self) -> None:
        self._context.view.moves.show()

    def show_result(self) -> None:
        if self._playing and self._playing.game.over:
            self._playing.ending.show()

    def ask_to_resign(self) -> None:
        if self._playing:
            ask_to_resign(self._playing)


create = Rounds
