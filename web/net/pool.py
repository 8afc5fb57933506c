"""The site's relays as one mailbox."""

import json

from web.net import filters
from web.net.channel import LEGACY, STORED
from web.net.identity import Identity
from web.net.outbox import Outbox
from web.net.relay import Relay
from web.net.subscription import REFUSED, SLOW, UNREACHABLE, Subscription
from web.platform.loop import UNCHANGED
from web.store.storage import read_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.net.channel import Channel, Event
    from web.net.post import Post
    from web.platform.loop import Action
    from web.platform.sockets import Network
    from web.platform.timers import Time
    from web.store.store import Store

_LIMITS = "relays"
"""The mark that keeps what was learned of each relay, so that a reload does not ask to be refused again."""
_REPLAN_GAP_MS = 250
_LAGGARD_MS = 1500
"""How long, after one relay has given what it had stored, the others are waited for."""
_REMEMBERED_KEYS = 300


class RelayPool:
    """Connected for as long as anything listens or is posted, and no longer."""

    def __init__(self, network: "Network", time: "Time", store: "Store", urls: list[str]) -> None:
        self.network, self.time = network, time
        self.identity = Identity(network, time, store)
        self._store = store
        noted = read_object(store.mark(_LIMITS))
        self._relays = [Relay(network, time, url, noted.get(url), self._settle) for url in urls]
        self._outbox = Outbox(self._relays, self._remember_own)
        for relay in self._relays:
            self._watch_for_losses(relay)
        self._subscriptions: list[Subscription] = []
        self._filters: dict[str, filters.Filter] = {}
        self._public_keys: dict[str, str] = {}
        self._timer = time.timer()
        self._due: float | None = None
        self._is_on = True
        self._is_settling = self._has_changed = self._is_plan_stale = False
        self._next_plan_at = 0.0

    @property
    def urls(self) -> list[str]:
        return [relay.url for relay in self._relays]

    def listen(
        self, channel: "Channel", hear: "Callable[[Event], object]", changed: "Action | None" = None
    ) -> Subscription:
        """``hear`` gets what is stored and what is written from now on, except by this tab, in no sure order.

        It may get an event twice. ``changed`` is called when the subscription's `caught_up` or `obstacle` changes.
        """
        subscription = Subscription(self.network, self.time, channel, hear, changed, self._replan)
        self._subscriptions.append(subscription)
        self._replan()
        return subscription

    def post(self, post: "Post") -> "Post":
        """A stored post is kept on the relays, and given again to any that loses it, until it is withdrawn.

        Listen to its channel too: then it is dated after its slot's last, and spared the relays that have it already.
        """
        if post.secret not in self._public_keys:
            if len(self._public_keys) >= _REMEMBERED_KEYS:
                self._public_keys = {}
            self._public_keys[post.secret] = self.network.public_key(post.secret)
        post.author = self._public_keys[post.secret]
        self._outbox.add(post, self.time.steady())
        self._settle()
        return post

    def withdraw(self, post: "Post") -> None:
        """Stops sending it. What the relays have stays there."""
        self._outbox.remove(post)
        self._settle_soon()

    def switch(self, on: bool) -> None:
        """Off, every connection is closed, and subscriptions and posts wait."""
        if on != self._is_on:
            self._is_on = on
            self._settle_soon()

    def wake(self) -> None:
        """The device has woken or found a network: waits are over, and an open socket may be dead."""
        for relay in self._relays:
            relay.wake()
        self._settle()

    def forgive(self, url: str) -> None:
        """The relay has been seen to work, so what it once refused is tried again."""
        for relay in self._relays:
            if relay.url == url:
                relay.limits.forget_refusals()
                relay.requests.refused_topics.clear()
                relay.writer.forgive()
                self._note_limits(relay)
        self._settle_soon()

    def _watch_for_losses(self, relay: Relay) -> None:
        relay.on_closed = lambda: self._outbox.forget_holder(relay.url)
        relay.reader.on_lost = lambda address: self._outbox.forget_holder(relay.url, address)

    def _remember_own(self, event: "Event") -> None:
        for subscription in self._subscriptions:
            if subscription.channel.tag == event.tag:
                subscription.remember(event)

    def _note_limits(self, relay: Relay) -> None:
        noted = {url: one for url, one in read_object(self._store.mark(_LIMITS)).items() if url in self.urls}
        noted[relay.url] = relay.limits.as_json()
        self._store.set_mark(_LIMITS, json.dumps(noted))

    def _replan(self) -> None:
        self._is_plan_stale = True
        self._settle_soon()

    def _settle_soon(self) -> None:
        self._has_changed = True
        self._wake_at(self.time.steady())

    def _wake_at(self, due: float) -> None:
        if self._due is None or due < self._due:
            self._due = due
            self._timer.start(int(max(0, due - self.time.steady()) + 0.999), self._on_timer)

    def _on_timer(self) -> object:
        self._due = None
        return self._settle()

    def _settle(self) -> "str | None":
        """Does all that can be done now. Most frames change nothing that is shown, and a redraw costs a phone dear."""
        self._has_changed = True
        if self._is_settling:
            return None
        self._is_settling, has_news = True, False
        try:
            while self._has_changed:
                self._has_changed = False
                has_news = self._step() or has_news
        finally:
            self._is_settling = False
        return None if has_news else UNCHANGED

    def _step(self) -> bool:
        now, outbox = self.time.steady(), self._outbox
        if self._is_plan_stale and now >= self._next_plan_at:
            self._plan(now)
        times = [self._next_plan_at] if self._is_plan_stale else []
        for relay in self._relays:
            relay.connection.want(self._is_on and bool(self._subscriptions or outbox.posts))
            times += relay.tick(now)
        had_posts = bool(outbox.posts)
        times += outbox.send(now)
        # The last post may have been all that kept the connections open.
        self._has_changed = self._has_changed or (had_posts and not outbox.posts)
        has_news, outbox.has_news = outbox.has_news, False
        for relay in self._relays:
            times += relay.writer.tick(now)
            if relay.writer.has_learned:
                self._note_limits(relay)
            has_news = has_news or relay.reader.has_news or relay.writer.has_news
            relay.reader.has_news = relay.writer.has_news = relay.writer.has_learned = False
        has_news = self._review(now, times) or has_news
        if times:
            self._wake_at(max(min(times), now + 1))
        return has_news

    def _plan(self, now: float) -> None:
        """Channels that come and go together make one new request, not one each."""
        self._is_plan_stale, self._next_plan_at = False, now + _REPLAN_GAP_MS
        self._subscriptions = [one for one in self._subscriptions if one.is_open]
        old = self._filters
        self._filters = {
            group: old[group] if old.get(group) == wanted else wanted
            for group, wanted in filters.group(self._subscriptions).items()
        }
        by_tag: dict[str, list[Subscription]] = {}
        for subscription in self._subscriptions:
            by_tag.setdefault(subscription.channel.tag, []).append(subscription)
        for relay in self._relays:
            relay.reader.follow(by_tag, self._filters)

    def _review(self, now: float, times: list[float]) -> bool:
        """Tells each subscription whose state has changed, and says whether any has."""
        obstacles = {group: self._obstacle(group) for group in self._filters}
        changed = []
        for subscription in self._subscriptions:
            if subscription.is_open and subscription.group:
                state = self._has_caught_up(subscription, now, times), obstacles[subscription.group]
                if state != (subscription.caught_up, subscription.obstacle):
                    subscription.caught_up, subscription.obstacle = state
                    changed.append(subscription)
        for subscription in changed:
            if subscription.changed and subscription.is_open:
                subscription.changed()
        if SLOW in obstacles.values():
            times.append(now + 1000)
        return bool(changed)

    def _obstacle(self, group: str) -> str:
        found = [relay.obstacle(group, LEGACY if group.startswith("legacy") else STORED) for relay in self._relays]
        return next(one for one in ("", SLOW, UNREACHABLE, REFUSED) if one in found) if found else UNREACHABLE

    def _has_caught_up(self, subscription: Subscription, now: float, times: list[float]) -> bool:
        if not any([relay.reader.has_fetched(subscription) for relay in self._relays]):
            subscription.first_answer_at = None
            return False
        if subscription.caught_up:
            return True
        if subscription.first_answer_at is None:
            subscription.first_answer_at = now
        if now >= subscription.first_answer_at + _LAGGARD_MS:
            return True
        times.append(subscription.first_answer_at + _LAGGARD_MS)
        behind = [relay for relay in self._relays if not relay.reader.has_fetched(subscription)]
        return all([relay.is_unreadable(subscription.group) for relay in behind])
