"""Find an opponent: a game against a stranger."""

from web.app.context import Context
from web.app.router import Feature
from web.features.lobby.dialog import NAME, LobbyDialog
from web.lobby.lobby import Lobby
from web.lobby.paces import LIVE, Pace
from web.net.pool import RelayPool
from web.online.tickets import Ticket
from web.platform.loop import UNCHANGED
from web.store import collections
from web.ui.widgets import button

_NOTICE = "lobby"


class FindOpponent(Feature):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._lobby: Lobby | None = None
        self._dialog = LobbyDialog(context)
        self._is_noticed = False
        context.platform.events.on_storage(self._written_elsewhere)

    def show(self) -> None:
        context = self._context
        if not context.platform.release.has_lobby():
            context.ui.notices.tell("error", context.say("lobby.absent"), lasting=True)
            return
        self._dialog.show()
        context.relays.load(self._arrived, self._lost)

    def resume_search(self) -> None:
        context = self._context

        def arrived(pool: RelayPool) -> None:
            lobby = self._arrived(pool)
            if not (lobby.search or lobby.resume()):
                again = button(context.say("lobby.again"), context.link("lobby"))
                context.ui.notices.tell(_NOTICE, context.say("lobby.ended"), again)

        if context.platform.release.has_lobby() and context.store.settings.online:
            context.relays.load(arrived)

    def block(self, name: str) -> None:
        context, blocked = self._context, self._context.store.collection(collections.BLOCKED)

        def undo() -> None:
            blocked.delete(name)
            context.ui.notices.dismiss("blocked")

        blocked.put(name, True)
        context.ui.notices.tell("blocked", context.say("lobby.blocked", name=name), button(context.say("undo"), undo))

    def before_draw(self) -> None:
        context, lobby, is_shown = self._context, self._lobby, self._context.ui.dialog.name == NAME
        if not lobby:
            return
        if not context.store.settings.online:
            lobby.stop()
        if not (lobby.search or is_shown):
            lobby.close()
        wants_notice = bool(lobby.search) and not is_shown
        if wants_notice != self._is_noticed:
            self._is_noticed, notices = wants_notice, context.ui.notices
            show = button(context.say("lobby.show"), context.link("lobby"))
            notices.tell(_NOTICE, context.say("lobby.looking"), show) if wants_notice else notices.dismiss(_NOTICE)

    def _arrived(self, pool: RelayPool) -> Lobby:
        self._lobby = self._lobby or Lobby(pool, self._context.store, self._found)
        self._dialog.use(self._lobby)
        return self._lobby

    def _lost(self) -> None:
        if self._context.ui.dialog.name == NAME:
            self._context.ui.dialog.close()
        self._context.ui.tell_unreachable()

    def _found(self, ticket: Ticket, pace: Pace) -> None:
        """A game over days can wait until the player has finished what they are doing."""
        context = self._context
        is_idle = context.ui.dialog.name == NAME or context.table.screen.kind == "home"
        context.router.start("online_ticket", ticket, pace is LIVE or is_idle)

    def _written_elsewhere(self, key: str) -> "str | None":
        if not (self._lobby and self._lobby.search):
            return UNCHANGED
        self._lobby.follow_other_tabs()
        return None


create = FindOpponent
