"""A game between two members, and how it ended."""

from game.rules.clock import TimeControl
from web.clubs.shapes import number, one_of, row
from web.online.arranged import read_result, table_ticket
from web.online.terms import SEED_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game import Game
    from web.online.arranged import SeatSecret
    from web.online.tickets import Ticket
    from web.platform.sockets import Network

SCORE, RESIGNATION, TIME, FORFEIT = "score", "resignation", "time", "forfeit"
NOBODY = -1
LOWEST_SCORE, HIGHEST_SCORE = -162, 300
"""The first is an empty quilt and no buttons."""
_is_score = number(LOWEST_SCORE, HIGHEST_SCORE)
_has_form = row(number(NOBODY, 1), one_of(SCORE, RESIGNATION, TIME, FORFEIT), _is_score, _is_score)
is_circle = number(0, (1 << 8 * SEED_BYTES) - 1)


def is_result(value: "Any") -> bool:
    if not _has_form(value):
        return False
    winner, how, *scores = value
    if how == SCORE:
        return bool(winner != NOBODY and scores[winner] >= scores[1 - winner])
    return bool(scores == [0, 0] and (winner != NOBODY or how == FORFEIT))


class Result:
    def __init__(self, winner: int, how: str, first_score: int = 0, second_score: int = 0) -> None:
        self.winner = winner
        """The seat, 0 for whoever moved first. It is `NOBODY` if neither turned up."""
        self.how, self.scores = how, (first_score, second_score)

    @staticmethod
    def of(game: "Game") -> "Result | None":
        outcome = game.outcome
        if not outcome:
            return None
        if game.resigned is not None or game.out_of_time is not None:
            return Result(outcome.winner, TIME if game.resigned is None else RESIGNATION)
        return Result(outcome.winner, SCORE, *game.position.scores)

    @property
    def margin(self) -> int:
        return max(self.scores) - min(self.scores)

    def as_json(self) -> "list[object]":
        return [self.winner, self.how, self.scores[0], self.scores[1]]


class ClubGame:
    """All that its players and watchers need to meet. The first of ``keys`` and of ``names`` moves first."""

    def __init__(
        self, game_id: str, secret: str, keys: tuple[str, str], names: tuple[str, str], circle: int, clock: str
    ) -> None:
        self.id, self.secret, self.keys, self.names = game_id, secret, keys, names
        self.circle, self.clock = circle, clock
        self.date = ""

    def game_id(self, network: "Network") -> str:
        """The Id of its record, by which the store knows it."""
        return self.ticket(network).game_id

    def ticket(self, network: "Network", seat: "SeatSecret | None" = None) -> "Ticket":
        """A watcher's, unless the seat is one of the two."""
        control = TimeControl.parse(self.clock) if self.clock else None
        mine = seat if seat and seat.key in self.keys else None
        return table_ticket(network, self.secret, self.keys, self.names, self.circle, control, mine, date=self.date)

    def proved_result(self, network: "Network", proofs: list[str]) -> "tuple[Result, bool] | None":
        """What the signed games show, and whether that holds against the loser's word. A claim on time does not."""
        found = read_result(network, self.ticket(network), proofs)
        result = Result.of(found[0]) if found else None
        return (result, result.how != TIME or 1 - result.winner in found[1]) if found and result else None
