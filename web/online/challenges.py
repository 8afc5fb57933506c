"""What friends send each other outside a game: challenges, and word of a rematch that is on offer."""

from game import PatchworkError
from web.net.channel import STORED, Channel
from web.net.post import Post
from web.online.messages import MOST_CHARACTERS, Refused, read_fields, read_number, write_fields
from web.online.terms import INVITATION, SEATS
from web.online.tickets import Ticket, ticket_in
from web.store import collections

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.net.channel import Event
    from web.net.pool import RelayPool
    from web.net.subscription import Subscription
    from web.online.friends import Friend, FriendChannel, Friends
    from web.store.store import Store

_LAST_SECOND = 1 << 40
_MOST_ID = 16


class Challenges:
    def __init__(self, store: "Store", pool: "RelayPool", friends: "Friends") -> None:
        self._pool, self._friends = pool, friends
        self._heard = store.collection(collections.CHALLENGES)
        """The latest from each friend, so that the home screen has it before any relay has answered."""
        self.on_challenge: Callable[[Ticket], object] = lambda ticket: None
        self.on_rematch: Callable[[str], object] = lambda game_id: None
        self._channels: dict[str, Channel] = {}
        self._subscriptions: dict[str, Subscription] = {}
        self._posts: dict[tuple[str, str], tuple[object, Post]] = {}

    def waiting(self) -> dict[str, Ticket]:
        """By the friend's mark, the invitations that wait for an answer."""
        heard = [(mark, ticket_in(one)) for mark, one in self._heard.all().items() if isinstance(one, dict)]
        return {mark: ticket for mark, ticket in heard if ticket}

    def sender_of(self, ticket: Ticket) -> "Friend | None":
        marks = [mark for mark, one in self.waiting().items() if one.game_id == ticket.game_id]
        return self._friends.find(marks[0] if marks else ticket.terms.host[0])

    def answered(self, ticket: Ticket) -> None:
        friend = self.sender_of(ticket)
        if friend and not friend.has_answered(ticket.game_id):
            friend.answered.append(ticket.game_id)
            self._friends.keep(friend)
        self.tidy()

    def tidy(self) -> None:
        """Drops those that are answered, perhaps on another device, or whose friend is forgotten."""
        for mark, ticket in self.waiting().items():
            friend = self._friends.find(mark)
            if not friend or friend.has_answered(ticket.game_id):
                # Its date stays, or an older challenge that a relay still has would take its place.
                self._heard.put(mark, {"at": self._heard.get(mark).get("at")})

    def challenge(self, friend: "Friend", invitation: str, at: int) -> None:
        """An empty invitation takes the last one back. Of several, the friend sees the one with the latest ``at``."""
        latest = self._posts.get((friend.mark, ""), (0, None))[0]
        if isinstance(latest, int) and at > latest:
            self._post(friend, "", at, {"challenge": invitation, "at": at})

    def offer_rematch(self, friend: "Friend", game_id: str) -> None:
        if friend.protocol > 1 and self._posts.get((friend.mark, "rematch"), ("", None))[0] != game_id:
            self._post(friend, "rematch", game_id, {"rematch": game_id})

    def listen(self, wanted: bool) -> None:
        lines = {line.word: (friend, line) for friend in self._friends.all() for line in friend.lines} if wanted else {}
        for word in [word for word in self._subscriptions if word not in lines]:
            self._subscriptions.pop(word).close()
        for word, (friend, line) in lines.items():
            if word not in self._subscriptions:
                self._subscriptions[word] = self._pool.listen(self._channel(line), self._hearer(friend.mark, line))
        for _, post in () if wanted else self._posts.values():
            self._pool.withdraw(post)
        self._posts = self._posts if wanted else {}

    def _post(self, friend: "Friend", slot: str, version: object, fields: "dict[str, object]") -> None:
        if friend.lines:
            line = friend.lines[-1]
            signing = self._pool.network.derive(line.secret, f"sign {line.side}")
            post = Post(self._channel(line), signing, write_fields(line.protocol, fields), STORED, slot=slot)
            self._posts[friend.mark, slot] = version, self._pool.post(post)

    def _channel(self, line: "FriendChannel") -> Channel:
        secret, network = line.secret, self._pool.network
        if secret not in self._channels:
            self._channels[secret] = Channel(
                network.derive(secret, "friends"),
                network.derive(secret, "read"),
                [network.public_key(network.derive(secret, f"sign {side}")) for side in SEATS],
                newest_only=True,
                most_text=MOST_CHARACTERS,
                legacy=line.protocol == 1,
            )
        return self._channels[secret]

    def _hearer(self, mark: str, line: "FriendChannel") -> "Callable[[Event], None]":
        return lambda event: self._hear(mark, line, event)

    def _hear(self, mark: str, line: "FriendChannel", event: "Event") -> None:
        friend = self._friends.find(mark)
        if not friend or event.author == (self._channel(line).authors or [])[line.side]:
            return
        try:
            fields = read_fields(event.text, line.protocol)
            rematch, invitation = fields.get("rematch"), fields.get("challenge")
            if isinstance(rematch, str) and len(rematch) <= _MOST_ID:
                self.on_rematch(rematch)
                return
            at = read_number(fields.get("at"), _LAST_SECOND)
            ticket = Ticket.parse(invitation) if invitation and isinstance(invitation, str) else None
        except (Refused, PatchworkError):
            return
        if not ticket or (ticket.is_invitation and ticket.terms.origin == INVITATION):
            self._keep(friend, ticket, at)

    def _keep(self, friend: "Friend", ticket: "Ticket | None", at: int) -> None:
        known = self._heard.get(friend.mark)
        if isinstance(known, dict) and type(known.get("at")) is int and known["at"] >= at:
            return
        if not ticket or friend.has_answered(ticket.game_id):
            self._heard.put(friend.mark, {"at": at})
            return
        name = ticket.terms.host[1] or friend.name
        self._heard.put(friend.mark, {"at": at, "ticket": ticket.text(), "id": ticket.game_id, "name": name})
        self.on_challenge(ticket)
