"""The clubs that this person belongs to, as they are stored."""

import json

from game import PatchworkError
from web.clubs.links import ClubLink
from web.net.identity import is_hex
from web.online.terms import SECRET_BYTES
from web.store import collections
from web.store.storage import read_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.store.store import Store

MOST_CLUBS = 10
_MOST_CACHED = 150_000
"""Characters for one club, so that its members cannot crowd out the saved games."""


class Membership:
    def __init__(self, link: ClubLink, seat: str = "") -> None:
        self.link = link
        self.seat = seat
        """The secret behind this member's key in the club. A screen has none."""
        self.card = self.board = ""
        """As messages. Only an organiser keeps the board here, where backups find it."""
        self.forwards: list[list[str]] = []
        """For each former link whose members have yet to be told of the next: its organisers' secret, and the news."""


class Memberships:
    def __init__(self, store: "Store") -> None:
        self._store, self._entries = store, store.collection(collections.CLUBS)

    def all(self) -> list[Membership]:
        found = [self.find(club_id) for club_id in self._entries.all()]
        return sorted([one for one in found if one], key=lambda one: (one.link.name, one.link.id))

    def find(self, club_id: str) -> "Membership | None":
        entry = self._entries.get(club_id)
        if not (isinstance(entry, dict) and isinstance(entry.get("link"), str)):
            return None
        try:
            link = ClubLink.parse(entry["link"])
        except PatchworkError:
            return None
        if link.id != club_id or link.door or not is_hex(entry.get("seat"), SECRET_BYTES):
            return None
        found = Membership(link, entry["seat"])
        found.card, found.board = [
            entry[name] if isinstance(entry.get(name), str) else "" for name in ("card", "board")
        ]
        forwards = entry.get("forwards")
        found.forwards = [one for one in forwards if _is_forward(one)] if isinstance(forwards, list) else []
        return found

    def entry(self, club_id: str) -> object:
        """It differs once anything has written the membership."""
        return self._entries.all().get(club_id)

    def is_unsaved(self, club_id: str) -> bool:
        return club_id in self._entries.unsaved

    def put(self, one: Membership) -> None:
        entry = {"link": one.link.fragment(), "seat": one.seat, "card": one.card, "board": one.board}
        self._entries.put(one.link.id, dict(entry, forwards=one.forwards[:]))

    def delete(self, club_id: str) -> None:
        self._entries.delete(club_id)
        self._store.set_mark("club." + club_id, "")

    def cache(self, club_id: str) -> "dict[str, Any]":
        """What this device last heard from the others, so that the club opens offline."""
        return read_object(self._store.mark("club." + club_id))

    def set_cache(self, club_id: str, fields: "dict[str, object]") -> None:
        texts = [json.dumps(fields), json.dumps(dict(fields, cards={})), ""]
        self._store.set_mark("club." + club_id, next(text for text in texts if len(text) <= _MOST_CACHED))


def _is_forward(value: object) -> bool:
    if not (isinstance(value, list) and len(value) == 2 and is_hex(value[0], SECRET_BYTES)):
        return False
    return isinstance(value[1], str) and 0 < len(value[1]) <= 32_000 and max(value[1]) < "\x80"
