"""From a control that was used to the function that it names, once for each touch or press of a key."""

from web.platform.loop import UNCHANGED
from web.ui.shield import around

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.dom import Box
    from web.platform.events import Input, Key, Point
    from web.ui.ui import Ui

_TAPPED = "button, a, summary, .switch, .choices label, .file"
_PRESSED_BY_SPACE = "button, summary, [type=checkbox]"


def _name(point: "Point") -> str:
    return point.attribute("[data-do]", "data-do") + point.attribute("[data-do]", "data-arg")


class Clicks:
    def __init__(self, ui: "Ui", already_handled: "Callable[[Point], bool]") -> None:
        """``already_handled`` says whether the press before a click has done its work."""
        self._ui, self._already_handled = ui, already_handled
        self._pressed_on = self._pressed_control = ""
        events = ui.platform.events
        events.on_point("pointerdown", self._press)
        events.on_point("mousedown", self._keep_focus)
        events.on_point("click", self._click)
        events.on_edit(self._edit)
        events.on_key(self._key)

    def _press(self, point: "Point") -> str:
        self._pressed_on, self._pressed_control = point.target, _name(point)
        return UNCHANGED

    def _keep_focus(self, point: "Point") -> str:
        if point.target == "shield":
            point.consume()
        return UNCHANGED

    def _is_stale(self, click: "Point") -> bool:
        """Whether the finger came down on something else than it has left."""
        return self._pressed_on == "shield" or self._pressed_control not in ("", _name(click))

    def _click(self, point: "Point") -> "str | None":
        ui, handled, control, by_key = self._ui, self._already_handled(point), point.control, point.by_key
        # A selection dragged out of a field ends in a click on the backdrop, which must not close the dialog.
        on_backdrop = point.target == "sheet" == self._pressed_on
        stale = not by_key and self._is_stale(point)
        self._pressed_on = self._pressed_control = ""
        if stale:
            point.consume()
        if handled or stale:
            return UNCHANGED
        box = None if by_key else point.box(_TAPPED)
        if on_backdrop:
            ui.dialog.close()
        elif control and not point.within("input, textarea"):
            ui.presses += 1
            ui.action_at(*control)()
        else:
            if box and not point.within("[aria-disabled]"):
                ui.shield.cover(around(point, box))
            return UNCHANGED
        if not by_key:
            self._shield(around(point, box), point.place, point.attribute(".repeats", "data-do"))
        return None

    def _shield(self, box: "Box", place: tuple[float, float], repeatable: str) -> None:
        """A control that is meant for repeats stays open to them, for as long as it keeps its place."""
        ui = self._ui

        def cover() -> None:
            if not repeatable or ui.platform.dom.attribute_at(place, ".repeats", "data-do") != repeatable:
                ui.shield.cover(box)

        ui.after_drawing(cover)

    def _edit(self, edit: "Input") -> None:
        control = edit.control
        if control:
            self._ui.action_at(*control)(edit.value)

    def _key(self, key: "Key") -> "str | None":
        name, submit = key.key, self._ui.dialog.submit
        if key.repeat:
            # The browser would press whatever has the focus, again and again.
            presses = name == "Enter" or (name == " " and key.within(_PRESSED_BY_SPACE))
            if name == "Escape" or (presses and not key.within(".repeats, textarea")):
                key.consume()
        elif submit and name == "Enter" and key.within(".field input"):
            key.consume()
            submit()
            return None
        return UNCHANGED
