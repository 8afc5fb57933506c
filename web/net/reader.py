"""Listening on one relay. A few lasting requests hear what is new in all channels, and short ones read the past."""

from web.net.channel import EPHEMERAL
from web.net.fetch import Fetch
from web.net.limits import Allowance
from web.net.requests import Request
from web.net.subscription import address_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.net.channel import Address, Event
    from web.net.filters import Filter
    from web.net.requests import Requests
    from web.net.subscription import Fields, Subscription
    from web.platform.timers import Time

BURST_EVENTS, _EVENT_GAP_MS = 120, 250
"""What one request may bring unasked. Past that it is closed for a while, and the others go on."""
_FLOOD_PAUSE_MS = 10_000
_MOST_FETCHES, _MOST_IN_FETCH = 2, 60
_MOST_ADDRESSES = 2000


class Holdings:
    """What one relay is known to have in one channel."""

    def __init__(self) -> None:
        self.stored: dict[Address, Event] = {}
        """The newest that it has given when asked. Passing an event on is no proof of keeping it."""
        self.dates: dict[Address, int] = {}
        self.authors: set[str] = set()
        self.unconfirmed: set[Address] = set()
        """What it had before the fetch that is under way, and has not given again."""

    def note(self, event: "Event", is_stored: bool) -> None:
        address = event.address
        if len(self.dates) >= _MOST_ADDRESSES and address not in self.dates:
            return
        self.authors.add(event.author)
        self.dates[address] = max(event.date, self.dates.get(address, 0))
        if is_stored and event.kind != EPHEMERAL:
            if address not in self.stored or address in self.unconfirmed or event.date >= self.stored[address].date:
                self.stored[address] = event
            self.unconfirmed.discard(address)


class _LiveRequest(Request):
    stays_open = True

    def __init__(self, group: str, wanted: "Filter", allowance: Allowance) -> None:
        super().__init__(group, wanted)
        self.allowance = allowance
        self.replaced: Request | None = None
        self.hear: Callable[[_LiveRequest, Fields], bool] = lambda request, fields: False

    def on_event(self, fields: "Fields") -> bool:
        return self.hear(self, fields)


class _PageRequest(Request):
    def __init__(self, group: str, fetch: Fetch, ended: "Callable[[_PageRequest], object]") -> None:
        super().__init__(group, fetch.next_filter())
        self.fetch, self._ended = fetch, ended
        self.page: list[Fields] = []

    def on_event(self, fields: "Fields") -> bool:
        has_room: bool = len(self.page) < self.wanted["limit"]
        if has_room:
            self.page.append(fields)
        return has_room

    def on_answered(self) -> None:
        self._ended(self)

    def on_refused(self) -> None:
        self._ended(self)


