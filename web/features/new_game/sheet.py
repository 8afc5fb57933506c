"""The one sheet that starts a game: against the computer, a friend online, or a friend at this screen."""

from game import shuffled_circle
from game.levels import LEVEL_NAMES
from web.app.new_game_options import CHOICES, CLOCKS, MOST_NAME, NewGameOptions
from web.features.new_game.circle_form import CircleForm
from web.features.new_game.fairness import Fairness
from web.features.new_game.opponents import OpponentPicker
from web.services.home_guide import read_guide
from web.services.time_controls import ClockChoice
from web.store.collections import PROFILE
from web.ui.faces import MATCH
from web.ui.folds import Folds
from web.ui.html import NOTHING, Html, html
from web.ui.widgets import aside, button, choices, field, foot, icon, paragraph, row, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.app.context import Context

_ICONS = {"computer": "computer", "online": "globe", "link": "link", "human": "friend"}
_FIRST_IN_ADDRESS = {"human": "me", "computer": "them"}
_ONLINE_HINTS = {"none": "", "them": "guest", "both": "both"}


class NewGameSheet:
    def __init__(self, context: "Context", given: "dict[str, object]", friend: "tuple[str, str] | None" = None) -> None:
        """``given`` comes before the address's options, and those before what was chosen last time."""
        self._context, self._friend = context, friend
        self._options, self._fairness = NewGameOptions(context), Fairness(context)
        self._picker = OpponentPicker(context, read_guide(context.store).beaten)
        self._online = bool(context.platform.release.relays())
        self._values = self._options.values
        self._take_address()
        self._options.take(given)
        self._clocks = {kind: ClockChoice(context.ui.words, self._values[name]) for kind, name in CLOCKS.items()}
        self._folds = Folds(context.ui)
        known_as = context.store.collection(PROFILE).get("name")
        self._online_name = known_as if known_as and isinstance(known_as, str) else self._values["me"]
        self._set_opponent(self._values["opponent"])

    def _take_address(self) -> None:
        asked, values = self._context.platform.address.options(), self._values
        if sorted(asked.get("circle", "")) == sorted(shuffled_circle(0)):
            self._options.circle = asked["circle"]
        # An online game draws its own circle, and has no level.
        if "level" in asked or (values["opponent"] == "online" and ("circle" in asked or "leather" in asked)):
            values["opponent"] = "computer"
        self._options.take({name: asked.get(name) for name in CHOICES})
        self._options.take({"first": _FIRST_IN_ADDRESS.get(asked.get("first", ""))})

    def show(self) -> None:
        self._context.ui.dialog.open("start", self._view, self._begin)

    @property
    def _opponent(self) -> str:
        return self._values["opponent"]

    @property
    def _first(self) -> str:
        """The name of the option that says who starts."""
        return "online_first" if self._opponent == "online" else "first"

    def _set_opponent(self, opponent: str) -> None:
        self._values["opponent"] = "link" if opponent == "online" and not self._online else opponent
        if opponent == "watch" and self._values["level"] == MATCH:
            self._values["level"] = self._values["other"]

    def _setter(self, name: str) -> "Callable[[str], None]":
        def change(value: str) -> None:
            self._values[name] = value

        return change

    def _use_circle(self, circle: str) -> None:
        self._options.circle = circle
        self.show()

    def _enter_circle(self) -> None:
        CircleForm(self._context, self._use_circle).show()

    def _view(self) -> tuple[str, Html]:
        say, opponent, friend = self._context.say, self._opponent, self._friend
        body = (NOTHING if friend else self._tabs()) + self._players() + self._folded_options()
        if opponent == "online":
            body += aside(say("online.privacy"))
        start = "new.challenge" if friend else "new.invite" if opponent == "online" else "new.start"
        body += foot(button(say(start), self._begin, "", "primary wide first", self._clock_tag() is not None))
        return say("new.challenge.title", name=friend[1] or say("name.rival")) if friend else say("menu.new"), body

    def _tabs(self) -> Html:
        say, far = self._context.say, "online" if self._online else "link"
        tabs: list[tuple[str, str | Html]] = [
            (kind, icon(_ICONS[kind]) + html("{}", say("new.opponent." + kind))) for kind in ("computer", far, "human")
        ]
        chosen = {"watch": "computer", "link": far}.get(self._opponent, self._opponent)
        return choices(say("new.opponent"), "opponent", tabs, chosen, self._set_opponent)

    def _players(self) -> Html:
        context, say, opponent = self._context, self._context.say, self._opponent
        if opponent == "computer":
            return self._faces("level", CHOICES["level"])
        if opponent == "watch":
            return self._faces("level", LEVEL_NAMES) + self._faces("other", LEVEL_NAMES)
        about = NOTHING if self._friend else paragraph(say("new.about." + opponent))
        if opponent != "online":
            return about + row(self._name("me"), self._name("them"))
        has_friends = not self._friend and context.store.has_used("friends")
        friends = button(say("new.friends"), context.link("friends"), "friend") if has_friends else NOTHING
        name = field(say("new.me"), "me", self._online_name, self._set_online_name, MOST_NAME)
        return about + html('<div class="row names">{}{}</div>', name, friends)

    def _set_online_name(self, name: str) -> None:
        self._online_name = name

    def _faces(self, name: str, levels: "tuple[str, ...]") -> Html:
        return self._picker.view(name, levels, self._values[name], self._setter(name))

    def _name(self, name: str) -> Html:
        return field(self._context.say("new." + name), name, self._values[name], self._setter(name), MOST_NAME)

    def _choice(self, name: str, key: str) -> Html:
        say = self._context.say
        options: list[tuple[str, str | Html]] = [(value, say(f"{key}.{value}")) for value in CHOICES[name]]
        return choices(say(key), name, options, self._values[name], self._setter(name))

    def _folded_options(self) -> Html:
        """Each fold says what is in force, so that nothing that changes the game is out of sight."""
        say, opponent = self._context.say, self._opponent
        rows: list[tuple[str, str | Html, str, Html]] = []
        if opponent in CLOCKS:
            rows.append(("clock", say("clock.title"), self._clocks[opponent].summary, self._clock()))
        if opponent != "watch":
            rows.append(("head_start", say("fair.head_start"), self._fairness.summary, self._head_start()))
        rows.append(("more", say("new.more"), ", ".join(self._unusual()), self._more()))
        return self._folds.view(rows)

    def _clock(self) -> Html:
        view = self._clocks[self._opponent].view()
        return view + aside(self._context.say("new.clock.computer")) if self._opponent == "computer" else view

    def _head_start(self) -> Html:
        level = self._values["level"] if self._opponent == "computer" else None
        return self._fairness.head_start_view(level, self._values[self._first])

    def _unusual(self) -> list[str]:
        """Those of the rarer options that are in force."""
        say, values, opponent = self._context.say, self._values, self._opponent
        first, online = values[self._first], opponent == "online"
        helped = self._fairness.help.get(opponent, "")
        options = [
            (opponent != "watch" and first != ("random" if online else "me"), f"new.first.{first}.set"),
            (helped not in ("", "none" if online else "both"), f"fair.help.{helped}.set"),
            (not online and values["leather"] != "20", "new.leather.set"),
            (not online and bool(self._options.circle), "new.circle.set"),
        ]
        return [say(key) for in_force, key in options if in_force]

    def _more(self) -> Html:
        say, opponent = self._context.say, self._opponent
        view = NOTHING if opponent == "watch" else self._choice(self._first, "new.first")
        view += self._name("me") if opponent == "computer" else self._fairness.help_view(opponent)
        if opponent != "online":
            circle = button(say("new.circle.set" if self._options.circle else "new.circle"), self._enter_circle, "ring")
            view += self._choice("leather", "new.leather") + aside(say("new.leather.help"))
            view += circle + aside(say("new.circle.help"))
        if opponent in ("computer", "watch"):
            view += self._variant("computer", "watch")
        elif opponent in ("online", "link") and self._online and not self._friend:
            view += self._variant("online", "link")
        return view

    def _variant(self, usual: str, variant: str) -> Html:
        """The switch to a rarer kind of game under the same tab."""

        def toggle(on: bool) -> None:
            self._set_opponent(variant if on else usual)

        return switch(self._context.say("new.variant." + variant), variant, self._opponent == variant, toggle)

    def _clock_tag(self) -> "str | None":
        """None while the clock's fields make no sense."""
        return self._clocks[self._opponent].tag if self._opponent in CLOCKS else ""

    def _begin(self) -> None:
        clock, values, opponent = self._clock_tag(), self._values, self._opponent
        if clock is None:
            self._folds.unfold("clock")
            return
        if opponent in CLOCKS:
            values[CLOCKS[opponent]] = clock
        self._options.remember()
        if opponent != "online":
            self._options.begin(None if opponent == "watch" else self._fairness.game)
            return
        options = {
            "name": self._online_name,
            "clock": clock,
            "first": values["online_first"],
            "head_start": -self._fairness.buttons,
            "hints": _ONLINE_HINTS[self._fairness.help["online"]],
            "friend": self._friend[0] if self._friend else "",
        }
        self._context.go("start_online", options)
