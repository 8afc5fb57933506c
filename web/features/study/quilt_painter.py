"""A quilt whose squares are covered and bared by a finger, the mouse or the keyboard."""

from game.rules.move import LINES
from game.rules.quilt import SIDE, square
from web.platform.loop import UNCHANGED
from web.ui.html import Html, html, trusted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.platform.events import Key, Point

_CANVAS = "#canvas"
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class QuiltPainter:
    """A stroke covers squares if it begins on an empty one, and bares them otherwise."""

    def __init__(self, context: "Context") -> None:
        self._context = context
        self._quilts, self._player = [0, 0], 0
        self._cursor = 0, 0
        self._covering: bool | None = None
        self._listening = False

    def _listen(self) -> None:
        """Only once it is shown, since every press and key then costs a call."""
        self._listening, events = True, self._context.platform.events
        events.on_point("pointerdown", self._press, "sheet")
        events.on_point("pointermove", self._drag, "sheet")
        events.on_point("pointerup", self._lift)
        events.on_point("pointercancel", self._lift)
        events.on_key(self._key)

    def view(self, quilts: list[int], player: int, label: str) -> Html:
        """Strokes change ``quilts[player]``."""
        if not self._listening:
            self._listen()
        self._quilts, self._player = quilts, player
        rows = []
        for row in range(SIDE):
            cells = [
                f'<div role="gridcell" id="paint-{column}-{row}" aria-label="{LINES[column]} {LINES[row]}"'
                f' aria-selected="{"true" if quilts[player] & square(column, row) else "false"}"'
                + (' class="cursor"></div>' if (column, row) == self._cursor else "></div>")
                for column in range(SIDE)
            ]
            rows.append(f'<div role="row">{"".join(cells)}</div>')
        return html(
            '<div id="canvas" class="canvas repeats p{}" role="grid" tabindex="0" aria-multiselectable="true"'
            ' aria-label="{}" aria-activedescendant="paint-{}-{}">{}</div>',
            *(player, label, self._cursor[0], self._cursor[1], trusted("".join(rows))),
        )

    def _under(self, point: "Point") -> "tuple[int, int] | None":
        box = self._context.platform.dom.box(_CANVAS)
        if not box:
            return None
        x, y = point.place
        column, row = int((x - box[0]) * SIDE // box[2]), int((y - box[1]) * SIDE // box[3])
        return max(0, min(SIDE - 1, column)), max(0, min(SIDE - 1, row))

    def _paint(self, column: int, row: int, covered: bool) -> None:
        quilt = self._quilts[self._player] | square(column, row)
        self._quilts[self._player] = quilt if covered else quilt ^ square(column, row)

    def _toggle(self) -> bool:
        covered = not self._quilts[self._player] & square(*self._cursor)
        self._paint(self._cursor[0], self._cursor[1], covered)
        return covered

    def _press(self, point: "Point") -> "str | None":
        under = self._under(point) if point.within(_CANVAS) and point.primary and not point.button else None
        if not under:
            return UNCHANGED
        self._cursor = under
        self._covering = self._toggle()
        return None

    def _drag(self, point: "Point") -> "str | None":
        under = self._under(point) if self._covering is not None and point.primary else None
        if not under or under == self._cursor:
            return UNCHANGED
        # A quick stroke reports only some of the squares that it crosses.
        (column, row), across, down = self._cursor, under[0] - self._cursor[0], under[1] - self._cursor[1]
        steps = max(abs(across), abs(down))
        for step in range(1, steps + 1):
            self._paint(column + round(across * step / steps), row + round(down * step / steps), bool(self._covering))
        self._cursor = under
        return None

    def _lift(self, point: "Point") -> str:
        self._covering = None
        return UNCHANGED

    def _key(self, key: "Key") -> "str | None":
        name = key.key
        if key.target != _CANVAS[1:] or not (name in _ARROWS or name in (" ", "Enter")):
            return UNCHANGED
        key.consume()
        if name in _ARROWS:
            column, row = [max(0, min(SIDE - 1, at + step)) for at, step in zip(self._cursor, _ARROWS[name])]
            self._cursor = column, row
            if key.shift:
                self._paint(column, row, True)
        elif not key.repeat:
            self._toggle()
        return None
