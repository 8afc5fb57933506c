"""What a new game is made from. The form edits it, and the home screen's large button uses it as it was left."""

from game import Game
from game.errors import plain
from game.levels import LEVEL_NAMES
from game.records.record import SIDES
from web.store.save import HERE, LINK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.screens.page import Page

MOST_NAME = 24
CHOICES = {
    "opponent": ("computer", "human", "link", "watch"),
    "level": LEVEL_NAMES,
    "other": LEVEL_NAMES,
    "first": ("me", "them", "random"),
    "leather": ("20", "26"),
}
_DEFAULTS = {"opponent": "computer", "level": "2", "other": "4", "first": "me", "leather": "20", "me": "", "them": ""}


class Recipe:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self.values, self.circle = dict(_DEFAULTS), ""
        self.take(page.store.settings.setup)

    def take(self, values: "dict[str, object]") -> None:
        """Whatever among them is valid."""
        for name in self.values:
            value = values.get(name)
            if isinstance(value, str) and value in CHOICES.get(name, (value[:MOST_NAME],)):
                self.values[name] = value if name in CHOICES else plain(value)

    def remember(self) -> None:
        settings = self._page.store.settings
        settings.setup = dict(self.values)
        settings.write()

    def against_the_computer(self) -> str:
        return self._page.say("home.play.against", level=self.values["level"])

    def begin(self) -> None:
        page, values = self._page, self.values
        opponent = values["opponent"]
        me = page.platform.device.random_below(2) if values["first"] == "random" else int(values["first"] == "them")
        mine, theirs = SIDES[me], SIDES[1 - me]
        if opponent == "watch":
            tags = {"FirstLevel": values["level"], "SecondLevel": values["other"]}
        elif opponent == "computer":
            tags = {mine: values["me"], theirs + "Level": values["level"]}
        else:
            tags = {mine: values["me"], theirs: values["them"]}
        tags = {name: plain(value).strip() for name, value in tags.items() if plain(value).strip()}
        game = Game(self.circle or page.plays.random_circle(), int(values["leather"]), tags)
        seats = ((HERE, LINK), (LINK, HERE))[me] if opponent == "link" else None
        page.open_game(page.plays.begin(game, seats))


def quick_game(page: "Page") -> None:
    recipe = Recipe(page)
    recipe.values["opponent"] = "computer"
    recipe.begin()
