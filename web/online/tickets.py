"""What an online link holds: a key to one game, and the terms that its players never need to send each other."""

from binascii import hexlify

from game import PatchworkError
from game.errors import plain
from game.records import digits
from game.records.fingerprint import fingerprint
from game.rules.clock import TimeControl

TYPE_CHECKING = False
if TYPE_CHECKING:
    Person = tuple[str, str]  # a random mark that tells namesakes apart, and a name

HOST, GUEST, WATCHER = 0, 1, 2
"""Roles. Which of the first two is the record's player 0 changes with each rematch."""
SEATS = (HOST, GUEST)
FRAGMENTS = ("#seat=", "#join=", "#watch=")
"""How a player's own link, an invitation and a watcher's link start. Only the ticket says what each opens."""
NAME_CHARACTERS = 24
MARK_BYTES, SECRET_BYTES, SEED_BYTES, KEY_BYTES = 6, 16, 6, 32
LAST_ROUND = 999

_VERSION = "1"
_MOST_CHARACTERS = 600
_CHECK_DIGITS = 5
_WIDTHS = {MARK_BYTES: 9, SECRET_BYTES: 22, KEY_BYTES: 43}
"""How many digits hold that many bytes."""
_REORDERING = (0x202A, 0x202B, 0x202C, 0x202D, 0x202E, 0x2066, 0x2067, 0x2068, 0x2069)
"""These would turn round the sentence that a name stands in."""


def clean_name(text: str) -> str:
    codes = [ord(character) for character in text[: 4 * NAME_CHARACTERS]]
    kept = "".join([chr(code) for code in codes if code < 0x110000 and code not in _REORDERING])
    return " ".join([word for word in plain(kept).split(" ") if word])[:NAME_CHARACTERS].strip(" ")


def is_hex(text: object, size: int) -> bool:
    """Whether it is that many bytes, in small letters."""
    return isinstance(text, str) and len(text) == 2 * size and not text.strip("0123456789abcdef")


def write_person(person: "Person") -> str:
    return _write_bytes(person[0]) + digits.text(person[1])


def read_person(text: str) -> "Person":
    """Raises ValueError, also for a name that `clean_name` would change."""
    person = _read_person(digits.Digits(text))
    if write_person(person) != text:
        raise ValueError("not a person")
    return person


class Terms:
    """What the host chose."""

    def __init__(self, host: "Person", seed: int, first: int, control: "TimeControl | None", date: str) -> None:
        self.host, self.seed, self.control, self.date = host, seed, control, date
        self.first = first
        """The role that starts the first game."""


class Ticket:
    def __init__(
        self, role: int, secret: str, keys: list[str], terms: Terms, guest: "Person | None" = None, round_: int = 0
    ) -> None:
        self.role, self.secret, self.terms = role, secret, terms
        self.keys = keys
        """The public keys that the secret does not give: none for the host, the host's for the guest, else both."""
        self.guest = guest
        """In the first game, only who the holder means to be: the game's log says who really joined."""
        self.round = round_
        """How many games these two have played before it, by rematches."""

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

    def with_guest(self, guest: "Person | None", more_rounds: int = 0) -> "Ticket":
        return Ticket(self.role, self.secret, self.keys, self.terms, guest, self.round + more_rounds)

    def fragment(self) -> str:
        return FRAGMENTS[HOST if self.role == GUEST and self.guest else self.role] + self.text()

    def text(self) -> str:
        terms, control = self.terms, self.terms.control
        numbers = [self.role, terms.first, self.round] + [int(part) for part in terms.date.split("-")]
        numbers += [control.seconds, control.increment] if control else [0, 0]
        body = "".join([digits.number(number) for number in numbers]) + digits.fixed(terms.seed, _WIDTHS[SEED_BYTES])
        body += "".join([_write_bytes(key) for key in [self.secret] + self.keys])
        body += "".join([write_person(person) for person in (terms.host, self.guest) if person])
        return _VERSION + digits.fixed(len(body), 2) + body + _check(_VERSION + body)

    @staticmethod
    def parse(text: str) -> "Ticket":
        """Whatever follows the ticket is ignored. Raises `link_damaged` or `link_newer`."""
        text = "".join(text[: 2 * _MOST_CHARACTERS].split())
        try:
            end = 3 + min(digits.Digits(text[1:3]).fixed(2), _MOST_CHARACTERS)
            if _check(text[0] + text[3:end]) != text[end : end + _CHECK_DIGITS]:
                raise ValueError("cut")
            if text[0] == _VERSION:
                return _read(digits.Digits(text[3:end]))
        except ValueError:
            raise PatchworkError("link_damaged", "the link is cut short or damaged") from None
        raise PatchworkError("link_newer", "the link is from a newer version")


def _check(text: str) -> str:
    return digits.fixed(int(fingerprint(plain(text)), 16), _CHECK_DIGITS)


def _write_bytes(text: str) -> str:
    return digits.fixed(int(text, 16), _WIDTHS[len(text) // 2])


def _read_bytes(reader: digits.Digits, size: int) -> str:
    value = reader.fixed(_WIDTHS[size])
    if value >> 8 * size:
        raise ValueError("too large")
    return hexlify(value.to_bytes(size, "big")).decode()


def _read_person(reader: digits.Digits) -> "Person":
    mark, name = _read_bytes(reader, MARK_BYTES), reader.text()
    if clean_name(name) != name:
        raise ValueError("not a name")
    return mark, name


def _read(reader: digits.Digits) -> Ticket:
    role, first, round_, year, month, day, seconds, increment = [reader.number() for _ in range(8)]
    if role > WATCHER or first > GUEST or round_ > LAST_ROUND or year > 9999 or month > 12 or day > 31:
        raise ValueError("not a ticket")
    seed, secret = int(_read_bytes(reader, SEED_BYTES), 16), _read_bytes(reader, SECRET_BYTES)
    keys = [_read_bytes(reader, KEY_BYTES) for _ in range(role)]
    host, guest = _read_person(reader), _read_person(reader) if len(reader) else None
    if len(reader) or (round_ and not guest):
        raise ValueError("not a ticket")
    control = TimeControl(seconds, increment) if seconds else None
    return Ticket(
        role, secret, keys, Terms(host, seed, first, control, f"{year:04}-{month:02}-{day:02}"), guest, round_
    )
