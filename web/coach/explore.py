"""Trying other lines from a review, for both sides, with the engine's judgement of each position."""

from game import Move
from web.library.replay import up_to
from web.mode import Mode
from web.table.drawing import picture, placed
from web.widgets import button, tool
from web.words import decimal, percent, say, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.app import App

_THINKING_MS = (300, 2000)


class Explore(Mode):
    kind = "explore"
    closable = True

    def __init__(self, app: "App", review: Mode) -> None:
        super().__init__(app, up_to(review.game, review.shown))
        self.review = review
        self.found: dict[str, Any] | None = None

    def may_move(self) -> bool:
        return not self.game.over

    def enter(self) -> None:
        self.found = None
        self.app.strong.cancel()
        self._judge(0)

    def _judge(self, stage: int) -> None:
        def judged(found: "dict[str, Any]") -> None:
            self.found = found
            if not found["exact"]:
                self._judge(stage + 1)
            self.app.draw()

        if stage < len(_THINKING_MS) and not self.game.over:
            self.app.strong.ask({"job": "analyse", "record": self.game.record(), "ms": _THINKING_MS[stage]}, judged)

    def play(self, move: Move) -> None:
        events = self.game.play(move)
        self.enter()
        self.app.show_move(events)

    def undo(self) -> None:
        if self.game.moves:
            self.game.undo()
            self.app.hand.put_back()
            self.enter()
            self.app.refresh()

    def status(self) -> str:
        winner = self.game.winner
        return (
            say("status.turn", name=self.name(self.seat()))
            if winner is None
            else say("status.wins", name=self.name(winner))
        )

    def marks(self, player: int) -> str:
        best = Move.parse(self.found["best"]) if self.found and player == self.seat() else None
        return placed(best, "edge", "better") if best and best.patch else ""

    def note(self) -> str:
        found = self.found
        if not found:
            return "" if self.game.over else f"<p>{text('hint.thinking')}</p>"
        options = ""
        for option in found["options"]:
            patch = Move.parse(option["move"]).patch
            name = f'{picture(patch, 3)}<span class="unseen">{option["move"]}</span>' if patch else text("pass.idle")
            options += button(
                f"{name} {decimal(option['lead'], True)}", "coach.explore.follow", option["move"], "", "small option"
            )
        chance = percent(abs(self.seat() - found["chance"]))
        words = text("explore.lead", name=self.name(self.seat()), lead=decimal(found["lead"], True), chance=chance)
        return f'<p>{words}</p><div class="row">{options}</div>'

    def controls(self) -> str:
        back = button(text("explore.back"), "coach.explore.finish", "", "chart", "tool")
        return tool("undo", "table.actions.undo", "undo", bool(self.game.moves)) + self.pass_button() + back


def start(app: "App", _: str) -> None:
    app.enter(Explore(app, app.mode))


def follow(app: "App", move: str) -> None:
    app.mode.play(Move.parse(move))


def finish(app: "App", _: str) -> None:
    if isinstance(app.mode, Explore):
        app.enter(app.mode.review)
