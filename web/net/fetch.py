"""Reading what a relay has stored, a page at a time, the newest first."""

from web.net.filters import stored_filter
from web.net.subscription import address_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.net.channel import Address
    from web.net.filters import Filter
    from web.net.subscription import Fields, Subscription

_PAGE = 50
_SURELY_SHORT = 20
"""A relay may cut a page at a limit of its own. One with fewer events than this is taken to be the last."""
_NEWEST_EACH = 3
_MOST_PAGES = 60


class Fetch:
    """Either all of one channel, or the newest of each author in several."""

    def __init__(self, subscriptions: "list[Subscription]", now: int) -> None:
        self.subscriptions = subscriptions
        self.is_done = False
        channel = self._channel = subscriptions[0].channel
        self._missing = {(one.channel.tag, author) for one in subscriptions for author in one.channel.authors or [""]}
        self._since, self._until = (now - channel.max_age, now + channel.max_age) if channel.max_age else (0, 0)
        self._limit = self._pages = 0
        self._ids: set[str] = set()

    def next_filter(self) -> "Filter":
        channel, missing = self._channel, self._missing
        wanted = stored_filter(channel, [tag for tag, _ in missing], [author for _, author in missing])
        self._limit = min(_PAGE, _NEWEST_EACH * len(missing) if channel.newest_only else channel.most_events)
        wanted["limit"] = self._limit
        if channel.slots is not None:
            # Some relays cannot look for two kinds of tag at once, and a slot's name starts with its channel's.
            del wanted["#z"]
            wanted["#d"] = [channel.tag + slot for slot in channel.slots]
        if self._since:
            wanted["since"] = self._since
        if self._until:
            wanted["until"] = self._until
        return wanted

    def take_page(self, page: "list[Fields]") -> "list[tuple[Fields, Address]]":
        """The events of it that are worth checking, the oldest first."""
        addressed = [(fields, address_of(fields)) for fields in page]
        sound = [(fields, address) for fields, address in addressed if address]
        sound.sort(key=lambda pair: (-pair[0]["created_at"], pair[0]["id"]))
        fresh = [pair for pair in sound if pair[0]["id"] not in self._ids]
        self._ids.update([fields["id"] for fields, _ in fresh])
        if self._channel.newest_only:
            fresh = self._newest_of_each(fresh)
            has_enough = not self._missing
        else:
            has_enough = len(self._ids) >= self._channel.most_events
        self._pages += 1
        self.is_done = has_enough or len(sound) < min(self._limit, _SURELY_SHORT) or self._pages >= _MOST_PAGES
        if sound:
            # The next page overlaps this one by a second, unless that second alone fills a page.
            oldest = sound[-1][0]["created_at"]
            self._until = max(1, oldest - 1 if oldest == self._until else oldest)
        fresh.reverse()
        return fresh

    def _newest_of_each(self, events: "list[tuple[Fields, Address]]") -> "list[tuple[Fields, Address]]":
        counts: dict[tuple[str, str], int] = {}
        chosen = []
        for fields, address in events:
            source = address[0], address[1]
            if source in self._missing and counts.get(source, 0) < _NEWEST_EACH:
                counts[source] = counts.get(source, 0) + 1
                chosen.append((fields, address))
        self._missing -= set(counts)
        return chosen
