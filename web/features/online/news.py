"""Telling a person what has happened in an online game, wherever they are looking."""

from web.features.online import friends, links
from web.online.friends import MOST_FRIENDS
from web.online.online_games import MOST_GAMES
from web.online.terms import GUEST, WATCHER
from web.store.active_games import MY_TURN
from web.ui.html import do
from web.ui.widgets import button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.online.online_games import OnlineGames
    from web.online.session import Session
    from web.online.tickets import Ticket

_CHIME = [(659, 0.0, 0.12), (880, 0.12, 0.25)]
_ON_THE_TABLE = ("turn", "over", "asked", "again", "said", "called_off", "turned_down", "knock", "dealt")
"""The table shows these itself."""
_WORTH_A_CHIME = ("joined", "asked", "again", "knock", "dealt")
_TOLD_OF_CHALLENGES = "challenges.told"


def called_off_news(session: "Session") -> str:
    """A guest who calls a game off without having joined it has declined."""
    return "turned_down" if session.history.called_off == GUEST and not session.history.guest else "called_off"


class News:
    def __init__(self, context: "Context", games: "OnlineGames") -> None:
        self._context, self._games, self._say = context, games, context.say
        self._attention = None if context.platform.host.framed else context.platform.attention()
        self._may_erase = bool(self._attention and self._attention.may_erase_storage())
        self._title: object = "", 0
        self._counted: object = None
        self._has_warned = self._has_named_limit = False
        self._has_explained = bool(context.store.mark(_TOLD_OF_CHALLENGES))
        self._offered: Session | None = None
        """The game that a notice offers to open."""
        games.tell, games.challenges.on_challenge = self._hear, self._challenged

    def before_draw(self) -> None:
        self._show_turns()
        self._warn_inviter()
        self._offer_own_link()
        self._explain_challenges()
        if self._offered and (self._offered.in_view or not self._offered.play.open):
            self._offered = None
            self._context.ui.notices.dismiss("online")
        if self._games.unfollowed and not self._has_named_limit:
            self._has_named_limit = True
            self._context.ui.notices.tell("limit", self._say("online.unfollowed", limit=MOST_GAMES), lasting=True)

    def _hear(self, session: "Session", news: str) -> None:
        context, say = self._context, self._say
        if news == "rematch" and session.on_table:
            links.open_game(context, self._games.latest_round(session.play.save))
        elif news == "moves":
            self._show_moves(session)
        elif news == "forked":
            context.ui.notices.tell("forked", say("online.news.forked"), lasting=True)
        elif news == "friends_full":
            context.ui.notices.tell("friends", say("friends.full", limit=MOST_FRIENDS), lasting=True)
        elif news == "by_link" and session.room.went_by_link == session.role:
            return
        elif session.role != WATCHER and not session.seat_is_taken and (news != "said" or session.on_table):
            news = called_off_news(session) if news == "called_off" else news
            name = self._games.other_name(session) or say("online.friend")
            phrase = say("phrase." + session.phrases[1 - session.role]) if news == "said" else ""
            self._tell(session, news, say("online.news." + news, name=name, phrase=phrase))

    def _tell(self, session: "Session", news: str, words: str) -> None:
        context, notices = self._context, self._context.ui.notices
        is_current = session.play is context.plays.current
        shown = is_current and context.table.screen is context.playing
        if news == "joined" and shown and context.ui.dialog.name == "link":
            context.ui.dialog.close()
        if is_current and not shown and news in ("dealt", "turn") and len(session.history.game.moves) < 2:
            # A beginner's lesson leads back to the game by itself.
            return
        if news == "by_link" or (not shown and session.history.called_off is not None):
            notices.tell("ended", words, lasting=True)
        elif not shown and news != "said":
            notices.tell("online", words, button(self._say("games.open"), do(self._open, session)))
            self._offered = session
        elif (
            not shown or news not in _ON_THE_TABLE or (context.ui.dialog.name not in ("", "result") and news != "over")
        ):
            notices.tell("online", words)
        elif news not in ("turn", "over"):
            context.ui.announce(words)
        if news != "said":
            self._call(words, session.ticket.game_id, not shown or news in _WORTH_A_CHIME)

    def _show_moves(self, session: "Session") -> None:
        """One by one, if they are a single turn and no clock is waiting."""
        playing, history = self._context.playing, session.history
        movers = {position.turn for position in history.game.positions[session.arrived_at : -1]}
        if playing and session.in_view and len(movers) == 1 and not (history.over or history.clocks_run):
            playing.show_again(session.arrived_at)

    def _open(self, session: "Session") -> None:
        self._context.ui.notices.dismiss("online")
        save = self._games.active.saved(session.ticket.game_id)
        if save:
            links.open_game(self._context, self._games.latest_round(save))

    def _challenged(self, ticket: "Ticket") -> None:
        context, say = self._context, self._say

        def answer() -> None:
            context.ui.notices.dismiss("challenge")
            context.go("open_online", ticket.game_id)

        words = say("friends.challenged", name=ticket.terms.host[1] or say("online.friend"))
        if context.ui.dialog.name != friends.DIALOG:
            context.ui.notices.tell("challenge", words, button(say("friends.answer"), answer))
        self._call(words, ticket.game_id, True)

    def _call(self, words: str, tag: str, chime: bool) -> None:
        platform, settings = self._context.platform, self._context.store.settings
        if chime and settings.sound and platform.device.was_touched():
            platform.speaker().play(_CHIME)
        if self._attention and settings.notify and (platform.device.is_hidden() or not platform.dom.is_active()):
            self._attention.notify(words, tag)

    def _show_turns(self) -> None:
        context = self._context
        counted = context.store.changes, self._games.is_on, context.ui.words.lang
        if not self._attention or counted == self._counted:
            return
        self._counted = counted
        count = len([row for row in self._games.active.games() if row.state == MY_TURN and self._games.is_on])
        title = self._say("status.your_turn") if count else "", count
        if title != self._title:
            self._title = title
            self._attention.show(*title)

    def _warn_inviter(self) -> None:
        """The dialog with a link hides the table's own word of it."""
        context = self._context
        session = self._games.session_of(context.plays.current)
        warns = context.ui.dialog.name == "link" and bool(session and session.is_cut_off)
        if warns and not self._has_warned:
            context.ui.notices.tell("cut_off", self._say("online.cut_off"), lasting=True)
        elif self._has_warned and not warns:
            context.ui.notices.dismiss("cut_off")
        self._has_warned = warns

    def _offer_own_link(self) -> None:
        """Once for each game that may last for days. The first game's link also leads to its rematches."""
        context = self._context
        session = self._games.session_of(context.plays.current) if self._may_erase else None
        if not (session and session.in_view and session.is_seated) or context.ui.dialog.name:
            return
        ticket, history = session.ticket, session.history
        is_waiting = not history.over and (history.turn != session.role or not history.has_begun)
        if is_waiting and not (ticket.terms.control or session.part.get("link_offered")):
            session.amend_part(link_offered=True)
            offer = button(self._say("online.erases.link"), do(self._give_own_link, session))
            context.ui.notices.tell("erases", self._say("online.erases"), offer)

    def _give_own_link(self, session: "Session") -> None:
        self._context.ui.notices.dismiss("erases")
        links.offer_own(self._context, session)

    def _explain_challenges(self) -> None:
        context = self._context
        if self._has_explained or context.table.screen.kind != "home" or context.ui.dialog.name:
            return
        if self._games.is_on and context.store.settings.challenges and self._games.friends.all():
            self._has_explained = True
            context.store.set_mark(_TOLD_OF_CHALLENGES, "yes")
            stop = button(self._say("online.challenges.stop"), do(friends.look_out, context, False))
            context.ui.notices.tell("challenges", self._say("online.challenges.told"), stop)
