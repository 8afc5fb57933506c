"""The wishes of one pace, as the relays give them. Anybody can write there, so it keeps only so many, in memory."""

from web.lobby.wish import MOST_TEXT, read_wish
from web.net.channel import REPLACEABLE, Channel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.lobby.paces import Pace
    from web.lobby.wish import Wish
    from web.net.channel import Event
    from web.net.pool import RelayPool
    from web.platform.loop import Action

_TAG = "5b1f0c7e9a2d4863b7e1c9054f3a6d28e0947c1b5a8f3d62c4e7091b8d5a2f36"
"""The same in every copy of the site, so that all of them share one lobby."""
MOST_WISHES = 200
_WRONG_DATE_SECONDS = 3600


class WishBoard:
    def __init__(self, pool: "RelayPool", pace: "Pace", is_blocked: "Callable[[Wish], bool]") -> None:
        self.pool, self.pace, self._is_blocked = pool, pace, is_blocked
        self.changed: Action = lambda: None
        self.is_needed: Callable[[Wish], bool] = lambda wish: False
        """Which wishes must not be dropped for want of room."""
        self._wishes: dict[str, Wish] = {}
        self._written_at: dict[str, float] = {}
        """By this page's steady clock."""
        self.channel = Channel(
            pool.network.derive(_TAG, pace.name),
            most_events=MOST_WISHES,
            most_text=MOST_TEXT,
            max_age=pace.stands + _WRONG_DATE_SECONDS,
        )
        self.subscription = pool.listen(self.channel, self._hear, lambda: self.changed())

    def close(self) -> None:
        self.subscription.close()

    def get(self, key: str) -> "Wish | None":
        return self._wishes.get(key)

    def age_ms(self, wish: "Wish") -> float:
        return self.pool.time.steady() - self._written_at[wish.key]

    def current(self) -> "list[Wish]":
        """Those that still stand, the latest first."""
        aged = sorted([(self.age_ms(wish), key) for key, wish in self._wishes.items()])
        wishes = [self._wishes[key] for age, key in aged if age < 1000 * self.pace.stands]
        return [wish for wish in wishes if not self._is_blocked(wish)]

    def _hear(self, event: "Event") -> None:
        wish, time = read_wish(event.text), self.pool.time
        if not wish or wish.key != event.author or event.kind != REPLACEABLE:
            return
        # What is heard as it is written is new, whatever its author's date.
        written_at = time.steady() - (0 if event.live else max(0, time.now() - 1000 * event.date))
        known = self._wishes.get(wish.key)
        if known and (wish.serial, written_at) <= (known.serial, self._written_at[wish.key]):
            return
        self._wishes[wish.key], self._written_at[wish.key] = wish, written_at
        if len(self._wishes) > MOST_WISHES:
            _, _, oldest = min([(self.is_needed(one), self._written_at[key], key) for key, one in self._wishes.items()])
            del self._wishes[oldest], self._written_at[oldest]
        self.changed()
