"""What came of a match."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from game.bots import odds
from game.computer import analyse
from game.errors import printable
from game.game import Game


@dataclass
class MatchGame:
    """The game with this ``number``, from 1. A starts the odd ones. Its ``winner`` is 0 for A, and 1 for B.

    ``forfeit`` is the fault that ended it, or empty. For each move, ``values`` has the final lead that its player
    expected, or None, and ``ms`` the time that it took.
    """

    number: int
    game: Game
    forfeit: str = ""
    values: list[float | None] = field(default_factory=list)
    ms: list[float] = field(default_factory=list)

    def seat(self, side: int) -> int:
        """Which player of the game A, side 0, or B, side 1, is."""
        return side ^ (self.number - 1) % 2

    @property
    def winner(self) -> int:
        return self.seat(self.game.winner or 0)

    def positions(self) -> Iterator[dict[str, Any]]:
        """A row to train on for each move, all from its mover's side. A forfeited game gives none."""
        game, scores = self.game, self.game.position.scores
        for index, move in enumerate([] if self.forfeit else game.moves):
            position, value = game.positions[index], self.values[index]
            mover = position.turn or 0
            yield {
                "game": self.number,
                "number": index + 1,
                "position": position.text(),
                "player": mover,
                "move": str(move),
                "value": round(analyse(position).static_lead(), 1) if value is None else value,
                "valued_by": "network" if value is None else "player",
                "result": int(game.winner == mover),
                "lead": scores[mover] - scores[1 - mover],
            }


class MatchResult:
    """Each pair of figures is A's, then B's. Forfeits are counted apart, and are in no other figure.

    ``elo`` is A's rating less B's: infinite after a clean sweep, and None with no game played out. ``interval``, of A's
    share of wins, and ``elo_interval`` hold the truth 95 times in 100. After a sequential test, ``llr`` is its
    log-likelihood ratio, and ``verdict`` is "H0", "H1", or None if it is undecided.
    """

    def __init__(self, players: list[str], sprt: tuple[float, float] | None) -> None:
        self.players, self.sprt = players, sprt
        self.games: list[MatchGame] = []
        self.wins = [0, 0]
        self.forfeits = [0, 0]
        self.interrupted = False
        self.llr = 0.0
        self.verdict: str | None = None
        self._pairs = [0, 0, 0]

    def add(self, played: MatchGame) -> None:
        self.games.append(played)
        if played.forfeit:
            self.forfeits[1 - played.winner] += 1
            return
        self.wins[played.winner] += 1
        first = self.games[-2:][0]
        if self.sprt and played.number % 2 == 0 and first.number == played.number - 1 and not first.forfeit:
            self._pairs[2 - first.winner - played.winner] += 1
            self.llr = odds.log_likelihood_ratio(self._pairs, *self.sprt)
            self.verdict = "H1" if self.llr >= odds.BOUND else "H0" if self.llr <= -odds.BOUND else None

    @property
    def interval(self) -> tuple[float, float]:
        return odds.wilson(self.wins[0], sum(self.wins))

    @property
    def elo(self) -> float | None:
        return odds.elo(self.wins[0] / sum(self.wins)) if sum(self.wins) else None

    @property
    def elo_interval(self) -> tuple[float, float]:
        return odds.elo(self.interval[0]), odds.elo(self.interval[1])

    @property
    def lead(self) -> float | None:
        """A's mean lead in points."""
        return _mean([_score(each, 0) - _score(each, 1) for each in self.games if not each.forfeit])

    @property
    def faults(self) -> list[str]:
        return [each.forfeit for each in self.games if each.forfeit]

    def fields(self) -> dict[str, Any]:
        """What ``patchwork match --json`` prints. JSON has no infinity, so null stands for it."""
        whole = [each for each in self.games if not each.forfeit]
        return {
            "players": self.players,
            "games": len(self.games),
            "wins": self.wins,
            "interval": list(self.interval),
            "elo": _finite(self.elo),
            "elo_interval": [_finite(end) for end in self.elo_interval],
            "lead": self.lead,
            "scores": [_mean([_score(each, side) for each in whole]) for side in range(2)],
            "empty": [
                _mean([each.game.position.players[each.seat(side)].empty for each in whole]) for side in range(2)
            ],
            "ms": [_mean([ms for each in whole for ms in _times(each, side)]) for side in range(2)],
            "forfeits": self.forfeits,
            "faults": self.faults,
            "sprt": self.sprt and {"elo": list(self.sprt), "llr": round(self.llr, 2), "verdict": self.verdict},
            "interrupted": self.interrupted,
        }

    def __str__(self) -> str:
        fields = self.fields()
        lines = [f"{side}: {printable(name)}" for side, name in zip("AB", self.players, strict=True)]
        lines.append(f"{'':16}{'A':>8}{'B':>8}")
        rows = {
            "wins": "wins",
            "scores": "mean score",
            "empty": "empty squares",
            "ms": "ms a move",
            "forfeits": "forfeits",
        }
        for key, label in rows.items():
            lines.append(f"{label:16}" + "".join(f"{'-' if value is None else value:>8}" for value in fields[key]))
        if played := sum(self.wins):
            (low, high), (least, most) = self.interval, self.elo_interval
            lines.append(
                f"A won {self.wins[0] / played:.1%} of {played} games played out "
                f"(95% interval {low:.1%} to {high:.1%}), with a mean lead of {self.lead:+.1f}."
            )
            lines.append(f"Elo difference: {self.elo:+.0f} (95% interval {least:+.0f} to {most:+.0f}).")
        if self.sprt:
            verdict = f"{self.verdict} accepted" if self.verdict else "undecided"
            lines.append(
                f"Sequential test of H0 {self.sprt[0]:+g} Elo against H1 {self.sprt[1]:+g}: {verdict} "
                f"(LLR {self.llr:+.2f}, bounds {-odds.BOUND:+.2f} and {odds.BOUND:+.2f})."
            )
        lines += [f"Forfeit in {fault}" for fault in self.faults]
        return "\n".join(lines + [f"Interrupted after {len(self.games)} games."] * self.interrupted)

    def __repr__(self) -> str:
        return f"<MatchResult {self.players[0]} {self.wins[0]}-{self.wins[1]} {self.players[1]}>"


def _score(played: MatchGame, side: int) -> int:
    return played.game.position.scores[played.seat(side)]


def _times(played: MatchGame, side: int) -> list[float]:
    return [ms for ms, before in zip(played.ms, played.game.positions) if before.turn == played.seat(side)]


def _mean(values: list[Any]) -> float | None:
    return round(fmean(values), 2) if values else None


def _finite(value: float | None) -> float | None:
    return value if value is not None and math.isfinite(value) else None
