"""What a device knows of one online game, and the merge that brings every device to the same log.

Logs are ranked in one total order, and a device keeps the best that it has met. The first term of that order is how
much of a log both seats have signed. A seat signs whatever it takes in, so nothing that has reached it can be displaced
by the other seat alone. A device's rank only rises, and a log grows only when a player acts: so once they stop, and
each device has heard the others' latest message, all hold the same log, whatever was lost or reordered on the way.
"""

from web.online.history import CALL_OFF, CLAIM, JOIN, MOVE, RESIGN, TAKE_BACK, History, shared_length
from web.online.messages import (
    ASKED,
    DECLINED,
    FORKED,
    MOST_ENTRIES,
    NO_MARKS,
    Message,
    Refused,
    Statement,
    read_log,
    read_marks,
)
from web.online.terms import GUEST, SEATS, WATCHER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.online.tickets import Ticket

_DECISIVE = (RESIGN, CLAIM, CALL_OFF)
"""These stand against a move that they cross."""


def _signed(log: list[str], role: int, statements: list[Statement]) -> int:
    """How much of the log this role has put its name to."""
    return max([0] + [shared_length(log, one.log) for one in statements if one.role == role])


def _rank(log: list[str], statements: list[Statement]) -> "tuple[int, bool, int, list[str]]":
    agreed = min([_signed(log, role, statements) for role in SEATS])
    return agreed, bool(log) and log[-1][:1] in _DECISIVE, len(log), log


class Match:
    def __init__(self, ticket: "Ticket") -> None:
        self.ticket = ticket
        self.history = History(ticket)
        self.marks: list[tuple[int, ...]] = [NO_MARKS, NO_MARKS]
        self.proofs: dict[int, Statement] = {}
        """For each seat but this device's, the statement that covers most of the log."""

    @property
    def log(self) -> list[str]:
        return self.history.log

    def statement(self) -> Statement:
        """This seat's, not yet signed."""
        return Statement(self.ticket.role, self.log, self.marks[self.ticket.role])

    def signed_by(self, role: int) -> int:
        return _signed(self.log, role, self._statements())

    def is_asking(self, role: int) -> bool:
        """Whether this role waits for an answer about a take-back. Any new entry ends the question."""
        # A mark may be left from a line that was given up, so the other seat's must be signed along with this log.
        standing = [one.marks[ASKED] for one in self._statements() if one.role == role and one.log == self.log]
        asked = len(self.log) in standing and len(self.log) != self.marks[1 - role][DECLINED]
        return asked and self.history.moves_after_take_back(role) is not None

    def add(self, entry: str) -> None:
        """This seat acts. Raises ValueError if it may not."""
        longer = self.history.after([entry])
        _check_authors(longer, len(self.log), self.ticket.role, self._statements())
        self.history = longer

    def mark(self, which: int, value: int) -> None:
        raised = list(NO_MARKS)
        raised[which] = value
        self._raise_marks(self.ticket.role, tuple(raised))

    def take(self, message: Message) -> None:
        """Merges a message whose signatures are good. Raises `Refused`, and then changes nothing."""
        own = message.own
        self._merge(own.log, [own, message.quote] if message.quote else [own], own.role)

    @property
    def step(self) -> int:
        """Of two saves of one game, the one with the greater step is worth more."""
        return _rank(self.log, self._statements())[0] * MOST_ENTRIES + len(self.log)

    def as_json(self) -> "dict[str, object]":
        role = self.ticket.role
        proofs = [self.proofs[seat].as_json(self.log) if seat in self.proofs else None for seat in SEATS]
        marks = list(NO_MARKS if role == WATCHER else self.marks[role])
        return {"log": " ".join(self.log), "marks": marks, "proofs": proofs, "step": self.step}

    def take_stored(self, stored: "dict[str, Any]") -> None:
        """Merges what this role wrote: here, in another tab, or into a backup. Raises `Refused`."""
        role, log, proofs = self.ticket.role, read_log(stored.get("log")), stored.get("proofs")
        protocol = self.ticket.terms.protocol
        if not isinstance(proofs, list) or len(proofs) != len(SEATS):
            raise Refused("form")
        heard = [Statement.from_json(proofs[seat], seat, log, protocol) for seat in SEATS if proofs[seat] is not None]
        self._merge(log, heard + ([] if role == WATCHER else [Statement(role, log, read_marks(stored.get("marks")))]))

    def _statements(self) -> list[Statement]:
        return list(self.proofs.values()) + ([] if self.ticket.role == WATCHER else [self.statement()])

    def _merge(self, log: list[str], heard: list[Statement], sender: "int | None" = None) -> None:
        known, shared = self._statements() + heard, shared_length(log, self.log)
        forked = [one[shared][:1] for one in (log, self.log) if shared < len(one)] == [MOVE, MOVE]
        if log != self.log and _rank(log, known) > _rank(self.log, known):
            base = self.history if shared == len(self.log) else History(self.ticket)
            try:
                better = base.after(log[len(base.log) :])
            except ValueError:
                raise Refused("legality") from None
            if sender is not None:
                _check_authors(better, shared, sender, known)
            self.history = better
        for one in heard:
            if not self._is_another_guests(one):
                self._raise_marks(one.role, one.marks)
        if forked and self.ticket.role != WATCHER:
            self.mark(FORKED, shared + 1)
        for role in SEATS:
            theirs = [one for one in known if one.role == role != self.ticket.role]
            if theirs:
                self.proofs[role] = max(theirs, key=self._worth_as_proof)

    def _is_another_guests(self, one: Statement) -> bool:
        """Whether it is from somebody else who opened the invitation."""
        return one.role == GUEST and one.log[:1] != self.log[:1] and bool(self.log) and self.log[0][0] == JOIN

    def _worth_as_proof(self, one: Statement) -> "tuple[int, bool, tuple[int, ...], str]":
        shared = shared_length(one.log, self.log)
        return shared, one.marks[ASKED] == shared, one.marks, one.signature

    def _raise_marks(self, role: int, marks: "tuple[int, ...]") -> None:
        self.marks[role] = tuple([max(old, new) for old, new in zip(self.marks[role], marks)])


def _check_authors(history: History, start: int, sender: int, known: list[Statement]) -> None:
    """From ``start`` on, the other seat must have signed its own entries, and have asked for its take-backs."""
    log, other = history.log, 1 - sender
    signed = _signed(log, other, known)
    asked = signed in [one.marks[ASKED] for one in known if one.role == other and shared_length(one.log, log) == signed]
    for at in range(max(start, signed), len(log)):
        if history.authors[at] != sender or (log[at][0] == TAKE_BACK and not (asked and at == signed)):
            raise Refused("seat")
