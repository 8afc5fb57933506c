"""The review of a game: a graph that fills in, each move's loss, and the better move on the table."""

from game import Game, Move
from game._coach.verdicts import label, ms_a_move, turning_points
from web.library.replay import Replay, up_to
from web.notices import announce
from web.table import view
from web.table.drawing import picture, placed
from web.widgets import button
from web.words import decimal, escape, percent, say, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.app import App

_MARKS = {"mistake": "?", "blunder": "??", "": ""}


class Review(Replay):
    """The table shows the position before a move, with that move and the better one drawn on it."""

    kind = "review"

    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app, up_to(game, len(game.moves)), len(game.moves))
        self.game.tags = dict(game.tags)
        self.findings: list[dict[str, Any]] = []

    @property
    def complete(self) -> bool:
        return len(self.findings) == len(self.game.moves)

    @property
    def found(self) -> "dict[str, Any] | None":
        return self.findings[self.shown] if self.shown < len(self.findings) else None

    def enter(self) -> None:
        if not self.complete:
            index = len(self.findings)
            request = {
                "job": "analyse",
                "record": up_to(self.game, index).record(),
                "played": str(self.game.moves[index]),
            }
            self.app.strong.ask(dict(request, ms=ms_a_move(len(self.game.moves))), self._judged)

    def _judged(self, found: "dict[str, Any]") -> None:
        self.findings.append(found)
        self.enter()
        self.app.draw()
        if self.complete:
            announce(say("review.done"))

    def seat(self) -> int:
        turn = self.position.turn
        return (self.game.winner or 0) if turn is None else turn

    def go_to(self, at: int) -> None:
        self.at, self.app.front = max(0, min(at, len(self.game.moves))), None
        self.app.hand.put_back()
        self.app.draw()
        announce(self.status() + " " + self._verdict())

    @property
    def listed(self) -> int:
        return min(self.shown + 1, len(self.game.moves))

    def go_to_move(self, number: int) -> None:
        self.go_to(number - 1)

    def flag(self, index: int) -> str:
        return _MARKS[label(self.findings[index]["loss"])] if index < len(self.findings) else ""

    def status(self) -> str:
        total = len(self.game.moves)
        return say("status.replay", number=self.shown + 1, total=total) if self.shown < total else say("review.title")

    def _better(self) -> "Move | None":
        found = self.found
        return Move.parse(found["best"]) if found and found["loss"] >= 0.5 else None

    def suggested(self) -> str:
        better = self._better()
        return (better.patch or ".") if better else ""

    def marks(self, player: int) -> str:
        if player != self.position.turn or self.shown == len(self.game.moves):
            return ""
        played, better = self.game.moves[self.shown], self._better()
        art = placed(played, "patch", "played") if played.patch else ""
        return art + (placed(better, "edge", "better") if better and better.patch else "")

    def _verdict(self) -> str:
        found = self.found
        if not found:
            return ""
        played, better, name = self.game.moves[self.shown], self._better(), self.name(self.seat())
        words = [
            say(
                "review.played." + ("pass" if not played.patch else "leather" if played.patch == "h" else "buy"),
                name=name,
                letter=played.patch,
            )
        ]
        if not better:
            return words[0] + " " + say("review.good")
        if label(found["loss"]):
            words.append(say("review." + label(found["loss"])))
        words.append(say("review.loss", **{name: decimal(found[name]) for name in ("loss", "choice", "placement")}))
        advice = "pass" if not better.patch else "place" if better.patch == played.patch else "buy"
        return " ".join(words) + " " + say("review.better." + advice, letter=better.patch)

    def _graph(self) -> str:
        total = max(1, len(self.game.moves))
        chances = [found["chance"] for found in self.findings]
        if self.complete and self.game.position.over:
            chances.append(1 - (self.game.winner or 0))
        xs = [1000 * index // total for index in range(total + 1)]
        art = ""
        if chances:
            line = " ".join([f"{xs[index]},{100 - round(100 * chance)}" for index, chance in enumerate(chances)])
            end = xs[len(chances) - 1]
            art = (
                f'<polygon class="p1" points="0,0 {line} {end},0"/>'
                f'<polygon class="p0" points="0,100 {line} {end},100"/><polyline points="{line}"/>'
            )
        dots = "".join(
            [f"M{xs[i]} {100 - round(100 * f['chance'])}h0" for i, f in enumerate(self.findings) if label(f["loss"])]
        )
        art += (
            f'<path class="half" d="M0 50h1000"/><path class="slips" d="{dots}"/>'
            f'<path class="here" d="M{xs[min(total, self.shown)]} 0v100"/>'
        )
        chance = chances[self.shown] if self.shown < len(chances) else None
        labels = "".join(
            [
                f'<span class="p{p}"><bdi>{escape(self.name(p))}'
                f"</bdi> {'' if chance is None else percent(abs(p - chance))}</span>"
                for p in range(2)
            ]
        )
        slider = (
            f'<input type="range" name="at" min="0" max="{total}" value="{self.shown}" data-change="coach.review.slide"'
            f' aria-label="{text("review.graph")}" aria-valuetext="{escape(self.status())}">'
        )
        return (
            '<div class="graph"><svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">'
            f"{art}</svg>{labels}{slider}</div>"
        )

    def note(self) -> str:
        if self.found:
            better = self._better()
            art = picture(better.patch, 3) if better and better.patch else ""
            actions = button(text("review.again"), "library.replay.branch", "", "", "small")
            actions += button(text("review.explore"), "coach.explore.start", "", "", "small")
            return (
                f'{self._graph()}<p class="last">{art}<span>{escape(self._verdict())}'
                f'</span></p><div class="row">{actions}</div>'
            )
        if not self.complete:
            return (
                f"{self._graph()}<p>{text('review.working', number=len(self.findings), total=len(self.game.moves))}</p>"
            )
        moments = [
            button(text("review.moment", number=index + 1), "table.actions.go_to", index, "", "small")
            for index in turning_points(self.findings)
        ]
        return (
            f"{self._graph()}<p>{text('review.moments' if moments else 'review.flawless')}"
            f'</p><div class="row">{"".join(moments)}</div>'
        )


def start(app: "App", _: str) -> None:
    app.enter(Review(app, app.mode.game))
    view.focus("#note input")


def slide(app: "App", arg: str) -> None:
    app.mode.go_to(int(arg.partition("=")[2]))
