"""The dialogs that start a game: the form, and the ways to play a friend."""

from game import shuffled_circle
from game.levels import LEVEL_NAMES
from web.app.new_game_options import CHOICES, MATCH, MOST_NAME, NewGameOptions
from web.features.new_game.circle_form import CircleForm
from web.features.new_game.fairness import Fairness
from web.services.time_controls import ClockChoice
from web.ui.html import NOTHING, Html, as_action, do, html, join
from web.ui.widgets import aside, button, choices, field, foot, icon, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.app.context import Context
    from web.platform.loop import Action


class NewGameForm:
    def __init__(self, context: "Context") -> None:
        self._context, self._options, self._unfolded = context, NewGameOptions(context), False
        self._fairness, self._clock = Fairness(context), ClockChoice(context.ui.words)

    def show(self, opponent: str = "") -> None:
        options, asked = NewGameOptions(self._context), self._context.platform.address.options()
        options.take({name: asked.get(name) for name in CHOICES})
        options.take({"opponent": opponent})
        whole = sorted(asked.get("circle", "")) == sorted(shuffled_circle(0))
        self._options, self._fairness, self._unfolded = options, Fairness(self._context), False
        self._clock = ClockChoice(self._context.ui.words, options.values["clock"])
        self._keep_level_valid()
        self._use_circle(asked["circle"] if whole else "")

    def show_friends(self) -> None:
        say = self._context.say
        ways: list[tuple[str, str, Action]] = [
            ("here", "friend", do(self.show, "human")),
            ("link", "link", do(self.show, "link")),
        ]
        if self._context.platform.release.relays():
            ways.insert(0, ("online", "globe", self._context.link("invite")))
        buttons = [
            button(html("{}<small>{}</small>", say("friend." + name), say(f"friend.{name}.help")), action, picture)
            for name, picture, action in ways
        ]
        body = html('<div class="ways-to-play">{}</div>', join(buttons))
        self._context.ui.dialog.open("friends", lambda: (say("home.friend"), body))

    def _use_circle(self, circle: str) -> None:
        options = self._options
        options.circle = circle
        # Nothing that changes the game is ever out of sight.
        self._unfolded = self._unfolded or bool(circle) or options.values["leather"] != "20"
        self._context.ui.dialog.open("start", self._view, self.begin)

    def _enter_circle(self) -> None:
        CircleForm(self._context, self._use_circle).show()

    def _fold(self) -> None:
        self._unfolded = not self._unfolded

    def _setter(self, name: str) -> "Callable[[str], None]":
        def change(value: str) -> None:
            self._options.values[name] = value
            self._keep_level_valid()

        return change

    def _keep_level_valid(self) -> None:
        """Two levels that are watched have no player to match."""
        values = self._options.values
        if values["opponent"] == "watch" and values["level"] == MATCH:
            values["level"] = values["other"]

    def _label(self, name: str, value: str) -> str:
        if value in LEVEL_NAMES:
            return value
        return self._context.say("level.match.name" if value == MATCH else f"start.{name}.{value}")

    def _group(self, name: str) -> Html:
        say = self._context.say
        offered = LEVEL_NAMES if name == "level" and self._options.values["opponent"] == "watch" else CHOICES[name]
        options: list[tuple[str, str | Html]] = [(value, self._label(name, value)) for value in offered]
        return choices(say("start." + name), name, options, self._options.values[name], self._setter(name))

    def _name(self, name: str) -> Html:
        return field(
            self._context.say("start." + name), name, self._options.values[name], self._setter(name), MOST_NAME
        )

    def _more(self) -> Html:
        """The options that few need."""
        say, unfolded = self._context.say, self._unfolded
        fold = html(
            '<button type="button" class="button bare fold" aria-expanded="{}" {}>{}<span>{}</span></button>',
            *("true" if unfolded else "false", as_action(self._fold), icon("up" if unfolded else "down")),
            say("start.more"),
        )
        if not unfolded:
            return fold
        circle = button(
            say("start.circle.set" if self._options.circle else "start.circle"), self._enter_circle, "puzzle"
        )
        parts = [self._group("leather"), aside(say("start.leather.help")), circle, aside(say("start.circle.help"))]
        values = self._options.values
        if values["opponent"] != "watch":
            parts.insert(0, self._fairness.options(values["opponent"], values["level"], values["first"]))
        return fold + html('<div class="folded">{}</div>', join(parts))

    def _view(self) -> tuple[str, Html]:
        context, say, values = self._context, self._context.say, self._options.values
        opponent, body = values["opponent"], self._group("opponent")
        if opponent in ("computer", "watch"):
            body += self._group("level") + self._fairness.level_note(values["level"])
        if opponent == "watch":
            body += self._group("other")
        else:
            body += row(self._name("me"), NOTHING if opponent == "computer" else self._name("them"))
            body += self._group("first") + (self._clock.view() if opponent == "human" else NOTHING)
        body += self._more()
        if context.playing and not context.playing.game.over:
            body += aside(say("start.kept"))
        return say("menu.new"), body + foot(
            button(say("start.go"), self.begin, "", "primary wide first", self._is_whole())
        )

    def _is_whole(self) -> bool:
        return self._options.values["opponent"] != "human" or self._clock.tag is not None

    def begin(self) -> None:
        if not self._is_whole():
            return
        self._options.values["clock"] = self._clock.tag or ""
        self._options.remember()
        self._options.begin(None if self._options.values["opponent"] == "watch" else self._fairness.game)
