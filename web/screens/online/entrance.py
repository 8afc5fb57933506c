"""The way into online play. It loads the signing library, which nothing else needs, and then makes the lobby."""

from game import PatchworkError
from web.online.lobby import Lobby
from web.online.tickets import FRAGMENTS, WATCHER, Ticket
from web.screens.online import friends, inviting, joining, links
from web.screens.online.beside import Beside
from web.screens.online.news import News
from web.ui.html import Html
from web.ui.widgets import button, paragraph, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.sockets import Network
    from web.play.play import Play
    from web.screens.page import Page


class Entrance:
    def __init__(self, page: "Page") -> None:
        self._page, self._settings = page, page.store.settings
        self._lobby: Lobby | None = None
        self._loading = self._lost = False
        self._wanted: Callable[[Lobby], object] | None = None
        page.aids.append(Beside(page, self))
        page.before_drawing.insert(0, self._follow)

    @property
    def lobby(self) -> "Lobby | None":
        """None unless it is loaded and switched on."""
        return self._lobby if self._lobby and self._lobby.is_on else None

    @property
    def obstacle(self) -> str:
        """Why there is no lobby: "absent" from this site, switched "off", or "lost" on its way. "" is none."""
        if not self._page.platform.release.relays():
            return "absent"
        return "off" if not self._settings.online else "lost" if self._lost else ""

    def load(self) -> None:
        self._lost = False
        if not (self._lobby or self._loading or self.obstacle):
            self._loading = True
            self._page.platform.network(self._arrived, self._failed)

    def switch_on(self) -> None:
        self._settings.online = True
        self._settings.write()
        self.load()

    def invite(self) -> None:
        self._enter(lambda lobby: inviting.Form(self._page, lobby).show())

    def invite_by_call(self, options: str) -> str:
        """Gives the friend's link, or "" while the library is on its way. Raises if there can be none."""
        name, clock, first = inviting.read_options(options)
        if self.obstacle:
            lost, self._lost = self._lost, False
            raise PatchworkError("online_off", "it could not be downloaded" if lost else "online play is off here")
        lobby = self.lobby
        if not lobby:
            return ""
        session = inviting.begin(self._page, lobby, lobby.name if name is None else name, clock, first)
        return links.invitation(self._page, session)

    def is_connecting(self, play: "Play") -> bool:
        lobby = self.lobby
        session = lobby.session_of(play) if lobby else None
        return session.is_connecting if session else not (lobby or self.obstacle)

    def friends(self) -> None:
        self._enter(lambda lobby: friends.show(self._page, lobby))

    def open_link(self, text: str) -> None:
        """``text`` holds a player's own link, an invitation or a watcher's link."""
        page, found = self._page, sorted([(text.find(start), start) for start in FRAGMENTS if start in text])
        try:
            ticket = Ticket.parse(text[found[0][0] + len(found[0][1]) :] if found else "")
            if page.readonly and ticket.role != WATCHER:
                raise PatchworkError("nothing_to_show", "")
        except PatchworkError as error:
            page.complain(error)
            return
        self._enter(lambda lobby: joining.open_ticket(page, lobby, ticket))

    def _enter(self, wanted: "Callable[[Lobby], object]") -> None:
        page, say = self._page, self._page.say
        self._wanted = wanted
        self.load()
        if self.obstacle == "absent":
            self._wanted = None
            page.ui.notices.tell("error", say("online.absent"), lasting=True)
        elif self.obstacle == "off":
            page.ui.dialog.open("online-off", self._offer_to_switch_on)

    def _offer_to_switch_on(self) -> tuple[str, Html]:
        say = self._page.say
        switch_on = button(say("online.switch_on"), self.switch_on, "globe", "primary wide first")
        return say("online.off"), paragraph(say("online.privacy")) + row(switch_on)

    def _arrived(self, network: "Network") -> None:
        page = self._page
        self._loading, self._lobby = False, Lobby(page.platform, page.store, page.plays, network)
        News(page, self._lobby)

    def _failed(self) -> None:
        page = self._page
        self._loading, self._lost = False, True
        if self._wanted:
            page.ui.notices.tell("download", page.say("error.download"), button(page.say("online.retry"), self.load))

    def _follow(self) -> None:
        page, lobby = self._page, self._lobby
        if not self._settings.online and page.ui.dialog.name != "online-off":
            self._wanted = None
        if not lobby:
            if not self._lost:
                self.load()
            return
        lobby.switch(self._settings.online)
        wanted = self._wanted
        if wanted and lobby.is_on:
            self._wanted = None
            page.ui.notices.dismiss("download")
            wanted(lobby)
        lobby.expect_challenges(page.ui.dialog.name == "online-friends")
        lobby.follow(page.table.screen is page.playing)
