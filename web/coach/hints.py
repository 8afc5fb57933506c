"""Hints in two steps, and the overlay of worth and holes."""

from game import PATCHES, Move, Position
from game.quilt import ALL_SQUARES, Squares, cells, places
from game.track import LAST_SPACE, incomes_left
from web.notices import announce
from web.play.live import Live
from web.table import view
from web.table.drawing import placed
from web.table.narration import square_name
from web.words import escape, say, signed, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.app import App

HINT_MS = 1400


def worth(position: Position, player: int, letter: str) -> int:
    """Points for its squares and its income to come, less its cost and the buttons that its time would earn."""
    patch, time = PATCHES[letter], position.players[player].time
    return 2 * patch.size + patch.income * incomes_left(time) - patch.cost - min(patch.time, LAST_SPACE - time)


def holes(position: Position, player: int) -> Squares:
    """The empty squares that no patch left in the circle can cover."""
    quilt = position.players[player].quilt
    left = ALL_SQUARES ^ quilt
    for letter in position.circle:
        for shape in PATCHES[letter].shapes if left else ():
            corners = places(quilt, shape)
            for offset in shape.offsets if corners else ():
                left &= ~(corners << offset)
    return left


class Advice:
    """What the coach adds to a live game. A hint lasts as long as the position that it was given for."""

    def __init__(self, live: Live) -> None:
        self.live = live
        self.overlay = False
        self.position: Position | None = None
        self.answer: dict[str, Any] | None = None
        self.placed = False
        self._holes: tuple[Position | None, str] = None, ""

    @property
    def move(self) -> "Move | None":
        return Move.parse(self.answer["move"]) if self.answer and self.position is self.live.position else None

    def sentence(self) -> str:
        move = self.move
        if not move or not self.answer:
            return say("hint.thinking") if self.position is self.live.position and self.live.app.strong.busy else ""
        if self.placed:
            what = say("hint.place", square=square_name(move.column, move.row))
        else:
            what = say("hint.buy", letter=move.patch) if move.patch else say("hint.pass")
        return what + " " + say("reason." + self.answer["reason"], count=self.answer["count"])

    def words(self) -> str:
        sentence, move = self.sentence(), self.move
        more = f' <span class="quiet">{text("hint.more")}</span>' if move and move.patch and not self.placed else ""
        return f"<p>{escape(sentence)}{more}</p>" if sentence else ""

    def suggested(self) -> str:
        return (self.move.patch or ".") if self.move else ""

    def badge(self, letter: str) -> str:
        points = worth(self.live.position, self.live.seat(), letter)
        return "+" * (points > 0) + signed(points) if self.overlay else ""

    def marks(self, player: int) -> str:
        live, move = self.live, self.move
        if player != live.seat():
            return ""
        if self.overlay and self._holes[0] is not live.position:
            rings = [
                f'<circle class="hole" cx="{20 * x + 10}" cy="{20 * y + 10}" r="4"/>'
                for x, y in cells(holes(live.position, player))
            ]
            self._holes = live.position, "".join(rings)
        return (self._holes[1] if self.overlay else "") + (
            placed(move, "edge", "better") if move and self.placed else ""
        )


def _advice(app: "App") -> "Advice | None":
    live = app.mode
    if not isinstance(live, Live) or live.game.over:
        return None
    if live.save.seat is not None:
        app.notices.tell("hint", say("hint.by_link"))
        return None
    live.advice = live.advice or Advice(live)
    return live.advice


def ask(app: "App", _: str) -> None:
    advice = _advice(app)
    if not advice or not advice.live.may_move():
        return
    live, move = advice.live, advice.move

    def answered(answer: "dict[str, Any]") -> None:
        advice.answer = answer
        live.mark_assisted()
        if live.position.owed:
            ask(app, "")
        else:
            app.draw()
            announce(advice.sentence())

    if not move:
        if advice.position is not live.position or not app.strong.busy:
            advice.position, advice.answer, advice.placed = live.position, None, False
            app.strong.ask({"job": "hint", "record": live.game.record(), "ms": HINT_MS}, answered)
    elif move.patch:
        advice.placed = True
        app.hand.hold(move)
        announce(advice.sentence())
    app.draw()
    if move and move.patch:
        view.focus("#controls .primary")


def toggle_worth(app: "App", _: str) -> None:
    app.sheet.close()
    advice = _advice(app)
    if advice:
        advice.overlay = not advice.overlay
        if advice.overlay:
            advice.live.mark_assisted()
            app.notices.tell("hint", say("worth.help"), lasting=True)
        else:
            app.notices.dismiss("hint")
        app.draw()
