"""The people whom this player has played online, and the record against each."""

from web.net.identity import KEY_BYTES, is_hex
from web.online.history import History
from web.online.terms import GUEST, HOST, INVITATION, MARK_BYTES, WATCHER, clean_name
from web.online.tickets import PART, ticket_in
from web.store import collections
from web.store.save import ONLINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.net.pool import RelayPool
    from web.online.session import Session
    from web.store.save import Summary
    from web.store.store import Store

MOST_FRIENDS = 100
_LINES = 2
"""Both listen on the last few lines of each protocol, in case one has missed the latest."""
_ANSWERED = 8
_SHORT_ID = 6
"""The release with protocol 1 kept only so much of a game's Id, which a game and its rematches have in common."""
_REPAIRED = "friends.repaired"


def _words(fields: "dict[str, Any]", name: str) -> list[str]:
    value = fields.get(name)
    return value.split() if isinstance(value, str) else []


class FriendChannel:
    """A secret that two friends share. In protocol 1 each invitation made one; in 2 their lasting keys give it."""

    def __init__(self, word: str) -> None:
        self.word, self.secret = word, word[1:]
        self.protocol, self.side = 1 + int(word[0]) // 2, int(word[0]) % 2


class Friend:
    def __init__(self, mark: str, fields: "dict[str, Any]") -> None:
        name, updated = fields.get("name"), fields.get("updated")
        self.mark, self.name = mark, clean_name(name) if isinstance(name, str) else ""
        self.updated = updated if type(updated) is int else 0
        self.me = fields["me"] if is_hex(fields.get("me"), MARK_BYTES) else ""
        """The mark that the friend knows this player by, which may have been another device's."""
        self.keys = _words(fields, "keys")
        """Their lasting keys."""
        self.answered = _words(fields, "answered")
        self._lines = [line for line in _words(fields, "lines") if line[0] in "0123" and is_hex(line[1:], KEY_BYTES)]
        self._won, self._lost = _words(fields, "won"), _words(fields, "lost")

    @property
    def lines(self) -> list[FriendChannel]:
        """The one to write on is last."""
        lines = [FriendChannel(word) for word in self._lines]
        return [line for protocol in (1, 2) for line in [one for one in lines if one.protocol == protocol][-_LINES:]]

    @property
    def protocol(self) -> int:
        """Of the games that they can be challenged to without a link, or 0."""
        return self.lines[-1].protocol if self._lines else 0

    @property
    def won(self) -> list[str]:
        """The games' Ids, so that a result can be corrected and is never counted twice."""
        return self._whole(self._won)

    @property
    def lost(self) -> list[str]:
        return self._whole(self._lost)

    @property
    def short_ids(self) -> list[str]:
        return [game_id for game_id in self.won + self.lost if len(game_id) == _SHORT_ID]

    def add_line(self, word: str) -> None:
        if is_hex(word[1:], KEY_BYTES) and word not in self._lines:
            self._lines.append(word)

    def note_result(self, game_id: str, won: bool) -> None:
        right, wrong = (self._won, self._lost) if won else (self._lost, self._won)
        wrong[:] = [one for one in wrong if one != game_id]
        if game_id not in right:
            right.append(game_id)

    def has_answered(self, game_id: str) -> bool:
        return game_id in self.answered or game_id[:_SHORT_ID] in self.answered

    def as_json(self) -> "dict[str, object]":
        lists = {"lines": [line.word for line in self.lines], "keys": self.keys, "won": self.won, "lost": self.lost}
        lists["answered"] = self.answered[-_ANSWERED:]
        fields: dict[str, object] = {name: " ".join(words) for name, words in lists.items()}
        return dict(fields, name=self.name, me=self.me, updated=self.updated)

    def _whole(self, ids: list[str]) -> list[str]:
        """Without any short Id that a whole one has replaced. An old backup may bring one back."""
        replaced = {one[:_SHORT_ID] for one in self._won + self._lost if len(one) > _SHORT_ID}
        return [one for one in ids if one not in replaced]


