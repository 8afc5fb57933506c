"""How a game ended."""

from game.compat import Frozen


class Outcome(Frozen):
    """The ``winner``, 0 or 1, and the ``reason``:

    =============== ==========================================================
    ``score``       the higher score
    ``tie``         equal scores, and the winner reached the last space first
    ``resignation`` the other player gave up
    ``time``        the other player's clock ran out
    =============== ==========================================================
    """

    winner: int
    reason: str

    def __init__(self, winner: int, reason: str) -> None:
        self._fill(winner=winner, reason=reason)

    @property
    def loser(self) -> int:
        return 1 - self.winner

    @property
    def played_out(self) -> bool:
        """Whether the scores are final."""
        return self.reason in ("score", "tie")

    def _key(self) -> object:
        return self.winner, self.reason

    def __repr__(self) -> str:
        return f"Outcome(winner={self.winner}, reason={self.reason!r})"
