"""The way into online play. It loads the signing library, which nothing else needs, and then makes the lobby."""

from game import PatchworkError
from web.app.router import Feature
from web.features.online import friends, invitation, invite_form, links, options
from web.features.online.news import News
from web.online.lobby import Lobby
from web.online.tickets import FRAGMENTS, WATCHER, Ticket
from web.ui.html import Html
from web.ui.widgets import button, paragraph, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.app.context import Context
    from web.platform.sockets import Network
    from web.play.play import Play


class Online(Feature):
    def __init__(self, context: "Context") -> None:
        self._context, self._settings = context, context.store.settings
        self._lobby: Lobby | None = None
        self._loading = self._lost = False
        self._wanted: Callable[[Lobby], object] | None = None
        self._news: News | None = None

    @property
    def lobby(self) -> "Lobby | None":
        """None unless it is loaded and switched on."""
        return self._lobby if self._lobby and self._lobby.is_on else None

    @property
    def obstacle(self) -> str:
        """Why there is no lobby: "absent" from this site, switched "off", or "lost" on its way. "" is none."""
        if not self._context.platform.release.relays():
            return "absent"
        return "off" if not self._settings.online else "lost" if self._lost else ""

    def load(self) -> None:
        self._lost = False
        if not (self._lobby or self._loading or self.obstacle):
            self._loading = True
            self._context.platform.network(self._arrived, self._failed)

    def switch_on(self) -> None:
        self._settings.online = True
        self._settings.write()
        self.load()

    def invite(self) -> None:
        self._enter(lambda lobby: invite_form.InviteForm(self._context, lobby).show())

    def invite_by_call(self, given: str) -> str:
        """Gives the friend's link, or "" while the library is on its way. Raises if there can be none."""
        name, clock, first = invite_form.read_options(given)
        if self.obstacle:
            lost, self._lost = self._lost, False
            raise PatchworkError("online_off", "it could not be downloaded" if lost else "online play is off here")
        lobby = self.lobby
        if not lobby:
            return ""
        session = invite_form.begin(self._context, lobby, lobby.name if name is None else name, clock, first)
        return links.invitation(self._context, session)

    def is_connecting(self, play: "Play") -> bool:
        lobby = self.lobby
        session = lobby.session_of(play) if lobby else None
        return session.is_connecting if session else not (lobby or self.obstacle)

    def show_friends(self) -> None:
        self._enter(lambda lobby: friends.show(self._context, lobby))

    def set_notify(self, wanted: bool) -> None:
        options.set_notify(self._context, wanted)

    def open_link(self, text: str) -> None:
        """``text`` holds a player's own link, an invitation or a watcher's link."""
        context, found = self._context, sorted([(text.find(start), start) for start in FRAGMENTS if start in text])
        try:
            ticket = Ticket.parse(text[found[0][0] + len(found[0][1]) :] if found else "")
            if context.readonly and ticket.role != WATCHER:
                raise PatchworkError("nothing_to_show", "")
        except PatchworkError as error:
            context.show_error(error)
            return
        self._enter(lambda lobby: invitation.open_ticket(context, lobby, ticket))

    def _enter(self, wanted: "Callable[[Lobby], object]") -> None:
        context, say = self._context, self._context.say
        self._wanted = wanted
        self.load()
        if self.obstacle == "absent":
            self._wanted = None
            context.ui.notices.tell("error", say("online.absent"), lasting=True)
        elif self.obstacle == "off":
            context.ui.dialog.open("online-off", self._offer_to_switch_on)

    def _offer_to_switch_on(self) -> tuple[str, Html]:
        say = self._context.say
        switch_on = button(say("online.switch_on"), self.switch_on, "globe", "primary wide first")
        return say("online.off"), paragraph(say("online.privacy")) + row(switch_on)

    def _arrived(self, network: "Network") -> None:
        context = self._context
        self._loading, self._lobby = False, Lobby(context.platform, context.store, context.plays, network)
        self._news = News(context, self._lobby)

    def _failed(self) -> None:
        context = self._context
        self._loading, self._lost = False, True
        if self._wanted:
            context.ui.notices.tell(
                "download", context.say("error.download"), button(context.say("online.retry"), self.load)
            )

    def before_draw(self) -> None:
        context, lobby = self._context, self._lobby
        if not self._settings.online and context.ui.dialog.name != "online-off":
            self._wanted = None
        if not lobby:
            if not self._lost:
                self.load()
            return
        lobby.switch(self._settings.online)
        wanted = self._wanted
        if wanted and lobby.is_on:
            self._wanted = None
            context.ui.notices.dismiss("download")
            wanted(lobby)
        lobby.expect_challenges(context.ui.dialog.name == "online-friends")
        lobby.follow(context.table.screen is context.playing)
        if self._news:
            self._news.before_draw()
