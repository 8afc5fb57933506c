"""Telling a person what has happened in an online game, wherever they are looking."""

from web.features.online.invitation import Invitation
from web.features.online.links import open_game
from web.online.tickets import WATCHER
from web.store.going import Going
from web.table.names import name_of
from web.ui.html import do
from web.ui.widgets import button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.online.lobby import Lobby
    from web.online.session import Session
    from web.online.tickets import Ticket

_CHIME = [(659, 0.0, 0.12), (880, 0.12, 0.25)]
_ON_THE_TABLE = ("turn", "over", "asked", "again", "said", "called_off")
"""The table shows these itself."""


class News:
    def __init__(self, context: "Context", lobby: "Lobby") -> None:
        self._context, self._lobby, self._say = context, lobby, context.say
        self._attention = None if context.platform.host.framed else context.platform.attention()
        self._title = "", 0
        self._warned = False
        self._offered: Session | None = None
        """The game that a notice offers to open."""
        lobby.tell, lobby.challenged = self._hear, self._challenged

    def before_draw(self) -> None:
        self._show_turns()
        self._warn_inviter()
        self._withdraw_offer()

    def _hear(self, session: "Session", news: str) -> None:
        context, say = self._context, self._say
        if news == "rematch" and session.on_table:
            open_game(context, self._lobby.latest_round(session.play.save))
        elif news == "moves":
            self._show_moves(session)
        elif news == "seat_taken":
            self._seat_taken(session)
        elif news == "forked":
            context.ui.notices.tell("forked", say("online.news.forked"), lasting=True)
        elif session.role != WATCHER and (news != "said" or session.on_table):
            name = name_of(context.ui.words, session.play.game, session.ticket.player_of(1 - session.role))
            phrase = say("phrase." + session.phrases[1 - session.role]) if news == "said" else ""
            self._tell(session, news, say("online.news." + news, name=name, phrase=phrase))

    def _tell(self, session: "Session", news: str, words: str) -> None:
        context = self._context
        shown = session.on_table and context.table.screen is context.playing
        if news == "joined" and shown and context.ui.dialog.name == "link":
            context.ui.dialog.close()
        if not shown and session.history.called_off is None and news != "said":
            context.ui.notices.tell("online", words, button(self._say("games.open"), do(self._open, session)))
            self._offered = session
        elif (
            not shown or news not in _ON_THE_TABLE or (context.ui.dialog.name not in ("", "result") and news != "over")
        ):
            context.ui.notices.tell("online", words)
        elif news not in ("turn", "over"):
            context.ui.announce(words)
        if news != "said":
            self._call(words, session.ticket.game_id, not shown or news in ("joined", "asked", "again"))

    def _show_moves(self, session: "Session") -> None:
        """One by one, if they are a single turn and no clock is waiting."""
        playing, history = self._context.playing, session.history
        movers = {position.turn for position in history.game.positions[session.arrived_at : -1]}
        if playing and session.in_view and len(movers) == 1 and not (history.over or history.clocks_run):
            playing.show_again(session.arrived_at)

    def _withdraw_offer(self) -> None:
        if self._offered and self._offered.in_view:
            self._offered = None
            self._context.ui.notices.dismiss("online")

    def _open(self, session: "Session") -> None:
        self._context.ui.notices.dismiss("online")
        save = self._lobby.saved(session.ticket.game_id)
        if save:
            open_game(self._context, self._lobby.latest_round(save))

    def _seat_taken(self, session: "Session") -> None:
        """Somebody has joined already. Unless this person gave another name, it is taken to be the same one."""
        context, me, guest = self._context, session.ticket.guest, session.history.guest
        if me and guest and (me[0] == guest[0] or me[1].lower() in ("", guest[1].lower())):
            session.take_seat()
            name = name_of(context.ui.words, session.play.game, session.ticket.player_of(session.role))
            watch = button(self._say("join.taken.watch"), do(self._only_watch, session))
            context.ui.notices.tell("seat", self._say("join.continued", name=name), watch)

    def _only_watch(self, session: "Session") -> None:
        self._context.ui.notices.dismiss("seat")
        if session.play.open:
            open_game(self._context, self._lobby.only_watch(session))

    def _challenged(self, ticket: "Ticket") -> None:
        context, say = self._context, self._say

        def answer() -> None:
            context.ui.notices.dismiss("challenge")
            Invitation(context, self._lobby, ticket).show()

        words = say("friends.challenged", name=ticket.terms.host[1] or say("name.rival"))
        if context.ui.dialog.name != "online-friends":
            context.ui.notices.tell("challenge", words, button(say("friends.answer"), answer))
        self._call(words, ticket.game_id, True)

    def _call(self, words: str, tag: str, chime: bool) -> None:
        platform, settings = self._context.platform, self._context.store.settings
        if chime and settings.sound and platform.device.was_touched():
            platform.speaker().play(_CHIME)
        if self._attention and settings.notify and (platform.device.is_hidden() or not platform.dom.is_active()):
            self._attention.notify(words, tag)

    def _show_turns(self) -> None:
        count = len(Going(self._context.store).my_turn()) if self._lobby.is_on else 0
        title = self._say("status.your_turn") if count else "", count
        if self._attention and title != self._title:
            self._title = title
            self._attention.show(*title)

    def _warn_inviter(self) -> None:
        """The dialog with a link hides the table's own word of it."""
        context = self._context
        session = self._lobby.session_of(context.plays.current)
        warn = context.ui.dialog.name == "link" and bool(session and session.is_cut_off)
        if warn != self._warned:
            self._warned, notices = warn, context.ui.notices
            notices.tell("cut_off", self._say("online.cut_off"), lasting=True) if warn else notices.dismiss("cut_off")
