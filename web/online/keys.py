"""The keys that a ticket's secret gives. Each role's secret gives the next one's, and never the one before."""

from web.online.channels import Channel
from web.online.tickets import SECRET_BYTES, WATCHER, Ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.sockets import Network

_REMEMBERED = 16


class Keys:
    def __init__(self, network: "Network", ticket: Ticket) -> None:
        self._network, self._ticket = network, ticket
        self._secrets = {ticket.role: ticket.secret}
        self._good: list[tuple[int, str, str]] = []
        """The latest signatures made or checked: each is quoted back several times, and checking one is slow."""
        public = ticket.keys[:]
        for role in range(ticket.role, WATCHER):
            public.append(network.public_key(network.derive(self._secrets[role], "sign")))
            self._secrets[role + 1] = network.derive(self._secrets[role], "next")[: 2 * SECRET_BYTES]
        reading = self._secrets[WATCHER]
        self.signing = network.derive(ticket.secret, "sign")
        self.channel = Channel(network.derive(reading, f"room {ticket.round}"), network.derive(reading, "read"), public)

    def ticket_for(self, role: int) -> Ticket:
        """The invitation, which only the host can make, or a watcher's ticket."""
        own = self._ticket
        guest = own.guest if own.round else None
        return Ticket(role, self._secrets[role], self.channel.authors[:role], own.terms, guest, own.round)

    def sign(self, text: str) -> str:
        own = self._ticket.role
        for role, signed, signature in self._good:
            if role == own and signed == text:
                return signature
        self._remember(own, text, self._network.sign(self.signing, text))
        return self._good[-1][2]

    def is_signed(self, role: int, text: str, signature: str) -> bool:
        if (role, text, signature) not in self._good:
            if not self._network.is_signed(self.channel.authors[role], text, signature):
                return False
            self._remember(role, text, signature)
        return True

    def _remember(self, role: int, text: str, signature: str) -> None:
        self._good = self._good[1 - _REMEMBERED :] + [(role, text, signature)]

    def between_players(self) -> str:
        """A secret that the two seats share, and watchers do not. It is "" if the other's key is no key."""
        return self._network.shared_key(self.signing, self.channel.authors[1 - self._ticket.role])
