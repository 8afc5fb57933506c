"""One game's place on the relays: what this device says there and when, and who else is in."""

from web.online.channels import Letter, Listener
from web.online.history import shared_length
from web.online.keys import Keys
from web.online.match import Match
from web.online.messages import SAW, Message, Refused, read_message
from web.online.tickets import WATCHER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.online.channels import Channel
    from web.online.relays import Relays
    from web.online.tickets import Ticket

BEAT_MS, GONE_MS = 25_000, 65_000
"""How often two people who are both there say so, and after what silence one counts as gone."""
_QUICK_MS, _SLOW_MS, _BRISK_MS = 200, 4000, 8000
"""While messages follow each other briskly a receipt waits, because a move made meanwhile serves as one."""
_FIRST_REPEAT_MS, _LAST_REPEAT_MS = 20_000, 3_600_000
_USED_STEP_MS = 250
"""So that the relays, which are written to one after another, mostly get one and the same event."""


class Occupant:
    """Whoever has the room open."""

    def time_used(self) -> int:
        """Milliseconds of this turn, if it is this seat's."""
        return 0

    def vet(self, message: Message) -> None:
        """Raises `Refused` for a message that the rules allow but that this device knows to be false."""

    def heard(self, message: Message, live: bool) -> None:
        """The message has been merged."""

    def changed(self) -> None:
        """Something else is different: a relay's answer, or who is there."""


class Room:
    def __init__(self, relays: "Relays", ticket: "Ticket", occupant: Occupant) -> None:
        self._relays, self._time, self._occupant = relays, relays.time, occupant
        self.keys, self.match = Keys(relays.network, ticket), Match(ticket)
        self.role = ticket.role
        self.other_here = False
        self.newer = False
        """Whether the latest word from a seat was in a later version of the protocol."""
        self._here = self._leaving = False
        self._names: list[str] = []
        self._letter: Letter | None = None
        self._posted: object = None
        self._accepted: object = None
        self._sent: list[str] = []
        self._due = False
        """Whether a message is waiting for its moment."""
        self._posted_at = self._greeted_at = float(-_BRISK_MS)
        self._repeat_ms = _FIRST_REPEAT_MS
        self._next, self._silence = self._time.timer(), self._time.timer()

    @property
    def is_open(self) -> bool:
        return bool(self._names)

    @property
    def caught_up(self) -> bool:
        return self.is_open and self._relays.has_caught_up(self._names)

    @property
    def sent(self) -> int:
        """How much of the log a relay has taken, or the other seat has got."""
        match = self.match
        return max(shared_length(self._sent, match.log), 0 if self.role == WATCHER else match.signed_by(1 - self.role))

    @property
    def seen(self) -> int:
        """How much of the log has been on the other seat's screen."""
        return min(self.match.marks[1 - self.role][SAW], self.match.signed_by(1 - self.role))

    @property
    def all_sent(self) -> bool:
        return self._accepted == self._state()

    def note_sent(self, log: list[str]) -> None:
        if shared_length(log, self.match.log) > shared_length(self._sent, self.match.log):
            self._sent = log

    def open(self) -> None:
        """Listens. Nothing is sent before `speak`."""
        channel = self.keys.channel
        # To each seat apart, or the one whose date is ahead would push the other's last word out.
        for author in () if self._names else channel.authors:
            self._names.append(self._relays.listen(Listener([channel], [author], self._hear, self._occupant.changed)))

    def close(self) -> None:
        self.speak(False, False)
        self._silence.stop()
        for name in self._names:
            self._relays.forget(name)
        self._names, self.other_here = [], False

    def speak(self, aloud: bool, here: bool) -> None:
        """Says whatever is new. ``here`` is whether a person has the game before them."""
        arrived_or_left, self._here = here != self._here, here
        if not aloud:
            self._next.stop()
            if self._letter:
                self._relays.withdraw(self._letter)
            self._letter, self._posted, self._due = None, None, False
        elif not self._letter or (arrived_or_left and (here or self.other_here)):
            self.post(arrived_or_left and not here)
        elif self._posted != self._state():
            self._post_soon()

    def post(self, leaving: bool = False) -> None:
        """At once, as for a move."""
        self._leaving, self._posted_at = leaving, self._time.steady()
        self._letter = Letter(self.keys.channel, self.role, self.keys.signing, self._write)
        if self._posted != self._state():
            self._posted, self._repeat_ms = self._state(), _FIRST_REPEAT_MS
        self._due = False
        self._relays.post(self._letter)
        self._next.start(BEAT_MS if self._here and self.other_here else self._repeat_ms, self._repeat)

    def hurry(self) -> None:
        if self._due:
            self.post()

    def _state(self) -> object:
        return self.match.log, self.match.marks[self.role]

    def _post_soon(self, greeting: bool = False) -> None:
        now = self._time.steady()
        greets = greeting and now - self._greeted_at >= _BRISK_MS
        if self._letter and (greets or not self._due):
            self._due, self._greeted_at = True, now if greets else self._greeted_at
            self._next.start(_QUICK_MS if greets or now - self._posted_at >= _BRISK_MS else _SLOW_MS, self.post)

    def _repeat(self) -> None:
        """A relay's word that it has a message is no proof that it will pass it on."""
        if self._here and self.other_here:
            self.post()
        elif self.match.signed_by(1 - self.role) < len(self.match.log):
            self._repeat_ms = min(_LAST_REPEAT_MS, 2 * self._repeat_ms)
            self.post()

    def _write(self) -> "tuple[str, Callable[[], object]]":
        own, state = self.match.statement(), self._state()
        own.signature = self.keys.sign(own.signed_text(self.keys.channel.tag))
        used = self._occupant.time_used() // _USED_STEP_MS * _USED_STEP_MS
        hello = self._here and not self.other_here

        def taken() -> bool:
            before = self.sent, self.all_sent
            self.note_sent(own.log)
            if state == self._state():
                self._accepted = state
            if before == (self.sent, self.all_sent):
                return False
            self._occupant.changed()
            return True

        here = self._here if self._here or self._leaving else None
        return Message(own, self.match.proofs.get(1 - self.role), here, hello, used).text(), taken

    def _hear(self, channel: "Channel", role: int, text: str, live: bool) -> None:
        try:
            message = read_message(text, role, self.keys)
            self._occupant.vet(message)
            self.match.take(message)
        except Refused as refusal:
            self.newer = self.newer or refusal.args[0] == "version"
            return
        self.newer = self.newer and not live
        if role == 1 - self.role and live:
            self._meet(message)
        elif role == self.role and live and self._here and message.here is False:
            self._post_soon()
        self._occupant.heard(message, live)

    def _meet(self, message: Message) -> None:
        """Answers another seat that has just come, or that has missed something."""
        came = message.here and not self.other_here
        if message.here is not None:
            self.other_here = message.here
            self._silence.start(GONE_MS, self._lose_sight)
        unaware = not message.quote or message.quote.log != self.match.log
        lost_receipt = unaware and message.own.log == self.match.log and self.match.log
        behind = shared_length(message.own.log, self.match.log) < len(self.match.log)
        greeting = self._here and bool(came or message.hello)
        if greeting or behind or lost_receipt:
            self._post_soon(greeting)

    def _lose_sight(self) -> None:
        self.other_here = False
        self._occupant.changed()
