"""The slots that one secret opens on the relays. Heads and pieces have a channel each, so either can be read alone."""

from web.net.channel import DAY, REPLACEABLE, Channel
from web.net.post import BACKGROUND, Post
from web.net.subscription import UNREACHABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.net.pool import RelayPool
    from web.net.subscription import Subscription
    from web.platform.loop import Action

    Hear = Callable[[str], object]

_KEPT_SECONDS = 365 * DAY
_COPIES = 3
_PATIENCE_MS = 60_000


class Mailbox:
    """``hear`` gets a slot's text. ``given`` is called whenever the relays have given all that they had stored."""

    def __init__(self, pool: "RelayPool", secret: str) -> None:
        self._pool, self._secret, self.network = pool, secret, pool.network
        self._signing = pool.network.derive(secret, "sync sign")
        self._author = pool.network.public_key(self._signing)
        self._subscriptions: dict[str, Subscription] = {}
        self._posts: dict[str, Post] = {}
        self._timer, self._is_overdue = pool.time.timer(), False

    @property
    def is_connected(self) -> bool:
        heads = self._subscriptions.get("heads")
        return bool(heads and heads.caught_up and heads.obstacle != UNREACHABLE)

    @property
    def is_unreachable(self) -> bool:
        return "heads" in self._subscriptions and self._subscriptions["heads"].obstacle == UNREACHABLE

    @property
    def is_refused(self) -> bool:
        """Whether a post has waited for long. A relay may say that it took an event, and drop it."""
        return self._is_overdue and not all([post.sent for post in self._posts.values()])

    def listen_to_heads(self, hear: "Hear", given: "Action") -> None:
        self._listen("heads", self._channel(None), hear, given)

    def listen_to_pieces(self, slots: list[str], hear: "Hear", given: "Action") -> None:
        self._listen("pieces", self._channel(slots), hear, given)

    def forget_pieces(self) -> None:
        self._forget("pieces")

    def post(self, slot: str, text: str, taken: "Action") -> None:
        """``taken`` is called once a relay has given it back. The last head and piece go on to the other relays."""
        kind = "piece" if slot.partition(".")[2].isdigit() else "head"
        channel = self._channel([slot] if kind == "piece" else None)
        if kind == "piece":
            # A relay replaces a slot only with a later date, and listening tells the pool what that must be.
            self._listen("own piece", channel, lambda text: None, lambda: None)
        if kind in self._posts:
            self._pool.withdraw(self._posts[kind])
        self._posts[kind] = Post(
            *(channel, self._signing, text, REPLACEABLE),
            slot=self._slot_name(slot),
            priority=BACKGROUND,
            copies=_COPIES,
            lifetime=_KEPT_SECONDS,
            on_sent=lambda text: taken(),
        )
        self._is_overdue = False
        self._timer.start(_PATIENCE_MS, self._lose_patience)
        self._pool.post(self._posts[kind])

    def _lose_patience(self) -> None:
        self._is_overdue = True

    def close(self) -> None:
        self._timer.stop()
        for name in list(self._subscriptions):
            self._forget(name)
        while self._posts:
            self._pool.withdraw(self._posts.popitem()[1])

    def _channel(self, slots: "list[str] | None") -> Channel:
        """That of these pieces, or else that of the heads."""
        derive, secret = self.network.derive, self._secret
        tag = derive(secret, "sync heads" if slots is None else "sync pieces")
        names = None if slots is None else [self._slot_name(slot) for slot in slots]
        return Channel(tag, derive(secret, "sync read"), [self._author], slots=names)

    def _slot_name(self, slot: str) -> str:
        """Relays see it, so it does not show which device a slot is from, under this secret or the last."""
        return self.network.derive(self._secret, "sync slot " + slot)[:16]

    def _listen(self, name: str, channel: Channel, hear: "Hear", given: "Action") -> None:
        def changed() -> None:
            if self._subscriptions[name].caught_up:
                given()

        self._forget(name)
        self._subscriptions[name] = self._pool.listen(channel, lambda event: hear(event.text), changed)

    def _forget(self, name: str) -> None:
        if name in self._subscriptions:
            self._subscriptions.pop(name).close()
