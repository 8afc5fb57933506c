"""The one pool of a page. It needs the signing library, which is downloaded when a feature first asks."""

from web.net.pool import RelayPool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.browser import Platform
    from web.platform.loop import Action
    from web.platform.sockets import Network
    from web.store.store import Store

ABSENT, OFF, LOST = "absent", "off", "lost"


class SharedPool:
    def __init__(self, platform: "Platform", store: "Store") -> None:
        self._platform, self._store = platform, store
        self.pool: RelayPool | None = None
        self._waiting: list[tuple[Callable[[RelayPool], object], Action | None]] = []
        self._is_loading = self._is_lost = False

    @property
    def obstacle(self) -> str:
        """Why relays cannot be used: ABSENT from this site, switched OFF, or the library was LOST on its way."""
        if not self._platform.release.relays():
            return ABSENT
        return OFF if not self._store.settings.online else LOST if self._is_lost else ""

    def load(self, ready: "Callable[[RelayPool], object]", lost: "Action | None" = None) -> None:
        """Calls ``ready`` with the pool, at once if it is here. No relay is contacted until something listens."""
        if self.pool:
            ready(self.pool)
            return
        self._waiting.append((ready, lost))
        if not self._is_loading:
            self._is_loading, self._is_lost = True, False
            self._platform.network(self._arrived, self._failed)

    def follow_settings(self) -> None:
        """Call it after every action."""
        if self.pool:
            self.pool.switch(self._store.settings.online)

    def _arrived(self, network: "Network") -> None:
        platform = self._platform
        pool = self.pool = RelayPool(network, platform.time, self._store, platform.release.relays())
        self.follow_settings()
        platform.events.on_window("online", pool.wake)
        for name in ("visibilitychange", "pageshow"):
            platform.events.on_window(name, self._wake_if_shown)
        waiting, self._waiting = self._waiting, []
        for ready, _ in waiting:
            ready(pool)

    def _wake_if_shown(self) -> None:
        if self.pool and not self._platform.device.is_hidden():
            self.pool.wake()

    def _failed(self) -> None:
        waiting, self._waiting = self._waiting, []
        self._is_loading, self._is_lost = False, True
        for _, lost in waiting:
            if lost:
                lost()
