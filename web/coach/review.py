"""The review of a game: a graph that fills in, each move's loss, and the better move on the table."""

from game import Game, Move
from game.coach.verdicts import label, more_ms, ms_a_move, tally, turning_points
from web.coach.graph import graph
from web.library.replay import Replay, up_to
from web.notices import announce
from web.table import view
from web.table.drawing import picture, placed
from web.widgets import button, paragraph, row
from web.words import decimal, escape, say, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.app import App

_MARKS = {"mistake": "?", "blunder": "??", "": ""}
# The last game reviewed and its findings, so that coming back from another try costs no second wait.
_last: "dict[str, list[dict[str, Any]]]" = {}


class Review(Replay):
    """The table shows the position before a move, with that move and the better one drawn on it."""

    kind = "review"

    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app, up_to(game, len(game.moves)), len(game.moves))
        self.game.tags = dict(game.tags)
        key = f"{game.circle} {game.leather} " + " ".join([str(move) for move in game.moves])
        if key not in _last:
            _last.clear()
        self.findings = _last.setdefault(key, [])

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
            ms = ms_a_move(len(self.game.moves))
            self.app.strong.ask(dict(request, ms=ms, more_ms=more_ms(ms, self.findings)), self._judged)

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
        return _MARKS[label(self.findings[index])] if index < len(self.findings) else ""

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
        art = placed(played, "patch", "played") + placed(played, "edge", "played-edge") if played.patch else ""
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
        if label(found):
            words.append(say("review." + label(found)))
        words.append(say("review.loss", **{name: decimal(found[name]) for name in ("loss", "choice", "placement")}))
        advice = "pass" if not better.patch else "place" if better.patch == played.patch else "buy"
        return " ".join(words) + " " + say("review.better." + advice, letter=better.patch)

    def _judgement(self) -> str:
        better = self._better()
        art = picture(better.patch, 3) if better and better.patch else ""
        again = button(text("review.again"), "library.replay.branch", "", "", "small")
        explore = button(text("review.explore"), "coach.explore.start", "", "", "small")
        return f'<p class="last">{art}<span>{escape(self._verdict())}</span></p>{row(again, explore)}'

    def _tally(self, player: int) -> str:
        own = [found for found, before in zip(self.findings, self.game.positions) if before.turn == player]
        count, choice, placement = tally(own)
        words = text("review.tally", number=count, choice=-choice, placement=-placement)
        name = escape(self.name(player))
        return f'<li class="p{player}"><bdi>{name}</bdi> <span>{words if count else text("review.clean")}</span></li>'

    def _moment(self, index: int) -> str:
        words = f"{text('review.moment', number=index + 1)} <small>{decimal(-self.findings[index]['loss'])}</small>"
        return button(words, "table.actions.go_to", index, "", f"small moment p{self.game.positions[index].turn}")

    def _summary(self) -> str:
        moments = [self._moment(index) for index in turning_points(self.findings)]
        heading = paragraph("review.moments" if moments else "review.flawless")
        return f'<ul class="tally">{self._tally(0)}{self._tally(1)}</ul>{heading}{row(*moments)}'

    def note(self) -> str:
        if self.found:
            words = self._judgement()
        elif self.complete:
            words = self._summary()
        else:
            words = paragraph("review.working", number=len(self.findings) + 1, total=len(self.game.moves))
        return graph(self, self.findings) + words


def start(app: "App", _: str) -> None:
    app.enter(Review(app, app.mode.game))
    view.focus("#note input")


def slide(app: "App", arg: str) -> None:
    app.mode.go_to(int(arg.partition("=")[2]))
