"""The people whom this player has played, the score against each, and the challenges that pass between them."""

from game import PatchworkError
from web.online.channels import Channel, Letter, Listener
from web.online.messages import Refused, read_fields, read_number, write_fields
from web.online.tickets import GUEST, KEY_BYTES, MARK_BYTES, SEATS, Ticket, clean_name, is_hex

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from web.online.relays import Relays
    from web.online.session import Session
    from web.store.kept import Kept

KEPT = "friends"
MOST_FRIENDS = 24
_LINES = 2
"""Each invitation between two people opens a line. Both listen on the last few, in case one missed the latest."""
_MOST_GAMES, _ID_DIGITS, _ANSWERED = 500, 6, 8
_LAST_SECOND = 1 << 40


def _words(fields: "dict[str, Any]", name: str) -> list[str]:
    value = fields.get(name)
    return value.split() if isinstance(value, str) else []


class Friend:
    def __init__(self, mark: str, fields: "dict[str, Any]") -> None:
        name, updated = fields.get("name"), fields.get("updated")
        self.mark, self.name = mark, clean_name(name) if isinstance(name, str) else ""
        self.updated = updated if type(updated) is int else 0
        self.me = fields["me"] if is_hex(fields.get("me"), MARK_BYTES) else ""
        """The mark that the friend knows this player by, which may have been another device's."""
        self.lines = [line for line in _words(fields, "lines") if line[0] in "01" and is_hex(line[1:], KEY_BYTES)]
        """This player's role in a game, and the secret that its two seats share. The latest is last."""
        self.won, self.lost, self.answered = _words(fields, "won"), _words(fields, "lost"), _words(fields, "answered")
        """The start of each game's Id, so that a result can be corrected and is never counted twice."""

    def as_json(self) -> "dict[str, object]":
        lists = {"lines": self.lines[-_LINES:], "answered": self.answered[-_ANSWERED:]}
        lists.update({"won": self.won[-_MOST_GAMES:], "lost": self.lost[-_MOST_GAMES:]})
        fields: dict[str, object] = {name: " ".join(words) for name, words in lists.items()}
        return dict(fields, name=self.name, me=self.me, updated=self.updated)


class Friends:
    def __init__(self, kept: "Kept", relays: "Relays", challenged: "Callable[[Ticket], object]") -> None:
        self._kept, self._relays, self._challenged = kept, relays, challenged
        self._channels: dict[str, Channel] = {}
        self._listening = ""
        self._heard_on: dict[str, tuple[str, int]] = {}
        """For each tag, the friend's mark and this player's role."""
        self._challenges: dict[str, tuple[int, Ticket | None]] = {}
        self._letters: dict[str, tuple[str, Letter]] = {}

    def all(self) -> list[Friend]:
        """The latest first."""
        stored = self._kept.get(KEPT).items()
        found = [Friend(mark, one) for mark, one in stored if is_hex(mark, MARK_BYTES) and isinstance(one, dict)]
        return sorted(found, key=lambda friend: -friend.updated)

    def find(self, mark: str) -> "Friend | None":
        fields = self._kept.get(KEPT).get(mark)
        return Friend(mark, fields) if isinstance(fields, dict) else None

    def keep(self, friend: Friend) -> None:
        self._kept.put(KEPT, friend.mark, friend.as_json())

    def forget(self, mark: str) -> None:
        self._kept.put(KEPT, mark, None)

    def note(self, session: "Session") -> None:
        """Keeps the other player of this game, and its result."""
        other, winner = session.history.person(1 - session.role), session.history.game.winner
        me = session.history.person(session.role)
        if not (me and other):
            return
        friend, game = self.find(other[0]) or Friend(other[0], {}), session.ticket.game_id[:_ID_DIGITS]
        secret = session.room.keys.between_players()
        before = friend.as_json()
        if secret and winner is None and str(session.role) + secret not in friend.lines:
            friend.lines.append(str(session.role) + secret)
        friend.lines = friend.lines or ([str(session.role) + secret] if secret else [])
        friend.name, friend.me = other[1] or friend.name, me[0]
        if winner is not None:
            won = winner == session.ticket.player_of(session.role)
            right, wrong = (friend.won, friend.lost) if won else (friend.lost, friend.won)
            wrong[:] = [one for one in wrong if one != game]
            right += [] if game in right else [game]
        if friend.as_json() != before:
            friend.updated = self._relays.time.now()
            self.keep(friend)
            for old in self.all()[MOST_FRIENDS:]:
                self.forget(old.mark)

    def challenges(self) -> list[Ticket]:
        """The invitations that friends have sent, and that wait for an answer."""
        waiting = []
        for mark, (_, ticket) in sorted(self._challenges.items()):
            friend = self.find(mark)
            if friend and ticket and ticket.game_id[:_ID_DIGITS] not in friend.answered:
                waiting.append(ticket)
        return waiting

    def answered(self, ticket: Ticket) -> None:
        friend = self.find(ticket.terms.host[0])
        if friend and ticket.game_id[:_ID_DIGITS] not in friend.answered:
            friend.answered.append(ticket.game_id[:_ID_DIGITS])
            self.keep(friend)

    def challenge(self, mark: str, invitation: str, at: int) -> None:
        """An empty invitation takes the last one back. Of several, the friend sees the one with the latest ``at``."""
        friend, text = self.find(mark), write_fields({"challenge": invitation, "at": at})
        if friend and friend.lines and text != self._letters.get(mark, ("", None))[0]:
            line = friend.lines[-1]
            signing = self._relays.network.derive(line[1:], "sign " + line[0])
            self._letters[mark] = text, Letter(self._channel(line), int(line[0]), signing, lambda: (text, lambda: None))
            self._relays.post(self._letters[mark][1])

    def listen(self, wanted: bool) -> None:
        lines = [(friend.mark, line) for friend in self.all() for line in friend.lines] if wanted else []
        heard_on = {self._channel(line).tag: (mark, int(line[0])) for mark, line in lines}
        if heard_on != self._heard_on:
            old, self._heard_on = self._listening, heard_on
            theirs = [self._channel(line).authors[1 - int(line[0])] for _, line in lines]
            listener = Listener([self._channel(line) for _, line in lines], theirs, self._hear, lambda: None)
            self._listening = self._relays.listen(listener) if lines else ""
            if old:
                self._relays.forget(old)

    def _channel(self, line: str) -> Channel:
        secret, network = line[1:], self._relays.network
        if secret not in self._channels:
            authors = [network.public_key(network.derive(secret, f"sign {role}")) for role in SEATS]
            self._channels[secret] = Channel(network.derive(secret, "friends"), network.derive(secret, "read"), authors)
        return self._channels[secret]

    def _hear(self, channel: Channel, author: int, text: str, live: bool) -> None:
        mark, role = self._heard_on[channel.tag]
        try:
            fields = read_fields(text)
            at, invitation = read_number(fields.get("at"), _LAST_SECOND), fields.get("challenge")
            ticket = Ticket.parse(invitation) if invitation and isinstance(invitation, str) else None
        except (Refused, PatchworkError):
            return
        is_theirs = not ticket or (ticket.role == GUEST and not ticket.guest and ticket.terms.host[0] == mark)
        if author != role and is_theirs and at > self._challenges.get(mark, (-1, None))[0]:
            self._challenges[mark] = at, ticket
            if ticket and ticket in self.challenges():
                self._challenged(ticket)