class Friends:
    def __init__(self, store: "Store", pool: "RelayPool") -> None:
        self._store, self._pool = store, pool
        self._entries = store.collection(collections.FRIENDS)
        self._listed: tuple[object, list[Friend]] = None, []

    @property
    def is_full(self) -> bool:
        return len(self._entries.all()) >= MOST_FRIENDS

    def all(self) -> list[Friend]:
        """The latest first. It is the same list until a friend changes, so `find` one to change."""
        stored = self._entries.all()
        if stored != self._listed[0]:
            marks = [mark for mark, one in stored.items() if is_hex(mark, MARK_BYTES) and isinstance(one, dict)]
            found = [Friend(mark, stored[mark]) for mark in marks]
            self._listed = stored, sorted(found, key=lambda friend: (-friend.updated, friend.mark))
        return self._listed[1]

    def find(self, mark: str) -> "Friend | None":
        fields = self._entries.get(mark)
        return Friend(mark, fields) if isinstance(fields, dict) else None

    def of(self, session: "Session") -> "Friend | None":
        """The other player of this game, if they are a friend."""
        return self.find(self._mark_for(session))

    def keep(self, friend: Friend) -> None:
        self._entries.put(friend.mark, friend.as_json())

    def forget(self, mark: str) -> None:
        self._entries.delete(mark)

    def note(self, session: "Session") -> bool:
        """Keeps the other player of this game, and its result. False if they are new and the list is full."""
        history, room, mark = session.history, session.room, self._mark_for(session)
        me, other, card = history.person(session.role), history.person(1 - session.role), room.cards.theirs
        is_agreed = room.cards.own_name is not None and (card or room.protocol == 1)
        if not (me and other and (is_agreed or (card and self.find(mark)))):
            return True
        if self.is_full and not self.find(mark):
            return False
        friend = self.find(mark) or Friend(mark, {})
        before = friend.as_json()
        if room.protocol == 1 and (history.game.winner is None or not friend.lines):
            friend.add_line(str(session.role) + room.keys.shared_with(room.other_key))
        if card and is_agreed:
            self._add_key(friend, card[0])
        friend.name = (card[1] if card else other[1]) or friend.name
        friend.me = me[0] if session.ticket.terms.origin == INVITATION else friend.me
        if history.game.winner is not None:
            friend.note_result(session.ticket.game_id, history.game.winner == session.ticket.player_of(session.role))
        if friend.as_json() != before:
            friend.updated = self._pool.time.now()
            self.keep(friend)
        return True

    def repair(self) -> None:
        """Counts from the saved games what short Ids had run together. One whose games are gone stays as one game."""
        short = sorted([game_id for friend in self.all() for game_id in friend.short_ids])
        if not short or " ".join(short) == self._store.mark(_REPAIRED):
            return
        games = self._store.games
        for summary in [games.summary(key) for key in games.keys()]:  # noqa: SIM118
            if summary and ONLINE in summary.seats and summary.tag("Id")[:_SHORT_ID] in short:
                self._count_saved(summary)
        left = sorted([game_id for friend in self.all() for game_id in friend.short_ids])
        self._store.set_mark(_REPAIRED, " ".join(left))

    def _count_saved(self, summary: "Summary") -> None:
        part = summary.parts.get(PART, {})
        ticket, log = ticket_in(part), part.get("log")
        if not ticket or ticket.role == WATCHER or summary.winner is None or not isinstance(log, str):
            return
        try:
            # The host may have moved before the guest joined.
            guest = History(ticket).after(log.split()[:2]).guest
        except ValueError:
            return
        other = guest if ticket.role == HOST else ticket.terms.host
        friend = self.find(other[0]) if other and (ticket.role != GUEST or guest == ticket.guest) else None
        if friend:
            friend.note_result(ticket.game_id, summary.winner == ticket.player_of(ticket.role))
            self.keep(friend)

    def _mark_for(self, session: "Session") -> str:
        card, other = session.room.cards.theirs, session.history.person(1 - session.role)
        known = [friend.mark for friend in self.all() if card[0] in friend.keys] if card else []
        if known:
            return known[0]
        if session.ticket.terms.origin == INVITATION:
            return other[0] if other else str(session.part.get("friend", ""))
        return card[0][: 2 * MARK_BYTES] if card else ""

    def _add_key(self, friend: Friend, key: str) -> None:
        identity = self._pool.identity
        if key not in friend.keys:
            friend.keys.append(key)
        friend.add_line(str(2 + (identity.public > key)) + self._pool.network.shared_key(identity.secret, key))
