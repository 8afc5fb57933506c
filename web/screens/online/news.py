"""Telling a person what has happened in an online game, wherever they are looking."""

from web.online.tickets import WATCHER
from web.screens.online.joining import Invitation
from web.screens.online.links import open_game
from web.store.going import Going
from web.table.names import name_of
from web.ui.html import do
from web.ui.widgets import button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.online.lobby import Lobby
    from web.online.session import Session
    from web.online.tickets import Ticket
    from web.screens.page import Page

_CHIME = [(659, 0.0, 0.12), (880, 0.12, 0.25)]
_ON_THE_TABLE = ("turn", "over", "asked", "again", "said", "called_off")
"""The table shows these itself."""


class News:
    def __init__(self, page: "Page", lobby: "Lobby") -> None:
        self._page, self._lobby, self._say = page, lobby, page.say
        self._attention = None if page.platform.host.framed else page.platform.attention()
        self._title = "", 0
        self._warned = False
        self._offered: Session | None = None
        """The game that a notice offers to open."""
        lobby.tell, lobby.challenged = self._hear, self._challenged
        page.before_drawing += [self._show_turns, self._warn_inviter, self._withdraw_offer]

    def _hear(self, session: "Session", news: str) -> None:
        page, say = self._page, self._say
        if news == "rematch" and session.on_table:
            open_game(page, self._lobby.latest_round(session.play.save))
        elif news == "moves":
            self._show_moves(session)
        elif news == "seat_taken":
            self._seat_taken(session)
        elif news == "forked":
            page.ui.notices.tell("forked", say("online.news.forked"), lasting=True)
        elif session.role != WATCHER and (news != "said" or session.on_table):
            name = name_of(page.ui.words, session.play.game, session.ticket.player_of(1 - session.role))
            phrase = say("phrase." + session.phrases[1 - session.role]) if news == "said" else ""
            self._tell(session, news, say("online.news." + news, name=name, phrase=phrase))

    def _tell(self, session: "Session", news: str, words: str) -> None:
        page = self._page
        shown = session.on_table and page.table.screen is page.playing
        if news == "joined" and shown and page.ui.dialog.name == "link":
            page.ui.dialog.close()
        if not shown and session.history.called_off is None and news != "said":
            page.ui.notices.tell("online", words, button(self._say("games.open"), do(self._open, session)))
            self._offered = session
        elif not shown or news not in _ON_THE_TABLE or (page.ui.dialog.name not in ("", "result") and news != "over"):
            page.ui.notices.tell("online", words)
        elif news not in ("turn", "over"):
            page.ui.announce(words)
        if news != "said":
            self._call(words, session.ticket.game_id, not shown or news in ("joined", "asked", "again"))

    def _show_moves(self, session: "Session") -> None:
        """One by one, if they are a single turn and no clock is waiting."""
        playing, history = self._page.playing, session.history
        movers = {position.turn for position in history.game.positions[session.arrived_at : -1]}
        if playing and session.in_view and len(movers) == 1 and not (history.over or history.clocks_run):
            playing.show_again(session.arrived_at)

    def _withdraw_offer(self) -> None:
        if self._offered and self._offered.in_view:
            self._offered = None
            self._page.ui.notices.dismiss("online")

    def _open(self, session: "Session") -> None:
        self._page.ui.notices.dismiss("online")
        save = self._lobby.saved(session.ticket.game_id)
        if save:
            open_game(self._page, self._lobby.latest_round(save))

    def _seat_taken(self, session: "Session") -> None:
        """Somebody has joined already. Unless this person gave another name, it is taken to be the same one."""
        page, me, guest = self._page, session.ticket.guest, session.history.guest
        if me and guest and (me[0] == guest[0] or me[1].lower() in ("", guest[1].lower())):
            session.take_seat()
            name = name_of(page.ui.words, session.play.game, session.ticket.player_of(session.role))
            watch = button(self._say("join.taken.watch"), do(self._only_watch, session))
            page.ui.notices.tell("seat", self._say("join.continued", name=name), watch)

    def _only_watch(self, session: "Session") -> None:
        self._page.ui.notices.dismiss("seat")
        if session.play.open:
            open_game(self._page, self._lobby.only_watch(session))

    def _challenged(self, ticket: "Ticket") -> None:
        page, say = self._page, self._say

        def answer() -> None:
            page.ui.notices.dismiss("challenge")
            Invitation(page, self._lobby, ticket).show()

        words = say("friends.challenged", name=ticket.terms.host[1] or say("name.rival"))
        if page.ui.dialog.name != "online-friends":
            page.ui.notices.tell("challenge", words, button(say("friends.answer"), answer))
        self._call(words, ticket.game_id, True)

    def _call(self, words: str, tag: str, chime: bool) -> None:
        platform, settings = self._page.platform, self._page.store.settings
        if chime and settings.sound and platform.device.was_touched():
            platform.speaker().play(_CHIME)
        if self._attention and settings.notify and (platform.device.is_hidden() or not platform.dom.is_active()):
            self._attention.notify(words, tag)

    def _show_turns(self) -> None:
        count = len(Going(self._page.store).my_turn()) if self._lobby.is_on else 0
        title = self._say("status.your_turn") if count else "", count
        if self._attention and title != self._title:
            self._title = title
            self._attention.show(*title)

    def _warn_inviter(self) -> None:
        """The dialog with a link hides the table's own word of it."""
        page = self._page
        session = self._lobby.session_of(page.plays.current)
        warn = page.ui.dialog.name == "link" and bool(session and session.is_cut_off)
        if warn != self._warned:
            self._warned, notices = warn, page.ui.notices
            notices.tell("cut_off", self._say("online.cut_off"), lasting=True) if warn else notices.dismiss("cut_off")
