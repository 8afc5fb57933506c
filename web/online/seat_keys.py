"""Which keys may sign for a seat in protocol 2.

The guest's is the one that joined. A guest who has lost it asks from another browser, and the host lets that key in.
So that the host cannot move for the guest that way, a seated guest's device believes a new key only when told to.
"""

from web.online.history import DEAL, joined_key
from web.online.messages import MOST_ANSWERS, Refused, read_answers
from web.online.terms import GUEST, HOST, INVITATION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.online.history import History
    from web.online.keys import Keys
    from web.online.messages import Message, Statement
    from web.online.tickets import Ticket


def _joined(old: list[str], new: list[str]) -> list[str]:
    """Those who are let in sort first, so refusals never push them out."""
    return sorted(set(old + new))[:MOST_ANSWERS]


class SeatKeys:
    def __init__(self, ticket: "Ticket", keys: "Keys") -> None:
        self._ticket, self._keys = ticket, keys
        self.answers: list[str] = []
        """The host's, to those who asked for the guest's seat: + or -, and the key."""
        self.trust: list[str] = []
        """A guest's own answers, in the same form, about the keys that the host has let in."""

    @property
    def admitted(self) -> list[str]:
        return [answer[1:] for answer in self.answers if answer[0] == "+"]

    def is_answered(self, key: str) -> bool:
        return "+" + key in self.answers or "-" + key in self.answers

    def holds_guests_seat(self, history: "History") -> bool:
        return self._ticket.role == GUEST and self._keys.public in [history.guest_key] + self.admitted

    def authors(self, history: "History") -> list[str]:
        """Every key that may write in the room."""
        return sorted(set(self._keys.authors + self.admitted + [history.guest_key]) - {""})

    def doubted(self, history: "History") -> list[str]:
        """The keys that the host has let in, and that this guest has not yet been asked about."""
        others = [key for key in self.admitted if key != self._keys.public] if self.holds_guests_seat(history) else []
        return [key for key in others if "+" + key not in self.trust and "-" + key not in self.trust]

    def answer(self, key: str, agreed: bool) -> None:
        answer = [("+" if agreed else "-") + key]
        if self._ticket.role == HOST:
            self.answers = _joined(self.answers, answer)
        else:
            self.trust = _joined(self.trust, answer)

    def check(self, message: "Message", author: str, history: "History") -> None:
        """Learns the host's answers from a well signed message. Raises `Refused` if a key has no right to its seat."""
        for one in message.statements:
            if one.role == HOST:
                self._hear_host(one)
        # Anybody with the invitation can write under its key, the host too. So that counts only until the deal.
        is_joining = not (self._ticket.is_settled or any([entry[:1] == DEAL for entry in message.own.log]))
        if author != message.own.key and not (is_joining and author == self._keys.authors[GUEST]):
            raise Refused("seat")
        for one in message.statements:
            if one.role == GUEST:
                self._check_guest(one, history)

    def as_json(self) -> "dict[str, object]":
        return {"answers": self.answers, "trust": self.trust}

    def take_stored(self, part: "dict[str, Any]") -> None:
        """Raises `Refused`."""
        self.answers = _joined(self.answers, read_answers(part.get("answers", [])))
        self.trust = _joined(self.trust, read_answers(part.get("trust", [])))

    def _hear_host(self, statement: "Statement") -> None:
        if statement.key != self._keys.authors[HOST]:
            raise Refused("seat")
        if self._ticket.terms.origin == INVITATION:
            was_admitted = self._keys.public in self.admitted
            self.answers = _joined(self.answers, statement.answers)
            if self._keys.public in self.admitted and not was_admitted:
                # A device that has just been let in knows no better than the host who came before it.
                self.trust = _joined(self.trust, ["+" + key for key in self.admitted])

    def _check_guest(self, statement: "Statement", history: "History") -> None:
        joined = self._ticket.guest_key or joined_key(statement.log) or self._keys.authors[GUEST]
        if statement.key != joined and statement.key not in self.admitted:
            raise Refused("seat")
        if not self.holds_guests_seat(history):
            return
        if statement.key == joined:
            # The host could sign both sides of a longer game with a guest of its own making.
            if joined != history.guest_key and history.game.moves:
                raise Refused("seat")
        elif statement.key != self._keys.public and "+" + statement.key not in self.trust:
            raise Refused("trust")
