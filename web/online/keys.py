"""The keys that a ticket gives."""

from web.online.terms import GUEST, HOST, INVITATION, SECRET_BYTES, WATCHER
from web.online.tickets import Ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.sockets import Network

_REMEMBERED = 16


def seat_key(network: "Network", secret: str) -> str:
    """The public key of the seat that has this secret."""
    return network.public_key(network.derive(secret, "sign"))


def circle_share(network: "Network", secret: str) -> str:
    """That seat's part of the circle's randomness."""
    return network.derive(secret, "circle")[: 2 * SECRET_BYTES]


class Keys:
    def __init__(self, network: "Network", ticket: Ticket) -> None:
        self._network, self._ticket = network, ticket
        self._good: list[tuple[str, str, str]] = []
        """The latest signatures made or checked: each is quoted back several times, and checking one is slow."""
        self.authors = ticket.keys[:]
        """The host's key, and the invitation's or in an arranged game the guest's."""
        self._secrets = {len(ticket.keys): ticket.secret}
        for role in range(len(ticket.keys), WATCHER):
            self.authors.append(seat_key(network, self._secrets[role]))
            self._secrets[role + 1] = network.derive(self._secrets[role], "next")[: 2 * SECRET_BYTES]
        self.signing = network.derive(ticket.seat or ticket.secret, "sign")
        self.public = network.public_key(self.signing)
        self.read_key = network.derive(self._secrets[WATCHER], "read")
        # In protocol 2, tickets that differ in any term do not meet, rather than disagree about the game.
        room = ticket.round if ticket.terms.protocol == 1 else self.watchers_ticket().text()
        self.tag = network.derive(self._secrets[WATCHER], f"room {room}")

    @property
    def share(self) -> str:
        return circle_share(self._network, self._ticket.seat or self._ticket.secret)

    @property
    def invitation_signing(self) -> str:
        """In protocol 2 a guest writes with this until the host knows the guest's own key."""
        return self._network.derive(self._secrets[GUEST], "sign") if GUEST in self._secrets else self.signing

    def watchers_ticket(self) -> Ticket:
        own = self._ticket
        guest = own.guest if own.is_settled or own.terms.origin != INVITATION else None
        secret = self._secrets[WATCHER]
        return Ticket(WATCHER, secret, self.authors, own.terms, guest, own.round, guest_key=own.guest_key)

    def invitation(self) -> Ticket:
        """To the first game. Only for the host of one that began by invitation."""
        return Ticket(GUEST, self._secrets[GUEST], [self.authors[HOST]], self._ticket.terms.with_circle(None))

    def sign(self, text: str) -> str:
        for key, signed, signature in self._good:
            if key == self.public and signed == text:
                return signature
        signature = self._network.sign(self.signing, text)
        self._remember(self.public, text, signature)
        return signature

    def is_signed(self, key: str, text: str, signature: str) -> bool:
        if (key, text, signature) not in self._good:
            if not self._network.is_signed(key, text, signature):
                return False
            self._remember(key, text, signature)
        return True

    def shared_with(self, key: str) -> str:
        """A secret that this seat shares with that key's, and watchers do not. It is "" if that is no key."""
        return self._network.shared_key(self.signing, key)

    def _remember(self, key: str, text: str, signature: str) -> None:
        self._good = self._good[1 - _REMEMBERED :] + [(key, text, signature)]
