"""All of this tab's online games: starting and opening them, and keeping those that go on behind the table."""

from web.online.connection import DAY
from web.online.friends import Friends
from web.online.history import History
from web.online.relays import KEPT_DAYS, Relays
from web.online.seat import FriendOnline
from web.online.session import PART, Session, ticket_of
from web.online.tickets import (
    GUEST,
    HOST,
    MARK_BYTES,
    SEATS,
    SECRET_BYTES,
    SEED_BYTES,
    WATCHER,
    Terms,
    Ticket,
    clean_name,
    is_hex,
)
from web.play.seats import Unreached
from web.store.going import Going
from web.store.save import HERE, LINK, ONLINE, Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.rules.clock import TimeControl
    from web.online.tickets import Person
    from web.platform.browser import Platform
    from web.platform.sockets import Network
    from web.play.play import Play, Seat
    from web.play.plays import Plays
    from web.store.store import Store

MOST_BEHIND = 8
"""Games kept open behind the table. Each takes two subscriptions, of which some relays allow only 20."""
_AFTERMATH_MS = 3 * DAY * 1000
"""For how long a finished game waits for the other's receipt, or for a rematch."""
_ME = "online"


def go_on_by_link(play: "Play", store: "Store") -> None:
    """For good: the seat's key is dropped."""

    def change(save: Save) -> None:
        first, second = [LINK if kind == ONLINE else kind for kind in save.seats]
        save.seats, save.sent = (first, second), len(save.game.moves)
        save.parts.pop(PART, None)

    play.amend(change)
    play.replaced()
    Going(store).note(play.game.tags.get("Id", ""), False, False)


