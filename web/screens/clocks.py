"""The clocks on the plates, and the choice of a time control in a form."""

from game import PatchworkError
from game.rules.clock import MOST_INCREMENT, MOST_SECONDS, TimeControl
from web.screens.playing import Aid
from web.ui.html import NOTHING, Html, as_action, do, html, when
from web.ui.widgets import choices, row, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.play.play import Play
    from web.screens.page import Page
    from web.screens.playing import Playing
    from web.ui.words import Words

_USUAL = ("180+2", "300+5", "600+10")
_CUSTOM = "custom"
_LOW_MS = 20_000
_WARNING = [(988, 0.0, 0.08), (988, 0.16, 0.08)]


def reading(ms: int) -> str:
    """Rounded up, so that 0:00 means that the time is out."""
    minutes, seconds = divmod((max(0, ms) + 999) // 1000, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def describe(words: "Words", control: "TimeControl | None") -> str:
    if not control:
        return words.say("clock.untimed")
    return words.say("clock.terms", time=reading(1000 * control.seconds), increment=control.increment)


class Clocks(Aid):
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._warned: object = None
        page.aids.append(self)
        page.before_drawing.append(self._warn)

    def beside_name(self, playing: "Playing", player: int) -> Html:
        clock = playing.play_of.clock
        if not clock:
            return NOTHING
        left, running = clock.left(player), clock.running == player and not clock.paused
        kinds = when(running, " running"), when(left < self._low(playing.play_of) and (running or left <= 0), " low")
        return html('<span class="clock{}{}" role="timer">{}</span>', *kinds, reading(left))

    def status(self, playing: "Playing") -> str:
        clock = playing.play_of.clock
        return playing.say("clock.paused") if clock and clock.paused and clock.may_pause else ""

    def tools(self, playing: "Playing") -> Html:
        play, clock = playing.play_of, playing.play_of.clock
        if not clock or play.save.remote:
            return NOTHING
        label, picture = ("clock.resume", "play") if clock.paused else ("clock.pause", "pause")
        return tool(playing.say(label), do(play.pause_clock, not clock.paused), picture, clock.may_pause)

    def _low(self, play: "Play") -> int:
        control = play.game.time_control
        return min(_LOW_MS, 1000 * control.seconds // 3) if control else 0

    def _warn(self) -> None:
        """Once a turn, for those who are looking at the quilt and not at the clock."""
        page, play = self._page, self._page.plays.current
        clock = play.clock if play and play.may_move else None
        if play and clock and clock.running is not None and 0 < clock.left(clock.running) < self._low(play):
            turn, self._warned = self._warned, (play, len(play.game.moves))
            if turn != self._warned:
                page.ui.announce(page.say("clock.low", time=reading(clock.left(clock.running))))
                if page.store.settings.sound and page.platform.device.was_touched():
                    page.platform.speaker().play(_WARNING)


class ClockChoice:
    def __init__(self, page: "Page", tag: str = "") -> None:
        """``tag`` is the choice to begin with."""
        self._say, self._words = page.say, page.ui.words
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
        options += [(tag, f"{int(tag.split('+')[0]) // 60}+{tag.split('+')[1]}") for tag in _USUAL]
        view = choices(
            say("clock.title"), "clock", options + [(_CUSTOM, say("clock.custom"))], self._choice, self._choose
        )
        if self._choice == _CUSTOM:
            minutes = self._field("minutes", self._minutes, self._set_minutes)
            view += row(minutes, self._field("increment", self._increment, self._set_increment))
        tag = self.tag
        if tag is None:
            limits = say("clock.limits", minutes=MOST_SECONDS // 60, seconds=MOST_INCREMENT)
            return view + html('<p class="warning" role="alert">{}</p>', limits)
        return view + html('<p class="quiet">{}</p>', describe(self._words, TimeControl.parse(tag))) if tag else view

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
