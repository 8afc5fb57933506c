"""The routes of online play. Each waits for the signing library, which nothing else needs."""

from game import PatchworkError
from web.app.router import Feature
from web.features.online import connection_check, dialogs, friends, invitation, links, start
from web.features.online.news import News
from web.net.shared_pool import ABSENT, LOST, OFF
from web.online.online_games import OnlineGames
from web.online.terms import WATCHER
from web.online.tickets import FRAGMENTS, Ticket
from web.store.save import ONLINE
from web.ui.html import Html
from web.ui.widgets import button, paragraph, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from web.app.context import Context
    from web.net.pool import RelayPool
    from web.play.play import Play

_DEAL_PATIENCE_MS = 10_000
"""For how long a program's move waits for the two players to draw the circle."""


class Online(Feature):
    def __init__(self, context: "Context") -> None:
        self._context, self._settings, self._relays = context, context.store.settings, context.relays
        self._games: OnlineGames | None = None
        self._news: News | None = None
        self._check: connection_check.ConnectionCheck | None = None
        self._is_loading = False
        self._wanted: Callable[[OnlineGames], object] | None = None
        self._undealt: tuple[Play | None, float] = None, 0.0

    @property
    def games(self) -> "OnlineGames | None":
        """None unless they are loaded and switched on."""
        return self._games if self._games and self._games.is_on else None

    @property
    def obstacle(self) -> str:
        return self._relays.obstacle

    def load(self) -> None:
        if not (self._games or self._is_loading or self.obstacle in (ABSENT, OFF)):
            self._is_loading = True
            self._relays.load(self._arrived, self._failed)

    def switch_on(self) -> None:
        self._settings.allow_relays()
        if self._context.ui.dialog.name == "online-off":
            self._context.ui.dialog.close()
        self.load()

    def start(self, options: "dict[str, Any]") -> None:
        """Invites by a link, or challenges the friend whose mark is given."""

        def begin(games: OnlineGames) -> None:
            try:
                session = start.begin(self._context, games, options)
            except PatchworkError:
                invitation.tell_too_many(self._context)
                return
            if not session.is_challenge:
                links.offer_invitation(self._context, session)

        self._when_loaded(begin)

    def open_game(self, game_id: str) -> None:
        """For a row of `ActiveOnlineGames`."""

        def show(games: OnlineGames) -> None:
            context, save = self._context, games.active.saved(game_id)
            challenges = [ticket for ticket in games.challenges.waiting().values() if ticket.game_id == game_id]
            if save:
                links.open_game(context, games.latest_round(save))
            elif challenges:
                invitation.Invitation(context, games, challenges[0]).show()
            else:
                games.active.remove(game_id)
                context.ui.notices.tell("online", context.say("online.missing"))

        self._when_loaded(show)

    def open_ticket(self, ticket: Ticket, show: bool = True) -> None:
        """For a game that a program has arranged. A player's can also begin behind the table."""

        def begin(games: OnlineGames) -> None:
            if show:
                invitation.open_ticket(self._context, games, ticket)
            else:
                self._context.plays.open(games.enter(ticket))

        self._when_loaded(begin)

    def open_link(self, text: str) -> None:
        """``text`` holds a player's own link, an invitation or a watcher's link."""
        context = self._context
        at, head = min([(text.find(head), head) for head in FRAGMENTS if head in text] + [(len(text), "")])
        try:
            ticket = Ticket.parse(text[at + len(head) :])
            if context.readonly and ticket.role != WATCHER:
                raise PatchworkError("nothing_to_show", "")
        except PatchworkError as error:
            context.show_error(error)
            return
        show = invitation.open_nudge if links.is_nudge(head, ticket) else invitation.open_ticket
        self._when_loaded(lambda games: show(context, games, ticket))

    def show_friends(self) -> None:
        self._when_loaded(lambda games: friends.show(self._context, games))

    def show_options(self) -> None:
        def show(games: OnlineGames) -> None:
            play = self._context.plays.current
            session = games.session_of(play)
            if session:
                dialogs.show_options(self._context, session)
            elif play and ONLINE in play.save.seats:
                dialogs.ask_to_go_on_by_link(self._context, play)

        self._when_loaded(show)

    def check_connection(self) -> None:
        def show(games: OnlineGames) -> None:
            self._check = self._check or connection_check.ConnectionCheck(self._context, games.pool)
            self._check.show()

        self._when_loaded(show)

    def set_notify(self, wanted: bool) -> None:
        dialogs.set_notify(self._context, wanted)

    def invite_by_call(self, given: str) -> str:
        """Gives the friend's link, or "" while the library is on its way. Raises if there can be none."""
        options, obstacle = start.read_options(given), self.obstacle
        self.load()
        if obstacle:
            reason = "it could not be downloaded" if obstacle == LOST else "online play is off here"
            raise PatchworkError("online_off", reason)
        games = self.games
        return links.invitation(self._context, start.begin(self._context, games, options)) if games else ""

    def is_connecting(self, play: "Play") -> bool:
        games, now = self.games, self._context.platform.time.steady()
        session = games.session_of(play) if games else None
        if not session:
            return not (games or self.obstacle)
        history = session.history
        if session.is_seated and not (history.is_dealt or history.over):
            self._undealt = self._undealt if self._undealt[0] is play else (play, now)
            return now - self._undealt[1] < _DEAL_PATIENCE_MS
        return session.is_connecting

    def before_draw(self) -> None:
        context, games, dialog = self._context, self._games, self._context.ui.dialog.name
        if not self._settings.online and dialog != "online-off":
            self._wanted = None
        if not (games and self._news):
            if self.obstacle != LOST:
                self.load()
            return
        games.switch(self._settings.online)
        wanted = self._wanted
        if wanted and games.is_on:
            self._wanted = None
            context.ui.notices.dismiss("download")
            wanted(games)
        if self._check and context.ui.dialog.name != connection_check.DIALOG:
            self._check.stop()
        looks_out = self._settings.challenges and not context.is_restricted
        games.expect_challenges(looks_out or context.ui.dialog.name == friends.DIALOG)
        games.follow(context.table.screen is context.playing)
        self._news.before_draw()

    def _when_loaded(self, wanted: "Callable[[OnlineGames], object]") -> None:
        context = self._context
        self._wanted = wanted
        self.load()
        if self.obstacle == ABSENT:
            self._wanted = None
            context.ui.notices.tell("error", context.say("online.absent"), lasting=True)
        elif self.obstacle == OFF:
            context.ui.dialog.open("online-off", self._offer_to_switch_on)

    def _offer_to_switch_on(self) -> tuple[str, Html]:
        say = self._context.say
        switch_on = button(say("online.switch_on"), self.switch_on, "globe", "primary wide first")
        return say("online.off"), paragraph(say("online.privacy")) + row(switch_on)

    def _arrived(self, pool: "RelayPool") -> None:
        context = self._context
        self._is_loading, self._games = False, OnlineGames(context.platform, context.store, context.plays, pool)
        self._news = News(context, self._games)

    def _failed(self) -> None:
        context, say = self._context, self._context.say
        self._is_loading = False
        if self._wanted:
            context.ui.notices.tell("download", say("error.download"), button(say("online.retry"), self.load))
