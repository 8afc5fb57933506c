"""The clubs that this person belongs to, as they are stored.

A club has several entries, so that each is small enough for linked devices to carry.
"""

import json

from game import PatchworkError
from web.clubs.links import ClubLink
from web.net.channel import MOST_TEXT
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
_BOARD, _FORWARD = "board", "forward"


class Membership:
    def __init__(self, link: ClubLink, seat: str = "") -> None:
        self.link = link
        self.seat = seat
        """The secret behind this member's key in the club. A screen has none."""
        self.card: object = {}
        """Its registers, not yet checked."""
        self.board: dict[str, object] = {}
        """The same for each part. Only an organiser keeps the board here, where backups find it."""
        self.forwards: dict[str, str] = {}
        """For each former organisers' secret, the news of the next link, until a relay has taken it."""


class Memberships:
    def __init__(self, store: "Store") -> None:
        self._store, self._entries = store, store.collection(collections.CLUBS)

    def all(self) -> list[Membership]:
        found = [self.find(key) for key in self._entries.all() if "." not in key]
        return sorted([one for one in found if one], key=lambda one: (one.link.name, one.link.id))

    def find(self, club_id: str) -> "Membership | None":
        entries = self.entries(club_id)
        entry = entries.get(club_id)
        if not (isinstance(entry, dict) and isinstance(entry.get("link"), str)):
            return None
        try:
            link = ClubLink.parse(entry["link"])
        except PatchworkError:
            return None
        if link.id != club_id or link.pass_key or not is_hex(entry.get("seat"), SECRET_BYTES):
            return None
        found = Membership(link, entry["seat"])
        found.card = entry.get("card")
        for key, value in entries.items():
            kind, _, name = key[len(club_id) + 1 :].partition(".")
            if kind == _BOARD:
                found.board[name] = value
            elif kind == _FORWARD and is_hex(name, SECRET_BYTES) and _is_message(value):
                found.forwards[name] = value
        return found

    def entries(self, club_id: str) -> "dict[str, Any]":
        """They differ once anything has written the membership."""
        return {key: value for key, value in self._entries.all().items() if key.partition(".")[0] == club_id}

    def is_unsaved(self, club_id: str) -> bool:
        return any([key.startswith(club_id) for key in self._entries.unsaved])

    def put(self, one: Membership) -> None:
        club_id = one.link.id
        wanted: dict[str, object] = {club_id: {"link": one.link.fragment(), "seat": one.seat, "card": one.card}}
        wanted.update({f"{club_id}.{_BOARD}.{part}": items for part, items in one.board.items()})
        wanted.update({f"{club_id}.{_FORWARD}.{former}": news for former, news in one.forwards.items()})
        self._replace(club_id, wanted)

    def delete(self, club_id: str) -> None:
        self._replace(club_id, {})
        self._store.set_mark("club." + club_id, "")

    def cache(self, club_id: str) -> "dict[str, Any]":
        """What this device last heard from the others, so that the club opens offline."""
        return read_object(self._store.mark("club." + club_id))

    def set_cache(self, club_id: str, fields: "dict[str, object]") -> None:
        text = json.dumps(fields)
        text = text if len(text) <= _MOST_CACHED else json.dumps(dict(fields, cards={}))
        self._store.set_mark("club." + club_id, text if len(text) <= _MOST_CACHED else "")

    def _replace(self, club_id: str, wanted: "dict[str, object]") -> None:
        known = self.entries(club_id)
        for key in sorted(set(known) | set(wanted)):
            if known.get(key) != wanted.get(key):
                self._entries.put(key, wanted.get(key))


def _is_message(value: object) -> bool:
    return isinstance(value, str) and 0 < len(value) <= MOST_TEXT and max(value) < "\x80"
