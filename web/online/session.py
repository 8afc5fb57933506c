"""An open online game: it keeps a `Play` and its `Room` in step. The room's log is the truth, and the save follows."""

from game import PatchworkError
from web.online import history as entries
from web.online.facts import facts_of
from web.online.messages import AGAIN, ASKED, DECLINED, PHRASE_SLOTS, SAID, SAW, Refused
from web.online.room import Occupant, Room
from web.online.tickets import GUEST, LAST_ROUND, WATCHER, Ticket
from web.play.clock import Stopwatch
from web.store.merge import same_play
from web.store.save import ONLINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game import Game
    from web.online.history import History
    from web.online.messages import Message
    from web.online.relays import Relays
    from web.platform.browser import Platform
    from web.play.play import Play
    from web.store.save import Save

PART = "online"
GRACE_MS = 15_000
"""How long after a clock has run out, and with a relay in reach, the other player may claim the game."""
PHRASES = ("hello", "luck", "nice", "oops", "moment", "well_played", "thanks", "bye")
"""Add only at the end: a message holds the number."""
_WATCHED_ENTRIES = 8
_BETWEEN_PHRASES_MS, _PHRASE_SHOWN_MS = 2000, 8000


def ticket_of(save: "Save") -> "Ticket | None":
    text = save.parts.get(PART, {}).get("ticket")
    try:
        return Ticket.parse(text) if isinstance(text, str) else None
    except PatchworkError:
        return None


def _same(shown: "Game", logged: "Game") -> bool:
    """In all that the log says. The game that is shown may have gained comments."""
    notes = shown.notes
    times = [number in notes and notes[number].time_left == note.time_left for number, note in logged.notes.items()]
    tags = [shown.tags.get(name) == value for name, value in logged.tags.items()]
    return same_play(shown, logged) and all(times + tags)


