"""The puzzles. An answer is judged by where it leads, so any that works is accepted."""

import json

from game import Move
from game.coach.setups import outcome, set_up
from web.browser import Timer, boot
from web.mode import Mode
from web.notices import announce
from web.table.drawing import placed
from web.widgets import button, paragraph, tool
from web.words import escape, say, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.app import App

_puzzles: "list[dict[str, Any]]" = []


def _solved(app: "App") -> list[str]:
    return (app.shelf.storage.get("puzzles") or "").split()


class Puzzle(Mode):
    closable = True

    def __init__(self, app: "App", number: int) -> None:
        self.number, self.puzzle = number, _puzzles[number]
        super().__init__(app, set_up(self.puzzle))
        self.kind = "puzzle puzzle-" + self.puzzle["kind"]
        self.player, self.start = self.position.turn or 0, len(self.game.moves)
        self.verdict: bool | None = None
        self.revealed = False
        self._timer = Timer()

    def name(self, player: int) -> str:
        return say("name.alone" if player == self.player else "name.rival")

    def seat(self) -> int:
        return self.player

    def may_move(self) -> bool:
        return self.verdict is None and self.position.turn == self.player

    def enter(self) -> None:
        announce(self.status() + " " + self._sentence())

    def leave(self) -> None:
        self._timer.stop()

    def play(self, move: Move) -> None:
        events = self.game.play(move)
        self.verdict = outcome(self.puzzle["kind"], self.position, self.player)
        self.app.quick.cancel()
        if self.verdict is None and self.puzzle["kind"] == "endgame" and self.position.turn != self.player:
            self.app.quick.ask({"job": "defend", "record": self.game.record()}, self._defended)
        if self.verdict:
            self.app.shelf.storage.set("puzzles", " ".join(sorted(set(_solved(self.app) + [self.puzzle["id"]]))))
        self.app.show_move(events)
        if self.verdict is not None:
            announce(self._sentence())

    def _defended(self, answer: "dict[str, Any]") -> None:
        if answer["winner"] == self.player:
            self._timer.start(900 * self.app.pace(), lambda: self.play(Move.parse(answer["move"])))
        else:
            self.verdict = False
            self.app.draw()
            announce(self._sentence())

    def undo(self) -> None:
        self.app.enter(Puzzle(self.app, self.number))

    def _next_step(self) -> "Move | None":
        """The stored solution's next move, once asked for and while the game follows it."""
        line, played = self.puzzle["solution"].split(), [str(move) for move in self.game.moves[self.start :]]
        on_course = self.revealed and self.may_move() and line[: len(played)] == played
        return Move.parse(line[len(played)]) if on_course else None

    def suggested(self) -> str:
        step = self._next_step()
        return (step.patch or ".") if step else ""

    def marks(self, player: int) -> str:
        step = self._next_step()
        return placed(step, "edge", "better") if step and step.patch and player == self.player else ""

    def status(self) -> str:
        return say("puzzle.title", number=self.number + 1)

    def _sentence(self) -> str:
        return say("puzzle." + {None: self.puzzle["kind"], True: "solved", False: "failed"}[self.verdict])

    def lesson(self) -> str:
        return f"<p>{escape(self._sentence())}</p>"

    def controls(self) -> str:
        html = tool("puzzle.again", "table.actions.undo", "undo") + tool(
            "puzzle.reveal", "coach.puzzles.reveal", "hint"
        )
        if self.verdict and self.number + 1 < len(_puzzles):
            html += button(text("puzzle.next"), "coach.puzzles.start", self.number + 1, "next", "primary wide")
        elif self.verdict is False:
            html += button(text("puzzle.again"), "table.actions.undo", "", "", "primary wide")
        elif self.puzzle["kind"] == "fit" or self.verdict:
            html += button(text("menu.puzzles"), "coach.puzzles.show", "", "puzzle", "wide")
        else:
            html += self.pass_button()
        return html + self.leave_button()


def _view(app: "App") -> tuple[str, str]:
    if not _puzzles:
        return text("menu.puzzles"), paragraph("loading")
    solved, items, count = _solved(app), "", 0
    for number, puzzle in enumerate(_puzzles):
        done = puzzle["id"] in solved
        label = text("puzzle.item." + ("solved" if done else "open"), number=number + 1)
        kind = "primary" if done else "first" if count == number else ""
        items += button(f"{number + 1}{' ✓' * done}", "coach.puzzles.start", number, "", kind).replace(
            "<button", f'<button aria-label="{label}"'
        )
        count += done
    return text("menu.puzzles"), paragraph(
        "puzzle.progress", number=count, total=len(_puzzles)
    ) + f'<div class="numbers">{items}</div>'


def show(app: "App", _: str) -> None:
    def arrived(content: str) -> None:
        _puzzles[:] = json.loads(content)
        app.sheet.draw()

    app.sheet.open("puzzles", lambda: _view(app))
    if not _puzzles:
        boot.download("puzzles.json").then(arrived, lambda error: app.notices.tell("download", say("error.download")))


def start(app: "App", number: str) -> None:
    app.enter(Puzzle(app, int(number)))


def reveal(app: "App", _: str) -> None:
    if isinstance(app.mode, Puzzle):
        puzzle = Puzzle(app, app.mode.number)
        puzzle.revealed = True
        app.enter(puzzle)
