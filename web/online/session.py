"""An open online game: it keeps a `Play` and its `Room` in step. The room's log is the truth, and the save follows."""

from web.net.identity import KEY_BYTES, is_hex
from web.net.subscription import REFUSED, SLOW, UNREACHABLE
from web.online import history as entries
from web.online.clock_sync import ClockSync
from web.online.messages import AGAIN, ASKED, DECLINED, PHRASE_SLOTS, SAID, SAW, Refused
from web.online.news import news_counts
from web.online.room import Room, RoomListener
from web.online.sender import Sender
from web.online.terms import CLUB, GUEST, HOST, INVITATION, WATCHER, clean_name
from web.online.tickets import LAST_ROUND, PART
from web.store.merge import same_play
from web.store.save import ONLINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game import Game
    from web.net.channel import Event
    from web.net.pool import RelayPool
    from web.online.history import History
    from web.online.messages import Message
    from web.online.tickets import Ticket
    from web.platform.browser import Platform
    from web.play.play import Play

PHRASES = ("hello", "luck", "nice", "oops", "moment", "well_played", "thanks", "bye")
"""Add only at the end: a message holds the number."""
_BETWEEN_PHRASES_MS, _PHRASE_SHOWN_MS = 2000, 8000


def _same(shown: "Game", logged: "Game") -> bool:
    """In all that the log says. The game that is shown may have gained comments."""
    notes = shown.notes
    times = [number in notes and notes[number].time_left == note.time_left for number, note in logged.notes.items()]
    tags = [shown.tags.get(name) == value for name, value in logged.tags.items()]
    return shown.circle == logged.circle and same_play(shown, logged) and all(times + tags)


