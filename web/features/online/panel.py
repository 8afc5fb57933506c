"""What an online game adds to the table: who is there, how far a move has got, and the questions between players."""

from web.app.round import RoundPlugin
from web.features.online import dialogs, links
from web.features.online.news import called_off_news
from web.features.online.rematch import Rematch
from web.net.shared_pool import LOST, OFF
from web.net.subscription import REFUSED
from web.online.clock_sync import GRACE_MS
from web.online.terms import GUEST, HOST, INVITATION, WATCHER
from web.online.tickets import PART, ticket_of
from web.store.save import ONLINE
from web.ui.html import NOTHING, Html, do, html, join, when
from web.ui.widgets import button, row, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.app.context import Context
    from web.app.round import Round
    from web.features.online.feature import Online
    from web.online.online_games import OnlineGames
    from web.online.session import Session
    from web.store.save import Save

_HURRIED_SECONDS = 3600
"""A game that waits no longer than this for a first move says so."""
_UNDEALT = html('<span class="undealt" hidden></span>')
"""While it is on the page, the stand-in circle is not shown."""


def _line(words: str, *buttons: Html) -> Html:
    return html('<p class="online-line">{}</p>{}', words, join(buttons))


def _seems_dealt(save: "Save") -> bool:
    """For a game that has no session to ask."""
    if save.game.moves or " D" in str(save.parts.get(PART, {}).get("log")):
        return True
    ticket = ticket_of(save)
    return not ticket or ticket.terms.circle is not None


