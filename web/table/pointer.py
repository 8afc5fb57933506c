"""Presses and drags on the table."""

from web.platform.loop import UNCHANGED
from web.table.drawing import loose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.events import Point
    from web.table.table import Table
    from web.table.view import View

_DRAG_PIXELS = 7
_FINGER_PIXELS = 26
_WHEEL_MS = 160
_REST_MS = 90


class Pointer:
    """A handler that gives `UNCHANGED` has drawn what it changed, or has asked for a redraw a moment later."""

    def __init__(self, table: "Table", view: "View") -> None:
        self._table, self._view, self._platform = table, view, table.ui.platform
        self._id: int | None = None
        self._start = 0.0, 0.0
        self._from_quilt = self._dragging = self._touch = self._was_held = self._handled = False
        self._frame = 0.0, 0.0, 1.0, False
        self._wheeled = 0.0
        self._resting = self._platform.time.timer()
        events = self._platform.events
        events.on_point("pointerdown", self._press, "table")
        events.on_point("pointermove", self._move)
        events.on_point("pointerup", self._release)
        events.on_point("pointercancel", lambda point: self._abandon())
        events.on_window("resize", self._abandon)
        events.on_point("contextmenu", self._right_click, "table")
        events.on_point("wheel", self._wheel, "table")

    def handled(self, click: "Point") -> bool:
        """Whether the press before this click has put its patch in the hand. Keys and screen readers only click."""
        handled, self._handled = self._handled, False
        return handled and not click.by_key and click.within("#table [data-patch]")

    def _draw_hand(self, rest_after_ms: int) -> str:
        """The words wait until the patch rests, so that they cost no frame."""
        self._resting.start(rest_after_ms, lambda: None)
        return self._view.draw_hand()

    def _press(self, point: "Point") -> "str | None":
        table = self._table
        if point.button or not point.primary:
            return UNCHANGED
        letter, quilt = point.attribute("[data-patch]", "data-patch"), point.attribute(".quilt", "id")
        self._touch, self._handled = not point.by_mouse, bool(letter)
        was_raised = table.raised is not None
        if letter:
            self._was_held = letter == table.hand.letter
            if not table.take(letter):
                return UNCHANGED
        elif quilt and quilt != f"quilt-{table.front}":
            table.raise_quilt(int(quilt[-1]))
            return None
        elif not (quilt and table.hand.letter):
            return UNCHANGED
        self._id, self._start = point.pointer, point.place
        self._from_quilt, self._dragging = not letter, False
        if was_raised:
            table.ui.after_drawing(self._measure)
            return None
        self._measure()
        return self._draw_hand(0)

    def _measure(self) -> None:
        left, top, width, _ = self._platform.dom.box(f"#sewn-{self._table.screen.seat()}") or (0, 0, 0, 0)
        self._frame = left, top, max(1, width) / 9, self._table.turned

    def _aim(self, x: float, y: float, lifted: bool) -> bool:
        """Snaps the patch to this point, or above it. Says whether that is over the quilt."""
        hand = self._table.hand
        left, top, side, turned = self._frame
        column, row = (x - left) / side, (y - top) / side
        if turned:
            column, row = 9 - column, 9 - row
        if lifted:
            row -= hand.shape.height / 2 + _FINGER_PIXELS / side
        over = -0.5 < column < 9.5 and (-4 if lifted else -0.5) < row < 9.5
        before = hand.column, hand.row
        if over:
            hand.centre_on(column, row)
        if (hand.column, hand.row) != before:
            self._draw_hand(_REST_MS if self._dragging else 0)
        if self._dragging:
            self._carry(column, row, over)
        return over

    def _carry(self, column: float, row: float, over: bool) -> None:
        """Off the quilt, the patch itself follows the pointer. Over it, only the snapped one shows."""
        dom, hand = self._platform.dom, self._table.hand
        dom.set_attribute("carried", "class", "carried" if over else "carried aloft")
        if not over:
            left, top, side, turned = self._frame
            column, row = column - hand.shape.width / 2, row - hand.shape.height / 2
            x, y = (9 - column, 9 - row) if turned else (column, row)
            self._table.ui.show("carried", loose(hand.letter, hand.orientation))
            scale = -side / 40 if turned else side / 40
            dom.set_style("carried", "transform", f"translate({left + x * side}px,{top + y * side}px) scale({scale})")

    def _move(self, point: "Point") -> str:
        if not self._table.hand.letter:
            return UNCHANGED
        x, y = point.place
        if self._id is None:
            if point.by_mouse and point.within(".quilt.main"):
                self._measure()
                self._aim(x, y, False)
        elif point.pointer == self._id:
            self._dragging = self._dragging or abs(x - self._start[0]) + abs(y - self._start[1]) > _DRAG_PIXELS
            if self._dragging:
                self._aim(x, y, self._touch)
        return UNCHANGED

    def _release(self, point: "Point") -> "str | None":
        table, dragged = self._table, self._dragging
        if point.pointer != self._id:
            return UNCHANGED
        self._abandon()
        if not table.hand.letter:
            return UNCHANGED
        if dragged or self._from_quilt:
            x, y = point.place
            table.sew() if self._aim(x, y, self._touch and dragged) and not self._touch else table.announce_place()
        elif self._was_held:
            table.put_back()
        else:
            table.pick(table.hand.letter)
        return None

    def _abandon(self) -> str:
        """Ends a drag, as when the phone is turned. The patch stays in the hand, where it last was."""
        self._id, self._dragging = None, False
        self._platform.dom.set_attribute("carried", "class", "carried")
        return UNCHANGED

    def _right_click(self, point: "Point") -> None:
        if self._table.hand.letter:
            point.consume()
            if not self._touch or point.button == 2:
                self._table.flip()

    def _wheel(self, point: "Point") -> "str | None":
        if self._table.hand.letter and not point.ctrl and (self._dragging or point.within(".quilt.main")):
            point.consume()
            moment = self._platform.time.steady()
            if point.wheel and moment - self._wheeled > _WHEEL_MS:
                self._wheeled = moment
                self._table.turn(1 if point.wheel > 0 else -1)
                return None
        return UNCHANGED
