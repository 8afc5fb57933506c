"""Starts the features that a game turns out to need: the clocks, online play, and thinking ahead."""

from web.store.save import ONLINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context

# The page starts first.
_CONNECT_AFTER_MS, _PONDER_AFTER_MS = 1000, 700


class PluginLoader:
    def __init__(self, context: "Context") -> None:
        self._context = context
        self._started: set[str] = set()
        context.platform.events.on_window("online", self._try_again)
        context.platform.time.timer().start(_CONNECT_AFTER_MS, self._connect_other_games)

    def follow(self) -> None:
        context, play = self._context, self._context.plays.current
        if play and play.clock:
            self._start_once("clocks")
        if play and "Daily" in play.game.tags:
            self._start_once("daily_par")
        if play and ONLINE in play.save.seats:
            self._start_once("connect")
        if play and context.store.settings.coached and not context.readonly:
            self._start_once("ponder", _PONDER_AFTER_MS)

    def _start_once(self, route: str, after_ms: int = 0) -> None:
        if route in self._started:
            return
        self._started.add(route)
        if after_ms:
            self._context.platform.time.timer().start(after_ms, lambda: self._context.router.start(route))
        else:
            self._context.router.start(route)

    def _connect_other_games(self) -> None:
        context, store = self._context, self._context.store
        expects_challenges = store.settings.challenges and store.has_used("friends")
        if not context.readonly and store.settings.online and (expects_challenges or store.has_used("going")):
            context.router.start("connect")

    def _try_again(self) -> None:
        self._started.clear()
        self._connect_other_games()