class Session(Occupant):
    def __init__(
        self,
        play: "Play",
        ticket: Ticket,
        relays: "Relays",
        platform: "Platform",
        tell: "Callable[[Session, str], object]",
    ) -> None:
        """``tell`` hears "changed", "moves", and the news for a person by its name in `facts_of`."""
        self.play, self.ticket, self.role = play, ticket, ticket.role
        self._relays, self._platform, self._tell = relays, platform, tell
        self.room = Room(relays, ticket, self)
        self.match = self.room.match
        self.on_table = self.in_view = False
        self.arrived_at = 0
        """How many moves there were before several last came at once."""
        self.phrases: dict[int, str] = {}
        """What each role has just said."""
        self._later, self._phrase_timer = platform.time.timer(), platform.time.timer()
        self._may_speak_at = 0.0
        self._in_reach: Stopwatch | None = None
        self._own_entries: list[tuple[list[str], Stopwatch]] = []
        """The log after each of this device's last entries, with a watch that reaches 0 when its time could be out."""
        self._timed: list[str] = []
        """The log at which the other's clock was last set back to its own reading."""
        self._read_save()
        self.is_known = bool(self.match.log or play.save.parts[PART].get("new"))
        """Whether this device knows the game as well as it can: it has heard a relay, or given up on them all."""
        if self.is_seated and play.game.resigned is not None and self._entry_for_change():
            self._add(self._entry_for_change())
        self._told = self._facts()
        self._shown: History | None = None
        """What the play's game was last made from."""
        self.reread()

    @property
    def history(self) -> "History":
        return self.match.history

    @property
    def is_seated(self) -> bool:
        """False for a watcher, and for a guest until the log says that this is the one who joined."""
        if self.role != GUEST:
            return self.role != WATCHER
        return self.history.guest is not None and self.history.guest == self.ticket.guest

    @property
    def seat_is_taken(self) -> bool:
        return self.role == GUEST and self.history.guest is not None and not self.is_seated

    @property
    def may_act(self) -> bool:
        return self.is_seated and not self.is_connecting and not self.history.over

    @property
    def is_connecting(self) -> bool:
        """Whether it is too early to say what this device may do."""
        joining = self.role == GUEST and self.history.guest is None and not self.history.over
        return joining or not self.is_known or self._shown is not self.history

    @property
    def is_challenge(self) -> bool:
        return bool(self.play.save.parts[PART].get("friend"))

    @property
    def other_is_here(self) -> bool:
        return self.room.other_here and self.room.caught_up

    @property
    def is_cut_off(self) -> bool:
        return self.room.is_open and self._relays.given_up

    @property
    def delivery(self) -> str:
        """Of this seat's last entry, if the other has not answered it: "sending", "kept", "sent", "seen" or ""."""
        authors, room = self.history.authors, self.room
        if not (self.is_seated and authors and authors[-1] == self.role):
            return ""
        if room.sent < len(authors):
            return "kept" if self.is_cut_off else "sending"
        return "seen" if room.seen >= len(authors) else "sent"

    @property
    def claim_in(self) -> "int | None":
        """Milliseconds until the game can be claimed on time, or None if that is not in question."""
        clock, history = self.play.clock, self.history
        if not (clock and self.may_act and history.clocks_run and history.turn != self.role and self._in_reach):
            return None
        return max(0, GRACE_MS + max(clock.left(clock.running or 0), -self._in_reach.read()))

    @property
    def may_ask(self) -> bool:
        """For a take-back: once for each position."""
        unasked = self.may_act and self.match.marks[self.role][ASKED] < len(self.match.log)
        return unasked and self.history.moves_after_take_back(self.role) is not None

    @property
    def may_rematch(self) -> bool:
        return self.is_seated and self.history.game.over and self.ticket.round < LAST_ROUND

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
        """The guest who has joined is this person, on another device."""
        if self.seat_is_taken:
            self.ticket = self.match.ticket = self.ticket.with_guest(self.history.guest)
            self.play.amend(lambda save: save.parts[PART].update({"ticket": self.ticket.text()}))
            self.changed()

    def attend(self, on_table: bool, in_view: bool) -> None:
        if (on_table, in_view) != (self.on_table, self.in_view):
            self.on_table, self.in_view = on_table, in_view
            self.changed()

    def leave(self) -> None:
        """Says goodbye, with any receipt that was waiting."""
        self.on_table = self.in_view = False
        self.room.speak(self._is_aloud(), False)
        self.room.hurry()

    def close(self) -> None:
        self.leave()
        self.room.close()
        self._later.stop()
        self._phrase_timer.stop()

    def take_note(self) -> None:
        """The play is about to be saved. What a person here has done to its game goes into the log, and out."""
        entry = self._entry_for_change() if self._shown is self.history and self.is_seated else ""
        if entry:
            self._add(entry)
        if not _same(self.play.game, self.history.game) or entry:
            self.play.save.game, self._shown = self.history.game.copy(), self.history
        self.play.save.parts[PART].update(self._stored())
        if entry:
            self.room.post()
        self._later.start(0, self.changed)

    def reread(self) -> None:
        """Another tab or a backup has written the save."""
        self._read_save()
        self._shown = self.history if _same(self.play.game, self.history.game) else None
        self._later.start(0, self.changed)

    def time_used(self) -> int:
        clock = self.play.clock
        return clock.used if clock and self._shown is self.history and self.history.turn == self.role else 0

    def vet(self, message: "Message") -> None:
        """A claim on time cannot be true if less than the time that was left has passed since this seat's move."""
        log = message.own.log
        if log[-1:] == [entries.CLAIM] and message.own.role != self.role:
            watches = [watch for before, watch in self._own_entries if log[: len(before)] == before]
            if watches and watches[-1].read() < 0 and log != self.match.log:
                raise Refused("legality")

    def heard(self, message: "Message", live: bool) -> None:
        self.changed()
        clock, log = self.play.clock, self.match.log
        if clock and self.play.open and message.own.log == log and message.own.role == self.history.turn:
            # A turn starts when its player gets the move. Once is enough, or a clock could be set back for ever.
            set_back = live and message.own.role != self.role and self._timed != log
            if set_back or message.used > clock.used + 1000:
                self._timed = log if live else self._timed
                self.play.amend(lambda save: clock.set(message.used))

    def changed(self) -> None:
        """Brings everything into line with the log. It can be called at any time, and more often than needed."""
        self.play.catch_up()
        if not self.play.open or ONLINE not in self.play.save.seats:
            return
        room = self.room
        self.is_known = self.is_known or room.caught_up or self.is_cut_off
        self._join()
        if self.in_view and self.is_seated:
            self.match.mark(SAW, len(self.match.log))
        self._save()
        self._hold_clock()
        reached = room.caught_up and self.role != WATCHER and room.sent == len(self.match.log)
        self._in_reach = (self._in_reach or Stopwatch(self._platform)) if reached else None
        room.speak(self._is_aloud(), self.on_table and (self.in_view or self.history.clocks_run))
        self._report()

    def _hold_clock(self) -> None:
        """The other's time does not run while the move that starts it is still on this device."""
        clock, history = self.play.clock, self.history
        held = self.is_seated and history.turn == 1 - self.role and self.room.sent < len(history.log)
        if clock and history.clocks_run and clock.paused != held:
            self.play.amend(lambda save: clock.set(0, held))

    def _is_aloud(self) -> bool:
        return self.room.is_open and (self.is_seated or self.history.called_off == self.role)

    def _join(self) -> None:
        """Only once the relays have said whether somebody already has."""
        me = self.ticket.guest
        if self.role == GUEST and me and self.is_known and self.history.guest is None and not self.history.over:
            self.match.add(entries.join_entry(me))

    def _act(self, entry: str) -> None:
        if not self.play.catch_up():
            self._add(entry)
            self._speak_up()

    def _mark(self, which: int, value: int) -> None:
        self.match.mark(which, value)
        self._speak_up()

    def _speak_up(self) -> None:
        self._save()
        self.room.open()
        self.room.post()
        self.changed()

    def _add(self, entry: str) -> None:
        self.match.add(entry)
        watch = Stopwatch(self._platform, -(self.history.time_left(self.role) or 0))
        self._own_entries = self._own_entries[-_WATCHED_ENTRIES:] + [(self.match.log, watch)]
        if self.in_view:
            self.match.mark(SAW, len(self.match.log))

    def _entry_for_change(self) -> str:
        game, logged, player = self.play.game, self.history.game, self.ticket.player_of(self.role)
        if self.history.over:
            return ""
        if len(game.moves) == len(logged.moves) + 1 and game.moves[:-1] == logged.moves:
            return entries.move_entry(game.moves[-1], game.time_left(player)) if self.history.turn == self.role else ""
        if game.resigned == player:
            return (entries.RESIGN if self.history.guest else entries.CALL_OFF) + str(self.role)
        return entries.FLAG if game.out_of_time == player and self.history.turn == self.role else ""

    def _stored(self) -> "dict[str, object]":
        return dict(self.match.as_json(), sent=self.room.sent)

    def _save(self) -> None:
        play, stored = self.play, self._stored()
        if self._shown is not self.history:
            self._shown, before = self.history, play.game.moves
            play.take(self.history.game.copy())
            if len(play.game.moves) > len(before) + 1 and play.game.moves[: len(before)] == before:
                self.arrived_at = len(before)
                self._tell(self, "moves")
        elif any([play.save.parts[PART].get(name) != value for name, value in stored.items()]):
            play.amend(lambda save: save.parts[PART].update(self._stored()))

    def _read_save(self) -> None:
        part = self.play.save.parts.get(PART, {})
        try:
            self.match.take_stored(part)
        except Refused:
            # A new game has stored nothing yet, and the relays can restore a damaged one.
            return
        sent = part.get("sent")
        self.room.note_sent(part["log"].split(" ")[: sent if type(sent) is int else 0])

    def _facts(self) -> dict[str, int]:
        return facts_of(self.match, self.is_seated, self.seat_is_taken)

    def _report(self) -> None:
        before, self._told = self._told, self._facts()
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
