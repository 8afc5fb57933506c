"""Does the review flag real blunders, and leave good moves alone?

The moves and their true losses come from tools.referee. The review's verdicts depend on work done and not on the clock,
so these are the page's too.
"""

import argparse
import json
import random
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from game import Game, Move, Position
from game.coach.findings import Finding
from game.coach.judge import PLACE_STRETCH, beyond_the_horizon, finished, judge
from game.coach.sentences import sentence
from game.computer.endgame import spaces_left
from game.rules.track import LAST_SPACE
from tools.clauses import is_true

CASES_FILE = Path(__file__).with_name("blunders.json")
# How many of each kind from each quarter of the game. Early play-outs are long, and few early places lose 6 points.
KINDS = {"choice": (24, 28, 24, 24), "placement": (0, 16, 44, 40), "good": (13, 18, 36, 36), "best": (15, 22, 30, 30)}
QUARTERS = 4


class Case(NamedTuple):
    kind: str
    circle: str
    leather: int
    before: str
    move: str
    best: str
    loss: float
    exact: bool

    def game(self) -> Game:
        """The game up to the move."""
        return Game.from_record(f'[Circle "{self.circle}"]\n[Leather "{self.leather}"]\n{self.before}')


def read_cases(file: Path = CASES_FILE) -> list[Case]:
    return [Case(**row) for row in json.loads(file.read_text())]


def quarter_of(position: Position) -> int:
    return (2 * LAST_SPACE - spaces_left(position)) * QUARTERS // (2 * LAST_SPACE + 1)


def is_of_kind(kind: str, loss: float, slack: float = 0.0) -> bool:
    """A best move is the referee's own choice. A good move is another that loses a point or less."""
    return loss <= 1 + slack if kind in ("good", "best") else 6 - slack <= loss <= 12 + slack


def _row(name: str, judged: list[tuple[Case, Finding]]) -> str:
    def flagged(pairs: list[tuple[Case, Finding]]) -> str:
        return f"{sum(bool(found.label) for _, found in pairs)} of {len(pairs)}"

    quarters = [[pair for pair in judged if quarter_of(pair[0].game().position) == q] for q in range(QUARTERS)]
    means = [f"{fmean(losses):.1f}" for losses in zip(*[(case.loss, found.loss) for case, found in judged])]
    reasons = sum(bool(found.label and found.reasons) for _, found in judged)
    return "| " + " | ".join([name, flagged(judged), ", ".join(map(flagged, quarters)), *means, str(reasons)]) + " |"


def _judged(case: Case) -> Finding:
    return finished(judge(case.game().position, Move.parse(case.move)))


def _fit(judged: list[tuple[Case, Finding]]) -> float:
    """The stretch that makes the mean loss shown for a wrong place the true one."""
    places = [(case, found) for case, found in judged if case.kind == "placement" and not found.exact]
    unseen = [beyond_the_horizon(case.game().position, found.placement) for case, found in places]
    # What is shown has been stretched already, so this is one step towards the answer.
    return PLACE_STRETCH + sum(case.loss - found.loss for case, found in places) / sum(unseen)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.blunders", description=__doc__)
    parser.add_argument("--cases", type=Path, default=CASES_FILE, help="another file that tools.referee wrote")
    parser.add_argument("--read", type=int, default=0, metavar="N", help="print the reasons for N of the blunders")
    parser.add_argument("--fit", action="store_true", help="suggest PLACE_STRETCH; use other cases than you report")
    args = parser.parse_args()
    judged = [(case, _judged(case)) for case in read_cases(args.cases)]
    print("| Moves | Flagged | By quarter | Mean true loss | Mean loss shown | With a reason |\n" + "| --- " * 6 + "|")
    for kind in KINDS:
        print(_row(kind, [pair for pair in judged if pair[0].kind == kind]))
    checks = [
        is_true(reason, case.game().position, found.options[0].line, found.played.line)
        for case, found in judged
        for reason in found.reasons
        if found.played
    ]
    print(f"False clauses: {checks.count(False)} of {len(checks)}")
    flagged = [(case, found) for case, found in judged if found.label]
    for case, found in random.Random(0).sample(flagged, min(args.read, len(flagged))):
        print(f"\n{case.game().position.text()}\n{case.move} for {found.best} loses {found.loss}, truly {case.loss}.")
        print(*map(sentence, found.reasons))
    if args.fit:
        print(f"PLACE_STRETCH = {_fit(judged):.2f}")


if __name__ == "__main__":
    main()
