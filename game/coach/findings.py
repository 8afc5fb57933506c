"""What the coach finds, as values that a worker can send and the page can keep. They need no search."""

from game.compat import Frozen
from game.rules.move import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Fields = dict[str, Any]

NOTABLE = 2.5
"""A smaller loss is within the search's error, so it is given no reason."""
MISTAKE, BLUNDER = 3.5, 8.0
_AS_GOOD, _AS_GOOD_EXACTLY = 1.5, 1


class Option:
    """A decision in its best place, the mover's final ``lead`` and ``chance`` after it, and the `line` expected."""

    def __init__(self, move: Move, lead: float, chance: float = 0.5, sequel: str = "") -> None:
        self.move = move
        self.lead = lead
        self.chance = chance
        self.sequel = sequel
        """The moves after it, in notation. Few lines are ever looked at, so they are read only on demand."""

    @property
    def line(self) -> list[Move]:
        return [self.move] + [Move.parse(text) for text in self.sequel.split()]

    def fields(self) -> "Fields":
        return {"move": str(self.move), "lead": self.lead, "chance": self.chance, "sequel": self.sequel}

    @staticmethod
    def from_fields(fields: "Fields") -> "Option":
        return Option(Move.parse(fields["move"]), float(fields["lead"]), float(fields["chance"]), str(fields["sequel"]))


class Reason(Frozen):
    """One ``kind`` of thing that makes a move worse than another, and about how many ``points`` it costs.

    Some kinds name a ``patch``, and some have a ``count``: docs/reference/coach.md lists them.
    """

    kind: str
    points: int
    patch: str
    count: int

    def __init__(self, kind: str, points: int, patch: str = "", count: int = 0) -> None:
        self._fill(kind=kind, points=points, patch=patch, count=count)

    def _key(self) -> object:
        return self.kind, self.points, self.patch, self.count

    def __repr__(self) -> str:
        return f"Reason{self._key()!r}"

    def fields(self) -> "Fields":
        return {"kind": self.kind, "points": self.points, "patch": self.patch, "count": self.count}

    @staticmethod
    def from_fields(fields: "Fields") -> "Reason":
        return Reason(str(fields["kind"]), int(fields["points"]), str(fields["patch"]), int(fields["count"]))


class Finding:
    """A position's ``options``, the best first, and what the move ``played`` there lost against the best.

    ``lead`` is the mover's, in points, and ``chance`` is player 0's. The ``loss`` is the sum of what the ``choice`` of
    patch and its ``placement`` lost, and ``swing`` is the chance of winning that it gave away. The ``reasons`` are
    facts of the best option's line and the played one's.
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
        played: "Option | None" = None,
        reasons: "list[Reason] | None" = None,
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
        self.played = played
        self.reasons = reasons or []

    @property
    def label(self) -> str:
        """``blunder``, ``mistake``, or nothing."""
        if self.loss >= BLUNDER:
            return "blunder"
        return "mistake" if self.loss >= MISTAKE else ""

    def fields(self) -> "Fields":
        return {
            "options": [option.fields() for option in self.options],
            "exact": self.exact,
            "chance": self.chance,
            "choice": self.choice,
            "placement": self.placement,
            "swing": self.swing,
            "rechecked": self.rechecked,
            "played": self.played.fields() if self.played else None,
            "reasons": [reason.fields() for reason in self.reasons],
        }

    @staticmethod
    def from_fields(fields: "Fields") -> "Finding":
        options = [Option.from_fields(option) for option in fields["options"]]
        chance, choice, placement, swing = [float(fields[key]) for key in ("chance", "choice", "placement", "swing")]
        played = Option.from_fields(fields["played"]) if fields["played"] else None
        reasons = [Reason.from_fields(reason) for reason in fields["reasons"]]
        exact, rechecked = bool(fields["exact"]), bool(fields["rechecked"])
        return Finding(options, exact, chance, choice, placement, swing, rechecked, played, reasons)


def is_as_good(answer: Finding, mistake: Finding) -> bool:
    """Whether a second try at a position is about as good as the best move, and clearly better than the first try."""
    return answer.loss <= min(_AS_GOOD_EXACTLY if answer.exact else _AS_GOOD, mistake.loss / 2)


class RoughGraph:
    """Player 0's ``leads`` and ``chances`` before each move of a game, at first sight."""

    def __init__(self, leads: list[float], chances: list[float]) -> None:
        self.leads = leads
        self.chances = chances

    def fields(self) -> "Fields":
        return {"leads": self.leads, "chances": self.chances}

    @staticmethod
    def from_fields(fields: "Fields") -> "RoughGraph":
        return RoughGraph([float(lead) for lead in fields["leads"]], [float(chance) for chance in fields["chances"]])


class Hint:
    """A good move, the name of a ``reason`` for it, and the ``count`` that goes with that.

    The ``rival`` is the other decision that is most tempting. It ends ``gap`` points worse, for the ``objections``.
    """

    def __init__(
        self,
        move: Move,
        reason: str,
        count: int,
        rival: "Move | None" = None,
        gap: float = 0.0,
        objections: "list[Reason] | None" = None,
    ) -> None:
        self.move = move
        self.reason = reason
        self.count = count
        self.rival = rival
        self.gap = gap
        self.objections = objections or []

    def fields(self) -> "Fields":
        return {
            "move": str(self.move),
            "reason": self.reason,
            "count": self.count,
            "rival": str(self.rival or ""),
            "gap": self.gap,
            "objections": [reason.fields() for reason in self.objections],
        }

    @staticmethod
    def from_fields(fields: "Fields") -> "Hint":
        rival = Move.parse(fields["rival"]) if fields["rival"] else None
        objections = [Reason.from_fields(reason) for reason in fields["objections"]]
        move, gap = Move.parse(fields["move"]), float(fields["gap"])
        return Hint(move, str(fields["reason"]), int(fields["count"]), rival, gap, objections)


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
