"""A wish for a game: the one message of the lobby. Its author replaces it at each step towards a pairing."""

import json

from web.lobby.names import NAMES
from web.net.identity import KEY_BYTES, is_hex
from web.online.arranged import is_offer
from web.store.storage import read_object

VERSION = 1
MOST_TEXT = 500
MOST_RATING = 3000
WAITING, ASKING, ACCEPTING, CONFIRMED, GONE = "waiting", "asking", "accepting", "confirmed", "gone"
"""The steps. One player asks, the other accepts, and then both confirm."""
_STEPS_WITH_PARTNER = (ASKING, ACCEPTING, CONFIRMED)
_LAST_SERIAL = 1 << 20


class Wish:
    def __init__(self, offer: str, name: int, rating: int) -> None:
        self.offer, self.name = offer, name
        self.key = offer[: 2 * KEY_BYTES]
        self.rating = rating
        """Its author's own word, or 0 for none."""
        self.serial = 0
        """Counts the steps, so that an old one is known and an answer names its question."""
        self.step, self.partner = WAITING, ""
        self.answers = 0
        """The serial of the partner's step that this one answers."""

    @property
    def is_open(self) -> bool:
        return self.step in (WAITING, ASKING)

    def advance(self, step: str, partner: "Wish | None" = None) -> None:
        self.serial, self.step = self.serial + 1, step
        self.partner, self.answers = (partner.key, partner.serial) if partner else ("", 0)

    def text(self, now: int) -> str:
        """With the time in it, a renewal differs from what the relays have."""
        fields = {"lobby": VERSION, "offer": self.offer, "name": self.name, "rating": self.rating, "at": now}
        return json.dumps(dict(fields, serial=self.serial, step=self.step, partner=self.partner, answers=self.answers))


def read_wish(text: str) -> "Wish | None":
    """None for anything that a page would not have written."""
    fields = read_object(text) if len(text) <= MOST_TEXT else {}
    limits = {"lobby": VERSION, "name": NAMES - 1, "rating": MOST_RATING}
    for name in ("lobby", "name", "rating", "serial", "answers"):
        if type(fields.get(name)) is not int or not 0 <= fields[name] <= limits.get(name, _LAST_SERIAL):
            return None
    step, partner = fields.get("step"), fields.get("partner")
    is_sound = is_hex(partner, KEY_BYTES) if step in _STEPS_WITH_PARTNER else step in (WAITING, GONE) and partner == ""
    if not (is_sound and fields["lobby"] == VERSION and is_offer(fields.get("offer"))):
        return None
    wish = Wish(fields["offer"], fields["name"], fields["rating"])
    wish.serial, wish.step, wish.partner, wish.answers = fields["serial"], str(step), str(partner), fields["answers"]
    return wish
