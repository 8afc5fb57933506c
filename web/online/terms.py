"""What the players of an online game have agreed before it starts."""

from binascii import hexlify
from hashlib import sha256

from game.errors import plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.rules.clock import TimeControl

    Person = tuple[str, str]  # a random mark that tells namesakes apart, and a name

HOST, GUEST, WATCHER = 0, 1, 2
"""Roles. Which of the first two is the record's player 0 changes with each rematch."""
SEATS = (HOST, GUEST)
INVITATION, LOBBY, CLUB = 0, 1, 2
"""How the players met. In the last two, a program has arranged the game, and both keys are known from the start."""
HINTS = ("", "guest", "both")
NAME_CHARACTERS = 24
MARK_BYTES, SEED_BYTES, SECRET_BYTES = 6, 6, 16
_REORDERING = (0x202A, 0x202B, 0x202C, 0x202D, 0x202E, 0x2066, 0x2067, 0x2068, 0x2069)
"""These would turn round the sentence that a name stands in."""


def clean_name(text: str) -> str:
    codes = [ord(character) for character in text[: 4 * NAME_CHARACTERS]]
    kept = "".join([chr(code) for code in codes if code < 0x110000 and code not in _REORDERING])
    return " ".join([word for word in plain(kept).split(" ") if word])[:NAME_CHARACTERS].strip(" ")


def commitment_to(share: str) -> str:
    """It binds the host to a share of the circle's randomness, and does not show it."""
    return _digest(f"patchwork commitment {share}", SECRET_BYTES)


def circle_seed(host_share: str, guest_share: str) -> int:
    return int(_digest(f"patchwork circle {host_share} {guest_share}", SEED_BYTES), 16)


def _digest(text: str, size: int) -> str:
    return hexlify(sha256(text.encode()).digest()[:size]).decode()


class Terms:
    def __init__(
        self,
        host: "Person",
        seed: int,
        first: int,
        control: "TimeControl | None",
        date: str,
        *,
        protocol: int = 2,
        origin: int = INVITATION,
        commitment: str = "",
        circle: "int | None" = None,
        head_start: int = 0,
        hints: str = "",
        patience: int = 0,
    ) -> None:
        self.host, self.control, self.protocol, self.origin = host, control, protocol, origin
        self.seed = seed
        """It names the game. In protocol 1 it also gives the circle."""
        self.first = first
        """The role that starts the first game."""
        self.date = date
        """As ISO 8601, or "" for a record with no date."""
        self.commitment = commitment
        self.circle = seed if protocol == 1 else circle
        """The first circle's seed, or None while the players have yet to draw it."""
        self.head_start = head_start
        """Extra buttons for the guest, or if it is negative for the host."""
        self.hints = hints
        self.patience = patience
        """After this many seconds without a first move from each, the game is called off. 0 is never."""

    def allows_hints(self, role: int) -> bool:
        return role in SEATS and (self.hints == "both" or (self.hints == "guest" and role == GUEST))

    def with_circle(self, circle: "int | None") -> "Terms":
        return Terms(
            self.host,
            self.seed,
            self.first,
            self.control,
            self.date,
            protocol=self.protocol,
            origin=self.origin,
            commitment=self.commitment,
            circle=circle,
            head_start=self.head_start,
            hints=self.hints,
            patience=self.patience,
        )