class Reader:
    def __init__(self, requests: "Requests", time: "Time") -> None:
        self._requests, self._time = requests, time
        self.has_news = False
        """Whether something new has been heard since this was last cleared."""
        self.on_lost: Callable[[Address], object] = lambda address: None
        """Hears that the relay no longer has what it once gave."""
        self._subscriptions: dict[str, list[Subscription]] = {}
        self._filters: dict[str, Filter] = {}
        self._live: dict[str, _LiveRequest] = {}
        self._holdings: dict[str, Holdings] = {}
        self._fetched: dict[Subscription, int] = {}
        """For each subscription whose past has been read, its count of refreshes then."""
        self._fetching: dict[Subscription, int] = {}
        self._fetches: list[Fetch] = []
        self._waiting: list[Subscription] = []

    def follow(self, subscriptions: "dict[str, list[Subscription]]", filters: "dict[str, Filter]") -> None:
        """``subscriptions`` are by tag, and ``filters`` by group."""
        self._subscriptions, self._filters = subscriptions, filters
        self._holdings = {tag: known for tag, known in self._holdings.items() if tag in subscriptions}
        self._fetched = {one: count for one, count in self._fetched.items() if one.is_open}
        self._list_waiting()

    def reset(self) -> None:
        self._live, self._holdings, self._fetched, self._fetching, self._fetches = {}, {}, {}, {}, []
        self._list_waiting()

    def holdings(self, tag: str) -> Holdings:
        if tag not in self._holdings:
            self._holdings[tag] = Holdings()
        return self._holdings[tag]

    def has_fetched(self, subscription: "Subscription") -> bool:
        return subscription in self._fetched

    def has_fetched_tag(self, tag: str) -> bool:
        return all([one in self._fetched for one in self._subscriptions.get(tag, ())])

    def ask(self) -> None:
        """Opens whatever requests are missing, as far as the relay has room."""
        for group in sorted(set(self._live) | set(self._filters)):
            self._keep_live(group)
        while self._waiting and len(self._fetches) < _MOST_FETCHES:
            ready = [one for one in self._waiting if self._is_live(one.group) and self._requests.may_ask(one.group)]
            if not ready:
                return
            self._begin_fetch(ready)

    def _list_waiting(self) -> None:
        everything = [one for several in self._subscriptions.values() for one in several]
        unread = [one for one in everything if self._fetched.get(one) != one.refreshes and one not in self._fetching]
        self._waiting = sorted(unread, key=lambda one: (not one.channel.newest_only, one.channel.tag))

    def _is_live(self, group: str) -> bool:
        """The past is read after listening has begun, so that nothing falls between the two."""
        live = self._live.get(group)
        return bool(live and live.answered and live.wanted == self._filters.get(group))

    def _keep_live(self, group: str) -> None:
        requests, live, wanted = self._requests, self._live.get(group), self._filters.get(group)
        if live and (not wanted or live.name not in requests.open):
            self._end_live(live)
            live = None
        if live and live.replaced and live.answered:
            requests.close(live.replaced)
            live.replaced = None
        if not wanted or (live and (live.wanted is wanted or not live.answered)):
            return
        # One place is left for the short requests.
        if requests.may_ask(group) and (live or len(self._live) < requests.most_open - 1):
            allowance = live.allowance if live else Allowance(self._time, BURST_EVENTS, _EVENT_GAP_MS)
            self._live[group] = request = _LiveRequest(group, wanted, allowance)
            request.replaced, request.hear = live, self._hear_live
            requests.ask(request)

    def _end_live(self, live: _LiveRequest) -> None:
        """Whatever is written meanwhile will have to be read from the store."""
        del self._live[live.topic]
        for request in (live, live.replaced):
            if request:
                self._requests.close(request)
        for subscription in list(self._fetched):
            if subscription.group == live.topic:
                self._fetched[subscription] = -1
        self._list_waiting()

    def _hear_live(self, request: _LiveRequest, fields: "Fields") -> bool:
        if not request.allowance.spend():
            self._requests.close(request)
            self._requests.pause(request.topic, _FLOOD_PAUSE_MS)
            return False
        address = address_of(fields)
        if address:
            self._offer(self._subscriptions.get(address[0], []), fields, address, request.answered, False)
        return True

    def _offer(self, to: "list[Subscription]", fields: "Fields", address: "Address", live: bool, stored: bool) -> None:
        for subscription in to:
            if subscription.channel.tag == address[0]:
                event, is_new = subscription.take(fields, address, live)
                self.has_news = self.has_news or is_new
                if event:
                    self.holdings(event.tag).note(event, stored)

    def _begin_fetch(self, ready: "list[Subscription]") -> None:
        first = ready[0]
        alike = [one for one in ready if one.channel.newest_only and one.group == first.group]
        fetch = Fetch(alike[:_MOST_IN_FETCH] if first.channel.newest_only else [first], self._time.now() // 1000)
        for subscription in fetch.subscriptions:
            self._fetching[subscription] = subscription.refreshes
            self._waiting.remove(subscription)
            channel, known = subscription.channel, self.holdings(subscription.channel.tag)
            known.unconfirmed = {one for one in known.stored if channel.slots is None or one[3] in channel.slots}
        self._fetches.append(fetch)
        self._requests.ask(_PageRequest(first.group, fetch, self._page_ended))

    def _page_ended(self, request: _PageRequest) -> None:
        fetch = request.fetch
        for fields, address in fetch.take_page(request.page) if request.answered else ():
            self._offer(fetch.subscriptions, fields, address, False, True)
        if fetch not in self._fetches:
            return
        if request.answered and not fetch.is_done:
            self._requests.ask(_PageRequest(request.topic, fetch, self._page_ended))
            return
        self._fetches.remove(fetch)
        for subscription in fetch.subscriptions:
            refreshes = self._fetching.pop(subscription)
            if request.answered and subscription.is_open:
                self._fetched[subscription] = refreshes
                self._drop_unconfirmed(self.holdings(subscription.channel.tag))
        self._list_waiting()

    def _drop_unconfirmed(self, known: Holdings) -> None:
        lost, known.unconfirmed = known.unconfirmed, set()
        for address in lost:
            del known.stored[address]
            self.on_lost(address)
