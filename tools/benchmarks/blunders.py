"""Does the review flag real blunders, and leave good moves alone?

The moves and their true losses come from tools.referee. The page's own worker judges them, in Chromium.
"""

import json
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from game import Game, Position
from game.coach.verdicts import label, more_ms, ms_a_move
from game.computer.endgame import spaces_left
from game.track import LAST_SPACE
from tools.benchmarks.rig import chromium, ready_ms, serve, visitor

Findings = dict[str, Any]
CASES_FILE = Path(__file__).with_name("blunders.json")
# The most of each kind from each quarter of the game. In the first, about one place in 100 loses 6 points.
KINDS = {"choice": (13, 13, 12, 12), "placement": (3, 13, 17, 18), "good": (50,) * 4, "best": (25,) * 4}
QUARTERS = 4
_LONG_GAME = 50
"""The review's time is shared among a game's moves, so a long game gives each the least."""

_START_WORKER = """() => {
    const { startWorker, address, release } = patchworkBoot;
    const [sources, pyodide, weights] = ["worker.json", "pyodide.mjs", "weights.bin"].map(address);
    window.coach = startWorker();
    coach.postMessage({ plan: { sources, pyodide, weights, bytes: release.engineBytes } });
}"""
_ASK = """request => new Promise((done, fail) => {
    coach.onmessage = ({ data }) =>
        data.kind === "done" ? done(JSON.parse(data.text)) : data.kind === "failed" && fail(data.text);
    coach.postMessage({ id: 1, request: JSON.stringify(request) });
})"""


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


def read_cases() -> list[Case]:
    return [Case(**row) for row in json.loads(CASES_FILE.read_text())]


def quarter_of(position: Position) -> int:
    return (2 * LAST_SPACE - spaces_left(position)) * QUARTERS // (2 * LAST_SPACE + 1)


def is_of_kind(kind: str, loss: float, slack: float = 0.0) -> bool:
    """A best move is the referee's own choice. A good move is another that loses a point or less."""
    return loss <= 1 + slack if kind in ("good", "best") else 6 - slack <= loss <= 12 + slack


def _reviewed(cases: list[Case]) -> list[Findings]:
    with chromium() as browser, visitor(browser) as page:
        page.goto(serve())
        ready_ms(page)
        page.evaluate(_START_WORKER)
        ms = ms_a_move(_LONG_GAME)
        job = {"job": "analyse", "ms": ms, "more_ms": more_ms(ms, [])}
        return [page.evaluate(_ASK, {**job, "record": c.game().record(), "played": c.move}) for c in cases]


def _row(name: str, judged: list[tuple[Case, Findings]]) -> str:
    def flagged(pairs: list[tuple[Case, Findings]]) -> str:
        return f"{sum(bool(label(found)) for _, found in pairs)} of {len(pairs)}"

    quarters = [[pair for pair in judged if quarter_of(pair[0].game().position) == q] for q in range(QUARTERS)]
    means = [f"{fmean(losses):.1f}" for losses in zip(*[(case.loss, found["loss"]) for case, found in judged])]
    return "| " + " | ".join([name, flagged(judged), ", ".join(map(flagged, quarters)), *means]) + " |"


def main() -> None:
    cases = read_cases()
    judged = list(zip(cases, _reviewed(cases)))
    print("| Moves | Flagged | By quarter of the game | Mean true loss | Mean loss shown |\n" + "| --- " * 5 + "|")
    for kind in KINDS:
        print(_row(kind, [pair for pair in judged if pair[0].kind == kind]))


if __name__ == "__main__":
    main()