class Session(RoomListener):
    def __init__(
        self,
        play: "Play",
        ticket: "Ticket",
        pool: "RelayPool",
        platform: "Platform",
        tell: "Callable[[Session, str], object]",
    ) -> None:
        """``tell`` hears "changed", "moves", and the news for a person by its name in `news_counts`."""
        self.play, self.ticket, self.role = play, ticket, ticket.role
        self._platform, self._tell = platform, tell
        self.room = Room(pool, ticket, self)
        self.match = self.room.match
        self.sender = Sender(self.room, self._time_used, self._change_soon)
        self._clock = ClockSync(play, self.match, platform)
        self.on_table = self.in_view = False
        self.arrived_at = 0
        """How many moves there were before several last came at once."""
        self.phrases: dict[int, str] = {}
        """What each role has just said."""
        self._later, self._phrase_timer, self._patience = [platform.time.timer() for _ in range(3)]
        self._may_speak_at = 0.0
        self._read_save()
        self.is_known = bool(self.match.log or self.part.get("new"))
        """Whether this device knows the game as well as it can: it has heard a relay, or given up on them all."""
        if self.is_seated and play.game.resigned is not None and self._entry_for_change():
            self._add(self._entry_for_change())
        self._told = news_counts(self.room, self.is_seated)
        self._shown: History | None = None
        """What the play's game was last made from."""
        self.reread()

    @property
    def history(self) -> "History":
        return self.match.history

    @property
    def part(self) -> "dict[str, Any]":
        return self.play.save.parts.get(PART, {})

    @property
    def is_seated(self) -> bool:
        """False for a watcher, and for a guest until the log says that this is the one who joined."""
        if self.role != GUEST or self.history.guest is None:
            return self.role == HOST
        if self.room.protocol == 1:
            return self.history.guest == self.ticket.guest
        return self.room.seat_keys.holds_guests_seat(self.history)

    @property
    def seat_is_taken(self) -> bool:
        return self.role == GUEST and self.history.guest is not None and not self.is_seated

    @property
    def may_act(self) -> bool:
        return self.is_seated and not self.is_connecting and self.history.is_dealt and not self.history.over

    @property
    def is_connecting(self) -> bool:
        """Whether it is too early to say what this device may do."""
        joining = self.role == GUEST and self.history.guest is None and not self.history.over
        return joining or not self.is_known or self._shown is not self.history

    @property
    def is_challenge(self) -> bool:
        return bool(self.part.get("friend"))

    @property
    def other_is_here(self) -> bool:
        return self.sender.other_here and not self.is_cut_off

    @property
    def is_cut_off(self) -> bool:
        return self.room.obstacle in (UNREACHABLE, REFUSED)

    @property
    def delivery(self) -> str:
        """Of this seat's last entry, if the other has not answered it: sending, slow, kept, sent, seen or ""."""
        authors, sender = self.history.authors, self.sender
        if not (self.is_seated and authors and authors[-1] == self.role):
            return ""
        if sender.sent < len(authors):
            return "kept" if self.is_cut_off else "slow" if self.room.obstacle == SLOW else "sending"
        return "seen" if sender.seen >= len(authors) else "sent"

    @property
    def claim_in(self) -> "int | None":
        """Milliseconds until the game can be claimed on time, or None if that is not in question."""
        return self._clock.claim_in() if self.may_act and self.room.went_by_link is None else None

    @property
    def may_ask(self) -> bool:
        """For a take-back: once for each position."""
        unasked = self.may_act and self.match.marks[self.role][ASKED] < len(self.match.log)
        return unasked and self.history.moves_after_take_back(self.role) is not None

    @property
    def may_rematch(self) -> bool:
        has_more = self.ticket.round < LAST_ROUND and self.ticket.terms.origin != CLUB
        return self.is_seated and self.history.game.over and has_more

    @property
    def knock(self) -> "tuple[str, str] | None":
        """For the host, the key and the name of somebody who waits to be let into the guest's seat."""
        waiting = [one for one in self.room.knocks if not self.room.seat_keys.is_answered(one[0])]
        return waiting[-1] if waiting and self.role == HOST and self.history.guest else None

    @property
    def is_knocking(self) -> bool:
        is_answered = self.room.seat_keys.is_answered(self.room.keys.public)
        return self.seat_is_taken and isinstance(self.part.get("knock"), str) and not is_answered

    @property
    def was_turned_away(self) -> bool:
        return self.seat_is_taken and self.room.seat_keys.is_answered(self.room.keys.public)

    @property
    def doubted_key(self) -> str:
        """For a guest, a key that the host has let into this seat, until the guest says whether it is theirs."""
        return (self.room.seat_keys.doubted(self.history) + [""])[0]

    def wants_rematch(self, role: int) -> bool:
        return role != WATCHER and self.history.game.over and self.match.marks[role][AGAIN] > 0

    def ask_to_take_back(self) -> None:
        if self.may_ask:
            self._mark(ASKED, len(self.match.log))

    def answer(self, agreed: bool) -> None:
        if self.may_act and self.match.is_asking(1 - self.role):
            if agreed:
                self._act(entries.TAKE_BACK + str(1 - self.role))
            else:
                self._mark(DECLINED, len(self.match.log))

    def answer_key(self, key: str, agreed: bool) -> None:
        """The host's answer to a `knock`, or the guest's about a `doubted_key`."""
        self.room.answer_key(key, agreed)
        self.changed()

    def claim(self) -> None:
        if self.claim_in == 0:
            self._act(entries.CLAIM)

    def call_off(self) -> None:
        if self.role != WATCHER and self.history.may_call_off and not self.seat_is_taken:
            self._act(entries.CALL_OFF + str(self.role))

    def rematch(self) -> None:
        if self.may_rematch and not self.wants_rematch(self.role):
            # The offer stands for some days from now, however long ago the game ended.
            self.play.save.updated = self._platform.time.now()
            self._mark(AGAIN, 1)

    def say(self, phrase: str) -> bool:
        """False if it comes too soon after the last."""
        now = self._platform.time.steady()
        if not self.is_seated or now < self._may_speak_at:
            return False
        self._may_speak_at = now + _BETWEEN_PHRASES_MS
        count = self.match.marks[self.role][SAID] // PHRASE_SLOTS + 1
        self._mark(SAID, count * PHRASE_SLOTS + PHRASES.index(phrase))
        return True

    def take_seat(self) -> None:
        """The guest who has joined is this person, in another browser. In protocol 2 the host is asked."""
        if self.seat_is_taken and self.room.protocol == 1:
            self.ticket = self.match.ticket = self.ticket.with_guest(self.history.guest)
            self.amend_part(ticket=self.ticket.text())
        elif self.seat_is_taken:
            self.amend_part(knock=self.ticket.guest[1] if self.ticket.guest else "")

    def befriend(self, name: str) -> None:
        """Gives a stranger this player's lasting key and name. They are friends once both have."""
        self.room.open()
        self.amend_part(befriend=clean_name(name))

    def amend_part(self, **values: object) -> None:
        self.play.amend(lambda save: save.parts[PART].update(values))
        self._change_soon()

    def attend(self, on_table: bool, in_view: bool) -> None:
        if (on_table, in_view) != (self.on_table, self.in_view):
            self.on_table, self.in_view = on_table, in_view
            self.changed()

    def leave(self) -> None:
        """Says goodbye, with any receipt that was waiting."""
        self.on_table = self.in_view = False
        if self._is_aloud():
            self.sender.speak(False)
            self.sender.hurry()

    def close(self) -> None:
        self.leave()
        self.sender.close()
        self.room.close()
        for timer in (self._later, self._phrase_timer, self._patience):
            timer.stop()

    def take_note(self) -> None:
        """The play is about to be saved. What a person here has done to its game goes into the log, and out."""
        entry = self._entry_for_change() if self._shown is self.history and self.is_seated else ""
        if entry:
            self._add(entry)
        if entry or (self._shown is self.history and not _same(self.play.game, self.history.game)):
            self.play.save.game, self._shown = self.history.game.copy(), self.history
        self.play.save.parts[PART].update(self._stored())
        if entry:
            self._speak()
        self._change_soon()

    def reread(self) -> None:
        """Another tab or a backup has written the save."""
        self._read_save()
        self._shown = self.history if _same(self.play.game, self.history.game) else None
        self._change_soon()

    def vet(self, message: "Message") -> None:
        self._clock.vet(message)

    def heard(self, message: "Message", event: "Event") -> None:
        self.sender.heard(message, event)
        self.changed()
        self._clock.heard(message, event)

    def changed(self) -> None:
        """Brings everything into line with the log. It can be called at any time, and more often than needed."""
        self.play.catch_up()
        if not self.play.open or ONLINE not in self.play.save.seats:
            return
        room = self.room
        self.is_known = self.is_known or room.caught_up or self.is_cut_off
        self._begin()
        if self.in_view and self.is_seated:
            self.match.mark(SAW, len(self.match.log))
        self._save()
        self._clock.follow(self.is_seated, self.sender.sent == len(self.match.log), room.caught_up)
        if room.is_open:
            room.open()
            room.keep_fresh(self.on_table)
            room.knock(self.part["knock"] if self.is_knocking else None)
        self._speak()
        self._report()

    def _change_soon(self) -> None:
        self._later.start(0, self.changed)

    def _time_used(self) -> int:
        return self._clock.used() if self._shown is self.history else 0

    def _is_aloud(self) -> bool:
        return self.room.is_open and (self.is_seated or self.history.called_off == self.role)

    def _speak(self) -> None:
        if not self._is_aloud():
            self.sender.fall_silent()
            return
        me, name = self.history.person(self.role), self.part.get("befriend")
        is_invited = me and self.ticket.terms.origin == INVITATION
        self.room.cards.own_name = me[1] if me and is_invited else name if isinstance(name, str) else None
        self.sender.speak(self.on_table and (self.in_view or self.history.clocks_run))

    def _begin(self) -> None:
        """Joins, deals, or gives up waiting. Each only once the relays have said what has happened already."""
        history, keys, me = self.history, self.room.keys, self.ticket.guest
        if history.over or not self.is_known or self.role == WATCHER:
            return
        if self.role == GUEST and me and history.guest is None:
            own = (keys.public, keys.share) if self.room.protocol > 1 else ()
            self.match.add(entries.join_entry(me, *own))
        elif self.role == HOST and history.guest and not history.is_dealt:
            self.match.add(entries.DEAL + keys.share)
        elif self.ticket.terms.patience and history.may_call_off and self._shown is history:
            left = self.play.save.updated + 1000 * self.ticket.terms.patience - self._platform.time.now()
            if left > 0:
                self._patience.start(min(left, 3_600_000), self.changed)
            elif self.room.caught_up or self.is_cut_off:
                self.match.add(entries.CALL_OFF + str(self.role))

    def _act(self, entry: str) -> None:
        if not self.play.catch_up():
            self._add(entry)
            self.room.open()
            self.changed()

    def _mark(self, which: int, value: int) -> None:
        self.match.mark(which, value)
        self.room.open()
        self.changed()

    def _add(self, entry: str) -> None:
        self.match.add(entry)
        self._clock.note_own_entry()
        if self.in_view:
            self.match.mark(SAW, len(self.match.log))

    def _entry_for_change(self) -> str:
        game, history, player = self.play.game, self.history, self.ticket.player_of(self.role)
        if history.over:
            return ""
        if len(game.moves) == len(history.game.moves) + 1 and game.moves[:-1] == history.game.moves:
            is_mine = history.turn == self.role and history.is_dealt
            return entries.move_entry(game.moves[-1], game.time_left(player)) if is_mine else ""
        if game.resigned == player:
            return (entries.RESIGN if history.has_begun else entries.CALL_OFF) + str(self.role)
        return entries.FLAG if game.out_of_time == player and history.turn == self.role else ""

    def _stored(self) -> "dict[str, object]":
        room = self.room
        stored = dict(self.match.as_json(), sent=self.sender.sent)
        if room.protocol > 1:
            stored.update(room.seat_keys.as_json())
        if room.cards.theirs:
            stored["card"] = list(room.cards.theirs)
        return stored

    def _save(self) -> None:
        play, game, stored = self.play, self.history.game, self._stored()
        if self.role == GUEST and self.history.guest:
            play.save.played = self.is_seated
        if self._shown is not self.history:
            if play.game.circle != game.circle and game.moves:
                play.take(game.copy(0))
            self._shown, before = self.history, play.game.moves
            play.take(game.copy())
            if len(game.moves) > len(before) + 1 and game.moves[: len(before)] == before:
                self.arrived_at = len(before)
                self._tell(self, "moves")
        elif any([self.part.get(name) != value for name, value in stored.items()]):
            play.amend(lambda save: save.parts[PART].update(self._stored()))

    def _read_save(self) -> None:
        part = self.part
        card, sent = part.get("card"), part.get("sent")
        if isinstance(card, list) and len(card) == 2 and is_hex(card[0], KEY_BYTES) and isinstance(card[1], str):
            self.room.cards.theirs = self.room.cards.theirs or (card[0], clean_name(card[1]))
        try:
            self.room.seat_keys.take_stored(part)
            self.match.take_stored(part)
        except Refused:
            # A new game has stored nothing yet, and the relays can restore a damaged one.
            return
        self.sender.note_sent(part["log"].split(" ")[: sent if type(sent) is int else 0])

    def _report(self) -> None:
        before, self._told = self._told, news_counts(self.room, self.is_seated)
        for name, value in sorted(self._told.items()):
            if value <= before[name]:
                continue
            if not name.startswith("said"):
                self._tell(self, name)
            elif value % PHRASE_SLOTS < len(PHRASES):
                self.phrases[int(name[-1])] = PHRASES[value % PHRASE_SLOTS]
                self._phrase_timer.start(_PHRASE_SHOWN_MS, self.phrases.clear)
                if int(name[-1]) != self.role:
                    self._tell(self, "said")
        self._tell(self, "changed")
