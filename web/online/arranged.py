"""Games that a program arranges, with no link passing between people: between two strangers, and at a club's table.

Each device makes its own ticket from the same facts, and opens it through the route ``online_ticket``. Devices that
disagree about any of those facts do not meet.
"""

from web.net.identity import KEY_BYTES, is_hex
from web.online.keys import Keys, circle_share, seat_key
from web.online.match import Match
from web.online.messages import Message, Refused, check_signatures, read_fields, read_message
from web.online.seat_keys import SeatKeys
from web.online.terms import (
    CLUB,
    GUEST,
    HOST,
    LOBBY,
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

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Game
    from game.rules.clock import TimeControl
    from web.online.terms import Person
    from web.platform.sockets import Network
    from web.store.save import Save


class SeatSecret:
    """One player's part in an arranged game. ``secret`` stays on their devices; ``key`` and ``offer`` are public."""

    def __init__(self, network: "Network", secret: str = "") -> None:
        """With no secret, it is made for the occasion. Offer it for one game only: playing shows its randomness."""
        self.secret = secret[: 2 * SECRET_BYTES] or network.random(SECRET_BYTES)
        self.signing = network.derive(self.secret, "sign")
        """The secret key behind ``key``, for signing what leads up to the game."""
        self.key = seat_key(network, self.secret)
        self.offer = self.key + commitment_to(circle_share(network, self.secret))


def is_offer(text: object) -> bool:
    return is_hex(text, KEY_BYTES + SECRET_BYTES)


def stranger_ticket(
    network: "Network",
    mine: SeatSecret,
    offers: tuple[str, str],
    names: tuple[str, str],
    control: "TimeControl | None",
    *,
    patience: int,
    first: int = GUEST,
    date: str = "",
) -> Ticket:
    """``offers`` and ``names`` are the host's and the guest's, and one offer is ``mine``'s. Raises ValueError.

    The circle is drawn from both players' randomness. No other name than these can enter the game.
    """
    if not (is_offer(offers[HOST]) and is_offer(offers[GUEST])):
        raise ValueError("not an offer")
    role, keys = list(offers).index(mine.offer), [offer[: 2 * KEY_BYTES] for offer in offers]
    shared = network.shared_key(mine.signing, keys[1 - role])
    if not shared or keys[HOST] == keys[GUEST]:
        raise ValueError("not another player's key")
    secret, seed = _room(network, shared)
    host, guest = _people(keys, names)
    commitment = offers[HOST][2 * KEY_BYTES :]
    terms = Terms(host, seed, first, control, date, origin=LOBBY, commitment=commitment, patience=patience)
    return Ticket(role, secret, keys, terms, guest, seat=mine.secret)


def table_ticket(
    network: "Network",
    table_secret: str,
    keys: tuple[str, str],
    names: tuple[str, str],
    circle: int,
    control: "TimeControl | None",
    mine: "SeatSecret | None" = None,
    *,
    patience: int = 0,
    date: str = "",
) -> Ticket:
    """The first of ``keys`` and ``names`` moves first. Without ``mine``, it is a watcher's. Raises ValueError.

    Whoever has ``table_secret`` can watch. ``circle`` is a seed for `shuffled_circle`, below 2 to the 48th.
    """
    if not all([is_hex(key, KEY_BYTES) for key in keys]) or keys[0] == keys[1] or circle >> 8 * SEED_BYTES:
        raise ValueError("not a table")
    secret, seed = _room(network, table_secret)
    host, guest = _people(list(keys), names)
    terms = Terms(host, seed, HOST, control, date, origin=CLUB, circle=circle, patience=patience)
    role = list(keys).index(mine.key) if mine else WATCHER
    return Ticket(role, secret, list(keys), terms, guest, seat=mine.secret if mine else "")


def signed_result(network: "Network", save: "Save") -> str:
    """A text by which a watcher can check a player's finished game without the relays, or ""."""
    ticket = ticket_of(save)
    if not ticket or ticket.role == WATCHER or ticket.terms.protocol == 1:
        return ""
    match, keys = Match(ticket), Keys(network, ticket)
    try:
        match.take_stored(save.parts[PART])
    except Refused:
        return ""
    own = match.statement()
    own.key = keys.public
    own.signature = keys.sign(own.signed_text(keys.tag))
    return Message(own, match.proofs.get(1 - ticket.role)).text() if match.history.game.over else ""


def read_result(network: "Network", ticket: Ticket, texts: list[str]) -> "tuple[Game, list[int]] | None":
    """From the players' `signed_result` texts, the finished game and the players who have signed its end.

    Every move and a resignation are proved by their own player's signature. A claim on time that only the winner has
    signed is the winner's word. Texts that do not check are passed over.
    """
    keys = Keys(network, ticket)
    watching = keys.watchers_ticket()
    match, seat_keys = Match(watching), SeatKeys(watching, keys)
    for text in sorted(texts):
        for role in SEATS:
            try:
                message = read_message(read_fields(text, 2), role)
                seat_keys.check(message, keys.authors[role], match.history)
                check_signatures(message, keys)
                match.take(message)
            except Refused:
                continue
    signers = [ticket.player_of(role) for role in SEATS if match.signed_by(role) == len(match.log)]
    return (match.history.game, sorted(signers)) if match.history.game.over else None


def _room(network: "Network", shared: str) -> tuple[str, int]:
    return network.derive(shared, "game")[: 2 * SECRET_BYTES], int(network.derive(shared, "id")[: 2 * SEED_BYTES], 16)


def _people(keys: list[str], names: tuple[str, str]) -> "list[Person]":
    return [(key[: 2 * MARK_BYTES], clean_name(name)) for key, name in zip(keys, names)]