class OnlinePanel(RoundPlugin):
    def __init__(self, context: "Context", online: "Online") -> None:
        self._context, self._say, self._online = context, context.say, online
        self._rematch = Rematch(context)

    def beside_name(self, playing: "Round", player: int) -> Html:
        session = self._session(playing)
        if not (session and session.is_seated and session.room.is_open) or player in playing.active_play.people:
            return NOTHING
        if not session.history.guest:
            return NOTHING
        here = session.other_is_here
        label = self._say("online.here" if here else "online.away")
        template = '<span class="presence{}" role="img" aria-label="{}" title="{}"></span>'
        return html(template, when(here, " on"), label, label)

    def status(self, playing: "Round") -> str:
        session, play, say = self._session(playing), playing.active_play, self._say
        if ONLINE not in play.save.seats or play.game.over:
            return ""
        if not session:
            return say("online.status.stopped" if self._online.obstacle else "online.status.connecting")
        history = session.history
        if history.called_off is not None:
            return say("online.status.called_off")
        if session.is_connecting:
            return say("online.status.connecting")
        if session.seat_is_taken:
            return say("online.status.taken")
        if history.has_begun or play.may_move:
            return ""
        name = self._name(playing, session, HOST) if history.guest else self._awaited(session)
        return say("status.waiting", name=name) if name else say("online.status.invited")

    def caption(self, playing: "Round") -> str:
        session, games = self._session(playing), self._online.games
        if not (session and games) or playing.at is not None:
            return ""
        if session.role == WATCHER:
            return self._say("online.watching")
        history, patience = session.history, session.ticket.terms.patience
        if 0 < patience <= _HURRIED_SECONDS and history.may_call_off and playing.may_move():
            return self._say("online.first_move", minutes=(patience + 59) // 60)
        delivery = session.delivery if (history.game.moves or history.over) and history.called_off is None else ""
        if delivery and not (playing.game.over and delivery in ("sent", "seen")):
            return self._say("online.delivery." + delivery)
        return "" if playing.game.over else self._rematch.lead(playing, games, session)

    def lesson(self, playing: "Round") -> Html:
        session, games, save = self._session(playing), self._online.games, playing.active_play.save
        if ONLINE not in save.seats:
            return NOTHING
        if not (session and games):
            return self._obstacle(playing) + (NOTHING if _seems_dealt(save) else _UNDEALT)
        line = self._about_seats(playing, games, session) or self._question(playing, session)
        line = line or self._phrases(playing, session) or self._trouble(session)
        line = line or (NOTHING if playing.table.hand.letter else self._waiting(playing, session))
        return line + (NOTHING if session.history.is_dealt else _UNDEALT)

    def controls(self, playing: "Round") -> Html:
        session, say, context = self._session(playing), self._say, self._context
        if not session:
            return NOTHING
        history, link = session.history, context.link
        chat = tool(say("online.chat"), do(dialogs.show_chat, context, session), "chat")
        if playing.game.over:
            again = tool(say("online.rematch"), session.rematch, "again", not session.wants_rematch(session.role))
            tools = (chat if session.is_seated else NOTHING) + (again if session.may_rematch else NOTHING)
            result = button(say("end.result"), link("result"), "score", "primary wide")
            return tools + result + tool(say("end.review"), link("review"), "chart")
        if history.over or session.seat_is_taken:
            home = button(say("menu.home"), link("home"), "home", "wide", not context.readonly)
            return home + dialogs.another_opponent_button(context, session, "primary wide")
        if not session.is_seated:
            return button(say("online.link.watch"), do(links.offer_watching, context, session), "eye", "wide")
        if not (history.is_dealt or session.is_connecting):
            return self._before_deal(session)
        tools = tool(say("online.take_back"), session.ask_to_take_back, "undo", session.may_ask)
        if playing.active_play.seats[session.ticket.player_of(1 - session.role)].allows_help:
            tools += tool(say("hint"), playing.hint, "hint", playing.may_move())
        return tools + (chat if history.guest else NOTHING) + playing.pass_button()

    def rematch(self, playing: "Round") -> Html:
        session, games, context = self._session(playing), self._online.games, self._context
        if session and games:
            return self._rematch.view(playing, games, session)
        if ONLINE not in playing.active_play.save.seats:
            return NOTHING
        return row(button(self._say("online.invite"), context.link("friend"), "globe", "wide", not context.readonly))

    def _session(self, playing: "Round") -> "Session | None":
        games = self._online.games
        return games.session_of(playing.active_play) if games else None

    def _name(self, playing: "Round", session: "Session", role: int) -> str:
        return playing.name(session.ticket.player_of(role))

    def _awaited(self, session: "Session") -> str:
        """The name of a guest who has not joined yet, if it is known."""
        games, ticket = self._online.games, session.ticket
        if ticket.terms.origin != INVITATION and ticket.guest:
            return ticket.guest[1]
        return games.other_name(session) if games and session.role == HOST else ""

    def _small(self, key: str, action: "Callable[[], object]") -> Html:
        return button(self._say(key), action, "", "small")

    def _before_deal(self, session: "Session") -> Html:
        say, context = self._say, self._context
        call_off = button(say("online.call_off"), session.call_off, "close", "wide")
        if session.ticket.terms.origin != INVITATION:
            return call_off
        if session.role == GUEST:
            return call_off + button(say("online.nudge"), do(links.nudge, context, session), "bell", "primary wide")
        invite = do(links.offer_invitation, context, session)
        return call_off + button(say("online.link.invitation"), invite, "share", "primary wide")

    def _obstacle(self, playing: "Round") -> Html:
        say, online, play = self._say, self._online, playing.active_play
        if play.game.over or not (online.obstacle or online.games):
            return NOTHING
        if online.obstacle == OFF:
            return _line(say("online.off"), self._small("online.switch_on", online.switch_on))
        if online.obstacle == LOST:
            return _line(say("error.download"), self._small("online.retry", online.load))
        by_link = self._small("online.by_link", do(dialogs.ask_to_go_on_by_link, self._context, play))
        return _line(say("online.absent" if online.obstacle else "online.no_key"), by_link if play.people else NOTHING)

    def _about_seats(self, playing: "Round", games: "OnlineGames", session: "Session") -> Html:
        say, host, guest = self._say, self._name(playing, session, HOST), self._name(playing, session, GUEST)
        if session.seat_is_taken and not session.is_connecting:
            watch = self._small("join.only_watch", lambda: links.open_game(self._context, games.only_watch(session)))
            if session.is_knocking:
                return _line(say("join.knocked", name=host), watch)
            if session.was_turned_away:
                return _line(say("join.turned_away", name=host), watch)
            return _line(say("join.taken", name=guest), self._small("join.taken.me", session.take_seat), watch)
        knock = session.knock
        key = knock[0] if knock else session.doubted_key
        if not key:
            return NOTHING
        yes, no = ("online.agree", "online.refuse") if knock else ("join.taken.me", "online.not_me")
        answers = [self._small(label, do(session.answer_key, key, label == yes)) for label in (yes, no)]
        if not knock:
            return _line(say("online.doubt", name=host), *answers)
        is_namesake = knock[1].lower() in ("", guest.lower())
        return _line(say("online.news.knock" if is_namesake else "online.knock", name=guest, other=knock[1]), *answers)

    def _question(self, playing: "Round", session: "Session") -> Html:
        if not session.is_seated:
            return NOTHING
        say, other = self._say, self._name(playing, session, 1 - session.role)
        if session.match.is_asking(1 - session.role):
            agree = self._small("online.agree", do(session.answer, True))
            refuse = self._small("online.refuse", do(session.answer, False))
            return _line(say("online.news.asked", name=other), agree, refuse)
        wait, clock = session.claim_in, playing.active_play.clock
        if wait == 0:
            claim = button(say("online.claim"), session.claim, "", "primary")
            return _line(say("online.time_is_up", name=other), claim)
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
        say, delivery = self._say, session.delivery
        if session.room.newer:
            return _line(say("online.newer"))
        if delivery == "slow":
            return _line(say("online.slow"))
        if not session.is_cut_off or (session.history.over and delivery != "kept"):
            return NOTHING
        if session.room.obstacle == REFUSED and session.is_seated:
            return _line(
                say("online.refused"), self._small("online.options.more", self._context.link("online_options"))
            )
        return _line(say("online.kept" if delivery == "kept" and session.history.game.moves else "online.cut_off"))

    def _waiting(self, playing: "Round", session: "Session") -> Html:
        say, history = self._say, session.history
        if history.called_off is not None:
            return _line(self._why_called_off(playing, session))
        if not session.is_seated:
            return NOTHING if history.is_dealt else _line(say("online.not_begun"))
        other = self._name(playing, session, 1 - session.role)
        if history.over:
            offer = self._rematch.offer(session, other)
            return _line(offer) if offer else NOTHING
        if not history.has_begun:
            return self._waiting_to_begin(session, other)
        if session.match.is_asking(session.role):
            return _line(say("online.asking", name=other))
        if session.other_is_here or history.turn == session.role or session.delivery not in ("sent", "seen", ""):
            return NOTHING
        if history.clocks_run:
            return _line(say("online.gone", name=other, seconds=GRACE_MS // 1000))
        nudge = self._small("online.nudge", do(links.nudge, self._context, session))
        return _line(
            say("online.not_here", name=other), nudge if session.ticket.terms.origin == INVITATION else NOTHING
        )

    def _why_called_off(self, playing: "Round", session: "Session") -> str:
        say, history, games = self._say, session.history, self._online.games
        is_invited = session.ticket.terms.origin == INVITATION
        if session.role == WATCHER or not games or (is_invited and history.called_off == session.role):
            return say("online.called_off")
        if is_invited:
            name = games.other_name(session) or say("online.friend")
            return say("online.news." + called_off_news(session), name=name)
        was_my_turn = history.has_begun and playing.is_you(history.game.position.turn or 0)
        other = self._name(playing, session, 1 - session.role)
        return say("online.no_move.mine" if was_my_turn else "online.no_move.theirs", name=other)

    def _waiting_to_begin(self, session: "Session", other: str) -> Html:
        say, history = self._say, session.history
        if session.ticket.terms.origin != INVITATION:
            return _line(say("online.not_begun"))
        if session.role == GUEST:
            return _line(say("online.awaiting_host", name=other))
        invite = self._small("online.link.invitation", do(links.offer_invitation, self._context, session))
        words = say("friends.sent" if session.is_challenge else "online.nobody_yet")
        return _line(words, invite if history.is_dealt else NOTHING)
