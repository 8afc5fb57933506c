"""All of this tab's online games: starting and opening them, and keeping those that go on behind the table."""

from game import PatchworkError
from web.net.channel import DAY
from web.net.identity import is_hex
from web.net.post import KEPT_DAYS
from web.online.challenges import Challenges
from web.online.farewells import Farewells, go_on_by_link
from web.online.friends import Friends
from web.online.history import History
from web.online.keys import circle_share
from web.online.seat import OnlineSeat
from web.online.session import Session
from web.online.terms import (
    GUEST,
    HOST,
    INVITATION,
    MARK_BYTES,
    SEATS,
    SECRET_BYTES,
    SEED_BYTES,
    WATCHER,
    Terms,
    clean_name,
    commitment_to,
)
from web.online.tickets import PART, Ticket, ticket_of
from web.play.seats import Unreached
from web.store import collections
from web.store.active_games import FINISHED, INVITED, MY_TURN, REMATCH, THEIR_TURN, ActiveOnlineGames
from web.store.save import HERE, ONLINE, Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.rules.clock import TimeControl
    from web.net.pool import RelayPool
    from web.online.terms import Person
    from web.platform.browser import Platform
    from web.play.play import Play, Seat
    from web.play.plays import Plays
    from web.store.store import Store

MOST_GAMES = 50
"""Games in progress and invitations that are followed at once."""
_MOST_FINISHED = 5
_AFTERMATH_MS = 3 * DAY * 1000
"""For how long a finished game waits for the other's receipt, or for a rematch."""
_OPENED_AT_ONCE, _OPENING_GAP_MS = 3, 50
"""Opening a game replays it, so many are opened a few at a time."""
_CARRIED_OVER = ("answers", "trust", "befriend", "card")


