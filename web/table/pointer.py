"""Presses, drags and the wheel on the table."""

from web.platform.loop import UNCHANGED
from web.ui.shield import around

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.events import Point
    from web.table.table import Table
    from web.table.view import View
    from web.table.wheel import Wheel

_DRAG_PIXELS = 7
_SWIPE_PIXELS = 30
"""By here, a browser has claimed a sideways touch that scrolls the ribbon."""
_FINGER_PIXELS = 26
_REST_MS = 80

# What a press came down on.
_NEW_PATCH, _HELD_PATCH, _PIN, _QUILT, _SMALL_QUILT, _RIBBON = range(6)


class _Frame:
    """Where a quilt lies on the screen."""

    def __init__(self, table: "Table", player: int) -> None:
        self.player, self.turned = player, table.turned
        left, top, width, _ = table.ui.platform.dom.box(f"#sewn-{player}") or (0, 0, 0, 0)
        self.left, self.top, self.side = left, top, max(1, width) / 9

    def square(self, x: float, y: float) -> tuple[float, float]:
        column, row = (x - self.left) / self.side, (y - self.top) / self.side
        return (9 - column, 9 - row) if self.turned else (column, row)

    def pixel(self, column: float, row: float) -> tuple[float, float]:
        column, row = (9 - column, 9 - row) if self.turned else (column, row)
        return self.left + column * self.side, self.top + row * self.side


