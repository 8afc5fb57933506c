"""A time control in words, and the choice of one in a form."""

from game import PatchworkError
from game.rules.clock import MOST_INCREMENT, MOST_SECONDS, TimeControl
from web.ui.html import Html, as_action, html
from web.ui.widgets import choices, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.ui.words import Words

_USUAL = ("180+2", "300+5", "600+10")
_CUSTOM = "custom"


def reading(ms: int) -> str:
    """Rounded up, so that 0:00 means that the time is out."""
    minutes, seconds = divmod((max(0, ms) + 999) // 1000, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def describe(words: "Words", control: "TimeControl | None") -> str:
    if not control:
        return words.say("clock.none")
    minutes, seconds = divmod(control.seconds, 60)
    time = " ".join([f"{minutes} min"] * bool(minutes) + [f"{seconds} s"] * bool(seconds))
    return words.say("clock.terms", time=time, increment=control.increment) if control.increment else time


class ClockChoice:
    def __init__(self, words: "Words", tag: str = "") -> None:
        """``tag`` is the choice to begin with."""
        self._say, self._words = words.say, words
        self._choice, self._minutes, self._increment = tag if tag in _USUAL else "", "15", "10"
        try:
            control = TimeControl.parse(tag)
        except PatchworkError:
            return
        if not self._choice:
            self._choice, self._minutes, self._increment = _CUSTOM, f"{control.seconds / 60:g}", str(control.increment)

    @property
    def tag(self) -> "str | None":
        """As in a record, "" for no clock, and None while the fields make no time control."""
        if self._choice != _CUSTOM:
            return self._choice
        whole, _, fraction = self._minutes.strip().replace(",", ".").partition(".")
        if not (whole + fraction) or (whole + fraction).strip("0123456789"):
            return None
        seconds = (60 * int(whole + fraction) + 10 ** len(fraction) // 2) // 10 ** len(fraction)
        try:
            return str(TimeControl.parse(f"{seconds}+{self._increment.strip() or 0}"))
        except PatchworkError:
            return None

    def view(self) -> Html:
        say = self._say
        options: list[tuple[str, str | Html]] = [("", say("clock.none"))]
        options += [(tag, html("<b>{},</b> <small>{}</small>", *self._describe(tag).split(", ", 1))) for tag in _USUAL]
        view = choices(
            say("clock.title"), "clock", options + [(_CUSTOM, say("clock.custom"))], self._choice, self._choose
        )
        if self._choice == _CUSTOM:
            minutes = self._field("minutes", self._minutes, self._set_minutes)
            view += row(minutes, self._field("increment", self._increment, self._set_increment))
        if self.tag is None:
            limits = say("clock.limits", minutes=MOST_SECONDS // 60, seconds=MOST_INCREMENT)
            return view + html('<p class="warning" role="alert">{}</p>', limits)
        return view

    @property
    def summary(self) -> str:
        tag = self.tag
        return self._say("clock.custom") if tag is None else self._describe(tag)

    def _describe(self, tag: str) -> str:
        return describe(self._words, TimeControl.parse(tag) if tag else None)

    def _field(self, name: str, value: str, on_edit: "Callable[[str], object]") -> Html:
        return html(
            '<label class="field"><span>{}</span><input id="field-{}" value="{}" inputmode="decimal" maxlength="7"'
            ' autocomplete="off" {}></label>',
            *(self._say("clock." + name), name, value, as_action(on_edit)),
        )

    def _choose(self, choice: str) -> None:
        self._choice = choice

    def _set_minutes(self, text: str) -> None:
        self._minutes = text

    def _set_increment(self, text: str) -> None:
        self._increment = text
