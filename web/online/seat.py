"""The seat of the other player of an online game. A watcher's game has two."""

from web.online.terms import WATCHER
from web.play.play import Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.online.session import Session


class OnlineSeat(Seat):
    keeps_going = True

    def __init__(self, session: "Session", player: int, closed: "Callable[[Session], object]") -> None:
        super().__init__(session.play, player)
        self._session, self._closed = session, closed
        self.allows_help = session.ticket.terms.allows_hints(session.role)

    def allows_moves(self) -> bool:
        return self._session.may_act

    def allows_running_out(self) -> bool:
        """Not before the relays have said whether another of this player's devices has moved."""
        return self._session.room.caught_up or self._session.is_cut_off

    def status(self) -> str:
        return "status.turn" if self._session.role == WATCHER else "status.waiting"

    def settled(self) -> int:
        return len(self.play.game.moves)

    def take_note(self) -> None:
        self._session.take_note()

    def reread(self) -> None:
        self._session.reread()

    def close(self) -> None:
        self._closed(self._session)
