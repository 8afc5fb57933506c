"""What the coach finds, as values that a worker can send and the page can keep. They need no search."""

from game.coach.verdicts import BLUNDER, MISPLACEMENT, MISTAKE, SECOND_LOOK, SECOND_LOOKS
from game.coach.verdicts import ms_a_move as ms_a_move
from game.move import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Fields = dict[str, Any]


class Option:
    """A decision in its best place, and the mover's final ``lead`` after it."""

    def __init__(self, move: Move, lead: float) -> None:
        self.move = move
        self.lead = lead

    def fields(self) -> "Fields":
        return {"move": str(self.move), "lead": self.lead}

    @staticmethod
    def from_fields(fields: "Fields") -> "Option":
        return Option(Move.parse(fields["move"]), float(fields["lead"]))


class Finding:
    """A position's ``options``, the best first, and what the move played there lost against the best.

    ``lead`` is the mover's, in points, and ``chance`` is player 0's. The ``loss`` is the sum of what the ``choice`` of
    patch and its ``placement`` lost, and ``swing`` is the chance of winning that it gave away.
    """

    def __init__(
        self,
        options: list[Option],
        exact: bool,
        chance: float,
        choice: float = 0.0,
        placement: float = 0.0,
        swing: float = 0.0,
        rechecked: bool = False,
    ) -> None:
        self.options = options
        self.best = options[0].move
        self.lead = options[0].lead
        self.exact = exact
        self.chance = chance
        self.choice = choice
        self.placement = placement
        self.loss = round(choice + placement, 1)
        self.swing = swing
        self.rechecked = rechecked

    @property
    def label(self) -> str:
        """``blunder``, ``mistake``, or nothing."""
        if self.loss >= BLUNDER:
            return "blunder"
        return "mistake" if self.loss >= MISTAKE or self.placement >= MISPLACEMENT else ""

    def fields(self) -> "Fields":
        return {
            "options": [option.fields() for option in self.options],
            "exact": self.exact,
            "chance": self.chance,
            "choice": self.choice,
            "placement": self.placement,
            "swing": self.swing,
            "rechecked": self.rechecked,
        }

    @staticmethod
    def from_fields(fields: "Fields") -> "Finding":
        options = [Option.from_fields(option) for option in fields["options"]]
        chance, choice, placement, swing = [float(fields[key]) for key in ("chance", "choice", "placement", "swing")]
        return Finding(options, bool(fields["exact"]), chance, choice, placement, swing, bool(fields["rechecked"]))


class Hint:
    """A good move, the name of a ``reason`` for it, and the ``count`` that goes with that."""

    def __init__(self, move: Move, reason: str, count: int) -> None:
        self.move = move
        self.reason = reason
        self.count = count

    def fields(self) -> "Fields":
        return {"move": str(self.move), "reason": self.reason, "count": self.count}

    @staticmethod
    def from_fields(fields: "Fields") -> "Hint":
        return Hint(Move.parse(fields["move"]), str(fields["reason"]), int(fields["count"]))


class Defence:
    """The mover's best move in an endgame, and the ``winner`` with best play."""

    def __init__(self, move: Move, winner: int) -> None:
        self.move = move
        self.winner = winner

    def fields(self) -> "Fields":
        return {"move": str(self.move), "winner": self.winner}

    @staticmethod
    def from_fields(fields: "Fields") -> "Defence":
        return Defence(Move.parse(fields["move"]), int(fields["winner"]))


def more_ms(ms: int, findings: list[Finding]) -> int:
    """The time for a second look at the next move, after the findings so far."""
    return int(SECOND_LOOK * ms) if sum([found.rechecked for found in findings]) < SECOND_LOOKS else 0


def turning_points(findings: list[Finding]) -> list[int]:
    """The indexes, in order, of the three moves that gave away the most chance of winning."""
    ranked = sorted([(int(100 * found.swing), found.loss, index) for index, found in enumerate(findings) if found.loss])
    return sorted([index for _, _, index in ranked[-3:]])


def tally(findings: list[Finding]) -> tuple[int, int, int]:
    """How many of these moves are mistakes, and the whole points that those lost by choice and by placement."""
    slips = [found for found in findings if found.label]
    return len(slips), round(sum([slip.choice for slip in slips])), round(sum([slip.placement for slip in slips]))
