"""Reading and writing what two devices tell each other. Whatever arrives is untrusted."""

import json

from web.online.channels import NOT_JSON
from web.online.history import shared_length
from web.online.tickets import is_hex

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.online.keys import Keys

VERSION = 1
MOST_CHARACTERS = 8000
MOST_ENTRIES = 400
MOST_NUMBER = 1_000_000_000
_SIGNATURE_BYTES = 64

ASKED, DECLINED, AGAIN, SAW, SAID, FORKED = range(6)
"""A seat's marks. Each only grows, so those of two devices merge by taking the greater.

ASKED and DECLINED hold the log's length when a take-back was asked for or declined, and SAW its length when last shown.
AGAIN is 1 once the seat wants a rematch. SAID is a count of phrases times `PHRASE_SLOTS`, plus the latest one's number.
FORKED is the number, from 1, of the last entry where two devices of one seat were found to have moved differently.
"""
NO_MARKS = (0, 0, 0, 0, 0, 0)
PHRASE_SLOTS = 16


class Refused(ValueError):
    """Its one argument is the check that failed: size, signature, version, form, seat or legality."""


class Statement:
    """What one seat has signed: the whole log as it knew it, and its marks."""

    def __init__(self, role: int, log: list[str], marks: "tuple[int, ...]", signature: str = "") -> None:
        self.role, self.log, self.marks, self.signature = role, log, marks, signature

    def signed_text(self, tag: str) -> str:
        marks = " ".join([str(mark) for mark in self.marks])
        return f"patchwork {VERSION}|{tag}|{self.role}|{' '.join(self.log)}|{marks}"

    def as_json(self, beside: list[str]) -> "dict[str, object]":
        """Leaves out the entries that it has in common with the log ``beside`` it."""
        shared = shared_length(self.log, beside)
        return {"shared": shared, "log": " ".join(self.log[shared:]), "marks": list(self.marks), "sig": self.signature}

    @staticmethod
    def from_json(value: "Any", role: int, beside: list[str]) -> "Statement":
        if not (isinstance(value, dict) and is_hex(value.get("sig"), _SIGNATURE_BYTES)):
            raise Refused("form")
        log = beside[: read_number(value.get("shared"), len(beside))] + read_log(value.get("log"))
        return Statement(role, log, read_marks(value.get("marks")), value["sig"])


class Message:
    def __init__(self, own: Statement, quote: "Statement | None", here: "bool | None", hello: bool, used: int) -> None:
        self.own = own
        self.quote = quote
        """The other seat's latest statement, which proves that its entries in the log are really its own."""
        self.here = here
        """True while a person has the game before them, and false as they leave. Any other tab says None."""
        self.hello = hello
        """The sender does not know that the other seat is there, and would like an answer."""
        self.used = used
        """How many milliseconds the sender has spent on this turn, if it is to move."""

    def text(self) -> str:
        quote = self.quote.as_json(self.own.log) if self.quote else None
        own = self.own.as_json([])
        return write_fields({"own": own, "quote": quote, "here": self.here, "hello": self.hello, "used": self.used})


def write_fields(fields: "dict[str, object]") -> str:
    return json.dumps(dict(fields, v=VERSION))


def read_number(value: object, most: int = MOST_NUMBER) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise Refused("form")
    return value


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


def read_fields(text: str) -> "dict[str, Any]":
    """The fields of a message of this version, of whatever kind."""
    if len(text) > MOST_CHARACTERS:
        raise Refused("size")
    try:
        fields = json.loads(text)
    except NOT_JSON:
        raise Refused("form") from None
    version = read_number(fields.get("v") if isinstance(fields, dict) else None)
    if version != VERSION:
        raise Refused("version" if version > VERSION else "form")
    return dict(fields)


def read_message(text: str, role: int, keys: "Keys") -> Message:
    """``role`` signed the event that held it. Raises `Refused`."""
    fields = read_fields(text)
    own = Statement.from_json(fields.get("own"), role, [])
    quote = None if fields.get("quote") is None else Statement.from_json(fields["quote"], 1 - role, own.log)
    here, hello = fields["here"] if isinstance(fields.get("here"), bool) else None, fields.get("hello") is True
    message = Message(own, quote, here, hello, read_number(fields.get("used")))
    for one in (own, quote) if quote else (own,):
        if not keys.is_signed(one.role, one.signed_text(keys.channel.tag), one.signature):
            raise Refused("seat")
    return message
