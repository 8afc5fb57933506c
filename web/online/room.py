"""One game's place on the relays, and what is heard there."""

from web.net.channel import STORED, Channel
from web.net.post import Post
from web.online.cards import Cards
from web.online.history import shared_length
from web.online.keys import Keys
from web.online.match import Match
from web.online.messages import (
    MOST_CHARACTERS,
    Message,
    Refused,
    check_signatures,
    read_fields,
    read_key,
    read_message,
    write_fields,
)
from web.online.seat_keys import SeatKeys
from web.online.terms import GUEST, HOST, INVITATION, WATCHER, clean_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.net.channel import Event
    from web.net.pool import RelayPool
    from web.net.subscription import Subscription
    from web.online.tickets import Ticket

_FIRST_REFRESH_MS, _LAST_REFRESH_MS = 45_000, 300_000
"""After this much silence, a game on the table is read from the relays again, in case one failed to pass it on."""
_MOST_KNOCKS, _MOST_WITHHELD = 3, 4


def channel_of(keys: Keys, ticket: "Ticket", authors: list[str]) -> Channel:
    is_legacy = ticket.terms.protocol == 1
    return Channel(keys.tag, keys.read_key, authors, newest_only=True, most_text=MOST_CHARACTERS, legacy=is_legacy)


class RoomListener:
    def vet(self, message: Message) -> None:
        """Raises `Refused` for a message that the rules allow but that this device knows to be false."""

    def heard(self, message: Message, event: "Event") -> None:
        """The message has been merged."""

    def changed(self) -> None:
        """Something else is different, such as a relay's answer."""


class Room:
    def __init__(self, pool: "RelayPool", ticket: "Ticket", listener: RoomListener) -> None:
        self.pool, self._listener = pool, listener
        self.role, self.protocol = ticket.role, ticket.terms.protocol
        self.keys, self.match = Keys(pool.network, ticket), Match(ticket)
        self.seat_keys, self.cards = SeatKeys(ticket, self.keys), Cards(pool, self.keys, ticket.role)
        self.channel = channel_of(self.keys, ticket, self.keys.authors)
        self.newer = False
        """Whether the latest word from a seat was in a later version of the protocol."""
        self.went_by_link: int | None = None
        """The role that has said that it goes on by link."""
        self.knocks: list[tuple[str, str]] = []
        """The key and the name of each who has lately asked for the guest's seat."""
        self._subscription: Subscription | None = None
        self._knock: Post | None = None
        self._withheld: list[Event] = []
        self._let_in = ""
        self._refresh, self._refresh_ms = pool.time.timer(), 0

    @property
    def is_open(self) -> bool:
        return self._subscription is not None

    @property
    def caught_up(self) -> bool:
        return bool(self._subscription and self._subscription.caught_up)

    @property
    def obstacle(self) -> str:
        return self._subscription.obstacle if self._subscription else ""

    @property
    def other_key(self) -> str:
        """The key that the other seat is expected to sign with. It is "" before there is a guest."""
        proof = self.match.proofs.get(1 - self.role)
        if self.role == GUEST or self.protocol == 1:
            return self.keys.authors[1 - self.role]
        signer = proof.key if proof and proof.key in self.seat_keys.admitted else self.match.history.guest_key
        return self._let_in or signer

    def open(self) -> None:
        """Listens, to every key that is known by now to belong in the room."""
        authors, old = self.seat_keys.authors(self.match.history), self._subscription
        if not old or authors != self.channel.authors:
            self.channel = channel_of(self.keys, self.match.ticket, authors)
            self._subscription = self.pool.listen(self.channel, self._hear, self._listener.changed)
            if old:
                old.close()

    def close(self) -> None:
        self.keep_fresh(False)
        self.knock(None)
        if self._subscription:
            self._subscription.close()
        self._subscription = None

    def keep_fresh(self, wanted: bool) -> None:
        if not wanted:
            self._refresh_ms = 0
            self._refresh.stop()
        elif not self._refresh_ms:
            self._refresh_after(_FIRST_REFRESH_MS)

    def knock(self, name: "str | None") -> None:
        """Asks the host for the guest's seat. None stops asking."""
        if name is None and self._knock:
            self.pool.withdraw(self._knock)
            self._knock = None
        elif name is not None and not self._knock:
            text = write_fields(self.protocol, {"knock": self.keys.public, "name": name})
            self._knock = Post(self.channel, self.keys.invitation_signing, text, STORED, slot="knock")
            self.pool.post(self._knock)

    def answer_key(self, key: str, agreed: bool) -> None:
        """Once a key is trusted, so is what it has already signed."""
        self.seat_keys.answer(key, agreed)
        self._let_in = key if agreed and self.role == HOST else self._let_in
        withheld, self._withheld = self._withheld, []
        for event in withheld:
            self._hear(event)

    def own_message(self) -> Message:
        """This seat's statement, signed, and the other's that proves the rest."""
        own = self.match.statement()
        if self.protocol > 1:
            own.key, own.answers = self.keys.public, self.seat_keys.answers if self.role == HOST else []
        own.signature = self.keys.sign(own.signed_text(self.keys.tag))
        return Message(own, self.match.proofs.get(1 - self.role))

    def is_rival(self, log: list[str]) -> bool:
        """Whether that log has an entry that this one has not taken."""
        return shared_length(log, self.match.log) < len(log)

    def _refresh_after(self, ms: int) -> None:
        def refresh() -> None:
            if self._subscription:
                self._subscription.refresh()
            self._refresh_after(min(_LAST_REFRESH_MS, 2 * ms))

        self._refresh_ms = ms
        self._refresh.start(ms, refresh)

    def _hear(self, event: "Event") -> None:
        role = HOST if event.author == self.keys.authors[HOST] else GUEST
        try:
            fields = read_fields(event.text, self.protocol)
            if "own" not in fields:
                self._hear_note(fields, role, event.author)
                return
            message = read_message(fields, role)
            check_signatures(message, self.keys)
            if self.protocol > 1:
                self.seat_keys.check(message, event.author, self.match.history)
            self._listener.vet(message)
            self.match.take(message)
        except Refused as refusal:
            self._note_refusal(refusal.args[0], event)
            return
        self.newer = self.newer and not event.live
        if self._refresh_ms and role != self.role:
            self._refresh_after(_FIRST_REFRESH_MS)
        if role == 1 - self.role and self.role != WATCHER and message.own.key in ("", self.other_key):
            self.cards.read(message.card, self.other_key)
        self._listener.heard(message, event)

    def _note_refusal(self, check: str, event: "Event") -> None:
        self.newer = self.newer or check == "version"
        if check == "trust":
            self._withheld = self._withheld[1 - _MOST_WITHHELD :] + [event]
            self._listener.changed()

    def _hear_note(self, fields: "dict[str, Any]", role: int, author: str) -> None:
        """The two messages that hold no game: a knock, and a farewell."""
        if self.match.ticket.terms.origin != INVITATION:
            return
        is_seats_own = self.protocol == 1 or author != self.keys.authors[GUEST]
        if fields.get("by_link") is True and is_seats_own:
            self.went_by_link = role
        elif "knock" in fields and not is_seats_own:
            key, name = read_key(fields["knock"]), fields.get("name")
            others = [knock for knock in self.knocks if knock[0] != key]
            self.knocks = others[1 - _MOST_KNOCKS :] + [(key, clean_name(name) if isinstance(name, str) else "")]
        self._listener.changed()
