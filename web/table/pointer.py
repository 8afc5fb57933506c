"""Clicks, touches and drags."""

from web.browser import attempt, by_id, document, on, set_attribute, show, window
from web.table import actions, view
from web.table.drawing import loose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App
    from web.browser import Js

_DRAG_PIXELS = 7
_FINGER_PIXELS = 26
_WHEEL_MS = 160


def listen(app: "App") -> None:
    pointer, table = _Pointer(app), by_id("table")
    on(table, "pointerdown", pointer.press)
    on(by_id("sheet"), "pointerdown", pointer.note_press)
    on(document, "pointermove", pointer.move)
    on(document, "pointerup", pointer.release)
    on(document, "pointercancel", pointer.abandon)
    on(window, "resize", pointer.abandon)
    on(table, "contextmenu", pointer.right_click)
    on(table, "wheel", pointer.wheel)
    on(document, "click", pointer.click)
    on(document, "change", lambda event: _change(app, event.target))


def _change(app: "App", field: "Js") -> None:
    action = field.getAttribute("data-change")
    if action:
        value = ("true" if field.checked else "false") if field.type == "checkbox" else field.value
        app.run(action, f"{field.name}={value}")


class _Pointer:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._id: int | None = None
        self._start = 0.0, 0.0
        self._from_quilt = self._dragging = self._touch = self._was_held = self._handled = False
        self._frame = 0.0, 0.0, 1.0, False
        self._wheeled = 0.0
        self._on_backdrop = False

    def note_press(self, event: "Js") -> None:
        """A selection dragged out of a field ends in a click on the backdrop, which must not close the sheet."""
        self._on_backdrop = event.target.id == "sheet"

    def click(self, event: "Js") -> None:
        handled, self._handled = self._handled, False
        target = event.target.closest("[data-do]")
        if event.target.id == "sheet" and self._on_backdrop:
            self._app.sheet.close()
        elif target and handled and event.detail and target.hasAttribute("data-patch"):
            pass  # The press has already put it in the hand. Keys and screen readers only click.
        elif target and not target.hasAttribute("aria-disabled"):
            self._app.run(target.getAttribute("data-do"), target.getAttribute("data-arg") or "")

    def press(self, event: "Js") -> None:
        app = self._app
        if event.button or not event.isPrimary:
            return
        patch, quilt = event.target.closest("[data-patch]"), event.target.closest(".quilt")
        self._touch, self._handled = event.pointerType != "mouse", bool(patch)
        if patch:
            letter = patch.getAttribute("data-patch")
            self._was_held = letter == app.hand.letter
            if not actions.take(app, letter, True):
                return
        elif quilt and quilt.id != f"quilt-{view.front(app)}":
            actions.put_back(app)
            app.front = int(quilt.id[-1])
            app.draw()
            return
        elif not (quilt and app.hand.letter):
            return
        self._id, self._start = event.pointerId, (event.clientX, event.clientY)
        self._from_quilt, self._dragging = not patch, False
        self._measure()

    def _measure(self) -> None:
        box = by_id(f"sewn-{self._app.mode.seat()}").getBoundingClientRect()
        self._frame = box.left, box.top, box.width / 9, view.faces_away(self._app)

    def _aim(self, x: float, y: float, lifted: bool) -> bool:
        """Snaps the patch to this point, or above it. Says whether that is over the quilt."""
        hand = self._app.hand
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
            view.move_hand(self._app, self._dragging)
        if self._dragging:
            self._carry(column, row, over)
        return over

    def _carry(self, column: float, row: float, over: bool) -> None:
        """Off the quilt, the patch itself follows the pointer. Over it, only the snapped one shows."""
        set_attribute("carried", "class", "carried" if over else "carried aloft")
        if not over:
            hand = self._app.hand
            left, top, side, turned = self._frame
            column, row = column - hand.shape.width / 2, row - hand.shape.height / 2
            x, y = (9 - column, 9 - row) if turned else (column, row)
            show("carried", loose(hand.letter, hand.orientation))
            scale = -side / 40 if turned else side / 40
            by_id("carried").style.transform = f"translate({left + x * side}px,{top + y * side}px) scale({scale})"

    def move(self, event: "Js") -> None:
        if not self._app.hand.letter:
            return
        x, y = event.clientX, event.clientY
        if self._id is None:
            if event.pointerType == "mouse" and attempt(event, "target.closest", ".quilt.main"):
                self._measure()
                self._aim(x, y, False)
        elif event.pointerId == self._id:
            self._dragging = self._dragging or abs(x - self._start[0]) + abs(y - self._start[1]) > _DRAG_PIXELS
            if self._dragging:
                self._aim(x, y, self._touch)

    def release(self, event: "Js") -> None:
        app, dragged = self._app, self._dragging
        if event.pointerId != self._id:
            return
        self.abandon(event)
        if not app.hand.letter:
            return
        if dragged or self._from_quilt:
            over = self._aim(event.clientX, event.clientY, self._touch and dragged)
            app.draw()
            if over and not self._touch:
                actions.sew(app)
            else:
                actions.announce_place(app)
        elif self._was_held:
            actions.put_back(app)
        else:
            actions.pick(app, app.hand.letter)

    def abandon(self, event: "Js") -> None:
        """Ends a drag, as when the phone is turned. The patch stays in the hand, where it last was."""
        self._id, self._dragging = None, False
        set_attribute("carried", "class", "carried")

    def right_click(self, event: "Js") -> None:
        if self._app.hand.letter:
            event.preventDefault()
            if not self._touch or event.button == 2:
                actions.flip(self._app)

    def wheel(self, event: "Js") -> None:
        if self._app.hand.letter and not event.ctrlKey and (self._dragging or event.target.closest(".quilt.main")):
            event.preventDefault()
            moment = window.performance.now()
            if event.deltaY and moment - self._wheeled > _WHEEL_MS:
                self._wheeled = moment
                actions.turn(self._app, "1" if event.deltaY > 0 else "-1")
