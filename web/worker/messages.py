"""The jobs that the page gives a worker. Each writes its own request, and reads its own answer."""

from game import Move, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol, TypeVar

    from game.coach.findings import Defence, Finding, Hint

    Fields = dict[str, Any]
    Answer_co = TypeVar("Answer_co", covariant=True)

    class Job(Protocol[Answer_co]):
        def request(self) -> Fields:
            """Its ``job`` names a function of jobs.py, and the rest are that function's arguments."""

        def read(self, answer: Fields) -> Answer_co: ...


class MoveJob:
    def __init__(self, position: Position, level: int, seed: int, ms: int) -> None:
        self.position, self.level, self.seed, self.ms = position, level, seed, ms

    def request(self) -> "Fields":
        return {"job": "move", "position": self.position.text(), "level": self.level, "seed": self.seed, "ms": self.ms}

    def read(self, answer: "Fields") -> Move:
        return Move.parse(answer["move"])


class AdviseJob:
    def __init__(self, position: Position, ms: int) -> None:
        self.position, self.ms = position, ms

    def request(self) -> "Fields":
        return {"job": "advise", "position": self.position.text(), "ms": self.ms}

    def read(self, answer: "Fields") -> "Hint":
        from game.coach.findings import Hint

        return Hint.from_fields(answer)


class JudgeJob:
    def __init__(self, position: Position, played: "Move | None", ms: int, more_ms: int = 0) -> None:
        self.position, self.played, self.ms, self.more_ms = position, played, ms, more_ms

    def request(self) -> "Fields":
        position, played = self.position.text(), str(self.played or "")
        return {"job": "judge", "position": position, "played": played, "ms": self.ms, "more_ms": self.more_ms}

    def read(self, answer: "Fields") -> "Finding":
        from game.coach.findings import Finding

        return Finding.from_fields(answer)


class DefendJob:
    def __init__(self, position: Position) -> None:
        self.position = position

    def request(self) -> "Fields":
        return {"job": "defend", "position": self.position.text()}

    def read(self, answer: "Fields") -> "Defence":
        from game.coach.findings import Defence

        return Defence.from_fields(answer)
