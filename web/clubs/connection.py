"""A club on the relays: hearing its board and its cards, and writing what the relays lack."""

from web.clubs.board import ClubBoard
from web.clubs.cards import Card
from web.clubs.registers import VERSION, as_message, read_message, write_message
from web.net.channel import REPLACEABLE
from web.net.identity import is_hex
from web.net.post import BACKGROUND, NORMAL, Post

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from web.clubs.links import ClubLink
    from web.clubs.registers import Items, Registers
    from web.net.channel import Event
    from web.net.pool import RelayPool
    from web.online.arranged import SeatSecret

_REFRESH_MS, _UNSEEN_REFRESHES = 90_000, 6
"""A relay may fail to pass something on, so what it has stored is read again: seldom, while the club is not in view."""
_SIGNATURE_BYTES = 64


class ConnectionListener:
    def hear_board(self, message: "dict[str, Any]") -> None:
        """The organisers' key has signed it."""

    def hear_card(self, key: str, message: "dict[str, Any]") -> None:
        """That key has signed it, and has shown a pass."""

    def connection_changed(self) -> None:
        """The relays have given what they had stored, have taken a card, or have gone out of reach."""


def _covering(make: "Callable[[], Registers]", items: "Items") -> "Callable[[str], bool]":
    def covers(text: str) -> bool:
        found = make()
        found.merge(read_message(text))
        return found.covers(items)

    return covers


class Connection:
    def __init__(self, pool: "RelayPool", link: "ClubLink", device: str, listener: ConnectionListener) -> None:
        """Each organiser's ``device`` writes the board in slots of its own, so that none overwrites another's."""
        self._pool, self._link, self._device, self._listener = pool, link, device, listener
        self._screen_link = link.for_screen(pool.network)
        self.is_outdated = False
        """Whether the organisers use a later version of the protocol."""
        self.is_in_view = False
        self._refreshes_skipped = 0
        self._board_channel, self._cards_channel = self._screen_link.channels(pool.network)
        self._published = ClubBoard()
        """What the relays have given, and what has been posted."""
        self._keeps_board = False
        self._posted_parts: dict[str, Items] = {}
        self._posts: dict[str, Post] = {}
        self._posted_card: Items | None = None
        self._admitted: set[str] = set()
        self._pass = self._own_key = ""
        self._subscriptions = [
            pool.listen(self._board_channel, self._hear_board, listener.connection_changed),
            pool.listen(self._cards_channel, self._hear_card, listener.connection_changed),
        ]
        self._timer = pool.time.timer()
        self._timer.start(_REFRESH_MS, self._refresh)

    @property
    def caught_up(self) -> bool:
        return all([subscription.caught_up for subscription in self._subscriptions])

    @property
    def obstacle(self) -> str:
        return self._subscriptions[0].obstacle or self._subscriptions[1].obstacle

    @property
    def all_sent(self) -> bool:
        return self.caught_up and all([post.sent for post in self._posts.values()])

    @property
    def is_sending(self) -> bool:
        """Whether something that a person did has yet to reach a relay."""
        return any([post.priority != BACKGROUND and not post.sent for post in self._posts.values()])

    def publish_board(self, board: ClubBoard, signing: str) -> None:
        """Whoever writes one part keeps a copy of all, since the device that wrote the others may be gone for good."""
        parts = board.parts()
        new = [part for part, items in parts.items() if not self._published.covers(items)]
        self._keeps_board = self._keeps_board or bool(new)
        for part in sorted(parts):
            items = parts[part]
            if self._keeps_board and items != self._posted_parts.get(part):
                self._posted_parts[part] = items
                self._published.merge(as_message(items))
                post = Post(
                    self._board_channel,
                    signing,
                    write_message(items),
                    REPLACEABLE,
                    slot=self._device + part,
                    priority=self._priority(part, NORMAL if part in new else BACKGROUND),
                    is_as_good=_covering(ClubBoard, items),
                )
                self._posts[part] = self._pool.post(post)

    def publish_card(self, card: Card, seat: "SeatSecret", priority: int = NORMAL) -> None:
        if card.items == self._posted_card:
            return
        items = self._posted_card = dict(card.items)
        self._own_key, self._pass = seat.key, self._pass or self._link.pass_for(self._pool.network, seat.key)
        post = Post(
            self._cards_channel,
            seat.signing,
            write_message(items, **{"pass": self._pass}),
            REPLACEABLE,
            priority=self._priority("card", priority),
            on_sent=lambda text: self._listener.connection_changed(),
            is_as_good=_covering(Card, items),
        )
        self._posts["card"] = self._pool.post(post)

    def close(self) -> None:
        self._timer.stop()
        for subscription in self._subscriptions:
            subscription.close()
        for post in self._posts.values():
            self._pool.withdraw(post)

    def _priority(self, name: str, wanted: int) -> int:
        """A post is as urgent as the unsent one whose place it takes."""
        waiting = self._posts.get(name)
        return min(wanted, waiting.priority) if waiting and not waiting.sent else wanted

    def _refresh(self) -> None:
        self._refreshes_skipped += 1
        if self.is_in_view or self._refreshes_skipped > _UNSEEN_REFRESHES:
            self._refreshes_skipped = 0
            for subscription in self._subscriptions:
                subscription.refresh()
        self._timer.start(_REFRESH_MS, self._refresh)

    def _hear_board(self, event: "Event") -> None:
        message = read_message(event.text)
        self.is_outdated = self.is_outdated or message.get("v", 0) > VERSION
        self._published.merge(message)
        part = event.slot[len(self._device) :]
        if event.slot.startswith(self._device) and not (part in self._posts and self._posts[part].is_met_by(event)):
            # It is from an earlier visit, or another tab has written over ours. Relays that lack the whole will get it.
            self._keeps_board = True
            self._posted_parts.pop(part, None)
            self._listener.connection_changed()
        self._listener.hear_board(message)

    def _hear_card(self, event: "Event") -> None:
        message = read_message(event.text)
        if event.author not in self._admitted:
            shown = message.get("pass")
            if not is_hex(shown, _SIGNATURE_BYTES):
                return
            if not self._screen_link.admits(self._pool.network, event.author, str(shown)):
                return
            self._admitted.add(event.author)
        if event.author == self._own_key and self._posted_card and not _covering(Card, self._posted_card)(event.text):
            # Another of this person's devices has written over it.
            self._posted_card = None
            self._listener.connection_changed()
        self._listener.hear_card(event.author, message)
