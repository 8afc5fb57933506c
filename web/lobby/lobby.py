"""The lobby for one page: both boards, this player's search, and what survives a reload."""

import json

from web.lobby.board import WishBoard
from web.lobby.names import NAMES, name_for
from web.lobby.paces import PACES
from web.lobby.search import Search
from web.lobby.wish import MOST_RATING, Wish, read_wish
from web.net.identity import is_hex
from web.online.arranged import SeatSecret
from web.online.terms import SECRET_BYTES
from web.store import collections
from web.store.storage import read_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.lobby.paces import Pace
    from web.net.pool import RelayPool
    from web.online.tickets import Ticket
    from web.store.store import Store

_MARK = "lobby"
"""The search in progress. web/boot.py looks for it."""
_RATING_STEP = 50


class Lobby:
    def __init__(self, pool: "RelayPool", store: "Store", found: "Callable[[Ticket, Pace], object]") -> None:
        self._pool, self._store, self._found = pool, store, found
        self._blocked = store.collection(collections.BLOCKED)
        self._tab = pool.network.random(4)
        self.boards: dict[str, WishBoard] = {}
        """By pace. There are none, and no relay is contacted, until the player asks."""
        self.search: Search | None = None

    @property
    def name(self) -> int:
        """The same on all of a person's devices and visits, so that they can be blocked. It does not show their key."""
        return int(self._pool.identity.derive("lobby name")[:7], 16) % NAMES

    def open(self) -> None:
        self.boards = self.boards or {
            name: WishBoard(self._pool, pace, self._is_blocked) for name, pace in PACES.items()
        }

    def close(self) -> None:
        for board in self.boards.values():
            board.close()
        self.boards = {}

    def waiting(self) -> "list[tuple[Pace, Wish]]":
        found, search, name = [], self.search, self.name
        for _, board in sorted(self.boards.items(), reverse=True):
            wishes = search.others() if search and search.board is board else board.current()
            found += [(board.pace, wish) for wish in wishes if wish.is_open and wish.name != name]
        return found

    def start(self, pace: "Pace", rating: float, other: "Wish | None" = None) -> None:
        """With ``other``, it asks that player first."""
        if not (self.search and self.search.board.pace is pace):
            self.stop()
            seat, rounded = SeatSecret(self._pool.network), _RATING_STEP * round(rating / _RATING_STEP)
            self._begin(pace, seat, Wish(seat.offer, self.name, max(0, min(MOST_RATING, rounded))))
        if self.search and other:
            self.search.ask(other)

    def resume(self) -> bool:
        """Takes over the stored search, from before a reload or from another tab. False if it has run out."""
        noted = read_object(self._store.mark(_MARK))
        pace, wish, at = PACES.get(str(noted.get("pace"))), read_wish(str(noted.get("wish"))), noted.get("at")
        is_sound = is_hex(noted.get("secret"), SECRET_BYTES) and type(at) is int
        if pace and wish and is_sound and abs(self._pool.time.now() - noted["at"]) < 1000 * pace.stands:
            self._begin(pace, SeatSecret(self._pool.network, noted["secret"]), wish)
        else:
            self._store.set_mark(_MARK, "")
        return self.search is not None

    def stop(self) -> None:
        if self.search:
            self.search.stop()
            self._forget()

    def follow_other_tabs(self) -> None:
        """Only one tab may speak for a wish."""
        if self.search and read_object(self._store.mark(_MARK)).get("tab") != self._tab:
            self.search.leave()
            self.search = None

    def blocked(self) -> list[str]:
        return sorted(self._blocked.all())

    def block(self, name: str, blocked: bool = True) -> None:
        self._blocked.put(name, True) if blocked else self._blocked.delete(name)

    def _is_blocked(self, wish: Wish) -> bool:
        return name_for(wish.name) in self._blocked.all()

    def _begin(self, pace: "Pace", seat: SeatSecret, wish: Wish) -> None:
        def found(ticket: "Ticket") -> None:
            self._forget()
            self._found(ticket, pace)

        self.open()
        self.search = Search(self.boards[pace.name], seat, wish, found)
        self.search.stepped = self._note
        self._note()

    def _note(self) -> None:
        search, now = self.search, self._pool.time.now()
        if search:
            noted = {"tab": self._tab, "pace": search.board.pace.name, "secret": search.seat.secret, "at": now}
            self._store.set_mark(_MARK, json.dumps(dict(noted, wish=search.wish.text(now // 1000))))

    def _forget(self) -> None:
        self.search = None
        self._store.set_mark(_MARK, "")
