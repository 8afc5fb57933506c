"""What a member has signed: a name, an offer of a game, and results."""

from web.clubs.games import is_circle, is_result
from web.clubs.registers import Registers
from web.clubs.shapes import ascii_text, hex_of, is_clock, is_flag, is_id, is_key, is_name, is_stamp, number, row
from web.online.terms import SECRET_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.clubs.registers import Kinds

MOST_PROOF = 4000
MOST_LOSSES, _MOST_GAMES = 200, 10
_is_friendly = row(hex_of(SECRET_BYTES), row(is_key, is_key), row(is_name, is_name), is_circle, is_clock)
_KINDS: "Kinds" = {
    "name": ((), is_name),
    "here": ((), is_stamp),
    "wish": ((), row(number(1, 999_999), is_flag)),
    "report": ((is_id,), row(is_result, ascii_text(MOST_PROOF))),
    "offer": ((), row(is_id, is_key, is_clock)),
    "declined": ((is_id,), is_flag),
    "game": ((is_id,), _is_friendly),
    "lost": ((is_id,), is_id),
}


class Card(Registers):
    def __init__(self) -> None:
        super().__init__(_KINDS)

    def prune(self) -> None:
        # A device that is a round behind may report its last game again, and that must not push this round's out.
        self.keep_latest("report", 2)
        self.keep_latest("lost", MOST_LOSSES)
        self.keep_latest("game", _MOST_GAMES)
        self.keep_latest("declined", _MOST_GAMES)
