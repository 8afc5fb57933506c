"""The dialog that starts a game."""

from game import Game, shuffled_circle
from game.errors import plain
from game.levels import LEVEL_NAMES
from game.records.record import SIDES
from web.store.save import HERE, LINK
from web.ui.html import NOTHING, Html, html
from web.ui.widgets import aside, button, choices, field, foot, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.screens.page import Page

_MOST_NAME = 24
_CHOICES = {
    "opponent": ("computer", "human", "link", "watch"),
    "level": LEVEL_NAMES,
    "other": LEVEL_NAMES,
    "first": ("me", "them", "random"),
    "leather": ("20", "26"),
}
_DEFAULTS = {"opponent": "computer", "level": "2", "other": "4", "first": "me", "leather": "20", "me": "", "them": ""}


def instead_of_a_game(page: "Page") -> None:
    page.part(Start).show()


class Start:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._form, self._circle = dict(_DEFAULTS), ""

    def show(self) -> None:
        remembered, asked = self._page.store.settings.setup, self._page.platform.address.options()
        for name in self._form:
            for value in (remembered.get(name), asked.get(name) if name in _CHOICES else None):
                if isinstance(value, str) and value in _CHOICES.get(name, (value[:_MOST_NAME],)):
                    self._form[name] = value if name in _CHOICES else plain(value)
        whole = sorted(asked.get("circle", "")) == sorted(shuffled_circle(0))
        self._use_circle(asked["circle"] if whole else "")

    def _use_circle(self, circle: str) -> None:
        self._circle = circle
        self._page.ui.dialog.open("start", self._view, self.begin)

    def _enter_circle(self) -> None:
        from web.screens.entry import Entry

        Entry(self._page, self._use_circle).show()

    def _setter(self, name: str) -> "Callable[[str], None]":
        def change(value: str) -> None:
            self._form[name] = value

        return change

    def _group(self, name: str) -> Html:
        say = self._page.say
        options: list[tuple[str, str | Html]] = [
            (value, value if value in LEVEL_NAMES else say(f"start.{name}.{value}")) for value in _CHOICES[name]
        ]
        return choices(say("start." + name), name, options, self._form[name], self._setter(name))

    def _name(self, name: str) -> Html:
        return field(self._page.say("start." + name), name, self._form[name], self._setter(name), _MOST_NAME)

    def _view(self) -> tuple[str, Html]:
        page, say, opponent = self._page, self._page.say, self._form["opponent"]
        body = NOTHING
        if not page.platform.host.framed and not page.playing and not page.store.mark("tutorial"):
            learn = button(say("menu.tutorial"), page.go.tutorial, "learn")
            body = html('<div class="welcome"><p>{}</p>{}</div>', say("start.welcome"), learn)
        body += self._group("opponent")
        if opponent in ("computer", "watch"):
            body += self._group("level") + aside(say("level." + self._form["level"]))
        if opponent == "watch":
            body += self._group("other")
        else:
            body += row(self._name("me"), NOTHING if opponent == "computer" else self._name("them"))
            body += self._group("first")
        body += self._group("leather")
        if page.playing and not page.playing.game.over:
            body += aside(say("start.kept"))
        circle = button(say("start.circle.set" if self._circle else "start.circle"), self._enter_circle, "puzzle")
        return say("menu.new"), body + foot(circle, button(say("start.go"), self.begin, "", "primary wide first"))

    def begin(self) -> None:
        page, form = self._page, self._form
        page.store.settings.setup = dict(form)
        page.store.settings.write()
        opponent = form["opponent"]
        me = page.platform.device.random_below(2) if form["first"] == "random" else int(form["first"] == "them")
        mine, theirs = SIDES[me], SIDES[1 - me]
        if opponent == "watch":
            tags = {"FirstLevel": form["level"], "SecondLevel": form["other"]}
        elif opponent == "computer":
            tags = {mine: form["me"], theirs + "Level": form["level"]}
        else:
            tags = {mine: form["me"], theirs: form["them"]}
        tags = {name: plain(value).strip() for name, value in tags.items() if plain(value).strip()}
        game = Game(self._circle or page.plays.random_circle(), int(form["leather"]), tags)
        seats = ((HERE, LINK), (LINK, HERE))[me] if opponent == "link" else None
        page.open_game(page.plays.begin(game, seats))
