"""What the organisers have signed: who runs the club, who was removed, and the tournament."""

from game.tournament.tables import MOST_PLAYERS, ROUND_ROBIN, SWISS
from web.clubs.games import is_circle, is_result
from web.clubs.registers import Registers
from web.clubs.shapes import (
    ascii_text,
    hex_of,
    is_clock,
    is_flag,
    is_id,
    is_key,
    is_name,
    is_numeral,
    is_stamp,
    list_of,
    number,
    one_of,
    row,
)
from web.online.terms import SECRET_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.clubs.registers import Items, Kinds

MOST_MEMBERS, MOST_ORGANISERS, MOST_ROUNDS = 64, 8, 64
_MOST_REMOVED, PAST_TOURNAMENTS = 64, 12
_OF_A_ROUND = ("round", "result", "restart")
_OF_A_TOURNAMENT = ("tournament", "player", "over") + _OF_A_ROUND
_is_sealed = ascii_text(700)
_is_count = number(0, MOST_ROUNDS)


def _is_date(value: object) -> bool:
    parts = value.split("-") if isinstance(value, str) else []
    if [len(part) for part in parts] != [4, 2, 2] or "".join(parts).strip("0123456789"):
        return False
    return int(parts[0]) > 0 and 1 <= int(parts[1]) <= 12 and 1 <= int(parts[2]) <= 31


def _is_pairing(value: "Any") -> bool:
    """Tables of two, and byes of one."""
    if not (list_of(list_of(is_key, 2), MOST_PLAYERS)(value) and value and all(value)):
        return False
    seated = [key for table in value for key in table]
    return len(seated) == len(set(seated)) <= MOST_PLAYERS


_KINDS: "Kinds" = {
    "organiser": ((is_key,), _is_sealed),
    "removed": ((is_key,), is_flag),
    "moved": ((is_id,), _is_sealed),
    "tournament": ((is_numeral,), row(one_of(SWISS, ROUND_ROBIN), number(1, MOST_ROUNDS), is_clock)),
    "player": ((is_numeral, is_key), row(is_name, number(0, 999), is_flag, is_flag, is_stamp)),
    "round": ((is_numeral, is_numeral), row(hex_of(SECRET_BYTES), is_circle, _is_date, _is_pairing)),
    "result": ((is_numeral, is_numeral, is_id), row(is_result, is_flag)),
    "restart": ((is_numeral, is_numeral, is_id), number(1, 999)),
    "over": ((is_numeral,), is_flag),
    "past": ((is_numeral,), list_of(row(is_id, _is_count, _is_count), MOST_MEMBERS)),
}


class ClubBoard(Registers):
    def __init__(self) -> None:
        super().__init__(_KINDS)

    @property
    def tournament_number(self) -> int:
        """Of the latest, or 0."""
        return max([0] + [int(numeral) for numeral in self.under("tournament.")])

    def prune(self) -> None:
        current = self.tournament_number
        for name in list(self.items):
            kind, argument = name.split(".")[:2]
            oldest = current if kind in _OF_A_TOURNAMENT else current - PAST_TOURNAMENTS if kind == "past" else 0
            if oldest and int(argument) < oldest:
                del self.items[name]
        self.keep_latest("removed", _MOST_REMOVED)

    def parts(self) -> "dict[str, Items]":
        """Each fits a message, and a change rewrites only its own."""
        parts: dict[str, Items] = {}
        for name, item in self.items.items():
            parts.setdefault(_part_of(name), {})[name] = item
        return parts


def _part_of(name: str) -> str:
    kind, *arguments = name.split(".")
    if kind in _OF_A_ROUND:
        return "r" + arguments[1]
    if kind == "past":
        return f"p{int(arguments[0]) % PAST_TOURNAMENTS}"
    return "t" if kind in _OF_A_TOURNAMENT else "c"
