"""What one seat says in a room, and when.

What the other seat must get even if it is away is stored: entries, and marks other than SAW. Receipts and presence ride
on those messages, and go by themselves, unstored, only when no move has come soon enough to carry them.
"""

from web.net.channel import EPHEMERAL, STORED
from web.net.post import BACKGROUND, NORMAL, URGENT, Post
from web.online.history import shared_length
from web.online.messages import SAW, Refused, read_fields, read_message
from web.online.terms import GUEST, HOST, WATCHER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.net.channel import Event
    from web.online.messages import Message
    from web.online.room import Room
    from web.platform.loop import Action

BEAT_MS, GONE_MS = 25_000, 65_000
"""How often two people who are both there say so, and after what silence one counts as gone."""
_QUICK_MS, _SLOW_MS, _BRISK_MS = 200, 6000, 8000
"""While messages follow each other briskly a receipt waits, because a move made meanwhile serves as one."""
_USED_STEP_MS = 250
"""So that the relays, which are written to one after another, mostly get one and the same event."""


def _lasting(marks: "tuple[int, ...]") -> list[int]:
    return [mark for which, mark in enumerate(marks) if which != SAW]


class Sender:
    def __init__(self, room: "Room", time_used: "Callable[[], int]", changed: "Action") -> None:
        self._room, self._match, self._role = room, room.match, room.role
        self._time, self._time_used, self._changed = room.pool.time, time_used, changed
        self.other_here = False
        self._is_aloud = self._here = self._was_caught_up = False
        self._post: Post | None = None
        self._posted: object = None
        self._told: object = None
        """The log and the marks in the last message that left."""
        self._sent: list[str] = []
        self._pinned: list[str] = []
        """A log that must be stored although its last entries are the other seat's."""
        self._is_due = False
        self._said_at = self._greeted_at = float(-_BRISK_MS)
        self._next, self._silence = self._time.timer(), self._time.timer()

    @property
    def sent(self) -> int:
        """How much of the log a relay has given back, or the other seat has got."""
        theirs = 0 if self._role == WATCHER else self._match.signed_by(1 - self._role)
        return max(shared_length(self._sent, self._match.log), theirs)

    @property
    def seen(self) -> int:
        """How much of the log has been on the other seat's screen."""
        return min(self._match.marks[1 - self._role][SAW], self._match.signed_by(1 - self._role))

    @property
    def all_sent(self) -> bool:
        return bool(self._post and self._post.sent and self._posted == self._to_store())

    def note_sent(self, log: list[str]) -> None:
        if shared_length(log, self._match.log) > shared_length(self._sent, self._match.log):
            self._sent = log

    def speak(self, here: bool) -> None:
        """Says whatever is new. ``here`` is whether a person has the game before them."""
        caught_up = self._room.caught_up
        arrived = here and caught_up and not (self._here and self._was_caught_up)
        left = self._here and not here
        self._is_aloud, self._here, self._was_caught_up = True, here, caught_up
        if self._told is None:
            self._told = self._state()
        if self._posted != self._to_store():
            self._store()
        if left and self.other_here:
            self._send_unstored(lambda: self._write(False), NORMAL)
        elif arrived and self._time.steady() - self._said_at > 1000:
            self._receipt_soon(True)
        elif caught_up and self._told != self._state():
            self._receipt_soon(False)

    def fall_silent(self) -> None:
        self._next.stop()
        if self._post:
            self._room.pool.withdraw(self._post)
        self._post = self._posted = None
        self._is_aloud = self._is_due = self._here = False

    def close(self) -> None:
        self.fall_silent()
        self._silence.stop()
        self.other_here = False

    def hurry(self) -> None:
        if self._is_due:
            self._send_receipt()

    def heard(self, message: "Message", event: "Event") -> None:
        """Answers a device that has just come, or that has missed something."""
        own, log = message.own, self._match.log
        if self._role == WATCHER or (own.log[:1] != log[:1] and own.key and own.key != self._room.other_key):
            return
        if self._room.is_rival(own.log):
            self._pinned = log
        if not event.live:
            return
        if own.role == self._role:
            if self._here and message.here is False:
                self._receipt_soon(False)
            return
        came = message.here and not self.other_here
        if message.here is not None:
            self.other_here = message.here
            self._silence.start(GONE_MS, self._lose_sight)
        lacks_receipt = own.log == log and log and not (message.quote and message.quote.log == log)
        is_behind = shared_length(own.log, log) < len(log)
        greeting = self._here and bool(came or message.hello)
        if greeting or is_behind or lacks_receipt:
            self._receipt_soon(greeting)

    def _state(self) -> object:
        return self._match.log, self._match.marks[self._role]

    def _log_to_store(self) -> list[str]:
        history = self._match.history
        own = [at + 1 for at, author in enumerate(history.authors) if author == self._role]
        length = len(history.log) if history.over else max(own + [shared_length(self._pinned, history.log)])
        return history.log[:length]

    def _to_store(self) -> object:
        room = self._room
        answers = room.seat_keys.answers if self._role == HOST else []
        return self._log_to_store(), _lasting(self._match.marks[self._role]), answers, self._gives_card()

    def _gives_card(self) -> bool:
        return self._room.cards.own_name is not None and self._match.history.guest is not None

    def _signing(self) -> str:
        keys = self._room.keys
        return keys.invitation_signing if self._role == GUEST and not self._match.history.is_dealt else keys.signing

    def _store(self, is_receipt: bool = False) -> None:
        """A receipt also says that this device is here, so nothing that a relay has already is as good."""
        room, authors = self._room, self._match.history.authors
        is_move = self._role in authors[self.sent :]
        old, self._posted = self._post, self._to_store()
        self._post = Post(
            room.channel,
            self._signing(),
            self._write,
            STORED,
            priority=URGENT if is_move else NORMAL,
            copies=1 if is_receipt and not is_move else 2,
            on_sent=self._on_sent,
            is_as_good=None if is_receipt else self._is_as_good,
        )
        if old:
            room.pool.withdraw(old)
        room.pool.post(self._post)

    def _send_unstored(self, text: "Callable[[], str]", priority: int, copies: int = 1) -> None:
        post = Post(self._room.channel, self._signing(), text, EPHEMERAL, slot="now", priority=priority, copies=copies)
        self._room.pool.post(post)

    def _receipt_soon(self, is_greeting: bool) -> None:
        now = self._time.steady()
        greets = is_greeting and now - self._greeted_at >= _BRISK_MS
        if self._is_aloud and self._match.history.guest and (greets or not self._is_due):
            self._is_due, self._greeted_at = True, now if greets else self._greeted_at
            is_quiet = now - self._said_at >= _BRISK_MS
            self._next.start(_QUICK_MS if greets or is_quiet else _SLOW_MS, self._send_receipt)

    def _send_receipt(self) -> None:
        self._is_due, self._told = False, self._state()
        self._next.start(BEAT_MS, self._beat)
        if self._owes_turns_start():
            self._pinned = self._match.log
            self._store(True)
        else:
            self._send_unstored(self._write, NORMAL, 1 if self.other_here else 2)

    def _owes_turns_start(self) -> bool:
        """From a stored receipt, another device of this player can tell when a turn on the clock began."""
        history = self._match.history
        return history.clocks_run and history.turn == self._role and self._log_to_store() != history.log

    def _beat(self) -> None:
        if self._here and self.other_here:
            self._next.start(BEAT_MS, self._beat)
            self._send_unstored(self._write, BACKGROUND)

    def _write(self, here: "bool | None" = None) -> str:
        room = self._room
        message = room.own_message()
        message.here = True if self._here else here
        message.hello = self._here and not self.other_here
        message.used = self._time_used() // _USED_STEP_MS * _USED_STEP_MS
        message.card = room.cards.write(room.other_key) if self._gives_card() else ""
        if self._is_aloud:
            self._note_said()
        return message.text()

    def _note_said(self) -> None:
        self._said_at, self._told, self._is_due = self._time.steady(), self._state(), False
        if self._owes_turns_start():
            self._receipt_soon(False)
        else:
            self._next.start(BEAT_MS, self._beat)

    def _read_own(self, text: str) -> "Message | None":
        try:
            return read_message(read_fields(text, self._room.protocol), self._role)
        except Refused:
            return None

    def _is_as_good(self, text: str) -> bool:
        message, log, room = self._read_own(text), self._log_to_store(), self._room
        if not message or message.own.log[: len(log)] != log or room.is_rival(message.own.log):
            return False
        has_marks = _lasting(message.own.marks) == _lasting(self._match.marks[self._role])
        has_answers = self._role != HOST or message.own.answers == room.seat_keys.answers
        return has_marks and has_answers and bool(message.card or not self._gives_card())

    def _on_sent(self, text: str) -> None:
        message = self._read_own(text)
        if message:
            self.note_sent(message.own.log)
        self._changed()

    def _lose_sight(self) -> None:
        self.other_here = False
        self._changed()
