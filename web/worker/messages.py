"""The jobs that the page gives a worker. Each writes its own request, and reads its own answer."""

from game import Move, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol, TypeVar

    from game import Game
    from game.coach.findings import Defence, Finding, Hint, RoughGraph

    Fields = dict[str, Any]
    Answer_co = TypeVar("Answer_co", covariant=True)

    class Job(Protocol[Answer_co]):
        def request(self) -> Fields:
            """What `jobs.run` needs. ``ms`` is the most time that it may take."""

        def read(self, answer: Fields) -> Answer_co: ...


class MoveJob:
    def __init__(self, position: Position, level: int, seed: int, ms: int, dial: "int | None" = None) -> None:
        self.position, self.level, self.seed, self.ms, self.dial = position, level, seed, ms, dial

    def request(self) -> "Fields":
        fields = {"job": "move", "position": self.position.text(), "level": self.level, "seed": str(self.seed)}
        return dict(fields, dial=self.dial, ms=self.ms)

    def read(self, answer: "Fields") -> Move:
        return Move.parse(answer["move"])


class AdviseJob:
    MS, LIGHT_MS = 1400, 500
    """The lighter search is the one that a first hint waits for, so it is kept short."""

    def __init__(self, position: Position) -> None:
        self.position = position

    def request(self) -> "Fields":
        return {"job": "advise", "position": self.position.text(), "ms": self.MS}

    def read(self, answer: "Fields") -> "Hint":
        from game.coach.findings import Hint  # second download

        return Hint.from_fields(answer)


class JudgeJob:
    """A ``work`` of 0 is the review's own."""

    def __init__(self, position: Position, played: "Move | None", work: int = 0) -> None:
        self.position, self.played, self.work = position, played, work

    def request(self) -> "Fields":
        return {"job": "judge", "position": self.position.text(), "played": str(self.played or ""), "work": self.work}

    def read(self, answer: "Fields") -> "Finding":
        from game.coach.findings import Finding  # second download

        return Finding.from_fields(answer)


class RoughGraphJob:
    def __init__(self, game: "Game") -> None:
        self.game = game

    def request(self) -> "Fields":
        moves = [str(move) for move in self.game.moves]
        return {"job": "rough_graph", "position": self.game.positions[0].text(), "moves": moves}

    def read(self, answer: "Fields") -> "RoughGraph":
        from game.coach.findings import RoughGraph  # second download

        return RoughGraph.from_fields(answer)


class DefendJob:
    def __init__(self, position: Position) -> None:
        self.position = position

    def request(self) -> "Fields":
        return {"job": "defend", "position": self.position.text()}

    def read(self, answer: "Fields") -> "Defence":
        from game.coach.findings import Defence  # second download

        return Defence.from_fields(answer)
