"""What a move causes."""

from game.compat import Frozen


class Event(Frozen):
    """One thing that happened to ``player``. A move's events come in this order:

    ============== ================================================================
    ``paid``       ``amount`` buttons for a patch
    ``sewed``      a patch or leather of ``amount`` squares
    ``bonus``      ``amount`` points for the first 7x7
    ``advanced``   ``amount`` spaces, to ``space``
    ``earned``     ``amount`` buttons for passing
    ``income``     ``amount`` buttons, perhaps none, for reaching ``space``
    ``leather``    took the leather on ``space``, and must sew it next
    ``discarded``  took the leather on ``space``, and has no room for it
    ``won``        the game is over, by ``amount`` points
    ============== ================================================================
    """

    kind: str
    player: int
    amount: int
    space: "int | None"

    def __init__(self, kind: str, player: int, amount: int = 0, space: "int | None" = None) -> None:
        self._fill(kind=kind, player=player, amount=amount, space=space)

    def _key(self) -> object:
        return self.kind, self.player, self.amount, self.space

    def __repr__(self) -> str:
        return f"Event{self._key()!r}"