class OnlineGames:
    def __init__(self, platform: "Platform", store: "Store", plays: "Plays", pool: "RelayPool") -> None:
        self._platform, self._store, self._plays, self.pool = platform, store, plays, pool
        self.tell: Callable[[Session, str], object] = lambda session, news: None
        """Hears a session's news, and also "rematch" when its rematch has begun, "by_link" and "friends_full"."""
        self.friends = Friends(store, pool)
        self.challenges = Challenges(store, pool, self.friends)
        self.challenges.on_rematch = self._hear_of_rematch
        self.active = ActiveOnlineGames(store)
        self.sessions: list[Session] = []
        self.is_on = False
        self.unfollowed = 0
        """How many games in progress are past `MOST_GAMES`."""
        self._profile, self._farewells = store.collection(collections.PROFILE), Farewells(store, pool)
        self._expecting = self._is_gone = False
        self._noted: dict[Session, object] = {}
        self._seen_changes: object = None
        self._listening: tuple[bool, object] = False, None
        self._opener = platform.time.timer()
        platform.events.on_window("visibilitychange", self._return)
        platform.events.on_window("pageshow", self._return)
        platform.events.on_window("pagehide", self._leave)

    def switch(self, on: bool) -> None:
        """Off, online games can only be looked at."""
        if on != self.is_on:
            self.is_on, self._seen_changes = on, None
            self._plays.reseat(ONLINE, self._seat if on else Unreached)
            self._listen_for_friends()

    @property
    def name(self) -> str:
        name = self._profile.get("name")
        return clean_name(name) if isinstance(name, str) else ""

    @property
    def is_full(self) -> bool:
        return len([row for row in self.active.games() if row.state not in (FINISHED, REMATCH)]) >= MOST_GAMES

    def session_of(self, play: "Play | None") -> "Session | None":
        for session in self.sessions:
            if session.play is play:
                return session
        return None

    def latest_round(self, save: Save) -> Save:
        """The game itself, or the last of its rematches that this device has."""
        ticket = ticket_of(save)
        following = self.active.saved(ticket.id_of_round(ticket.round + 1)) if ticket else None
        return self.latest_round(following) if following else save

    def invite(
        self,
        name: str,
        control: "TimeControl | None",
        first: "int | None",
        friend: str = "",
        head_start: int = 0,
        hints: str = "",
    ) -> Save:
        """A new game, in which ``first`` starts, or else either. ``friend`` is the mark of one to challenge.

        A friend known only from protocol 1 may still have a page that knows no other. They are challenged in that
        one, unless the terms need protocol 2: then the game is an ordinary invitation. Raises `too_many_games`.
        """
        self._make_room()
        network, known = self.pool.network, self.friends.find(friend)
        is_old = bool(known and known.protocol == 1 and not (head_start or hints))
        secret = network.random(SECRET_BYTES)
        terms = Terms(
            self._me(name, known.me if known else ""),
            int(network.random(SEED_BYTES), 16),
            int(network.random(1), 16) % 2 if first is None else first,
            control,
            self._platform.time.today(),
            protocol=1 if is_old else 2,
            commitment="" if is_old else commitment_to(circle_share(network, secret)),
            head_start=head_start,
            hints=hints,
        )
        challenged = friend if known and known.protocol == terms.protocol else ""
        noted = {"new": True, "friend": challenged, "at": self._platform.time.now() // 1000}
        return self.enter(Ticket(HOST, secret, [], terms), noted)

    def join(self, invitation: Ticket, name: str) -> Save:
        """Raises `too_many_games`."""
        self._make_room()
        friend = self.challenges.sender_of(invitation)
        self.challenges.answered(invitation)
        # Made from the lasting key, the seat is the same on this person's linked devices, and no other can make it.
        label = f"seat {invitation.secret}"
        seat = self.pool.identity.derive(label)[: 2 * SECRET_BYTES] if invitation.terms.protocol > 1 else ""
        return self.enter(invitation.with_guest(self._me(name, friend.me if friend else ""), seat))

    def decline(self, invitation: Ticket) -> None:
        self.challenges.answered(invitation)
        session = self.session_of(self._plays.open(self.enter(invitation)))
        if session:
            session.call_off()

    def enter(self, ticket: Ticket, noted: "dict[str, object] | None" = None) -> Save:
        """The save for a ticket. One that is here already is kept, unless the ticket gives it a seat that it lacks."""
        save = self.active.saved(ticket.game_id)
        held = ticket_of(save) if save else None
        if not save:
            save = Save(History(ticket).game)
        elif ONLINE not in save.seats or (held and not _is_better(ticket, held, save)):
            return save
        me = ticket.terms.host if ticket.role == HOST else ticket.guest if ticket.role == GUEST else None
        if me and ticket.terms.origin == INVITATION and not is_hex(self._profile.get("mark"), MARK_BYTES):
            self._profile.put("mark", me[0])
            self._profile.put("name", me[1])
        return self._give(save, ticket, noted or {})

    def only_watch(self, session: Session) -> Save:
        self.active.remove(session.ticket.game_id)
        return self._give(session.play.save, session.room.keys.watchers_ticket(), {})

    def expect_challenges(self, expecting: bool) -> None:
        """Listens for them even with no game going."""
        if expecting != self._expecting:
            self._expecting = expecting
            self._listen_for_friends()

    def follow(self, in_view: bool) -> None:
        """Call it after every action. ``in_view`` is whether the table shows the game in progress."""
        if self._is_gone or not self.is_on:
            return
        in_view = in_view and not self._platform.device.is_hidden()
        for session in self.sessions[:]:
            on_table = session.play is self._plays.current
            session.attend(on_table, on_table and in_view)
            if session.room.went_by_link is not None and session.may_act:
                go_on_by_link(session.play, self._store, False)
                self.tell(session, "by_link")
            elif not on_table and session.play.open and not self.state_of(session):
                self._put_away(session)
        if self._seen_changes != self._store.changes:
            self._follow_store()

    def state_of(self, session: Session) -> str:
        """As `ActiveOnlineGames` has it. It is "" if there is nothing to wait for, so that the game can be closed."""
        history, age = session.history, self._platform.time.now() - _last_activity(session.play.save)
        if session.role == WATCHER or session.seat_is_taken:
            return THEIR_TURN if session.is_knocking and age < _AFTERMATH_MS else ""
        if history.over:
            return self._state_after_end(session) if age < _AFTERMATH_MS else ""
        if age >= KEPT_DAYS * DAY * 1000:
            return ""
        if session.role == HOST and not history.guest:
            return INVITED
        return MY_TURN if history.has_begun and history.turn == session.role else THEIR_TURN

    def _state_after_end(self, session: Session) -> str:
        history, other = session.history, 1 - session.role
        is_unsent = session.room.is_open and not session.sender.all_sent
        if history.called_off is not None:
            return FINISHED if is_unsent and history.called_off == session.role else ""
        if is_unsent or session.match.signed_by(other) < len(history.log):
            waiting = FINISHED
        else:
            waiting = FINISHED if self._may_hear_of_rematch(session) else ""
        is_offered = session.may_rematch and session.wants_rematch(other) and not session.wants_rematch(session.role)
        return REMATCH if is_offered else waiting

    def _may_hear_of_rematch(self, session: Session) -> bool:
        if session.part.get("followed") or not session.may_rematch:
            return False
        if session.wants_rematch(session.role) or session.part.get("offered"):
            return True
        # A friend of protocol 2 sends word of an offer with the challenges.
        return self._store.settings.challenges and not session.room.cards.theirs

    def _make_room(self) -> None:
        if self.is_full:
            raise PatchworkError("too_many_games", f"{MOST_GAMES} online games are going already")

    def _put_away(self, session: Session) -> None:
        self.active.remove(session.ticket.game_id)
        session.play.close()
        if session.history.called_off is not None:
            self._store.games.remove(session.play.save.key)

    def _me(self, name: str, known_as: str) -> "Person":
        profile = self._profile
        if not is_hex(profile.get("mark"), MARK_BYTES):
            profile.put("mark", self.pool.network.random(MARK_BYTES))
        if profile.get("name") != clean_name(name):
            profile.put("name", clean_name(name))
        return known_as or profile.get("mark"), clean_name(name)

    def _give(self, save: Save, ticket: Ticket, noted: "dict[str, object]") -> Save:
        for play in self._plays.all[:]:
            if play.save is save:
                play.close()
        first, second = [HERE if ticket.player_of(player) == ticket.role else ONLINE for player in SEATS]
        save.seats, save.played = (first, second), ticket.role != WATCHER
        save.parts[PART] = dict(noted, ticket=ticket.text(), step=0)
        self._store.games.write(save)
        return save

    def _follow_store(self) -> None:
        """Another tab, a backup or another device may have brought games and friends."""
        rows, is_open = self.active.games(), {session.ticket.game_id for session in self.sessions}
        going = [row.id for row in rows if row.state != FINISHED]
        finished = [row.id for row in rows if row.state == FINISHED and not self._farewells.is_unsent(row.id)]
        self.unfollowed = max(0, len(going) - MOST_GAMES)
        closed = [game_id for game_id in going[:MOST_GAMES] + finished[-_MOST_FINISHED:] if game_id not in is_open]
        # A game that is listed may have yet to arrive from another device.
        closed = [game_id for game_id in closed if self.active.has_saved(game_id)]
        for game_id in closed[:_OPENED_AT_ONCE]:
            self._open_behind(game_id)
        for game_id in [one for one in finished[:-_MOST_FINISHED] if one not in is_open]:
            self.active.remove(game_id)
        self._farewells.send()
        self._listen_for_friends()
        self._seen_changes = self._store.changes
        if closed[_OPENED_AT_ONCE:]:
            self._opener.start(_OPENING_GAP_MS, self._look_again)

    def _look_again(self) -> None:
        self._seen_changes = None

    def _open_behind(self, game_id: str) -> None:
        save = self.active.saved(game_id)
        if save and ONLINE in save.seats and ticket_of(save):
            self._plays.open(save)
        else:
            self.active.remove(game_id)

    def _seat(self, play: "Play", player: int) -> "Seat":
        session, ticket = self.session_of(play), ticket_of(play.save)
        if not ticket:
            return Unreached(play, player)
        if not session:
            session = Session(play, ticket, self.pool, self._platform, self._hear)
            self.sessions.append(session)
            if not session.history.over or self._platform.time.now() - _last_activity(play.save) < _AFTERMATH_MS:
                session.room.open()
        return OnlineSeat(session, player, self._drop)

    def _drop(self, session: Session) -> None:
        if session in self.sessions:
            self.sessions.remove(session)
            self._noted.pop(session, None)
            session.close()
            if ONLINE not in session.play.save.seats or self._store.games.text(session.play.save.key) is None:
                self.active.remove(session.ticket.game_id)
            self._listen_for_friends()

    def _hear(self, session: Session, news: str) -> None:
        if news != "changed":
            self.tell(session, news)
            return
        history, cards, state = session.history, session.room.cards, self.state_of(session)
        wants = [session.wants_rematch(role) for role in SEATS]
        about_people = history.guest, history.game.winner, history.called_off, cards.own_name, cards.theirs
        noted = about_people, wants, session.is_seated, session.room.is_open
        if noted != self._noted.get(session):
            self._noted[session] = noted
            self._follow_friend(session)
        if state:
            self.active.note(session.ticket.game_id, state, self.other_name(session))
        else:
            self.active.remove(session.ticket.game_id)
        if all(wants) and history.guest and not session.part.get("followed"):
            self._begin_rematch(session, history.guest)

    def other_name(self, session: Session) -> str:
        """Before a challenge is answered, it is the name of the friend who was challenged."""
        other = session.history.person(1 - session.role)
        friend = None if other else self.friends.of(session)
        return other[1] if other else friend.name if friend else ""

    def _follow_friend(self, session: Session) -> None:
        if not session.is_seated:
            return
        if not self.friends.note(session) and not session.history.game.moves:
            self.tell(session, "friends_full")
        self._listen_for_friends()
        history, friend, at = session.history, self.friends.of(session), session.part.get("at")
        if friend and session.is_challenge and type(at) is int and history.guest is None:
            invitation = "" if history.over else session.room.keys.invitation().text()
            self.challenges.challenge(friend, invitation, at + history.over)
        if friend and session.wants_rematch(session.role) and not session.part.get("followed"):
            self.challenges.offer_rematch(friend, session.ticket.game_id)

    def _hear_of_rematch(self, game_id: str) -> None:
        save = self.active.saved(game_id)
        part = save.parts.get(PART) if save else None
        if save and part is not None and not (part.get("offered") or part.get("followed")):
            part["offered"] = self._platform.time.now()
            self._store.games.write(save, False)
            session = self.session_of(self._plays.open(save))
            if session:
                session.room.open()

    def _begin_rematch(self, session: Session, guest: "Person") -> None:
        """Watchers follow, and so does a guest who is not let in yet, to where the host can be asked."""
        if session.may_rematch or session.role == WATCHER or (session.seat_is_taken and session.room.protocol > 1):
            history = session.history
            session.amend_part(followed=True)
            noted = {name: session.part[name] for name in _CARRIED_OVER if name in session.part}
            self._plays.open(self.enter(session.ticket.for_rematch(guest, history.guest_key, history.circle), noted))
            self.tell(session, "rematch")

    def _listen_for_friends(self) -> None:
        is_playing = any([session.room.is_open and session.role != WATCHER for session in self.sessions])
        wanted, friends = self.is_on and (is_playing or self._expecting), self.friends.all()
        if wanted != self._listening[0] or friends is not self._listening[1]:
            self._listening = wanted, friends
            self.friends.repair()
            self.challenges.tidy()
            self.challenges.listen(wanted)

    def _return(self) -> None:
        self._is_gone = self._is_gone and self._platform.device.is_hidden()

    def _leave(self) -> None:
        self._is_gone = True
        for session in self.sessions:
            session.leave()


def _last_activity(save: Save) -> int:
    offered = save.parts.get(PART, {}).get("offered")
    return max(save.updated, offered if type(offered) is int else 0)


def _is_better(ticket: Ticket, held: Ticket, save: Save) -> bool:
    """A seat is better than watching, and than a guest's ticket whose seat somebody else has."""
    if ticket.role == WATCHER:
        return False
    is_shut_out = held.role == GUEST and not save.played
    return held.role == WATCHER or (is_shut_out and not ticket.is_invitation and ticket.text() != held.text())
