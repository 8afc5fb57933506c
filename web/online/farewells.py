"""Leaving the relays to go on by link, and telling the other player so, however much later a relay is in reach."""

from web.net.channel import DAY, STORED
from web.net.post import URGENT, Post
from web.online.keys import Keys
from web.online.messages import write_fields
from web.online.room import channel_of
from web.online.tickets import PART, ticket_in
from web.store import collections
from web.store.active_games import FINISHED, ActiveOnlineGames
from web.store.save import LINK, ONLINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.net.pool import RelayPool
    from web.net.subscription import Subscription
    from web.online.tickets import Ticket
    from web.play.play import Play
    from web.store.save import Save
    from web.store.store import Store

_TRIED_FOR_MS = 3 * DAY * 1000


def go_on_by_link(play: "Play", store: "Store", tells_other: bool = True) -> None:
    """For good: the seat's key is kept only until the other player has been told."""
    game_id, ticket = play.game.tags.get("Id", ""), ticket_in(play.save.parts.get(PART, {}))

    def change(save: "Save") -> None:
        first, second = [LINK if kind == ONLINE else kind for kind in save.seats]
        save.seats, save.sent = (first, second), len(save.game.moves)
        save.parts.pop(PART, None)

    play.amend(change)
    play.replaced()
    if ticket and tells_other:
        store.collection(collections.FAREWELLS).put(game_id, {"ticket": ticket.text(), "at": store.games.now()})
        ActiveOnlineGames(store).note(game_id, FINISHED, "")
    else:
        ActiveOnlineGames(store).remove(game_id)


class Farewells:
    def __init__(self, store: "Store", pool: "RelayPool") -> None:
        self._pool, self._active = pool, ActiveOnlineGames(store)
        self._unsent = store.collection(collections.FAREWELLS)
        self._sending: dict[str, tuple[Subscription, Post]] = {}

    def is_unsent(self, game_id: str) -> bool:
        return self._unsent.get(game_id) is not None

    def send(self) -> None:
        for game_id, entry in list(self._unsent.all().items()):
            if game_id in self._sending:
                continue
            ticket, at = (ticket_in(entry), entry.get("at")) if isinstance(entry, dict) else (None, None)
            if ticket and type(at) is int and self._pool.time.now() - at < _TRIED_FOR_MS:
                self._post(game_id, ticket)
            else:
                self._end(game_id)

    def _post(self, game_id: str, ticket: "Ticket") -> None:
        keys, pool = Keys(self._pool.network, ticket), self._pool
        channel, text = channel_of(keys, ticket, [keys.public]), write_fields(ticket.terms.protocol, {"by_link": True})
        post = Post(channel, keys.signing, text, STORED, priority=URGENT, copies=len(pool.urls), on_sent=self._sent)
        self._sending[game_id] = pool.listen(channel, lambda event: None), post
        pool.post(post)

    def _sent(self, text: str) -> None:
        for game_id in [game_id for game_id, (_, post) in self._sending.items() if post.sent]:
            subscription, post = self._sending.pop(game_id)
            subscription.close()
            self._pool.withdraw(post)
            self._end(game_id)

    def _end(self, game_id: str) -> None:
        self._unsent.delete(game_id)
        self._active.remove(game_id)
