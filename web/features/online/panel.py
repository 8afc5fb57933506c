"""What an online game adds to the table: who is there, how far a move has got, and the questions between players."""

from web.app.round import RoundPlugin
from web.features.online import links, options
from web.features.online.friends import record_against
from web.online.session import GRACE_MS
from web.online.tickets import WATCHER
from web.store.save import ONLINE
from web.ui.html import NOTHING, Html, do, html, join, when
from web.ui.widgets import aside, button, paragraph, row, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Game
    from web.app.context import Context
    from web.app.round import Round
    from web.features.online.feature import Online
    from web.online.session import Session


def _line(words: str, *buttons: Html) -> Html:
    return html('<p class="online-line">{}</p>{}', words, join(buttons))


class OnlinePanel(RoundPlugin):
    def __init__(self, context: "Context", online: "Online") -> None:
        self._context, self._say, self._online = context, context.say, online
        self._first_game: tuple[Session | None, Game | None] = None, None

    def _session(self, playing: "Round") -> "Session | None":
        lobby = self._online.lobby
        return lobby.session_of(playing.active_play) if lobby else None

    def _name(self, playing: "Round", session: "Session", role: int) -> str:
        return playing.name(session.ticket.player_of(role))

    def beside_name(self, playing: "Round", player: int) -> Html:
        session = self._session(playing)
        if not (session and session.is_seated and session.room.is_open) or player in playing.active_play.people:
            return NOTHING
        here = session.other_is_here
        label = self._say("online.here" if here else "online.away")
        return html(
            '<span class="presence{}" role="img" aria-label="{}" title="{}"></span>', when(here, " on"), label, label
        )

    def status(self, playing: "Round") -> str:
        session, play = self._session(playing), playing.active_play
        if ONLINE not in play.save.seats or play.game.over:
            return ""
        if not session:
            return self._say("online.status.stopped" if self._online.obstacle else "online.status.connecting")
        if session.history.called_off is not None:
            return self._say("online.status.called_off")
        if session.is_connecting:
            return self._say("online.status.connecting")
        if session.seat_is_taken:
            return self._say("online.status.taken")
        return "" if session.history.guest or play.may_move else self._say("online.status.invited")

    def caption(self, playing: "Round") -> str:
        session = self._session(playing)
        if not session or playing.at is not None:
            return ""
        if session.role == WATCHER:
            return self._say("online.watching")
        if session.delivery and not (playing.game.over and session.delivery == "seen"):
            return self._say("online.delivery." + session.delivery)
        first = None if playing.game.over else self._first_of_pair(session)
        if not first or first.winner is None:
            return ""
        scores, name = first.position.scores, playing.name(1 - first.winner)
        lead = abs(scores[0] - scores[1]) if first.position.over else 0
        return (
            self._say("online.pair.lead", name=name, points=lead) if lead else self._say("online.pair.won", name=name)
        )

    def _first_of_pair(self, session: "Session") -> "Game | None":
        """In the second game on a circle, the first. Its player 0 is this game's player 1."""
        ticket, lobby = session.ticket, self._online.lobby
        if self._first_game[0] is not session and lobby:
            save = lobby.saved(ticket.id_of_round(ticket.round - 1)) if ticket.round % 2 else None
            self._first_game = session, save.game if save else None
        return self._first_game[1]

    def lesson(self, playing: "Round") -> Html:
        session = self._session(playing)
        if not session:
            return self._obstacle(playing)
        urgent = self._question(playing, session) or self._phrases(playing, session) or self._trouble(session)
        return urgent or (NOTHING if playing.table.hand.letter else self._waiting(playing, session))

    def _obstacle(self, playing: "Round") -> Html:
        say, online, play = self._say, self._online, playing.active_play
        if ONLINE not in play.save.seats or play.game.over:
            return NOTHING
        by_link = button(say("online.by_link"), do(options.ask_to_go_on_by_link, self._context, play), "", "small")
        if online.obstacle == "off":
            return _line(say("online.off"), button(say("online.switch_on"), online.switch_on, "", "small"))
        if online.obstacle == "lost":
            return _line(say("error.download"), button(say("online.retry"), online.load, "", "small"))
        if online.obstacle or online.lobby:
            return _line(
                say("online.absent" if online.obstacle else "online.no_key"), by_link if play.people else NOTHING
            )
        return NOTHING

    def _question(self, playing: "Round", session: "Session") -> Html:
        say, lobby = self._say, self._online.lobby
        if session.role == WATCHER or not lobby:
            return NOTHING
        other = self._name(playing, session, 1 - session.role)
        if session.seat_is_taken:
            guest = self._name(playing, session, session.role)
            same = button(say("join.taken.me"), session.take_seat, "", "small")
            watch = button(
                say("join.taken.watch"), lambda: self._context.open_game(lobby.only_watch(session)), "", "small"
            )
            return _line(say("join.taken", name=guest), same, watch)
        if session.match.is_asking(1 - session.role):
            agree = button(say("online.agree"), do(session.answer, True), "", "small")
            refuse = button(say("online.refuse"), do(session.answer, False), "", "small")
            return _line(say("online.news.asked", name=other), agree, refuse)
        wait, clock = session.claim_in, playing.active_play.clock
        if wait == 0:
            return _line(
                say("online.time_is_up", name=other), button(say("online.claim"), session.claim, "", "primary")
            )
        if wait and clock and clock.has_run_out:
            return _line(say("online.claim_in", name=other, seconds=(wait + 999) // 1000))
        return NOTHING

    def _phrases(self, playing: "Round", session: "Session") -> Html:
        template = '<span class="phrase"><b><bdi>{}</bdi></b> {}</span>'
        said = [
            html(template, self._name(playing, session, role), self._say("phrase." + phrase))
            for role, phrase in sorted(session.phrases.items())
        ]
        return html('<p class="online-line">{}</p>', join(said)) if said else NOTHING

    def _trouble(self, session: "Session") -> Html:
        if session.room.newer:
            return _line(self._say("online.newer"))
        if session.is_cut_off and (session.delivery == "kept" or not session.history.over):
            return _line(self._say("online.kept" if session.delivery == "kept" else "online.cut_off"))
        return NOTHING

    def _waiting(self, playing: "Round", session: "Session") -> Html:
        say, history, context = self._say, session.history, self._context
        if history.called_off is not None:
            by_me = history.called_off == session.role
            words = say("online.news.called_off", name=self._name(playing, session, history.called_off))
            return _line(say("online.called_off") if by_me else words)
        if not session.is_seated:
            return NOTHING
        other = self._name(playing, session, 1 - session.role)
        if history.over:
            if session.wants_rematch(1 - session.role) == session.wants_rematch(session.role):
                return NOTHING
            return _line(
                say(
                    "online.rematch.offered" if session.wants_rematch(session.role) else "online.news.again", name=other
                )
            )
        if session.match.is_asking(session.role):
            return _line(say("online.asking", name=other))
        if not history.guest:
            invite = button(say("online.link.invitation"), do(links.offer_invitation, context, session), "", "small")
            return _line(say("friends.sent" if session.is_challenge else "online.nobody_yet"), invite)
        if session.other_is_here or history.turn == session.role or session.delivery not in ("sent", ""):
            return NOTHING
        if history.clocks_run:
            return _line(say("online.gone", name=other, seconds=GRACE_MS // 1000))
        remind = button(say("online.remind"), do(links.offer_reminder, context, session), "", "small")
        return _line(say("online.not_here", name=other), remind)

    def controls(self, playing: "Round") -> Html:
        session, lobby, say, context = self._session(playing), self._online.lobby, self._say, self._context
        if not (session and lobby):
            return NOTHING
        more = do(options.show, context, lobby, session)
        if playing.game.over:
            result = button(say("end.result"), context.link("result"), "score", "primary wide")
            again = tool(say("online.rematch"), session.rematch, "again", not session.wants_rematch(session.role))
            around = tool(say("online.chat"), more, "chat") + (again if session.may_rematch else NOTHING)
            return around + result + tool(say("end.review"), context.link("review"), "chart")
        if not session.is_seated:
            return button(say("online.link.watch"), do(links.offer_watching, context, session), "eye", "wide")
        if session.history.over:
            return button(say("online.invite"), context.link("invite"), "globe", "wide")
        take_back = tool(say("online.take_back"), session.ask_to_take_back, "undo", session.may_ask)
        return take_back + tool(say("online.chat"), more, "chat") + playing.pass_button()

    def rematch(self, playing: "Round") -> Html:
        session, lobby, say, context = self._session(playing), self._online.lobby, self._say, self._context
        if ONLINE not in playing.active_play.save.seats:
            return NOTHING
        if not (session and lobby and session.may_rematch):
            both = self._both_games(playing, session) if session else NOTHING
            return both + row(
                button(say("online.invite"), context.link("invite"), "globe", "wide", not context.readonly)
            )
        other, mine = self._name(playing, session, 1 - session.role), session.wants_rematch(session.role)
        person = session.history.person(1 - session.role)
        friend = lobby.friends.find(person[0]) if person else None
        view = self._both_games(playing, session)
        if mine and session.wants_rematch(1 - session.role):
            following = lobby.latest_round(playing.active_play.save)
            return view + row(button(say("online.rematch.open"), do(context.open_game, following), "again", "wide"))
        if mine or session.wants_rematch(1 - session.role):
            view += paragraph(say("online.rematch.offered" if mine else "online.news.again", name=other))
        label = say("end.fresh" if session.ticket.round % 2 else "end.same")
        view += row(button(label, session.rematch, "again", "wide", not mine))
        return view + (
            aside(say("friends.against", name=other, record=record_against(context, friend))) if friend else NOTHING
        )

    def _both_games(self, playing: "Round", session: "Session") -> Html:
        first, second = self._first_of_pair(session), playing.game
        if not first or first.winner is None:
            return NOTHING
        names = {"first": playing.name(0), "second": playing.name(1)}
        won = [(first.winner == 1 - player) + (second.winner == player) for player in range(2)]
        words = self._say("online.pair.games", one=won[0], two=won[1], **names)
        if first.position.over and second.position.over:
            points = [first.position.scores[1 - player] + second.position.scores[player] for player in range(2)]
            words += " " + self._say("online.pair.points", one=points[0], two=points[1])
        return html('<p class="pair">{}</p>', words)