class Lobby:
    def __init__(self, platform: "Platform", store: "Store", plays: "Plays", network: "Network") -> None:
        self._platform, self._store, self._plays = platform, store, plays
        self.tell: Callable[[Session, str], object] = lambda session, news: None
        """Hears a session's news, and "rematch" with the session of a game whose rematch has begun."""
        self.challenged: Callable[[Ticket], object] = lambda ticket: None
        self.relays = Relays(network, platform.time, platform.release.relays())
        self.relays.changed = self._update_all
        self.friends = Friends(store.kept, self.relays, lambda ticket: self.challenged(ticket))
        self.sessions: list[Session] = []
        self.is_on = False
        self._going = Going(store)
        self._expecting = self._gone = False
        self._noted: dict[Session, object] = {}
        platform.events.on_window("online", self.relays.wake)
        platform.events.on_window("visibilitychange", self._woke)
        platform.events.on_window("pageshow", self._woke)
        platform.events.on_window("pagehide", self._leave)

    def switch(self, on: bool) -> None:
        """Off, every connection is closed, and online games can only be looked at."""
        if on != self.is_on:
            self.is_on = on
            self._plays.reseat(ONLINE, self._seat if on else Unreached)
            for game_id in self._going.latest(MOST_BEHIND) if on else ():
                self._open_behind(game_id)
            self._listen_for_friends()

    @property
    def name(self) -> str:
        name = self._store.kept.get(_ME).get("name")
        return clean_name(name) if isinstance(name, str) else ""

    def session_of(self, play: "Play | None") -> "Session | None":
        for session in self.sessions:
            if session.play is play:
                return session
        return None

    def saved(self, game_id: str) -> "Save | None":
        return self._going.saved(game_id)

    def latest_round(self, save: Save) -> Save:
        """The game itself, or the last of its rematches that this device has."""
        ticket = ticket_of(save)
        following = self.saved(ticket.id_of_round(ticket.round + 1)) if ticket else None
        return self.latest_round(following) if following else save

    def invite(self, name: str, control: "TimeControl | None", first: "int | None", friend: str = "") -> Save:
        """A new game, in which ``first`` starts, or else either. ``friend`` is the mark of one to challenge."""
        random = self.relays.network.random
        first = int(random(1), 16) % 2 if first is None else first
        terms = Terms(self._me(name, friend), int(random(SEED_BYTES), 16), first, control, self._platform.time.today())
        save = self.enter(Ticket(HOST, random(SECRET_BYTES), [], terms))
        save.parts[PART].update({"new": True, "friend": friend, "at": self._platform.time.now() // 1000})
        self._store.games.write(save)
        return save

    def join(self, invitation: Ticket, name: str) -> Save:
        self.friends.answered(invitation)
        return self.enter(invitation.with_guest(self._me(name, invitation.terms.host[0])))

    def decline(self, invitation: Ticket) -> None:
        self.friends.answered(invitation)
        session = self.session_of(self._plays.open(self.enter(invitation)))
        if session:
            session.call_off()

    def enter(self, ticket: Ticket) -> Save:
        """The save for a ticket. One that is here already is kept, unless the ticket gives it a seat that it lacks."""
        save = self.saved(ticket.game_id)
        held = ticket_of(save) if save else None
        if not save:
            save = Save(History(ticket).game)
        elif ONLINE not in save.seats or (held and (held.role != WATCHER or ticket.role == WATCHER)):
            return save
        me = ticket.terms.host if ticket.role == HOST else ticket.guest if ticket.role == GUEST else None
        if me and not is_hex(self._store.kept.get(_ME).get("mark"), MARK_BYTES):
            self._store.kept.add(_ME, {"mark": me[0], "name": me[1]})
        return self._give(save, ticket)

    def only_watch(self, session: Session) -> Save:
        self._going.note(session.ticket.game_id, False, False)
        return self._give(session.play.save, session.room.keys.ticket_for(WATCHER))

    def expect_challenges(self, expecting: bool) -> None:
        """Listens for them even with no game going."""
        if expecting != self._expecting:
            self._expecting = expecting
            self._listen_for_friends()

    def is_going(self, session: Session) -> bool:
        """Whether there is anything to wait for, so that the game stays open behind the table, and after a reload."""
        history, room, age = session.history, session.room, self._platform.time.now() - session.play.save.updated
        if session.role == WATCHER or session.seat_is_taken:
            return False
        if not history.over:
            return age < KEPT_DAYS * DAY * 1000
        unsent = room.is_open and not room.all_sent and (session.is_seated or history.called_off == session.role)
        if history.called_off is not None:
            return unsent and age < _AFTERMATH_MS
        unconfirmed = session.match.signed_by(1 - session.role) < len(history.log)
        hopes = session.wants_rematch(session.role) and not session.play.save.parts[PART].get("followed")
        return (unsent or unconfirmed or hopes) and age < _AFTERMATH_MS

    def follow(self, in_view: bool) -> None:
        """Call it after every action. ``in_view`` is whether the table shows the game in progress."""
        in_view = in_view and not self._platform.device.is_hidden()
        for session in [] if self._gone else self.sessions[:]:
            on_table = session.play is self._plays.current
            session.attend(on_table, on_table and in_view)
            if not on_table and (not self.is_going(session) or len(self.sessions) > MOST_BEHIND + 1):
                self._put_away(session)

    def _put_away(self, session: Session) -> None:
        session.play.close()
        if session.history.called_off is not None:
            self._store.games.remove(session.play.save.key)

    def _me(self, name: str, to: str) -> "Person":
        """This player, as the one with the mark ``to`` is to know them."""
        kept, friend = self._store.kept, self.friends.find(to)
        if not is_hex(kept.get(_ME).get("mark"), MARK_BYTES):
            kept.put(_ME, "mark", self.relays.network.random(MARK_BYTES))
        kept.put(_ME, "name", clean_name(name))
        return friend.me if friend and friend.me else kept.get(_ME)["mark"], clean_name(name)

    def _give(self, save: Save, ticket: Ticket) -> Save:
        for play in self._plays.all[:]:
            if play.save is save:
                play.close()
        first, second = [HERE if ticket.player_of(player) == ticket.role else ONLINE for player in SEATS]
        save.seats, save.played = (first, second), ticket.role != WATCHER
        save.parts[PART] = {"ticket": ticket.text(), "step": 0}
        self._store.games.write(save)
        return save

    def _open_behind(self, game_id: str) -> None:
        save = self.saved(game_id)
        if save and ONLINE in save.seats:
            self._plays.open(save)
        else:
            self._going.note(game_id, False, False)

    def _seat(self, play: "Play", player: int) -> "Seat":
        session, ticket = self.session_of(play), ticket_of(play.save)
        if not ticket:
            return Unreached(play, player)
        if not session:
            session = Session(play, ticket, self.relays, self._platform, self._hear)
            self.sessions.append(session)
            if not session.history.over or self._platform.time.now() - play.save.updated < _AFTERMATH_MS:
                session.room.open()
        return FriendOnline(session, player, self._drop)

    def _drop(self, session: Session) -> None:
        if session in self.sessions:
            self.sessions.remove(session)
            self._noted.pop(session, None)
            session.close()
            if ONLINE not in session.play.save.seats or self._store.games.text(session.play.save.key) is None:
                self._going.note(session.ticket.game_id, False, False)
            self._listen_for_friends()

    def _hear(self, session: Session, news: str) -> None:
        if news != "changed":
            self.tell(session, news)
            return
        history, part = session.history, session.play.save.parts[PART]
        my_turn = history.turn == session.role and session.is_seated and history.guest is not None
        self._going.note(session.ticket.game_id, self.is_going(session), my_turn)
        state = history.guest, history.game.winner, history.called_off, session.is_seated, session.room.is_open
        if state != self._noted.get(session):
            self._noted[session] = state
            if session.is_seated:
                self.friends.note(session)
            self._challenge(session)
            self._listen_for_friends()
        if session.wants_rematch(HOST) and session.wants_rematch(GUEST) and history.guest and not part.get("followed"):
            self._begin_rematch(session, history.guest)

    def _challenge(self, session: Session) -> None:
        part, history = session.play.save.parts[PART], session.history
        friend, at = part.get("friend"), part.get("at")
        if isinstance(friend, str) and type(at) is int and history.guest is None:
            invitation = "" if history.over else session.room.keys.ticket_for(GUEST).text()
            self.friends.challenge(friend, invitation, at + history.over)

    def _begin_rematch(self, session: Session, guest: "Person") -> None:
        if session.may_rematch or session.role == WATCHER:
            session.play.amend(lambda save: save.parts[PART].update({"followed": True}))
            self._plays.open(self.enter(session.ticket.with_guest(guest, 1)))
            self.tell(session, "rematch")

    def _listen_for_friends(self) -> None:
        playing = any([session.room.is_open and session.role != WATCHER for session in self.sessions])
        self.friends.listen(self.is_on and (playing or self._expecting))

    def _update_all(self) -> None:
        for session in self.sessions[:]:
            session.changed()

    def _woke(self) -> None:
        if not self._platform.device.is_hidden():
            self._gone = False
            self.relays.wake()

    def _leave(self) -> None:
        self._gone = True
        for session in self.sessions:
            session.leave()
