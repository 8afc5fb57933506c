"""Which post goes to which relay, and when.

Relays limit how often an address may write, so a post goes first to a few: those where the channel's other authors
have been heard, and that have most room. A stored post that is still the latest a little later goes to the rest.
"""

from web.net.post import BACKGROUND, NORMAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.net.channel import Address, Event
    from web.net.post import Post
    from web.net.relay import Relay

_UNCONFIRMED_MS = 3000
"""A post that no relay has given back by then is offered to all."""
_SPREAD_MS = 20_000
_EPHEMERAL_MS = 10_000
"""An ephemeral post that has not left by then is dropped."""


class Outbox:
    def __init__(self, relays: "list[Relay]", written: "Callable[[Event], object]") -> None:
        self.posts: dict[Address, Post] = {}
        self.has_news = False
        self._relays, self._written = relays, written
        self._count = 0
        self._times: list[float] = []

    def add(self, post: "Post", now: float) -> None:
        self._count += 1
        post.order, post.posted_at = self._count, now
        self.posts[post.address] = post

    def remove(self, post: "Post") -> None:
        if self.posts.get(post.address) is post:
            del self.posts[post.address]

    def forget_holder(self, url: str, address: "Address | None" = None) -> None:
        """The relay may no longer have this post, or any."""
        for post in self.posts.values():
            if post.is_kept and address in (None, post.address):
                post.holders.discard(url)

    def send(self, now: float) -> list[float]:
        """Writes what may be written, and gives the times at which to look again."""
        self._times = []
        for post in list(self.posts.values()):
            if now - post.posted_at >= (1000 * post.lifetime if post.is_kept else _EPHEMERAL_MS):
                self.remove(post)
            elif not post.is_kept:
                self._times.append(post.posted_at + _EPHEMERAL_MS)
        unfinished = [post for post in self.posts.values() if len(post.holders) < len(self._relays)]
        unfinished.sort(key=lambda post: (post.priority, post.order))
        for step in (self._send_first_copies, self._spread):
            for post in unfinished:
                if self.posts.get(post.address) is post:
                    step(post, now)
        return self._times

    def _send_first_copies(self, post: "Post", now: float) -> None:
        lacking = self._lacking(post)
        if not lacking:
            return
        is_overdue = post.is_kept and not post.sent and self._has_waited(post.left_at, _UNCONFIRMED_MS, now)
        near = {relay.url: self._reaches_others(relay, post) for relay in self._relays}
        lacking.sort(key=lambda relay: (not near[relay.url], -relay.limits.allowance.left(), relay.url))
        for relay in lacking:
            copies = len([url for url in post.holders | post.on_the_way if near[url]])
            if copies >= post.copies and not is_overdue:
                return
            self._write(post, relay, max(post.priority, NORMAL) if copies and not is_overdue else post.priority, now)

    def _spread(self, post: "Post", now: float) -> None:
        lacking = self._lacking(post) if post.is_kept and post.sent else []
        if lacking and self._has_waited(post.left_at or post.posted_at, _SPREAD_MS, now):
            for relay in lacking:
                self._write(post, relay, BACKGROUND, now)

    def _lacking(self, post: "Post") -> "list[Relay]":
        lacking = []
        for relay in self._relays:
            url = relay.url
            if url in post.holders or url in post.on_the_way or url in post.rejected_by or not relay.is_ready_for(post):
                continue
            stored = relay.reader.holdings(post.channel.tag).stored.get(post.address) if post.is_kept else None
            if stored and post.is_met_by(stored):
                self.has_news = post.confirm(url, stored) or self.has_news
            else:
                lacking.append(relay)
        return lacking if self.posts.get(post.address) is post else []

    def _reaches_others(self, relay: "Relay", post: "Post") -> bool:
        """Two sites may share only some relays. One where another author has been heard is surely shared."""
        if not [author for author in post.channel.authors or () if author != post.author]:
            return True
        return any([author != post.author for author in relay.reader.holdings(post.channel.tag).authors])

    def _has_waited(self, since: "float | None", ms: int, now: float) -> bool:
        if since is not None and since + ms > now:
            self._times.append(since + ms)
        return since is not None and since + ms <= now

    def _write(self, post: "Post", relay: "Relay", priority: int, now: float) -> None:
        wait = relay.writer.wait_ms(post, priority)
        if wait is not None and wait > 0:
            self._times.append(now + wait)
        elif wait is not None:
            if post.left_at is None:
                post.left_at = now
                self._times.append(now + _UNCONFIRMED_MS)
            self._written(relay.writer.write(post))
