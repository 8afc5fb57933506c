"""Reading and writing what two devices tell each other. Whatever arrives is untrusted."""

import json

from web.net.channel import NOT_JSON
from web.net.identity import KEY_BYTES, is_hex
from web.online.history import shared_length

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.online.keys import Keys

MOST_CHARACTERS = 12_000
MOST_ENTRIES = 400
MOST_NUMBER = 1_000_000_000
MOST_ANSWERS = 12
_SIGNATURE_BYTES = 64
_MOST_CARD = 1000

ASKED, DECLINED, AGAIN, SAW, SAID, FORKED = range(6)
"""A seat's marks. Each only grows, so those of two devices merge by taking the greater.

ASKED and DECLINED hold the log's length when a take-back was asked for or declined, and SAW its length when last shown.
AGAIN is 1 once the seat wants a rematch. SAID is a count of phrases times `PHRASE_SLOTS`, plus the latest one's number.
FORKED is the number, from 1, of the last entry where two devices of one seat were found to have moved differently.
"""
NO_MARKS = (0, 0, 0, 0, 0, 0)
PHRASE_SLOTS = 16


class Refused(ValueError):
    """Its one argument is the check that failed: size, version, form, seat, trust or legality."""


class Statement:
    """What one seat has signed: the whole log as it knew it, and its marks."""

    def __init__(self, role: int, log: list[str], marks: "tuple[int, ...]", signature: str = "") -> None:
        self.role, self.log, self.marks, self.signature = role, log, marks, signature
        self.key = ""
        """The key that signed it. Protocol 1 leaves it out, since there each seat has only one."""
        self.answers: list[str] = []
        """In protocol 2, the host's answers to those who asked for the guest's seat: + or -, and the key."""

    def signed_text(self, tag: str) -> str:
        words = f"{tag}|{self.role}|{' '.join(self.log)}|{' '.join([str(mark) for mark in self.marks])}"
        return f"patchwork 2|{words}|{' '.join(self.answers)}" if self.key else f"patchwork 1|{words}"

    def as_json(self, beside: list[str]) -> "dict[str, object]":
        """Leaves out the entries that it has in common with the log ``beside`` it."""
        shared = shared_length(self.log, beside)
        fields = {"shared": shared, "log": " ".join(self.log[shared:]), "marks": list(self.marks)}
        if self.key:
            fields.update({"key": self.key, "answers": self.answers})
        return dict(fields, sig=self.signature)

    @staticmethod
    def from_json(value: "Any", role: int, beside: list[str], protocol: int) -> "Statement":
        if not (isinstance(value, dict) and is_hex(value.get("sig"), _SIGNATURE_BYTES)):
            raise Refused("form")
        log = beside[: read_number(value.get("shared"), len(beside))] + read_log(value.get("log"))
        statement = Statement(role, log, read_marks(value.get("marks")), value["sig"])
        if protocol > 1:
            statement.key, statement.answers = read_key(value.get("key")), read_answers(value.get("answers"))
        return statement


class Message:
    def __init__(
        self,
        own: Statement,
        quote: "Statement | None",
        here: "bool | None" = None,
        hello: bool = False,
        used: int = 0,
        card: str = "",
    ) -> None:
        self.own = own
        self.quote = quote
        """The other seat's latest statement, which proves that its entries in the log are really its own."""
        self.here = here
        """True while a person has the game before them, and false as they leave. Any other tab says None."""
        self.hello = hello
        """The sender does not know that the other seat is there, and would like an answer."""
        self.used = used
        """Milliseconds of this turn. In protocol 2 the seat that waits gives them too, once it has been told."""
        self.card = card
        """The sender's lasting key, encrypted for the other seat, or ""."""

    @property
    def statements(self) -> list[Statement]:
        return [self.own, self.quote] if self.quote else [self.own]

    def text(self) -> str:
        quote = self.quote.as_json(self.own.log) if self.quote else None
        fields = {"own": self.own.as_json([]), "quote": quote, "here": self.here, "hello": self.hello}
        return write_fields(2 if self.own.key else 1, dict(fields, used=self.used, card=self.card))


def write_fields(protocol: int, fields: "dict[str, object]") -> str:
    return json.dumps(dict(fields, v=protocol))


def read_number(value: object, most: int = MOST_NUMBER) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise Refused("form")
    return value


def read_key(value: object) -> str:
    if not is_hex(value, KEY_BYTES):
        raise Refused("form")
    return str(value)


def read_answers(value: object) -> list[str]:
    if not isinstance(value, list) or len(value) > MOST_ANSWERS:
        raise Refused("form")
    if not all([isinstance(answer, str) and answer[:1] in ("+", "-") for answer in value]):
        raise Refused("form")
    return [answer[0] + read_key(answer[1:]) for answer in value]


def read_marks(value: object) -> "tuple[int, ...]":
    if not isinstance(value, list) or len(value) != len(NO_MARKS):
        raise Refused("form")
    return tuple([read_number(mark) for mark in value])


def read_log(value: object) -> list[str]:
    if not isinstance(value, str) or (value and not (min(value) >= " " and max(value) <= "z")):
        raise Refused("form")
    if len(value) > MOST_CHARACTERS or value.count(" ") >= MOST_ENTRIES:
        raise Refused("size")
    return value.split(" ") if value else []


def read_fields(text: str, protocol: int) -> "dict[str, Any]":
    """The fields of a message of that protocol, of whatever kind."""
    if len(text) > MOST_CHARACTERS:
        raise Refused("size")
    try:
        fields = json.loads(text)
    except NOT_JSON:
        raise Refused("form") from None
    version = read_number(fields.get("v") if isinstance(fields, dict) else None)
    if version != protocol:
        raise Refused("version" if version > protocol else "form")
    return dict(fields)


def read_message(fields: "dict[str, Any]", role: int) -> Message:
    """``fields`` are from `read_fields`, and ``role`` signed the event that held them. Raises `Refused`."""
    own = Statement.from_json(fields.get("own"), role, [], fields["v"])
    quoted, here, card = fields.get("quote"), fields.get("here"), fields.get("card")
    return Message(
        own,
        None if quoted is None else Statement.from_json(quoted, 1 - role, own.log, fields["v"]),
        here if isinstance(here, bool) else None,
        fields.get("hello") is True,
        read_number(fields.get("used")),
        card if isinstance(card, str) and len(card) <= _MOST_CARD else "",
    )


def check_signatures(message: Message, keys: "Keys") -> None:
    """In protocol 2, `SeatKeys` must still say whether each key may sign for its seat."""
    for one in message.statements:
        if not keys.is_signed(one.key or keys.authors[one.role], one.signed_text(keys.tag), one.signature):
            raise Refused("seat")