class Pointer:
    """A handler that gives `UNCHANGED` has drawn what it changed, or has asked for a redraw a moment later."""

    def __init__(self, table: "Table", view: "View") -> None:
        self._table, self._view, self._platform = table, view, table.ui.platform
        self._id: int | None = None
        self._start = 0.0, 0.0
        self._origin = _QUILT
        self._dragging = self._touch = self._handled = self._awaits_rest = self._stirred = False
        self._frames: list[_Frame] = []
        """The large quilts."""
        self._grip: tuple[str, float, float] = "", 0, 0
        """The pin that was last lifted, and how far from its middle it was gripped."""
        self._touched = ""
        """The patch under a finger that may yet swipe the ribbon, tap, or drag it out."""
        self._wheel: Wheel | None = None
        self._resting = self._platform.time.timer()
        events = self._platform.events
        events.on_point("pointerdown", self._press, "table")
        events.on_point("pointermove", self._move)
        events.on_point("pointerup", self._release)
        events.on_point("pointercancel", self._cancel)
        events.on_window("resize", self._abandon)
        events.on_point("contextmenu", self._right_click, "table")
        events.on_point("wheel", self._roll, "table")

    def handled(self, click: "Point") -> bool:
        """Whether the press before this click has put its patch in the hand. Keys and screen readers only click."""
        handled, self._handled = self._handled, False
        return handled and not click.by_key and click.within("#table [data-patch]")

    def _draw_hand(self) -> str:
        """The words wait until the patch rests, so that they cost no frame."""
        if not self._awaits_rest:
            self._awaits_rest, self._stirred = True, False
            self._resting.start(_REST_MS if self._dragging else 0, self._rest)
        return self._view.draw_hand(self._dragging)

    def _rest(self) -> "str | None":
        stirred, self._stirred = self._stirred, False
        if stirred and self._dragging:
            self._resting.start(_REST_MS, self._rest)
            return UNCHANGED
        self._awaits_rest = False
        return self._view.draw_at_rest()

    def _press(self, point: "Point") -> "str | None":
        table, self._touch = self._table, not point.by_mouse
        # On a Mac, a click with Ctrl is the right button.
        if point.button or not point.primary or point.ctrl:
            return UNCHANGED
        letter, quilt = point.attribute("[data-patch]", "data-patch"), point.attribute(".quilt", "id")
        self._handled = bool(letter)
        if not (letter or quilt):
            return UNCHANGED
        if self._touch and letter not in ("", table.hand.letter):
            self._id, self._start, self._origin, self._touched = point.pointer, point.place, _RIBBON, letter
            return UNCHANGED
        self._start = point.place
        return self._begin(point, letter, quilt)

    def _begin(self, point: "Point", letter: str, quilt: str) -> "str | None":
        table = self._table
        front = table.front
        self._measure()
        origin = self._take(letter) if letter else self._touch_quilt(int(quilt[-1]), point)
        if origin is None:
            return self._abandon()
        self._id, self._origin, self._dragging = point.pointer, origin, False
        if table.front != front:
            table.ui.after_drawing(self._measure)
            return None
        return self._draw_hand()

    def _take(self, letter: str) -> "int | None":
        self._grip = "", 0, 0
        if letter == self._table.hand.letter:
            return _HELD_PATCH
        return _NEW_PATCH if self._table.take(letter) else None

    def _touch_quilt(self, player: int, point: "Point") -> "int | None":
        table, hand = self._table, self._table.hand
        frames = [frame for frame in self._frames if frame.player == player]
        if not frames:
            return _SMALL_QUILT
        if hand.letter:
            if self._touch:
                self._grip = "", 0, 0
            return _QUILT if table.reaches(player) else None
        column, row = frames[0].square(*point.place)
        if not (0 <= column < 9 and 0 <= row < 9 and table.lift_pin(player, int(column), int(row))):
            return None
        shape = hand.shape
        self._grip = hand.letter, column - hand.column - shape.width / 2, row - hand.row - shape.height / 2
        return _PIN

    def _measure(self) -> None:
        table = self._table
        front, other = _Frame(table, table.front), _Frame(table, 1 - table.front)
        self._frames = [front, other] if other.side > 0.9 * front.side else [front]

    def _aim(self, x: float, y: float, lifted: bool) -> bool:
        """Snaps the patch to this point, or above it. Says whether that is over a quilt."""
        table, hand = self._table, self._table.hand
        before = table.target, hand.column, hand.row
        gripped, across, down = self._grip
        if gripped != hand.letter:
            across, down = 0, hand.shape.height / 2 + _FINGER_PIXELS / self._frames[0].side if lifted else 0
        over = False
        for frame in self._frames:
            column, row = frame.square(x, y)
            if -0.5 < column < 9.5 and -0.5 < row < 9.5 + max(0, down) and table.reaches(frame.player):
                table.hold_over(frame.player)
                hand.centre_on(column - across, row - down)
                over = True
                break
        if (table.target, hand.column, hand.row) != before:
            self._draw_hand()
        if self._dragging:
            column, row = self._frames[0].square(x, y)
            self._carry(column - across, row - down, over)
        return over

    def _carry(self, column: float, row: float, over: bool) -> None:
        """Off the quilt, the patch itself follows the pointer. Over it, only the snapped one shows."""
        dom, hand, frame = self._platform.dom, self._table.hand, self._frames[0]
        dom.set_attribute("carried", "class", "carried" if over else "carried aloft")
        if not over:
            x, y = frame.pixel(column - hand.shape.width / 2, row - hand.shape.height / 2)
            self._view.draw_carried()
            scale = -frame.side / 40 if frame.turned else frame.side / 40
            dom.set_style("carried", "transform", f"translate({x}px,{y}px) scale({scale})")

    def _move(self, point: "Point") -> "str | None":
        if self._origin == _RIBBON and self._id is not None and point.pointer == self._id:
            x, y = point.place
            across, down = abs(x - self._start[0]), abs(y - self._start[1])
            if across < _SWIPE_PIXELS and down < max(across, _DRAG_PIXELS):
                return UNCHANGED
            if self._begin(point, self._touched, "") is None:
                return None
        if not self._table.hand.letter:
            return UNCHANGED
        x, y = point.place
        if self._id is None:
            if point.by_mouse and point.within(".quilt"):
                self._measure()
                self._aim(x, y, False)
        elif point.pointer == self._id and self._origin != _SMALL_QUILT:
            if not self._dragging and abs(x - self._start[0]) + abs(y - self._start[1]) > _DRAG_PIXELS:
                self._dragging = True
                point.capture("table")
            if self._dragging:
                self._stirred = True
                self._aim(x, y, self._touch)
        return UNCHANGED

    def _release(self, point: "Point") -> "str | None":
        table, dragged, origin = self._table, self._dragging, self._origin
        if point.pointer != self._id:
            return UNCHANGED
        self._abandon()
        if origin == _SMALL_QUILT:
            table.other_quilt()
        elif origin == _RIBBON:
            table.pick(self._touched) if self._touched in table.screen.position.offer else self._view.show_ring()
        elif not table.hand.letter:
            return UNCHANGED
        elif dragged or origin == _QUILT:
            x, y = point.place
            over = self._aim(x, y, self._touch and dragged)
            if over and origin == _PIN:
                table.pin()
            elif over and not self._touch:
                table.drop()
            else:
                table.announce_place()
                return None
        elif origin == _HELD_PATCH:
            table.put_back()
        else:
            table.pick(table.hand.letter)
        table.ui.guard(around(point, point.box("[data-patch]")))
        return None

    def _cancel(self, point: "Point") -> "str | None":
        # The touch that took the patch has turned out to be a swipe, of the ribbon or of the page round a frame.
        if self._id is not None and self._origin in (_NEW_PATCH, _PIN):
            self._table.hand.put_back()
        self._abandon()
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

    def _roll(self, point: "Point") -> "str | None":
        from web.table.wheel import Wheel

        table, screen, platform = self._table, self._table.screen, self._platform
        self._wheel = self._wheel or Wheel()
        if point.ctrl or not (self._dragging or point.within(".quilt, .time, .offer, .controls")):
            return UNCHANGED
        if table.hand.letter and (self._dragging or point.within(".quilt")):
            way = self._wheel.turns(point.wheel, point.time)
            if way:
                table.turn(way)
        # A reader who is only scrolling past an embed must not be caught by it.
        elif screen.steps and (not platform.host.framed or platform.dom.is_active()):
            way = self._wheel.steps(point.wheel, point.time)
            if way:
                screen.step(way)
        else:
            return UNCHANGED
        point.consume()
        return None if way else UNCHANGED
