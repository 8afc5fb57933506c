"""From a control that was used to the function that it names."""

from web.platform.loop import UNCHANGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.events import Input, Key, Point
    from web.ui.ui import Ui


class Clicks:
    def __init__(self, ui: "Ui", already_handled: "Callable[[Point], bool]") -> None:
        """``already_handled`` says whether the press before a click has done its work."""
        self._ui, self._already_handled = ui, already_handled
        self._on_backdrop = False
        events = ui.platform.events
        events.on_point("pointerdown", self._press, "sheet")
        events.on_point("click", self._click)
        events.on_edit(self._edit)
        events.on_key(self._key)

    def _press(self, point: "Point") -> str:
        # A selection dragged out of a field ends in a click on the backdrop, which must not close the dialog.
        self._on_backdrop = point.target == "sheet"
        return UNCHANGED

    def _click(self, point: "Point") -> "str | None":
        ui, handled, control = self._ui, self._already_handled(point), point.control
        if point.target == "sheet" and self._on_backdrop:
            ui.dialog.close()
        elif control and not handled and not point.within("input, textarea"):
            ui.platform.loop.patiently(ui.action_at(*control))
        else:
            return UNCHANGED
        return None

    def _edit(self, edit: "Input") -> None:
        control = edit.control
        if control:
            action, value = self._ui.action_at(*control), edit.value
            self._ui.platform.loop.patiently(lambda: action(value))

    def _key(self, key: "Key") -> "str | None":
        submit = self._ui.dialog.submit
        if not submit or key.key != "Enter" or not key.within(".field input"):
            return UNCHANGED
        key.consume()
        self._ui.platform.loop.patiently(submit)
        return None
