"""What an online link holds: a key to one game, and the terms that its players never need to send each other."""

from game import PatchworkError
from game.errors import plain
from game.records import digits
from game.records.fingerprint import fingerprint
from game.rules.clock import TimeControl
from game.rules.head_start import MOST_BUTTONS
from web.net.identity import KEY_BYTES
from web.online.link_bytes import WIDTHS, read_bytes, write_bytes
from web.online.terms import (
    CLUB,
    GUEST,
    HINTS,
    HOST,
    INVITATION,
    MARK_BYTES,
    SECRET_BYTES,
    SEED_BYTES,
    WATCHER,
    Terms,
    clean_name,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.online.terms import Person
    from web.store.save import Save

PART = "online"
"""The part of a save that holds its ticket."""
FRAGMENTS = ("#seat=", "#join=", "#watch=")
"""How a player's own link, an invitation and a watcher's link start. Only the ticket says what each opens."""
LAST_ROUND = 999

_PROTOCOLS = ("1", "2")
_MOST_CHARACTERS = 600
_CHECK_DIGITS = 5
"""How many digits hold that many bytes."""
_OPTIONAL_SIZES = (SECRET_BYTES, SEED_BYTES, SECRET_BYTES, KEY_BYTES)
"""Of the commitment, the circle, the seat's secret and the guest's key."""


def write_person(person: "Person") -> str:
    return write_bytes(person[0]) + digits.text(person[1])


def read_person(text: str) -> "Person":
    """Raises ValueError, also for a name that `clean_name` would change."""
    person = _read_person(digits.Digits(text))
    if write_person(person) != text:
        raise ValueError("not a person")
    return person


def ticket_in(part: "dict[str, object]") -> "Ticket | None":
    text = part.get("ticket")
    try:
        return Ticket.parse(text) if isinstance(text, str) else None
    except PatchworkError:
        return None


def ticket_of(save: "Save") -> "Ticket | None":
    return ticket_in(save.parts.get(PART, {}))


class Ticket:
    def __init__(
        self,
        role: int,
        secret: str,
        keys: list[str],
        terms: Terms,
        guest: "Person | None" = None,
        round_: int = 0,
        *,
        seat: str = "",
        guest_key: str = "",
    ) -> None:
        self.role, self.terms = role, terms
        self.secret = secret
        """The host's gives the invitation's, and that gives the watchers'. An arranged game has only the last."""
        self.keys = keys
        """The public keys that the secret does not give: none, or the host's, or also the invitation's or guest's."""
        self.guest = guest
        """Until the game is settled, only who the holder means to be: the game's log says who really joined."""
        self.round = round_
        """How many games these two have played before it, by rematches."""
        self.seat = seat
        """In protocol 2, a secret that this player alone has made, where ``secret`` is known to the other."""
        self.guest_key = guest_key if terms.origin == INVITATION else keys[GUEST]
        """In protocol 2, the guest's own public key, if it is known before the log starts."""

    @property
    def is_settled(self) -> bool:
        """Whether the guest and the circle are known before the log starts."""
        return bool(self.round) if self.terms.protocol == 1 else self.terms.circle is not None

    @property
    def is_invitation(self) -> bool:
        return self.role == GUEST and not self.guest

    @property
    def starter(self) -> int:
        return self.terms.first ^ self.round % 2

    @property
    def game_id(self) -> str:
        return self.id_of_round(self.round)

    def id_of_round(self, round_: int) -> str:
        return fingerprint(f"online {self.terms.seed} {self.terms.host[0]} {round_}")

    def player_of(self, role: int) -> int:
        """The record's number for a role. It is its own inverse."""
        return role ^ self.starter

    def with_guest(self, guest: "Person | None", seat: str = "") -> "Ticket":
        return Ticket(self.role, self.secret, self.keys, self.terms, guest, self.round, seat=seat)

    def for_rematch(self, guest: "Person", guest_key: str, circle: "int | None") -> "Ticket":
        terms, following = self.terms.with_circle(circle), self.round + 1
        return Ticket(self.role, self.secret, self.keys, terms, guest, following, seat=self.seat, guest_key=guest_key)

    def fragment(self) -> str:
        return FRAGMENTS[HOST if self.role == GUEST and self.guest else self.role] + self.text()

    def text(self) -> str:
        terms, control, version = self.terms, self.terms.control, str(self.terms.protocol)
        numbers = [self.role, terms.first, self.round] + [int(part) for part in (terms.date or "0-0-0").split("-")]
        numbers += [control.seconds, control.increment] if control else [0, 0]
        optional = []
        if terms.protocol > 1:
            circle = "" if terms.circle is None else "%012x" % terms.circle  # noqa: UP031
            optional = [terms.commitment, circle, self.seat, self.guest_key if terms.origin == INVITATION else ""]
            numbers += [terms.origin, terms.head_start + MOST_BUTTONS, HINTS.index(terms.hints), terms.patience]
            numbers.append(sum([1 << at for at, value in enumerate(optional) if value]))
        body = "".join([digits.number(number) for number in numbers]) + digits.fixed(terms.seed, WIDTHS[SEED_BYTES])
        body += "".join([write_bytes(value) for value in [self.secret] + self.keys + optional if value])
        body += "".join([write_person(person) for person in (terms.host, self.guest) if person])
        return version + digits.fixed(len(body), 2) + body + _check(version + body)

    @staticmethod
    def parse(text: str) -> "Ticket":
        """Whatever follows the ticket is ignored. Raises `link_damaged` or `link_newer`."""
        text = "".join(text[: 2 * _MOST_CHARACTERS].split())
        try:
            end = 3 + min(digits.Digits(text[1:3]).fixed(2), _MOST_CHARACTERS)
            if _check(text[0] + text[3:end]) != text[end : end + _CHECK_DIGITS]:
                raise ValueError("cut")
            if text[0] in _PROTOCOLS:
                return _read(int(text[0]), digits.Digits(text[3:end]))
        except ValueError:
            raise PatchworkError("link_damaged", "the link is cut short or damaged") from None
        raise PatchworkError("link_newer", "the link is from a newer version")


def _check(text: str) -> str:
    return digits.fixed(int(fingerprint(plain(text)), 16), _CHECK_DIGITS)


def _read_person(reader: digits.Digits) -> "Person":
    mark, name = read_bytes(reader, MARK_BYTES), reader.text()
    if clean_name(name) != name:
        raise ValueError("not a name")
    return mark, name


def _read(protocol: int, reader: digits.Digits) -> Ticket:
    role, first, round_, year, month, day, seconds, increment = [reader.number() for _ in range(8)]
    later = [reader.number() for _ in range(5)] if protocol > 1 else [INVITATION, MOST_BUTTONS, 0, 0, 0]
    origin, head_start, hints, patience, present = later
    if role > WATCHER or first > GUEST or round_ > LAST_ROUND or year > 9999 or month > 12 or day > 31:
        raise ValueError("not a ticket")
    if origin > CLUB or head_start > 2 * MOST_BUTTONS or hints >= len(HINTS) or present >> len(_OPTIONAL_SIZES):
        raise ValueError("not a ticket")
    seed, secret = int(read_bytes(reader, SEED_BYTES), 16), read_bytes(reader, SECRET_BYTES)
    keys = [read_bytes(reader, KEY_BYTES) for _ in range(role if origin == INVITATION else WATCHER)]
    optional = [read_bytes(reader, size) if present >> at & 1 else "" for at, size in enumerate(_OPTIONAL_SIZES)]
    commitment, circle, seat, guest_key = optional
    host, guest = _read_person(reader), _read_person(reader) if len(reader) else None
    terms = Terms(
        host,
        seed,
        first,
        TimeControl(seconds, increment) if seconds else None,
        f"{year:04}-{month:02}-{day:02}" if year or protocol == 1 else "",
        protocol=protocol,
        origin=origin,
        commitment=commitment,
        circle=int(circle, 16) if circle else None,
        head_start=head_start - MOST_BUTTONS,
        hints=HINTS[hints],
        patience=patience,
    )
    ticket = Ticket(role, secret, keys, terms, guest, round_, seat=seat, guest_key=guest_key)
    if len(reader) or not _is_whole(ticket):
        raise ValueError("not a ticket")
    return ticket


def _is_whole(ticket: Ticket) -> bool:
    terms = ticket.terms
    if terms.protocol == 1:
        return bool(ticket.guest or not ticket.round)
    is_arranged = terms.origin != INVITATION
    needs_seat = ticket.role != WATCHER if is_arranged else ticket.role == GUEST and not ticket.is_invitation
    if bool(ticket.seat) != needs_seat or (is_arranged and not ticket.guest):
        return False
    return bool(ticket.guest and ticket.guest_key) if ticket.is_settled else bool(terms.commitment and not ticket.round)
